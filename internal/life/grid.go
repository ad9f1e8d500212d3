package life

import (
	"iter"
	"math/bits"
	"slices"
)

// Grid says which cells of a board are alive. It implements [Cells].
//
// Each row starts a new word; column x is bit x%64 of the row's word x/64.
type Grid struct {
	size  Size
	words []uint64
}

// RowWords is the number of 64-bit words that hold a row of this width.
func RowWords(width int) int { return (width + 63) / 64 }

// NewGrid returns a grid with the given cells alive. They must lie on it.
func NewGrid(size Size, live ...Cell) Grid {
	canvas := NewCanvas(size)
	for _, cell := range live {
		canvas.Set(cell, true)
	}
	return canvas.Grid()
}

// Size is the grid's width and height.
func (g Grid) Size() Size { return g.size }

// Alive reports whether c is alive. Cells off the grid are dead.
func (g Grid) Alive(c Cell) bool {
	return g.size.Contains(c) && g.Row(c.Y)[c.X/64]>>(c.X%64)&1 == 1
}

// Row gives the words of row y, for reading only.
func (g Grid) Row(y int) []uint64 {
	stride := RowWords(g.size.Width)
	return g.words[y*stride : (y+1)*stride]
}

// Population is the number of live cells.
func (g Grid) Population() int {
	total := 0
	for _, word := range g.words {
		total += bits.OnesCount64(word)
	}
	return total
}

// Live yields the live cells, ordered by y and then x.
func (g Grid) Live() iter.Seq[Cell] {
	stride := RowWords(g.size.Width)
	return func(yield func(Cell) bool) {
		for i, word := range g.words {
			for ; word != 0; word &= word - 1 {
				if !yield(Cell{i%stride*64 + bits.TrailingZeros64(word), i / stride}) {
					return
				}
			}
		}
	}
}

// Equal reports whether the other is a grid of the same size and live cells.
func (g Grid) Equal(other Cells) bool {
	grid, isGrid := other.(Grid)
	return isGrid && g.size == grid.size && slices.Equal(g.words, grid.words)
}

// Diff marks the cells in which two grids of one size differ.
func (g Grid) Diff(other Cells) Cells {
	words := slices.Clone(other.Window(Cell{}, g.size).words)
	for i := range words {
		words[i] ^= g.words[i]
	}
	return Grid{g.size, words}
}

// With returns the grid as it is after the edits.
func (g Grid) With(edits []Edit) Cells {
	canvas := g.Canvas()
	for _, edit := range edits {
		canvas.Set(edit.Cell, edit.Alive)
	}
	return canvas.Grid()
}

// Window gives a rectangle of the grid, which costs nothing if it is the whole.
func (g Grid) Window(corner Cell, size Size) Grid {
	if corner == (Cell{}) && size == g.size {
		return g
	}
	canvas := NewCanvas(size)
	for position := range size.Area() {
		cell := size.CellAt(position)
		canvas.Set(cell, g.Alive(cell.Plus(corner)))
	}
	return canvas.Grid()
}

// Canvas returns a copy that can be drawn on.
func (g Grid) Canvas() *Canvas { return &Canvas{Grid{g.size, slices.Clone(g.words)}} }

// Canvas is a grid in the making.
type Canvas struct{ grid Grid }

// NewCanvas returns a canvas of dead cells. The size must have been checked.
func NewCanvas(size Size) *Canvas {
	return &Canvas{Grid{size, make([]uint64, RowWords(size.Width)*size.Height)}}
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

// Set gives a state to a cell, which must lie on the canvas.
func (c *Canvas) Set(cell Cell, alive bool) {
	word, bit := c.locate(cell)
	if alive {
		*word |= bit
	} else {
		*word &^= bit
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
	c.grid = Grid{}
	return grid
}
