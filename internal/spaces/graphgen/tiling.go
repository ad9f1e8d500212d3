package graphgen

import (
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"strconv"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
)

// Points of a tiling are complex numbers, whose imaginary part runs down.

// pointSet numbers points, taking those that rounding has set apart for one.
type pointSet struct {
	tolerance float64
	numbers   map[[2]int64]int32
}

func newPointSet(tolerance float64) *pointSet { return &pointSet{tolerance, map[[2]int64]int32{}} }

func (s *pointSet) find(z complex128) (number int32, found bool) {
	x := int64(math.Floor(real(z)/s.tolerance - 0.5))
	y := int64(math.Floor(imag(z)/s.tolerance - 0.5))
	for i := range int64(4) {
		if number, found = s.numbers[[2]int64{x + i%2, y + i/2}]; found {
			break
		}
	}
	return number, found
}

func (s *pointSet) add(z complex128) (number int32, isNew bool) {
	number, found := s.find(z)
	if !found {
		number = int32(len(s.numbers))
		s.numbers[[2]int64{int64(math.Floor(real(z) / s.tolerance)), int64(math.Floor(imag(z) / s.tolerance))}] = number
	}
	return number, !found
}

// cornerIndex knows which tiles meet at each corner.
type cornerIndex struct {
	points *pointSet
	tiles  [][]int32
}

// add takes a tile, and returns the earlier ones that share a corner with it.
func (c *cornerIndex) add(tile int32, corners []complex128) (touched []int32) {
	for _, z := range corners {
		corner, isNew := c.points.add(z)
		if isNew {
			c.tiles = append(c.tiles, nil)
		}
		touched = append(touched, c.tiles[corner]...)
		c.tiles[corner] = append(c.tiles[corner], tile)
	}
	slices.Sort(touched)
	return slices.Compact(touched)
}

// tiling joins each tile to all that share a corner with it.
type tiling struct {
	*graphbuild.Builder
	corners cornerIndex
	// digits is 10 to the number of decimals that are kept.
	digits float64
}

func startTiling(b *graphbuild.Builder, tiles, edges float64) (*tiling, error) {
	if tiles < 1 {
		return nil, life.Invalidf("it would have no tiles; give numbers from 1")
	}
	return &tiling{Builder: b, corners: cornerIndex{points: newPointSet(1e-4)}, digits: 1e3}, life.CheckGraphSize(tiles, edges, b.Limit)
}

func (t *tiling) place(z complex128) spaces.Place {
	// Going through an integer leaves no negative zero.
	round := func(v float64) float64 { return float64(int64(math.Round(v*t.digits))) / t.digits }
	return spaces.Place{X: round(real(z)), Y: round(imag(z))}
}

// add takes a tile. Its outline has more points than it has corners if its sides are curved.
func (t *tiling) add(key string, centre complex128, corners, outline []complex128) {
	tile, _ := t.Node(key) // the count was checked
	places := make([]spaces.Place, len(outline))
	for i, z := range outline {
		places[i] = t.place(z)
	}
	t.Places = append(t.Places, t.place(centre))
	t.Outlines = append(t.Outlines, places)
	for _, other := range t.corners.add(tile, corners) {
		_ = t.Join(tile, other) // Finish checks the count
	}
}

func (t *tiling) addPolygon(key string, corners ...complex128) {
	var centre complex128
	for _, z := range corners {
		centre += z / complex(float64(len(corners)), 0)
	}
	t.add(key, centre, corners, corners)
}

func tileKey(x, y int) string { return fmt.Sprintf("%d_%d", x, y) }

// triangles has a tile point down where x+y is even.
func triangles(b *graphbuild.Builder, numbers []int, _ *rand.Rand) error {
	size := life.Size{Width: numbers[0], Height: numbers[1]}
	t, err := startTiling(b, float64(size.Area()), 6*float64(size.Area()))
	for position := 0; err == nil && position < size.Area(); position++ {
		cell := size.CellAt(position)
		x := float64(cell.X)
		flat := float64(cell.Y)
		tip := float64(cell.Y + 1)
		if (cell.X+cell.Y)%2 == 1 {
			flat, tip = tip, flat
		}
		t.addPolygon(
			tileKey(cell.X, cell.Y),
			complex(x, flat*math.Sqrt(3)),
			complex(x+2, flat*math.Sqrt(3)),
			complex(x+1, tip*math.Sqrt(3)),
		)
	}
	b.Known = triangleGlider(size)
	return err
}

// hexagons has its odd rows half a tile to the right.
func hexagons(b *graphbuild.Builder, numbers []int, _ *rand.Rand) error {
	size := life.Size{Width: numbers[0], Height: numbers[1]}
	t, err := startTiling(b, float64(size.Area()), 3*float64(size.Area()))
	for position := 0; err == nil && position < size.Area(); position++ {
		cell := size.CellAt(position)
		centre := complex(float64(2*cell.X+cell.Y%2), float64(cell.Y)*math.Sqrt(3))
		corners := make([]complex128, 6)
		for i := range corners {
			corners[i] = centre + cmplx.Rect(2/math.Sqrt(3), (float64(i)+0.5)*math.Pi/3)
		}
		t.addPolygon(tileKey(cell.X, cell.Y), corners...)
	}
	b.Known = hexGlider(size)
	return err
}

// halfRhomb is a Robinson triangle. Two with the same base are one rhomb.
type halfRhomb struct {
	thin              bool
	apex, left, right complex128
}

// penrose divides a wheel of ten triangles so many times, and keeps the whole rhombs.
func penrose(b *graphbuild.Builder, numbers []int, _ *rand.Rand) error {
	times := float64(numbers[0])
	tiles := min(times, 1) * 3.6 * math.Pow(math.Phi*math.Phi, times)
	t, err := startTiling(b, tiles, 4.7*tiles)
	if err != nil {
		return err
	}
	var halves []halfRhomb
	for i := range 10 {
		radius := 2 * math.Pow(math.Phi, times) // which leaves each side 2 long
		left := cmplx.Rect(radius, float64(2*i-1)*math.Pi/10)
		right := cmplx.Rect(radius, float64(2*i+1)*math.Pi/10)
		if i%2 == 0 {
			left, right = right, left
		}
		halves = append(halves, halfRhomb{true, 0, left, right})
	}
	for range numbers[0] {
		halves = divide(halves)
	}
	bases, apexes := newPointSet(1e-4), []complex128{}
	for _, half := range halves {
		if base, isNew := bases.add((half.left + half.right) / 2); isNew {
			apexes = append(apexes, half.apex)
		} else {
			t.addPolygon(strconv.Itoa(len(t.Keys)), half.apex, half.left, apexes[base], half.right)
		}
	}
	b.Known = penroseOscillator(b)
	return nil
}

func divide(halves []halfRhomb) (smaller []halfRhomb) {
	along := func(from, to complex128) complex128 { return from + (to-from)/math.Phi }
	for _, h := range halves {
		if h.thin {
			cut := along(h.apex, h.left)
			smaller = append(smaller, halfRhomb{true, h.right, cut, h.left}, halfRhomb{false, cut, h.right, h.apex})
		} else {
			side, base := along(h.left, h.apex), along(h.left, h.right)
			smaller = append(
				smaller,
				halfRhomb{false, base, h.right, h.apex},
				halfRhomb{false, side, base, h.left},
				halfRhomb{true, base, side, h.apex},
			)
		}
	}
	return smaller
}

// Touching joins each tile to all that share a corner with it, as a new tiling has them.
func Touching(outlines [][]spaces.Place) *life.Adjacency {
	shortestSide := math.Inf(1)
	for _, outline := range outlines {
		for i := 1; i < len(outline); i++ {
			if side := math.Hypot(outline[i].X-outline[i-1].X, outline[i].Y-outline[i-1].Y); side > 0 {
				shortestSide = min(shortestSide, side)
			}
		}
	}
	corners := cornerIndex{points: newPointSet(shortestSide / 10)}
	var edges []life.Edge
	for tile, outline := range outlines {
		points := make([]complex128, len(outline))
		for i, place := range outline {
			points[i] = complex(place.X, place.Y)
		}
		for _, other := range corners.add(int32(tile), points) {
			edges = append(edges, life.Edge{A: other, B: int32(tile)})
		}
	}
	return life.NewAdjacency(len(outlines), life.EdgeKind{}, edges)
}
