package life

import (
	"bytes"
	"iter"
	"math/bits"
	"slices"
)

// Bitmap holds the cells of a bounded board, with a bit for whether each is alive. It implements [Cells].
//
// Each row starts a new word; column x is bit x%64 of the row's word x/64.
type Bitmap struct {
	size  Size
	words []uint64
	// later has the states above 1, by position. It is nil if there are none.
	later []State
}

// RowWords is the number of 64-bit words that hold a row of this width.
func RowWords(width int) int { return (width + 63) / 64 }

// NewBitmap returns a bitmap with the given cells alive. They must lie on it.
func NewBitmap(size Size, live ...Cell) Bitmap {
	canvas := NewBitmapCanvas(size)
	for _, cell := range live {
		canvas.Set(cell, true)
	}
	return canvas.Bitmap()
}

// Size is the bitmap's width and height.
func (b Bitmap) Size() Size { return b.size }

// Alive reports whether c is alive. Cells off the bitmap are dead.
func (b Bitmap) Alive(c Cell) bool {
	return b.size.Contains(c) && b.Row(c.Y)[c.X/64]>>(c.X%64)&1 == 1
}

// State is 0 off the bitmap.
func (b Bitmap) State(c Cell) State {
	switch {
	case b.Alive(c):
		return 1
	case b.later == nil || !b.size.Contains(c):
		return 0
	}
	return b.later[b.size.Position(c)]
}

// Occupied yields the cells that are not in state 0, ordered by y and then x.
func (b Bitmap) Occupied() iter.Seq2[Cell, State] {
	return func(yield func(Cell, State) bool) {
		next := 0 // the first position that has not been looked at
		laterUpTo := func(end int) bool {
			for ; next < min(end, len(b.later)); next++ {
				if state := b.later[next]; state != 0 && !yield(b.size.CellAt(next), state) {
					return false
				}
			}
			return true
		}
		for cell := range b.Live() {
			if !laterUpTo(b.size.Position(cell)) || !yield(cell, 1) {
				return
			}
		}
		laterUpTo(len(b.later))
	}
}

// Row gives the words of row y, for reading only.
func (b Bitmap) Row(y int) []uint64 {
	stride := RowWords(b.size.Width)
	return b.words[y*stride : (y+1)*stride]
}

// Population is the number of cells that are not in state 0.
func (b Bitmap) Population() int {
	total := len(b.later) - bytes.Count(b.later, []byte{0})
	for _, word := range b.words {
		total += bits.OnesCount64(word)
	}
	return total
}

// Live yields the live cells, ordered by y and then x.
func (b Bitmap) Live() iter.Seq[Cell] {
	stride := RowWords(b.size.Width)
	return func(yield func(Cell) bool) {
		for i, word := range b.words {
			for ; word != 0; word &= word - 1 {
				if !yield(Cell{i%stride*64 + bits.TrailingZeros64(word), i / stride}) {
					return
				}
			}
		}
	}
}

// Equal reports whether the other is a bitmap of the same size and states.
func (b Bitmap) Equal(other Cells) bool {
	bitmap, isBitmap := other.(Bitmap)
	return isBitmap && b.size == bitmap.size && slices.Equal(b.words, bitmap.words) && bytes.Equal(b.later, bitmap.later)
}

// Diff marks the cells in which two bitmaps of one size differ.
func (b Bitmap) Diff(other Cells) Cells {
	theirs := other.Window(Cell{}, b.size)
	canvas := &BitmapCanvas{Bitmap{size: b.size, words: slices.Clone(theirs.words)}}
	for i := range b.words {
		canvas.bitmap.words[i] ^= b.words[i]
	}
	for _, later := range [][]State{b.later, theirs.later} {
		for position, state := range later {
			if cell := b.size.CellAt(position); state != 0 && b.State(cell) != theirs.State(cell) {
				canvas.Set(cell, true)
			}
		}
	}
	return canvas.Bitmap()
}

// Inverse has the live cells dead and the dead ones alive. It is for two states.
func (b Bitmap) Inverse() Bitmap {
	canvas := NewBitmapCanvas(b.size)
	for position := range b.size.Area() {
		cell := b.size.CellAt(position)
		canvas.Set(cell, !b.Alive(cell))
	}
	return canvas.Bitmap()
}

// With returns the bitmap as it is after the edits.
func (b Bitmap) With(edits []Edit) Cells {
	canvas := b.Canvas()
	for _, edit := range edits {
		canvas.Put(edit.Cell, edit.State)
	}
	return canvas.Bitmap()
}

// Window gives a rectangle of the bitmap, which costs nothing if it is the whole.
func (b Bitmap) Window(corner Cell, size Size) Bitmap {
	if corner == (Cell{}) && size == b.size {
		return b
	}
	canvas := NewBitmapCanvas(size)
	for position := range size.Area() {
		cell := size.CellAt(position)
		canvas.Put(cell, b.State(cell.Plus(corner)))
	}
	return canvas.Bitmap()
}

// Canvas returns a copy that can be drawn on.
func (b Bitmap) Canvas() *BitmapCanvas {
	return &BitmapCanvas{Bitmap{b.size, slices.Clone(b.words), slices.Clone(b.later)}}
}

// Box is the bounding box of the cells that are not in state 0.
func (b Bitmap) Box() (box Rect) {
	for cell := range b.Occupied() {
		box = box.Union(Rect{cell, Size{1, 1}})
	}
	return box
}

// Bitmaps yields the bitmap itself.
func (b Bitmap) Bitmaps() iter.Seq2[Cell, Bitmap] {
	return func(yield func(Cell, Bitmap) bool) { yield(Cell{}, b) }
}

// Covered is the bitmap's area.
func (b Bitmap) Covered() int64 { return int64(b.size.Area()) }
