package quadtree

import (
	"iter"
	"math"
	"math/big"
	"sync"

	"gol-neo4j/internal/life"
)

// Tree implements [life.Cells] and [life.Unlisted] for the endless plane. Its population, its box and a
// window cost by its squares. Whatever lists its cells makes [life.Tiles] of them first, which
// is only for a tree that [life.CheckListable] has passed.
type Tree struct {
	// The store has no other squares. Both are for reading only.
	Store *Store
	Root  Root

	measures func() *measures
	tiles    func() life.Tiles
}

// NewTree copies a pattern out of a store.
func NewTree(from *Store, root Root) *Tree {
	root = from.Trimmed(root)
	t := &Tree{Store: NewStore(), Root: root}
	t.Root.ID = NewCopier(from, t.Store).Copy(root.Level, root.ID)
	t.measures = sync.OnceValue(func() *measures { return measure(t.Store, root.Level) })
	t.tiles = sync.OnceValue(func() life.Tiles {
		var canvas life.TileCanvas
		t.eachRow(t.Box(), func(first life.Cell, row uint16) { canvas.PutRow(first, uint64(row)) })
		return canvas.Tiles()
	})
	return t
}

// Plainest is the tree as tiles if it is small, since those are quicker to list and to edit.
func (t *Tree) Plainest() life.Cells {
	const fewTiles = 1024
	if t.Covered() <= fewTiles*life.TileSide*life.TileSide {
		return t.tiles()
	}
	return t
}

// eachRow visits the rows of leaves that meet a rectangle, and are not empty.
func (t *Tree) eachRow(within life.Rect, visit func(first life.Cell, row uint16)) {
	var descend func(level int, id ID, corner life.Cell)
	descend = func(level int, id ID, corner life.Cell) {
		square := life.Rect{Corner: corner, Size: life.Size{Width: 1 << level, Height: 1 << level}}
		switch {
		case id == 0 || square.Intersect(within).Empty():
		case level == LeafLevel:
			for y := range LeafSide {
				if row := t.Store.Leaves[id].Row(y); row != 0 {
					visit(corner.Plus(life.Cell{Y: y}), row)
				}
			}
		default:
			for quarter, child := range t.Store.Nodes[level][id].Quarters {
				descend(level-1, child, corner.Plus(stepTo(quarter, level)))
			}
		}
	}
	descend(t.Root.Level, t.Root.ID, t.Root.Corner())
}

// Window copies out a rectangle.
func (t *Tree) Window(corner life.Cell, size life.Size) life.Bitmap {
	canvas := life.NewBitmapCanvas(size)
	t.eachRow(life.Rect{Corner: corner, Size: size}, func(first life.Cell, row uint16) {
		if first = first.Minus(corner); first.Y >= 0 && first.Y < size.Height {
			cut := max(0, -first.X)
			canvas.PutRow(first.Plus(life.Cell{X: cut}), uint64(row)&(1<<min(LeafSide, size.Width-first.X)-1)>>cut)
		}
	})
	return canvas.Bitmap()
}

// Alive looks at one cell.
func (t *Tree) Alive(cell life.Cell) bool { return t.State(cell) == 1 }

// State is 0 or 1.
func (t *Tree) State(cell life.Cell) life.State {
	return t.Window(cell, life.Size{Width: 1, Height: 1}).State(life.Cell{})
}

func (t *Tree) whole() measurement { return t.measures()[t.Root.Level][t.Root.ID] }

// ExactPopulation may have more than 64 bits.
func (t *Tree) ExactPopulation() *big.Int { return t.whole().population.exact() }

// Population stops at the largest int.
func (t *Tree) Population() int {
	if exact := t.ExactPopulation(); exact.IsInt64() {
		return int(exact.Int64())
	}
	return math.MaxInt
}

// Covered is about the area that its tiles would have.
func (t *Tree) Covered() int64 { return t.whole().tiles * life.TileSide * life.TileSide }

// Box is the bounding box of the live cells.
func (t *Tree) Box() life.Rect {
	box := t.whole().box
	if !box.Empty() {
		box.Corner = box.Corner.Plus(t.Root.Corner())
	}
	return box
}

// Crowded is the middle of a crowded tile: that which is reached by always taking the fullest quarter.
func (t *Tree) Crowded() life.Cell {
	id, corner := t.Root.ID, t.Root.Corner()
	for level := t.Root.Level; level > tileLevel; level-- {
		quarters, below, fullest := t.Store.Nodes[level][id].Quarters, t.measures()[level-1], 0
		for quarter, child := range quarters {
			if below[child].population.exact().Cmp(below[quarters[fullest]].population.exact()) > 0 {
				fullest = quarter
			}
		}
		id, corner = quarters[fullest], corner.Plus(stepTo(fullest, level))
	}
	return corner.Plus(t.measures()[tileLevel][id].box.Middle())
}

// Equal reports whether the other has the same cells.
func (t *Tree) Equal(other life.Cells) bool {
	if t.Box() != other.Box() || t.Population() != other.Population() {
		return false
	}
	store := NewStore()
	return store.Add(t) == store.Add(other)
}

// Live lists the cells.
func (t *Tree) Live() iter.Seq[life.Cell] { return t.tiles().Live() }

// Occupied lists them too.
func (t *Tree) Occupied() iter.Seq2[life.Cell, life.State] { return t.tiles().Occupied() }

// Bitmaps lists its tiles.
func (t *Tree) Bitmaps() iter.Seq2[life.Cell, life.Bitmap] { return t.tiles().Bitmaps() }

// Diff lists the cells of both.
func (t *Tree) Diff(other life.Cells) life.Cells { return t.tiles().Diff(other) }

// With edits its tiles.
func (t *Tree) With(edits []life.Edit) life.Cells { return t.tiles().With(edits) }
