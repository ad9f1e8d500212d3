package quadtree

import (
	"math/big"
	"math/bits"

	"gol-neo4j/internal/life"
)

const (
	// tileLevel is that of a square as large as one of [life.Tiles].
	tileLevel = 6
	// mostTiles keeps their area within an int64. It is far more than can be listed.
	mostTiles = 1 << 48
)

// count has 128 bits, which hold the area of the largest square.
type count struct{ high, low uint64 }

func (c count) plus(other count) count {
	low, carry := bits.Add64(c.low, other.low, 0)
	return count{c.high + other.high + carry, low}
}

func (c count) exact() *big.Int {
	exact := new(big.Int).SetUint64(c.high)
	return exact.Lsh(exact, 64).Or(exact, new(big.Int).SetUint64(c.low))
}

// A measurement is of one square. Its box is counted from the square's own corner.
type measurement struct {
	population count
	tiles      int64
	box        life.Rect
}

// measures are by level, and then by ID.
type measures [MaxLevel + 1][]measurement

// measure works each square out from its quarters, from the leaves up.
func measure(s *Store, topLevel int) *measures {
	m := new(measures)
	m[LeafLevel] = make([]measurement, len(s.Leaves))
	for id := 1; id < len(s.Leaves); id++ {
		m[LeafLevel][id] = measureLeaf(&s.Leaves[id])
	}
	for level := LeafLevel + 1; level <= topLevel; level++ {
		m[level] = make([]measurement, len(s.Nodes[level]))
		for id := 1; id < len(s.Nodes[level]); id++ {
			whole := &m[level][id]
			for quarter, child := range s.Nodes[level][id].Quarters {
				if child == 0 {
					continue
				}
				part := m[level-1][child]
				part.box.Corner = part.box.Corner.Plus(stepTo(quarter, level))
				*whole = measurement{
					whole.population.plus(part.population),
					min(whole.tiles+part.tiles, mostTiles),
					whole.box.Union(part.box),
				}
			}
			if level == tileLevel {
				whole.tiles = 1
			}
		}
	}
	return m
}

func measureLeaf(leaf *Leaf) (m measurement) {
	var rows, columns uint16
	for y := range LeafSide {
		row := leaf.Row(y)
		rows |= min(row, 1) << y
		columns |= row
		m.population.low += uint64(bits.OnesCount16(row))
	}
	m.box.Corner = life.Cell{X: bits.TrailingZeros16(columns), Y: bits.TrailingZeros16(rows)}
	m.box.Size = life.Size{Width: bits.Len16(columns) - m.box.Corner.X, Height: bits.Len16(rows) - m.box.Corner.Y}
	return m
}
