package life

import (
	"iter"
	"maps"
	"math/bits"
)

// TileSide is that of the square tiles in which [Tiles] keeps cells.
const TileSide = 64

// Tiles holds the cells of an endless plane, in a tile wherever there are some. It
// implements [Cells], at a cost that follows those tiles and not their distance.
type Tiles struct {
	// corners are the top left cells of the tiles, ordered by y and then x.
	corners []Cell
	tiles   map[Cell]Bitmap
}

func tileOf(c Cell) (corner, within Cell) {
	return Cell{c.X &^ (TileSide - 1), c.Y &^ (TileSide - 1)}, Cell{c.X & (TileSide - 1), c.Y & (TileSide - 1)}
}

// Bitmaps yields each tile by its top left cell.
func (t Tiles) Bitmaps() iter.Seq2[Cell, Bitmap] {
	return func(yield func(Cell, Bitmap) bool) {
		for _, corner := range t.corners {
			if !yield(corner, t.tiles[corner]) {
				return
			}
		}
	}
}

// Covered is the area of the tiles.
func (t Tiles) Covered() int64 { return int64(len(t.corners)) * TileSide * TileSide }

// State is 0 where there is no tile.
func (t Tiles) State(c Cell) State {
	corner, within := tileOf(c)
	return t.tiles[corner].State(within)
}

// Alive reports whether a cell is in state 1.
func (t Tiles) Alive(c Cell) bool { return t.State(c) == 1 }

// Occupied yields the cells that are not in state 0, ordered by y and then x.
func (t Tiles) Occupied() iter.Seq2[Cell, State] {
	return func(yield func(Cell, State) bool) {
		var band []Bitmap
		for rest := t.corners; len(rest) > 0; rest = rest[len(band):] {
			for band = band[:0]; len(band) < len(rest) && rest[len(band)].Y == rest[0].Y; {
				band = append(band, t.tiles[rest[len(band)]])
			}
			for y := range TileSide {
				for i, tile := range band {
					for word := tile.occupiedIn(y); word != 0; word &= word - 1 {
						if within := (Cell{bits.TrailingZeros64(word), y}); !yield(rest[i].Plus(within), tile.State(within)) {
							return
						}
					}
				}
			}
		}
	}
}

// occupiedIn marks the cells of a tile's row that are not in state 0.
func (b Bitmap) occupiedIn(y int) uint64 {
	word := b.words[y]
	for x := 0; b.later != nil && x < TileSide; x++ {
		word |= uint64(min(1, b.later[y*TileSide+x])) << x
	}
	return word
}

// Live yields the live cells, ordered by y and then x.
func (t Tiles) Live() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for cell, state := range t.Occupied() {
			if state == 1 && !yield(cell) {
				return
			}
		}
	}
}

// Population is the number of cells that are not in state 0.
func (t Tiles) Population() (total int) {
	for _, tile := range t.tiles {
		total += tile.Population()
	}
	return total
}

// Equal reports whether the other has the same cells, on an endless plane.
func (t Tiles) Equal(other Cells) bool {
	if unlisted, ok := other.(Unlisted); ok {
		return unlisted.Equal(t)
	}
	theirs, ok := other.(Tiles)
	return ok && maps.EqualFunc(t.tiles, theirs.tiles, func(a, b Bitmap) bool { return a.Equal(b) })
}

// Diff marks the cells in which two planes differ.
func (t Tiles) Diff(other Cells) Cells {
	var canvas TileCanvas
	for _, cells := range []Cells{t, other} {
		for cell := range cells.Occupied() {
			if t.State(cell) != other.State(cell) {
				canvas.Put(cell, 1)
			}
		}
	}
	return canvas.Tiles()
}

// With returns the plane as it is after the edits.
func (t Tiles) With(edits []Edit) Cells {
	canvas := TileCanvas{tiles: make(map[Cell]*BitmapCanvas, len(t.tiles))}
	for corner, tile := range t.tiles {
		canvas.tiles[corner] = tile.Canvas()
	}
	for _, edit := range edits {
		canvas.Put(edit.Cell, edit.State)
	}
	return canvas.Tiles()
}

// Box is the bounding box of the cells that are not in state 0.
func (t Tiles) Box() (box Rect) {
	for corner, tile := range t.tiles {
		var rows, columns uint64
		for y := range TileSide {
			if row := tile.occupiedIn(y); row != 0 {
				rows |= 1 << y
				columns |= row
			}
		}
		first := Cell{bits.TrailingZeros64(columns), bits.TrailingZeros64(rows)}
		box = box.Union(Rect{corner.Plus(first), Size{bits.Len64(columns) - first.X, bits.Len64(rows) - first.Y}})
	}
	return box
}

// Window copies out a rectangle.
func (t Tiles) Window(corner Cell, size Size) Bitmap {
	canvas := NewBitmapCanvas(size)
	for at, tile := range t.tiles {
		offset := at.Minus(corner)
		if offset.X <= -TileSide || offset.Y <= -TileSide || offset.X >= size.Width || offset.Y >= size.Height {
			continue
		}
		if tile.later == nil {
			cut := max(0, -offset.X)
			for y := max(0, -offset.Y); y < min(TileSide, size.Height-offset.Y); y++ {
				canvas.PutRow(offset.Plus(Cell{cut, y}), tile.words[y]&(1<<(size.Width-offset.X)-1)>>cut)
			}
			continue
		}
		for cell, state := range tile.Occupied() {
			if size.Contains(cell.Plus(offset)) {
				canvas.Put(cell.Plus(offset), state)
			}
		}
	}
	return canvas.Bitmap()
}
