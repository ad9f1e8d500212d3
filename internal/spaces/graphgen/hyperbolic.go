package graphgen

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"strconv"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
)

// discRadius is that of the Poincaré disc as it is drawn.
const discRadius = 100

// slide is the motion of the unit disc that takes 0 to a point.
func slide(z, to complex128) complex128 { return (z + to) / (1 + cmplx.Conj(to)*z) }

type hyperbolicTile struct {
	centre  complex128
	corners []complex128
}

// hyperbolic has tiles of p sides, q to a corner, in rings round one in the middle.
func hyperbolic(b *graphbuild.Builder, numbers []int, _ *rand.Rand) error {
	p, q, rings := numbers[0], numbers[1], numbers[2]
	const most = 24
	if min(p, q) < 3 || max(p, q) > most || (p-2)*(q-2) <= 4 {
		return life.Invalidf("P and Q must be from 3 to %d, with (P-2)(Q-2) over 4, or the tiling is not hyperbolic; try 7,3 or 5,4", most)
	}
	tiles := 1.0
	for ring, inner, size := 0, 0.0, float64(p*(q-2)); ring < rings && tiles < 1e9; ring++ {
		tiles, inner, size = tiles+size, size, float64((p-2)*(q-2)-2)*size-inner
	}
	t, err := startTiling(b, tiles, tiles*float64(q)/2)
	if err != nil {
		return err
	}
	const tolerance = 1e-11
	t.corners.points = newPointSet(tolerance * discRadius)
	t.digits = 1e10
	angleP, angleQ := math.Pi/float64(p), math.Pi/float64(q)
	first := hyperbolicTile{}
	for i := range p {
		first.corners = append(
			first.corners,
			cmplx.Rect(math.Sqrt(math.Cos(angleP+angleQ)/math.Cos(angleP-angleQ)), 2*angleP*float64(i)-math.Pi/2),
		)
	}
	centres := newPointSet(tolerance)
	turned := newPointSet(tolerance)
	centres.add(0)
	t.addHyperbolic(first)
	for ring := []hyperbolicTile{first}; rings > 0 && float64(len(t.Keys)) < tiles; rings-- {
		var next []hyperbolicTile
		for _, tile := range ring {
			for _, corner := range tile.corners {
				if _, isNew := turned.add(corner); isNew {
					next = append(next, tile.turnedAbout(corner, q, centres)...)
				}
			}
		}
		if float64(len(t.Keys)+len(next)) > tiles {
			break
		}
		for _, tile := range next {
			t.addHyperbolic(tile)
		}
		ring = next
	}
	if float64(len(t.Keys)) != tiles || rings > 0 {
		return life.Invalidf("its outer tiles are too small to tell apart; ask for fewer rings")
	}
	return nil
}

// turnedAbout gives the tiles at a corner whose centres are new.
func (h hyperbolicTile) turnedAbout(corner complex128, q int, centres *pointSet) (tiles []hyperbolicTile) {
	for k := 1; k < q; k++ {
		turn := func(z complex128) complex128 {
			return slide(slide(z, -corner)*cmplx.Rect(1, 2*math.Pi*float64(k)/float64(q)), corner)
		}
		if _, isNew := centres.add(turn(h.centre)); isNew {
			tile := hyperbolicTile{centre: turn(h.centre)}
			for _, z := range h.corners {
				tile.corners = append(tile.corners, turn(z))
			}
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// addHyperbolic draws each side as its geodesic, in as many pieces as can be seen.
func (t *tiling) addHyperbolic(tile hyperbolicTile) {
	var corners, outline []complex128
	for i, from := range tile.corners {
		to := tile.corners[(i+1)%len(tile.corners)]
		corners = append(corners, from*discRadius)
		for piece, pieces := 0.0, math.Ceil(cmplx.Abs(to-from)*30); piece < pieces; piece++ {
			outline = append(outline, slide(slide(to, -from)*complex(piece/pieces, 0), from)*discRadius)
		}
	}
	t.add(strconv.Itoa(len(t.Keys)), tile.centre*discRadius, corners, outline)
}
