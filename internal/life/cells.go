package life

import (
	"fmt"
	"iter"
)

// Cell is a position on a board: X is the column and Y the row, both from 0.
type Cell struct{ X, Y int }

func (c Cell) String() string { return fmt.Sprintf("[%d,%d]", c.X, c.Y) }

// Plus is the cell that lies step away from c.
func (c Cell) Plus(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y} }

// Cells are the states of a board's cells, and never change once made. [Grid]
// holds them as one bit each. Methods that take other cells need those of the same board.
type Cells interface {
	// Alive reports whether a cell is alive. One that the board lacks is dead.
	Alive(Cell) bool
	// Live yields the live cells, ordered by y and then x.
	Live() iter.Seq[Cell]
	Population() int
	Equal(Cells) bool
	// Diff has alive the cells whose states differ.
	Diff(Cells) Cells
	// With returns the cells as they are after the edits, which must lie on the board.
	With([]Edit) Cells
	// Window copies out a rectangle, for drawing it.
	Window(corner Cell, size Size) Grid
}

// Edit gives one cell a state.
type Edit struct {
	Cell  Cell
	Alive bool
}
