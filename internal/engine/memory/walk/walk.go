// Package walk runs a rule table on a grid or the endless plane. Only a cell beside
// a change is walked through the table's graph. Start at [Stepper.Step].
package walk

import (
	"math/bits"

	"gol-neo4j/internal/engine/memory/surface"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

const (
	side = 64
	// A chunk's rows have a cell more at each end, for the copy of a neighbour.
	stride = side + 2
)

// A chunk is a square of cells, in a rim of copies of those around it. Beyond the edge of a grid it has copies too.
type chunk struct {
	corner life.Cell
	states [stride * stride]life.State
	// pending marks, row by row, the cells to be walked next.
	pending  [side]uint64
	isActive bool
}

func indexOf(x, y int) int { return (y+1)*stride + x + 1 }

type change struct {
	chunk *chunk
	x, y  uint8
	state life.State
}

// Stepper implements [life.Stepper].
type Stepper struct {
	space life.Space
	grid  *spaces.Grid // nil on the endless plane
	steps []life.Cell
	// reach marks, for the row above, a cell's own and the one below, which of three cells see it.
	reach [3]uint64
	// A branch is where the next node's branches start, or at the end a state. Each level looks at a cell so far away.
	branches []int32
	looks    []int

	chunks  map[life.Cell]*chunk
	last    *chunk
	active  []*chunk
	changes []change
}

// New starts from a board on a grid or, if that is nil, on the endless plane.
func New(table *rules.Table, board life.Snapshot, grid *spaces.Grid) *Stepper {
	s := &Stepper{space: board.Space, grid: grid, steps: table.Steps(), chunks: map[life.Cell]*chunk{}}
	for level, direction := range table.Order {
		step, next := rules.Directions[direction], int32(len(s.branches)+len(table.Levels[level]))
		s.looks, s.reach[1-step.Y] = append(s.looks, step.Y*stride+step.X), s.reach[1-step.Y]|1<<(1-step.X)
		for _, branch := range table.Levels[level] {
			if level < len(table.Order)-1 {
				branch = next + branch*int32(table.StateCount)
			}
			s.branches = append(s.branches, branch)
		}
	}
	if grid != nil && life.BornFromNothing(table) {
		for position := range grid.Area() {
			s.putAnywhere(grid.CellAt(position), 0)
		}
	}
	for cell, state := range board.Cells.Occupied() {
		s.put(s.chunkOf(cell), cell.X&(side-1), cell.Y&(side-1), state)
	}
	return s
}

// Step advances n generations.
func (s *Stepper) Step(n int64) {
	for ; n > 0 && len(s.active) > 0; n-- {
		s.changes = s.changes[:0]
		for _, c := range s.active {
			s.walkPending(c)
		}
		s.active = s.active[:0]
		for _, change := range s.changes {
			s.put(change.chunk, int(change.x), int(change.y), change.state)
		}
	}
}

func (s *Stepper) walkPending(c *chunk) {
	branches, looks := s.branches, s.looks
	for y, row := range &c.pending {
		for ; row != 0; row &= row - 1 {
			x := bits.TrailingZeros64(row)
			at, node := indexOf(x, y), int32(0)
			for _, look := range looks {
				node = branches[node+int32(c.states[at+look])]
			}
			if next := life.State(node); next != c.states[at] {
				s.changes = append(s.changes, change{c, uint8(x), uint8(y), next})
			}
		}
	}
	c.pending, c.isActive = [side]uint64{}, false
}

// put gives a cell a state, and has it and its neighbours walked next.
func (s *Stepper) put(c *chunk, x, y int, state life.State) {
	cell := c.corner.Plus(life.Cell{X: x, Y: y})
	if min(x, y) == 0 || max(x, y) == side-1 || s.grid != nil && !s.grid.Contains(cell.Plus(life.Cell{X: 1, Y: 1})) {
		s.putAnywhere(cell, state)
		return
	}
	c.states[indexOf(x, y)] = state
	for row, seeing := range s.reach {
		c.pending[y-1+row] |= seeing << (x - 1)
	}
	s.activate(c)
}

// putAnywhere also serves at the edge of a chunk or a grid. It writes the state wherever a neighbour will look for it.
func (s *Stepper) putAnywhere(cell life.Cell, state life.State) {
	s.show(cell, life.Cell{}, state)
	for _, step := range s.steps {
		other, exists := cell.Plus(step), true
		if s.grid != nil && !s.grid.Contains(other) {
			other, exists = surface.Across(s.grid, other)
		}
		if exists {
			s.show(other, step, state)
		}
	}
}

// show tells a cell the state of the one from which a step leads to it.
func (s *Stepper) show(cell, step life.Cell, state life.State) {
	c, x, y := s.chunkOf(cell), cell.X&(side-1), cell.Y&(side-1)
	c.states[indexOf(x-step.X, y-step.Y)] = state
	c.pending[y] |= 1 << x
	s.activate(c)
}

func (s *Stepper) activate(c *chunk) {
	if !c.isActive {
		c.isActive, s.active = true, append(s.active, c)
	}
}

func cornerOf(cell life.Cell) life.Cell {
	return life.Cell{X: cell.X &^ (side - 1), Y: cell.Y &^ (side - 1)}
}

func (s *Stepper) chunkOf(cell life.Cell) *chunk {
	if corner := cornerOf(cell); s.last == nil || s.last.corner != corner {
		if s.last = s.chunks[corner]; s.last == nil {
			s.last = &chunk{corner: corner}
			s.chunks[corner] = s.last
		}
	}
	return s.last
}

// Cells copies out the current generation, and lets go of the chunks that a pattern has left.
func (s *Stepper) Cells() life.Cells {
	canvas := s.space.NewCanvas()
	for corner, c := range s.chunks {
		if !c.isActive && c.states == [len(c.states)]life.State{} {
			delete(s.chunks, corner)
			s.last = nil
			continue
		}
		for y := range side {
			for x, state := range c.states[indexOf(0, y):indexOf(side, y)] {
				if cell := corner.Plus(life.Cell{X: x, Y: y}); state != 0 && s.space.Contains(cell) {
					canvas.Put(cell, state)
				}
			}
		}
	}
	return canvas.Cells()
}

// Alive looks at one cell.
func (s *Stepper) Alive(cell life.Cell) bool {
	c := s.chunks[cornerOf(cell)]
	return c != nil && s.space.Contains(cell) && c.states[indexOf(cell.X&(side-1), cell.Y&(side-1))] == 1
}
