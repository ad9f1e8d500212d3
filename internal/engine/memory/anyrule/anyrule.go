// Package anyrule runs any rule on any space, by asking the rule about each cell in turn.
// It is slow, and is all that a new rule needs to run in memory. Start at [Stepper.Step].
package anyrule

import "gol-neo4j/internal/life"

// Stepper implements [life.Stepper].
type Stepper struct {
	board life.Snapshot
	// still is set once nothing more can change.
	still bool
}

// New starts from a board.
func New(board life.Snapshot) *Stepper { return &Stepper{board: board} }

// Step advances n generations.
func (s *Stepper) Step(n int64) {
	for ; n > 0 && !s.still; n-- {
		next := s.board.Space.NewCanvas()
		reach := s.board.Rule.Needs().Reach
		// A pattern on the endless plane can grow past its extent by the rule's reach.
		extent := s.board.Extent()
		for y := -reach; y < extent.Height+reach; y++ {
			for x := -reach; x < extent.Width+reach; x++ {
				if cell := extent.Corner.Plus(life.Cell{X: x, Y: y}); s.board.Space.Contains(cell) {
					next.Put(cell, s.board.Rule.Next(s.board.Surroundings(cell)))
				}
			}
		}
		before := s.board.Cells
		s.board.Cells = next.Cells()
		s.board.Generation++
		s.still = s.board.Rule.Stationary() && before.Equal(s.board.Cells)
	}
}

// Cells is the current generation.
func (s *Stepper) Cells() life.Cells { return s.board.Cells }

// Alive looks at one cell.
func (s *Stepper) Alive(cell life.Cell) bool { return s.board.Cells.Alive(cell) }
