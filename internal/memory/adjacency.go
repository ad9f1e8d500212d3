package memory

import "gol-neo4j/internal/life"

// adjacencyStepper runs a board whose neighbours are listed. Each live cell adds
// one to its neighbours' counts, so a hub costs no more than its edges.
type adjacencyStepper struct {
	size   life.Size
	wiring *life.Wiring
	// next is the rule: a cell's next state, by its state and its count.
	next   [2][]uint8
	states []uint8
	counts []int32
}

func newAdjacencyStepper(rule life.Totalistic, from life.Snapshot) *adjacencyStepper {
	wiring := from.Space.Wiring()
	s := &adjacencyStepper{size: from.Space.Bounds(), wiring: wiring, states: make([]uint8, wiring.Cells()), counts: make([]int32, wiring.Cells())}
	for state, counts := range []life.Counts{rule.Birth, rule.Survival} {
		s.next[state] = make([]uint8, wiring.MostNeighbours()+1)
		for _, count := range counts.List(wiring.MostNeighbours()) {
			s.next[state][count] = 1
		}
	}
	for cell := range from.Cells.Live() {
		s.states[s.size.Position(cell)] = 1
	}
	return s
}

func (s *adjacencyStepper) Step(n int64) {
	for range n {
		clear(s.counts)
		for position, state := range s.states {
			if state == 1 {
				for _, neighbour := range s.wiring.Neighbours(position) {
					s.counts[neighbour]++
				}
			}
		}
		for position, state := range s.states {
			s.states[position] = s.next[state][s.counts[position]]
		}
	}
}

func (s *adjacencyStepper) Cells() life.Cells {
	canvas := life.NewCanvas(s.size)
	for position, state := range s.states {
		if state == 1 {
			canvas.Set(s.size.CellAt(position), true)
		}
	}
	return canvas.Grid()
}

// Spills is false, since such a board stands for no endless plane.
func (*adjacencyStepper) Spills() bool { return false }

// gridWiring lists the neighbours that a plain grid's shape gives.
func gridWiring(board life.Snapshot) *life.Wiring {
	size := board.Space.Bounds()
	var edges []life.Edge
	for position := range size.Area() {
		for _, step := range board.Rule.Directions() {
			if other, exists := Across(board, size.CellAt(position).Plus(step)); exists && position <= size.Position(other) {
				edges = append(edges, life.Edge{A: int32(position), B: int32(size.Position(other))})
			}
		}
	}
	return life.NewWiring(size.Area(), edges)
}
