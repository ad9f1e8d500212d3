package kernel

import "gol-neo4j/internal/life/quadtree"

// MostGenerations is how far the middle of a square can be known without its neighbours.
const MostGenerations = quadtree.LeafSide / 2

// A SquareFunc takes the four leaves of a square of 32x32 through 1 to [MostGenerations]
// generations, and writes the leaf in its middle. It is the foot of HashLife.
type SquareFunc func(middle, nw, ne, sw, se *quadtree.Leaf, generations int)

// OnSquares makes one of any kernel, with a row to a word. It is not safe for concurrent use.
func OnSquares(step Func) SquareFunc {
	const side, stride = 2 * quadtree.LeafSide, 3 // a row's word has an empty one on each side
	var buffers [2][side * stride]uint64
	return func(middle, nw, ne, sw, se *quadtree.Leaf, generations int) {
		now, next := buffers[0][:], buffers[1][:]
		for y := range quadtree.LeafSide {
			now[y*stride+1] = uint64(nw.Row(y)) | uint64(ne.Row(y))<<quadtree.LeafSide
			now[(y+quadtree.LeafSide)*stride+1] = uint64(sw.Row(y)) | uint64(se.Row(y))<<quadtree.LeafSide
		}
		// Each generation needs one row fewer above and below than the one before.
		for top := MostGenerations - generations; top < MostGenerations; top++ {
			step(next[top*stride:], now[top*stride:], stride, side-2*top-2, 1)
			now, next = next, now
		}
		*middle = quadtree.Leaf{}
		for y := range quadtree.LeafSide {
			middle.Put(y, uint16(now[(y+MostGenerations)*stride+1]>>MostGenerations))
		}
	}
}
