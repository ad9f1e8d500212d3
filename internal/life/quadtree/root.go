package quadtree

import (
	"math/bits"

	"gol-neo4j/internal/life"
)

// A Root is a whole pattern: a square in a store, with its middle at a fixed place.
type Root struct {
	Level int
	ID    ID
}

// SmallestRoot is the level of a root that is trimmed as far as it can be.
const SmallestRoot = LeafLevel + 2

// Corner is the top left cell. The middle is where Golly has that of a macrocell file, so that such a file needs no moving.
func (r Root) Corner() life.Cell {
	half := 1 << (r.Level - 1)
	return life.Cell{X: -half, Y: 1 - half}
}

// stepTo leads from a square's corner to that of a quarter.
func stepTo(quarter, level int) life.Cell {
	half := 1 << (level - 1)
	return life.Cell{X: quarter % 2 * half, Y: quarter / 2 * half}
}

// Middle gives the square of a level that lies in the middle of four of that level.
func (s *Store) Middle(level int, q Quarters) ID {
	if level == LeafLevel {
		return s.middleLeaf(q)
	}
	nodes := s.Nodes[level]
	return s.Join(level, nodes[q[0]].Quarters[3], nodes[q[1]].Quarters[2], nodes[q[2]].Quarters[1], nodes[q[3]].Quarters[0])
}

// Grown has empty space around the root, up to a level.
func (s *Store) Grown(r Root, level int) Root {
	for ; r.Level < level; r.Level++ {
		q := s.Nodes[r.Level][r.ID].Quarters
		nw, ne := s.Join(r.Level, 0, 0, 0, q[0]), s.Join(r.Level, 0, 0, q[1], 0)
		sw, se := s.Join(r.Level, 0, q[2], 0, 0), s.Join(r.Level, q[3], 0, 0, 0)
		r.ID = s.Join(r.Level+1, nw, ne, sw, se)
	}
	return r
}

// Trimmed is the smallest root that has the same cells, so that equal patterns have equal roots.
func (s *Store) Trimmed(r Root) Root {
	for r = s.Grown(r, SmallestRoot); r.Level > SmallestRoot; r.Level-- {
		q := s.Nodes[r.Level][r.ID].Quarters
		for quarter, id := range q {
			outer := s.Nodes[r.Level-1][id].Quarters
			if outer[3-quarter] = 0; outer != (Quarters{}) {
				return r
			}
		}
		r.ID = s.Middle(r.Level-1, q)
	}
	return r
}

// levelReaching is that of a root which holds all cells so far from its middle.
func levelReaching(step life.Cell) int {
	return max(SmallestRoot, 2+bits.Len(uint(max(step.X, -step.X, step.Y, -step.Y))))
}

// Moved has every cell a step away. It costs by the squares, and not by the cells.
func (s *Store) Moved(r Root, by life.Cell) Root {
	if by == (life.Cell{}) {
		return r
	}
	level := max(r.Level+1, levelReaching(by))
	around := s.Grown(r, level+1)
	half := 1 << (level - 1)
	// The offset within the squares of each level is the same everywhere, so their IDs say all.
	type square struct {
		level    int
		quarters Quarters
	}
	known := map[square]ID{}
	var cut func(level int, q Quarters, offset life.Cell) ID
	cut = func(level int, q Quarters, offset life.Cell) ID {
		id, isKnown := known[square{level, q}]
		switch {
		case isKnown || q == Quarters{}:
			return id
		case level == LeafLevel:
			id = s.cutLeaf(q, offset.X, offset.Y)
		default:
			side := 1 << (level - 1)
			within := life.Cell{X: offset.X % side, Y: offset.Y % side}
			part := func(x, y int) ID {
				x, y = x+offset.X/side, y+offset.Y/side
				at := func(x, y int) ID { return s.Nodes[level][q[y/2*2+x/2]].Quarters[y%2*2+x%2] }
				return cut(level-1, Quarters{at(x, y), at(x+1, y), at(x, y+1), at(x+1, y+1)}, within)
			}
			id = s.Join(level, part(0, 0), part(1, 0), part(0, 1), part(1, 1))
		}
		known[square{level, q}] = id
		return id
	}
	return Root{level, cut(level, s.Nodes[around.Level][around.ID].Quarters, life.Cell{X: half - by.X, Y: half - by.Y})}
}

// Union has the cells of both.
func (s *Store) Union(a, b Root) Root {
	a, b = s.Grown(a, b.Level), s.Grown(b, a.Level)
	known := map[[3]ID]ID{}
	var union func(level int, a, b ID) ID
	union = func(level int, a, b ID) ID {
		key := [3]ID{ID(level), a, b}
		switch id, isKnown := known[key]; {
		case isKnown:
			return id
		case a == 0 || b == 0:
			return a | b
		case level == LeafLevel:
			return s.Intern(new(s.Leaves[a].union(s.Leaves[b])))
		}
		p, q := s.Nodes[level][a].Quarters, s.Nodes[level][b].Quarters
		for quarter := range p {
			p[quarter] = union(level-1, p[quarter], q[quarter])
		}
		known[key] = s.Join(level, p[0], p[1], p[2], p[3])
		return known[key]
	}
	return Root{a.Level, union(a.Level, a.ID, b.ID)}
}

// Add puts the live ones of some cells into the store.
func (s *Store) Add(cells life.Cells) Root {
	if tree, isTree := cells.(*Tree); isTree { //nolint:gocritic // how the cells are held, not the kind of board
		return Root{tree.Root.Level, NewCopier(tree.Store, s).Copy(tree.Root.Level, tree.Root.ID)}
	}
	box := cells.Box()
	root := Root{Level: max(levelReaching(box.Corner), levelReaching(box.Corner.Plus(life.Cell{X: box.Width, Y: box.Height})))}
	// Each square is listed by its place among those of its level, from the root's corner.
	squares := map[life.Cell]ID{}
	for place, leaf := range leavesOf(cells, root.Corner()) {
		squares[place] = s.Intern(&leaf)
	}
	for level := LeafLevel + 1; level <= root.Level; level++ {
		parents := make(map[life.Cell]Quarters, len(squares)/2)
		for place, id := range squares {
			parent := life.Cell{X: place.X / 2, Y: place.Y / 2}
			q := parents[parent]
			q[place.Y%2*2+place.X%2] = id
			parents[parent] = q
		}
		clear(squares)
		for place, q := range parents {
			squares[place] = s.Join(level, q[0], q[1], q[2], q[3])
		}
	}
	root.ID = squares[life.Cell{}]
	return s.Trimmed(root)
}

// leavesOf cuts cells into leaves, by their places from a corner. Bitmaps start at multiples of 64, so no row needs shifting.
func leavesOf(cells life.Cells, corner life.Cell) map[life.Cell]Leaf {
	leaves := map[life.Cell]Leaf{}
	for at, bitmap := range cells.Bitmaps() {
		at = at.Minus(corner)
		for top := 0; top < bitmap.Size().Height; top += LeafSide - (at.Y+top)%LeafSide {
			bottom := min(bitmap.Size().Height, top+LeafSide-(at.Y+top)%LeafSide)
			for x := 0; x < bitmap.Size().Width; x += LeafSide {
				var part Leaf
				for y := top; y < bottom; y++ {
					part.Put((at.Y+y)%LeafSide, uint16(bitmap.Row(y)[x/64]>>(x%64)))
				}
				if place := (life.Cell{X: (at.X + x) / LeafSide, Y: (at.Y + top) / LeafSide}); part != (Leaf{}) {
					leaves[place] = part.union(leaves[place])
				}
			}
		}
	}
	return leaves
}
