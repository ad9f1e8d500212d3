package life

import (
	"regexp"
)

// DefaultBoard is the name of the board that commands use unless told another.
const DefaultBoard = "default"

// MaxGeneration keeps every generation exact as a JSON number.
const MaxGeneration = 1<<53 - 1

// Snapshot is one whole generation of a board. It is also the seed from which
// a board is made.
type Snapshot struct {
	Board      string
	Rule       Rule
	Space      Space
	Generation int64
	Cells      Cells
	// RandomSeed decides every draw, under a rule of chance. Under any other it is 0.
	RandomSeed uint64

	// WatchEdge is set while a pattern made for an endless plane has not yet
	// been affected by the board's edge.
	WatchEdge bool
	// EdgeAt is the generation at which that happened, if it did in the [Tx.Step] that gave this.
	EdgeAt int64
	// StopsAtEdge is set if nobody asked for that edge, so that a run must end before it matters.
	StopsAtEdge bool
	// Comments are those of the file that the seed came from, as lines of RLE.
	Comments string
	// Unlocked is set when the board could not be locked for reading, so that
	// the cells may mix two generations.
	Unlocked bool
	// Recording is set while the family tree of its births is kept.
	Recording bool
}

// SameState reports whether both show the same cells at the same generation.
func (s Snapshot) SameState(other Snapshot) bool {
	return s.Generation == other.Generation && s.Cells != nil && other.Cells != nil && s.Cells.Equal(other.Cells)
}

// With returns the board as it is after the edits.
func (s Snapshot) With(edits ...Edit) Snapshot {
	s.Cells = s.Cells.With(edits)
	return s
}

// Extent is the whole of a bounded board, and the bounding box of an endless one.
func (s Snapshot) Extent() Rect { return s.Space.Extent(s.Cells) }

// Scale says how much there is to do in a generation.
func (s Snapshot) Scale() Scale { return s.Space.Scale(s.Rule.Steps(), s.Cells) }

// Describe gives the rule and the space in words and numbers.
func (s Snapshot) Describe() Description { return s.Space.Describe(s.Rule) }

// Surroundings are those from which the rule works out a cell's next state.
func (s Snapshot) Surroundings(cell Cell) Surroundings {
	neighbours := s.Space.Neighbours(nil, cell, s.Rule.Steps())
	for i := range neighbours {
		neighbours[i].State = s.Cells.State(neighbours[i].Cell)
	}
	traits := s.Traits()
	return Surroundings{
		Limit: traits.Limit(cell.X), Immune: traits.IsImmune(cell.X),
		Cell: cell, State: s.Cells.State(cell), Generation: s.Generation, Neighbours: neighbours,
		Space: s.Space, RandomSeed: s.RandomSeed,
	}
}

var nameSyntax = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$`)

// CheckName refuses a name that a board cannot have.
func CheckName(name string) error {
	if !nameSyntax.MatchString(name) {
		return Invalidf(
			"board name %.80q is not allowed; use up to 64 letters, digits, '_', '.' and '-', starting with a letter or digit",
			name,
		)
	}
	return nil
}

// SeedOfChance is the random seed, or nil under a rule that makes no draws.
func (s Snapshot) SeedOfChance() *uint64 {
	if !s.Rule.Needs().Chance {
		return nil
	}
	return &s.RandomSeed
}
