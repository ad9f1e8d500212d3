package contagion

import (
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// Tipping runs a rule by share. It implements [life.Forecaster].
type Tipping struct {
	size life.Size
	// states and traits are by position.
	states []life.State
	traits life.Traits
	rule   rules.ByShare
	edges  Edges
	live   int
	// lasting is set if no cell dies.
	lasting bool
	// Only a cell whose neighbours have changed is pending, and has to be weighed again.
	pending   []int32
	isPending []bool
	// tipping are the cells that the next step flips, and tipped those that the last one did.
	tipping, tipped []int32
	// justTipped marks the latter, but only while the infections are listed.
	justTipped []bool
	infections []life.Infection
	forecast   []int32
}

// NewTipping starts from a board.
func NewTipping(rule rules.ByShare, board life.Snapshot, edges Edges) *Tipping {
	s := &Tipping{size: board.Extent().Size, traits: board.Traits(), rule: rule, edges: edges, lasting: rule.MustEnd()}
	s.states = make([]life.State, s.size.Area())
	s.isPending, s.justTipped = make([]bool, len(s.states)), make([]bool, len(s.states))
	s.Restart(life.ListOccupied(board.Cells), 0)
	return s
}

// Restart takes other live cells.
func (s *Tipping) Restart(cells []life.Edit, _ uint64) {
	clear(s.states)
	s.live, s.tipped = 0, s.tipped[:0]
	for _, edit := range cells {
		position := int32(s.size.Position(edit.Cell))
		s.flip(position)
		s.queue(position)
	}
	s.weighPending()
}

// Step advances n generations.
func (s *Tipping) Step(n int64) {
	for s.tipped = s.tipped[:0]; n > 0 && !s.Ended(); n-- {
		s.tipped, s.tipping = s.tipping, s.tipped
		for _, position := range s.tipped {
			s.flip(position)
		}
		s.weighPending()
	}
}

func (s *Tipping) weighPending() {
	s.tipping = s.tipping[:0]
	for _, position := range s.pending {
		s.isPending[position] = false
		if s.tips(int(position)) {
			s.tipping = append(s.tipping, position)
		}
	}
	s.pending = s.pending[:0]
}

func (s *Tipping) tips(position int) bool {
	alive := s.states[position] == 1
	if alive && s.lasting || !alive && s.traits.IsImmune(position) {
		return false
	}
	return s.rule.Lives(alive, s.traits.Limit(position), s.weigh(position)) != alive
}

// Forecast runs on from one more seed, and then takes back all that came of it.
func (s *Tipping) Forecast(position int32) []int32 {
	if s.forecast = s.forecast[:0]; s.states[position] == 0 {
		s.tipping = append(s.tipping, position)
	}
	for !s.Ended() {
		s.forecast = append(s.forecast, s.tipping...)
		s.Step(1)
	}
	for _, born := range s.forecast {
		s.states[born] = 0
	}
	s.live, s.tipped = s.live-len(s.forecast), s.tipped[:0]
	return s.forecast
}

func (s *Tipping) weigh(position int) (support rules.Support) {
	for i, neighbour := range s.edges.Neighbours(position) {
		support.Add(s.edges.NeighbourWeight(position, i), s.states[neighbour] == 1)
	}
	return support
}

func (s *Tipping) flip(position int32) {
	s.states[position] ^= 1
	s.live += 2*int(s.states[position]) - 1
	for _, target := range s.edges.Targets(int(position)) {
		s.queue(target)
	}
}

func (s *Tipping) queue(position int32) {
	if !s.isPending[position] {
		s.isPending[position] = true
		s.pending = append(s.pending, position)
	}
}

// Ended reports whether the next generation is the same.
func (s *Tipping) Ended() bool { return len(s.tipping) == 0 }

// Live counts the live cells.
func (s *Tipping) Live() int { return s.live }

// Infections put each of the last step's births down to all the neighbours that were alive, and weigh anything.
func (s *Tipping) Infections() []life.Infection {
	s.markTipped(true)
	defer s.markTipped(false)
	s.infections = s.infections[:0]
	for _, target := range s.tipped {
		if s.states[target] == 0 {
			continue
		}
		for i, source := range s.edges.Neighbours(int(target)) {
			wasAlive := (s.states[source] == 1) != s.justTipped[source]
			if wasAlive && s.edges.NeighbourWeight(int(target), i) > 0 {
				s.infections = append(s.infections, life.Infection{Source: source, Target: target})
			}
		}
	}
	for i, infection := range s.infections {
		edge, _ := slices.BinarySearch(s.edges.Targets(int(infection.Source)), infection.Target)
		s.infections[i].Edge = int32(edge)
	}
	return s.infections
}

func (s *Tipping) markTipped(marked bool) {
	for _, position := range s.tipped {
		s.justTipped[position] = marked
	}
}

// Cells copies out the current generation.
func (s *Tipping) Cells() life.Cells { return life.BitmapOf(s.size, s.states) }

// Alive looks at one cell.
func (s *Tipping) Alive(cell life.Cell) bool {
	return s.size.Contains(cell) && s.states[s.size.Position(cell)] == 1
}
