package life

import "bytes"

// Canvas is a grid in the making.
type Canvas struct{ grid Grid }

// NewCanvas returns a canvas of dead cells. The size must have been checked.
func NewCanvas(size Size) *Canvas {
	return &Canvas{Grid{size: size, words: make([]uint64, RowWords(size.Width)*size.Height)}}
}

// Alive reports whether a cell, which must lie on the canvas, has been set alive.
func (c *Canvas) Alive(cell Cell) bool {
	word, bit := c.locate(cell)
	return *word&bit != 0
}

func (c *Canvas) locate(cell Cell) (word *uint64, bit uint64) {
	size := c.grid.size
	if !size.Contains(cell) {
		panic("the cell is off the canvas")
	}
	return &c.grid.words[cell.Y*RowWords(size.Width)+cell.X>>6], 1 << (cell.X & 63)
}

// Put gives any state to a cell, which must lie on the canvas.
func (c *Canvas) Put(cell Cell, state State) {
	if c.Set(cell, state == 1); state > 1 {
		if c.grid.later == nil {
			c.grid.later = make([]State, c.grid.size.Area())
		}
		c.grid.later[c.grid.size.Position(cell)] = state
	}
}

// Set gives state 1 or 0 to a cell, which must lie on the canvas.
func (c *Canvas) Set(cell Cell, alive bool) {
	word, bit := c.locate(cell)
	if alive {
		*word |= bit
	} else {
		*word &^= bit
	}
	if c.grid.later != nil {
		c.grid.later[c.grid.size.Position(cell)] = 0
	}
}

// PutRow brings to life the cells that a word marks, from first towards the right.
// They must lie on the canvas, and have no later state.
func (c *Canvas) PutRow(first Cell, word uint64) {
	row := c.grid.Row(first.Y)[first.X>>6:]
	row[0] |= word << (first.X & 63)
	if rest := word >> (64 - first.X&63); rest != 0 {
		row[1] |= rest
	}
}

// SetRow copies row y from words, ignoring any bits past the last column.
func (c *Canvas) SetRow(y int, words []uint64) {
	row := c.grid.Row(y)
	copy(row, words)
	if used := c.grid.size.Width % 64; used != 0 {
		row[len(row)-1] &= 1<<used - 1
	}
}

// Grid hands over what was drawn. The canvas cannot be used afterwards.
func (c *Canvas) Grid() Grid {
	grid := c.grid
	if c.grid = (Grid{}); bytes.Count(grid.later, []byte{0}) == len(grid.later) {
		grid.later = nil
	}
	return grid
}

// Cells is [Canvas.Grid].
func (c *Canvas) Cells() Cells { return c.Grid() }

// A Painter draws the cells of any space, and cannot be used after it has handed them over.
type Painter interface {
	Put(Cell, State)
	PutRow(first Cell, word uint64)
	Alive(Cell) bool
	Cells() Cells
}

// NewPainter starts from empty cells.
func NewPainter(space Space) Painter {
	if space == (Endless{}) {
		return &TileCanvas{}
	}
	return NewCanvas(space.Bounds())
}
