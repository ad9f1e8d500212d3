// Package endlesslife runs a Life-like rule on the endless plane. Start at [Stepper.Step].
//
// It keeps square chunks of the plane only near life, and steps only those near a change.
// Still lifes and blinkers are the same after every round of 8 generations, and so sleep.
package endlesslife

import (
	"math/bits"

	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/engine/memory/parallel"
	"gol-neo4j/internal/life"
)

// Stepper advances one board in place. It implements [life.Stepper].
type Stepper struct {
	kernel      kernel.ChunkFunc
	chunks      map[life.Cell]*chunk
	awake, busy []*chunk
	// spare chunks are empty. A ship would otherwise leave a trail of garbage.
	spare []*chunk
	// A round that is not as long as the last says nothing of what will change.
	roundLength, rounds int
}

// now is the present one of a chunk's two sets of cells.
func (s *Stepper) now(c *chunk) *kernel.Chunk { return &c.cells[s.rounds&1] }

// New starts from some cells, which are held in tiles. The kernel has the rule.
func New(cells life.Cells, kernel kernel.ChunkFunc) *Stepper {
	s := &Stepper{kernel: kernel, chunks: map[life.Cell]*chunk{}}
	for corner, tile := range cells.Bitmaps() {
		for y := range life.TileSide {
			s.putRow(corner.Plus(life.Cell{Y: y}), tile.Row(y)[0])
		}
	}
	return s
}

// locate gives a cell's chunk, and its place within that.
func locate(cell life.Cell) (at life.Cell, x, y int) {
	x = (cell.X%chunkSide + chunkSide) % chunkSide
	y = (cell.Y%chunkSide + chunkSide) % chunkSide
	return life.Cell{X: (cell.X - x) / chunkSide, Y: (cell.Y - y) / chunkSide}, x, y
}

func (s *Stepper) putRow(first life.Cell, word uint64) {
	at, x, y := locate(first)
	for word != 0 {
		if row := word << x & kernel.RowMask; row != 0 {
			s.now(s.chunkAt(at))[y] |= row
		}
		word >>= chunkSide - x
		at.X++
		x = 0
	}
}

func (s *Stepper) chunkAt(at life.Cell) *chunk {
	c := s.chunks[at]
	if c == nil {
		if last := len(s.spare) - 1; last >= 0 {
			c, s.spare = s.spare[last], s.spare[:last]
		} else {
			c = new(chunk)
		}
		c.at, s.chunks[at] = at, c
		for i := range c.around {
			c.around[i] = s.chunks[at.Plus(stepTo[i])]
			if c.around[i] != nil {
				c.around[i].around[8-i] = c
			}
		}
	}
	return c
}

// wake lists the chunks that a change in one can reach.
func (s *Stepper) wake(c *chunk, reached reach) {
	for ; reached != 0; reached &= reached - 1 {
		i := bits.TrailingZeros16(uint16(reached))
		if other := c.around[i]; other == nil || !other.awake {
			if other == nil {
				other = s.chunkAt(c.at.Plus(stepTo[i]))
			}
			other.awake = true
			s.awake = append(s.awake, other)
		}
	}
}

// Step advances n generations, a round at a time.
func (s *Stepper) Step(n int64) {
	for ; n > 0; n -= border {
		length := int(min(n, border))
		if length != s.roundLength {
			for _, c := range s.chunks {
				s.wake(c, reachOfLife(s.now(c)))
			}
		} else if len(s.awake) == 0 && n > border {
			n = n%border + border
			continue
		}
		s.roundLength = length
		s.round()
	}
}

// chunksPerWorker is about what repays waking a goroutine.
const chunksPerWorker = 150

func (s *Stepper) round() {
	s.awake, s.busy = s.busy[:0], s.awake
	parallel.Each(s.busy, len(s.busy)/chunksPerWorker, s.advance)
	for _, c := range s.busy {
		c.awake = false
	}
	for _, c := range s.busy {
		s.wake(c, c.change)
	}
	s.rounds++
	if s.rounds%128 == 0 {
		s.dropEmptyChunks()
	}
}

var noCells kernel.Chunk

func (s *Stepper) advance(chunks []*chunk) {
	around := new([9]*kernel.Chunk)
	for _, c := range chunks {
		for i, other := range &c.around {
			if around[i] = &noCells; other != nil {
				around[i] = s.now(other)
			}
		}
		c.change = reachOf(s.kernel(&c.cells[(s.rounds+1)&1], around, s.roundLength))
	}
}

func (s *Stepper) dropEmptyChunks() {
	for at, c := range s.chunks {
		if !c.awake && *s.now(c) == noCells {
			delete(s.chunks, at)
			s.spare = append(s.spare, c)
			for i, other := range c.around {
				if other != nil {
					other.around[8-i] = nil
				}
			}
		}
	}
}

// Cells copies out the current generation.
func (s *Stepper) Cells() life.Cells {
	var canvas life.TileCanvas
	for at, c := range s.chunks {
		// A chunk may lie on two tiles across, and the canvas is quick while it stays on one.
		left := at.X * chunkSide
		onFirst := uint64(1)<<(life.TileSide-left&(life.TileSide-1)) - 1
		for _, part := range [...]uint64{onFirst, ^onFirst} {
			for y, row := range s.now(c) {
				if row&part != 0 {
					canvas.PutRow(life.Cell{X: left, Y: at.Y*chunkSide + y}, row&part)
				}
			}
		}
	}
	return canvas.Tiles()
}

// Alive looks at one cell.
func (s *Stepper) Alive(cell life.Cell) bool {
	at, x, y := locate(cell)
	c := s.chunks[at]
	return c != nil && s.now(c)[y]>>x&1 == 1
}

// Bytes is the memory that it takes.
func (s *Stepper) Bytes() int64 { return int64(len(s.chunks)+len(s.spare)) * chunkBytes }

// BytesFor is about what it would take for some cells.
func BytesFor(cells life.Cells) int64 { return cells.Covered() / (chunkSide * chunkSide) * chunkBytes }
