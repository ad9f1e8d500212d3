package kernel

import "sync"

// A chunk's row and a border on each side fill one word. With an 8-cell border copied
// from its neighbours, a chunk can run 8 generations alone.
const (
	ChunkSide = 48
	Border    = 8
	RowMask   = 1<<ChunkSide - 1
)

// A Chunk is a square of the endless plane, with a row in the low bits of each word.
type Chunk [ChunkSide]uint64

// A ChunkFunc takes the middle one of nine chunks through 1 to [Border] generations. It returns the
// columns in which that has changed: in its first Border rows, in all, and in its last Border rows.
type ChunkFunc func(next *Chunk, around *[9]*Chunk, generations int) (top, all, bottom uint64)

// OnChunks makes one of any kernel.
func OnChunks(step Func) ChunkFunc {
	const side, stride = ChunkSide + 2*Border, 3 // a row's word has an empty one on each side
	type window [(side + 2) * stride]uint64
	at := func(y int) int { return (y+1)*stride + 1 }
	spare := sync.Pool{New: func() any { return new([2]window) }}
	return func(next *Chunk, around *[9]*Chunk, generations int) (top, all, bottom uint64) {
		windows := spare.Get().(*[2]window)
		defer spare.Put(windows)
		*windows = [2]window{}
		now, then := &windows[0], &windows[1]
		first, end := side, 0
		for y := range side {
			three, row := around[(y+ChunkSide-Border)/ChunkSide*3:], (y+ChunkSide-Border)%ChunkSide
			now[at(y)] = three[0][row]>>(ChunkSide-Border) | three[1][row]<<Border | three[2][row]<<(ChunkSide+Border)
			if now[at(y)] != 0 {
				first, end = min(first, y), y+1
			}
		}
		// Only rows that life can have reached, and that can still reach the chunk, are worked out.
		for gone := 1; gone <= generations && first < end; gone++ {
			from, to := max(first-gone, gone), min(end+gone, side-gone)
			step(then[from*stride:], now[from*stride:], stride, to-from, 1)
			now, then = then, now
		}
		for y := range next {
			next[y] = now[at(y+Border)] >> Border & RowMask
			changed := next[y] ^ around[4][y]
			if all |= changed; y < Border {
				top |= changed
			} else if y >= ChunkSide-Border {
				bottom |= changed
			}
		}
		return top, all, bottom
	}
}
