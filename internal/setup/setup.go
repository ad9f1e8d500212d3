// Package setup turns what a user asks for into the first generation of a board,
// filling in the defaults and refusing what cannot be built. Start at [Request], [Request.Open] and [Request.Build].
package setup

import (
	"cmp"
	"errors"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
)

const (
	smallestSide = 40
	randomSide   = 50
	// room is left around a pattern on each side, where the limit allows.
	room = 16
)

// defaultCells is Gosper's glider gun, upright where y grows upward, as in Bloom.
const defaultCells = `[[26,37],[24,36],[26,36],[14,35],[15,35],[22,35],[23,35],[36,35],[37,35],
	[13,34],[17,34],[22,34],[23,34],[36,34],[37,34],[2,33],[3,33],[12,33],[18,33],[22,33],[23,33],
	[2,32],[3,32],[12,32],[16,32],[18,32],[19,32],[24,32],[26,32],[12,31],[18,31],[26,31],
	[13,30],[17,30],[14,29],[15,29]]`

// Kinds of refusal, each also a [life.ErrInvalid].
var (
	ErrGunDoesNotFit = errors.New("the board is too small for the glider gun")
	ErrNeedsEdges    = errors.New("the result depends on edges that nobody has chosen")
)

// Build makes the board's first generation. Its errors are [life.ErrInvalid].
func (r Request) Build(limit life.Limit) (life.Snapshot, error) {
	board, err := r.build(limit)
	if err != nil {
		return board, err
	}
	return r.withRandomSeed(board), nil
}

func (r Request) withRandomSeed(board life.Snapshot) life.Snapshot {
	if board.Rule.Needs().Chance {
		board.RandomSeed = *cmp.Or(r.filesRandomSeed(), &r.RandomSeed)
	}
	return board
}

// filesRandomSeed is that of a board that goes on from a file as it was exported, or else nil.
func (r Request) filesRandomSeed() *uint64 {
	switch {
	case r.RandomSeedGiven || r.Random != "":
	case r.Pattern != nil:
		return r.Pattern.RandomSeed
	case r.Graph != nil:
		return r.Graph.RandomSeed
	}
	return nil
}

// UsesChance reports whether the request's random seed shapes the board that it has made, or its future.
func (r Request) UsesChance(board life.Snapshot) bool {
	return r.HasSoup() || r.Graph != nil && r.Graph.Random || board.Rule.Needs().Chance && r.filesRandomSeed() == nil
}

// HasSoup reports whether the live cells are chosen at random.
func (r Request) HasSoup() bool {
	return r.Random != "" || r.Graph != nil && !r.namesCells() && r.Graph.Alive == nil
}

func (r Request) build(limit life.Limit) (life.Snapshot, error) {
	if err := life.CheckName(r.Board); err != nil {
		return life.Snapshot{}, err
	}
	if r.Graph != nil {
		return r.onGraph(limit)
	}
	if r.Pattern == nil {
		r.Rule = cmp.Or(r.Rule, r.UsualRule)
	}
	if r.wantsEndless() {
		return r.onEndlessPlane(limit)
	}
	return r.onGrid(limit)
}

// listedCells are those of all the lists, or else the glider gun's.
func (r Request) listedCells() (cells []life.Cell, err error) {
	if r.Cells == nil {
		return pattern.ParseCells(defaultCells)
	}
	for _, list := range r.Cells {
		more, err := pattern.ParseCells(list)
		if err != nil {
			return nil, err
		}
		cells = append(cells, more...)
	}
	return cells, nil
}

func tooManyStates(source string, highest life.State, rule life.Rule) error {
	return life.Invalidf(
		"%s has cells in state %d, and rule %s has only %d states; choose a rule with more",
		source,
		highest,
		rule,
		rule.States(),
	)
}
