package life

import "iter"

// Cells are the states of a board's cells, and never change once made. [Bitmap]
// holds those of a bounded board, and [Tiles] or a [Unlisted] tree those of an endless one.
// Methods that take other cells need those of the same board.
type Cells interface {
	// Alive reports whether a cell is alive. One that the board lacks is dead.
	Alive(Cell) bool
	// Live yields the live cells, ordered by y and then x.
	Live() iter.Seq[Cell]
	State(Cell) State
	// Occupied yields the cells that are not in state 0, in the same order.
	Occupied() iter.Seq2[Cell, State]
	// Population counts those, as Golly does.
	Population() int
	Equal(Cells) bool
	// Diff has alive the cells whose states differ.
	Diff(Cells) Cells
	// With returns the cells as they are after the edits, which must lie on the board.
	With([]Edit) Cells
	// Window copies out a rectangle, for drawing it.
	Window(corner Cell, size Size) Bitmap
	// Box is the bounding box of the cells that are not in state 0.
	Box() Rect
	// Bitmaps yields the pieces in which the cells are held, each by its top left cell.
	Bitmaps() iter.Seq2[Cell, Bitmap]
	// Covered is the area of those pieces, which is what they cost.
	Covered() int64
}

// Edit gives one cell a state.
type Edit struct {
	Cell  Cell
	State State
}

// ListOccupied gives the edits that draw these cells on an empty board.
func ListOccupied(cells Cells) (edits []Edit) {
	for cell, state := range cells.Occupied() {
		edits = append(edits, Edit{cell, state})
	}
	return edits
}

// A Canvas draws the cells of any space, and cannot be used after it has handed them over.
type Canvas interface {
	Put(Cell, State)
	// PutRow brings to life the cells that a word marks, from first towards the right.
	PutRow(first Cell, word uint64)
	Alive(Cell) bool
	Cells() Cells
}
