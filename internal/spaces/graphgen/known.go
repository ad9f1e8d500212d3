package graphgen

import (
	"maps"
	"math"
	"math/cmplx"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
)

// drawn gives the keys of a picture's live cells, by a function of their places in it.
func drawn(key func(x, y int) string, rows ...string) func() []string {
	return func() (keys []string) {
		for y, row := range rows {
			for x, symbol := range row {
				if symbol == 'X' {
					keys = append(keys, key(x, y))
				}
			}
		}
		return keys
	}
}

// triangleGlider is Carter Bays's, which moves two tiles to the right in 3 generations.
func triangleGlider(size life.Size) *graphbuild.KnownPattern {
	top := size.Height/2 - 1
	return &graphbuild.KnownPattern{
		Name: "glider",
		Rule: "B4/S456",
		Find: drawn(func(x, y int) string { return tileKey(4+top%2+x, top+y) }, "XXXX", "XXXX"),
	}
}

// hexGlider is Bays's too, of period 5. Its picture leans, as Golly's hexagons do.
func hexGlider(size life.Size) *graphbuild.KnownPattern {
	key := func(x, y int) string { return tileKey(size.Width/4+x-(y+1)/2, 2+y) }
	return &graphbuild.KnownPattern{
		Name: "glider",
		Rule: "B2/S35",
		Find: drawn(key, ".X", "X...X", "...X", "..X..X", ".X", "...X..X", ".....X"),
	}
}

// penroseCells are the centres of the rhombs of an oscillator of period 12 under
// Conway's rule, from the first of them.
var penroseCells = []complex128{0, 2.490 - 1.809i, 4.029 - 1.309i, 5.568 - 0.190i, 6.519 + 1.119i, 1.539 + 1.119i}

// penroseOscillator looks for those rhombs, turned and mirrored, nearest to the middle.
func penroseOscillator(b *graphbuild.Builder) *graphbuild.KnownPattern {
	return &graphbuild.KnownPattern{Name: "oscillator", Rule: "B3/S23", Find: func() (keys []string) {
		centres, nearest := newPointSet(0.1), math.Inf(1)
		for _, place := range b.Places {
			centres.add(complex(place.X, place.Y))
		}
		for _, place := range b.Places {
			anchor := complex(place.X, place.Y)
			for way := 0; way < 20 && cmplx.Abs(anchor) < nearest; way++ {
				var found []string
				for _, z := range penroseCells {
					if way >= 10 {
						z = cmplx.Conj(z)
					}
					if tile, ok := centres.find(anchor + z*cmplx.Rect(1, float64(way)*math.Pi/5)); ok {
						found = append(found, b.Keys[tile])
					}
				}
				if len(found) == len(penroseCells) && returns(b.Graph, found, 12) {
					keys, nearest = found, cmplx.Abs(anchor)
				}
			}
		}
		return keys
	}}
}

// returns reports whether cells come back under Conway's rule. The same rhombs have
// other surroundings elsewhere in the tiling.
func returns(g *spaces.Graph, keys []string, period int) bool {
	first := map[int32]bool{}
	for _, key := range keys {
		cell, _ := g.Find(key) // it is one of the graph's own
		first[int32(cell.X)] = true
	}
	live := first
	for range period {
		counts, next := map[int32]int{}, map[int32]bool{}
		for tile := range live {
			for _, neighbour := range g.Adjacency().Neighbours(int(tile)) {
				counts[neighbour]++
			}
		}
		for tile, count := range counts {
			if count == 3 || count == 2 && live[tile] {
				next[tile] = true
			}
		}
		live = next
	}
	return maps.Equal(live, first)
}
