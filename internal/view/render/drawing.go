// Package render draws a board as text, JSON, a bitmap for the terminal, PNG or GIF.
// Start at [Drawing]; kinds.go picks the way in which each kind of board is drawn.
package render

import (
	"image"
	"io"

	"gol-neo4j/internal/life"
)

// A Drawing is a board as it is shown. Make one with [Draw].
type Drawing struct {
	Board life.Snapshot
	// Window, if it is not empty, is the only part to show. Set it with [Drawing.WithWindow].
	Window life.Rect
	// Computed goes into its JSON, unless it is 0. It is for a run that skipped the other generations.
	Computed int64

	style style
}

// A style is how one kind of space is drawn.
type style interface {
	// clip cuts a window down to the board, or refuses it.
	clip(board life.Snapshot, window life.Rect) (life.Rect, error)
	// shown is the part to draw if there is no window.
	shown(board life.Snapshot) life.Rect
	text(w io.Writer, d Drawing) error
	json(w io.Writer, d Drawing, period int64, withCells bool) error
	// bitmap gives a state to each point of a terminal. It may be larger than the room that there is.
	bitmap(d Drawing, room life.Size) life.Bitmap
	// footprint is the size of a picture at one pixel to a cell.
	footprint(d Drawing) life.Size
	// picture takes a scale that has been checked, and is told whether the user chose it.
	picture(d Drawing, scale int, chosen bool) *image.Paletted
}

// WithWindow shows only a part of the board, or all of it if that is empty.
func (d Drawing) WithWindow(window life.Rect) (Drawing, error) {
	if !window.Empty() {
		var err error
		if window, err = d.style.clip(d.Board, window); err != nil {
			return d, err
		}
	}
	d.Window = window
	return d, nil
}

// Next draws a later generation through the same window, and keeps what can be used again.
func (d Drawing) Next(board life.Snapshot) Drawing {
	if board.Space != d.Board.Space {
		d.style = Draw(board).style
	}
	d.Board = board
	return d
}

// Shown is the part that is drawn: the window, or else the board's extent. Of a vast
// pattern on the endless plane, it is a screenful at the most crowded place.
func (d Drawing) Shown() life.Rect {
	if d.Window.Empty() {
		return d.style.shown(d.Board)
	}
	return d.Window
}

// IsTooLarge reports whether a part had to be picked, because the whole cannot be drawn.
func (d Drawing) IsTooLarge() bool { return d.Window.Empty() && d.Shown() != d.Board.Extent() }

// Cropped is the board with only the cells that are in the window, if there is one.
func (d Drawing) Cropped() life.Snapshot {
	board := d.Board
	if d.Window.Empty() {
		return board
	}
	canvas := board.Space.NewCanvas()
	for cell, state := range board.Cells.Window(d.Window.Corner, d.Window.Size).Occupied() {
		canvas.Put(cell.Plus(d.Window.Corner), state)
	}
	board.Cells = canvas.Cells()
	return board
}

// Text writes one line per row, row 0 first: X is alive, . is dead, and later states
// are Golly's letters. A graph is its live keys, one a line.
func (d Drawing) Text(w io.Writer) error { return d.style.text(w, d) }

// JSON writes the board as one line, with its period if that is not 0.
func (d Drawing) JSON(w io.Writer, period int64) error {
	if err := life.CheckListable(d.Board.Cells, "JSON"); err != nil && d.Window.Empty() {
		return err
	}
	return d.style.json(w, d, period, true)
}

// BriefJSON is [Drawing.JSON] without the lists of cells.
func (d Drawing) BriefJSON(w io.Writer, period int64) error { return d.style.json(w, d, period, false) }

// Bitmap is what a terminal shows: the cells of a grid, or a graph drawn to fit the room.
func (d Drawing) Bitmap(room life.Size) life.Bitmap { return d.style.bitmap(d, room) }
