package memory

import (
	"slices"

	"gol-neo4j/internal/life"
)

// A tile's row and a rim on each side fill one word. So much of its neighbours is
// enough to take it as many generations on, with no more word from them.
const (
	tileSide = 48
	rim      = 8
	rowMask  = 1<<tileSide - 1
)

// patch is a tile's cells.
type patch struct {
	rows [tileSide]uint64
	span
}

// span bounds the cells that are marked in some rows.
type span struct {
	top, bottom int // past the last row
	columns     uint64
}

func (s *span) add(y int, row uint64) {
	if row != 0 {
		if s.columns == 0 {
			s.top = y
		}
		s.bottom, s.columns = y+1, s.columns|row
	}
}

// nears reports whether it comes within a rim of the tile that lies a step away.
func (s span) nears(step life.Cell) bool {
	return s.columns&[...]uint64{1<<rim - 1, rowMask, rowMask &^ (rowMask >> rim)}[step.X+1] != 0 &&
		(step.Y >= 0 || s.top < rim) && (step.Y <= 0 || s.bottom > tileSide-rim)
}

type tile struct {
	at        life.Cell // in tiles
	now, next *patch
	// around has the tile itself in the middle, and nil where there is none.
	around [9]*tile
	awake  bool
	// from and to are the rows of its window that can hold life in this round.
	from, to int
}

func stepTo(i int) life.Cell { return life.Cell{X: i%3 - 1, Y: i/3 - 1} }

// tiledStepper runs a Life-like rule on the endless plane. It keeps tiles only near
// life, and steps only those near a change: ash, which is the same after every round, sleeps.
type tiledStepper struct {
	kernel      kernel
	tiles       map[life.Cell]*tile
	awake, busy []*tile
	// A round that is not as long as the last says nothing of what will change.
	roundLength, rounds int
	// The kernels get four tiles side by side, between guard words.
	work [2][(tileSide + 2*rim + 2) * workStride]uint64
}

const workStride = 6

func newTiledStepper(kernel kernel, cells life.Cells) *tiledStepper {
	s := &tiledStepper{kernel: kernel, tiles: map[life.Cell]*tile{}}
	var t *tile
	for cell := range cells.Live() {
		x, y := (cell.X%tileSide+tileSide)%tileSide, (cell.Y%tileSide+tileSide)%tileSide
		if at := (life.Cell{X: (cell.X - x) / tileSide, Y: (cell.Y - y) / tileSide}); t == nil || t.at != at {
			t = s.tileAt(at)
		}
		t.now.rows[y] |= 1 << x
		t.now.add(y, 1<<x)
	}
	return s
}

func (s *tiledStepper) tileAt(at life.Cell) *tile {
	t := s.tiles[at]
	if t == nil {
		t = &tile{at: at, now: &patch{}, next: &patch{}}
		s.tiles[at] = t
		for i := range t.around {
			if t.around[i] = s.tiles[at.Plus(stepTo(i))]; t.around[i] != nil {
				t.around[i].around[8-i] = t
			}
		}
	}
	return t
}

// wake lists the tiles that a change in one can reach.
func (s *tiledStepper) wake(t *tile, change span) {
	for i, other := range t.around {
		if (other == nil || !other.awake) && change.nears(stepTo(i)) {
			if other == nil {
				other = s.tileAt(t.at.Plus(stepTo(i)))
			}
			other.awake, s.awake = true, append(s.awake, other)
		}
	}
}

func (s *tiledStepper) Step(n int64) {
	for ; n > 0; n -= rim {
		length := int(min(n, rim))
		if length != s.roundLength {
			for _, t := range s.tiles {
				s.wake(t, t.now.span)
			}
		} else if len(s.awake) == 0 && n > rim {
			n = n%rim + rim
			continue
		}
		s.roundLength = length
		s.round()
	}
}

func (s *tiledStepper) round() {
	s.awake, s.busy = s.busy[:0], s.awake
	// Tiles that share a kernel's run should be of a height, and most are short or whole.
	short := 0
	for i, t := range s.busy {
		if t.measure(s.roundLength); t.to-t.from < tileSide*2/3 {
			s.busy[short], s.busy[i] = t, s.busy[short]
			short++
		}
	}
	for four := range slices.Chunk(s.busy, workStride-2) {
		s.advance(four)
	}
	for _, t := range s.busy {
		t.now, t.next, t.awake = t.next, t.now, false
	}
	for _, t := range s.busy {
		var change span
		for y := min(t.now.top, t.next.top); y < max(t.now.bottom, t.next.bottom); y++ {
			change.add(y, t.now.rows[y]^t.next.rows[y])
		}
		if change.columns != 0 {
			s.wake(t, change)
		}
	}
	if s.rounds++; s.rounds%128 == 0 {
		s.dropEmptyTiles()
	}
}

func (t *tile) measure(generations int) {
	t.from, t.to = tileSide+rim, -rim
	for i, other := range t.around {
		if other != nil && other.now.nears(stepTo(8-i)) {
			t.from, t.to = min(t.from, other.now.top+(i/3-1)*tileSide), max(t.to, other.now.bottom+(i/3-1)*tileSide)
		}
	}
	t.from, t.to = max(-rim, t.from-generations), min(tileSide+rim, t.to+generations)
}

// advance works out the next patch of up to four tiles. What each does to the one
// beside it in the kernel gets no farther than the rim.
func (s *tiledStepper) advance(tiles []*tile) {
	height := 1
	for _, t := range tiles {
		height = max(height, t.to-t.from)
	}
	now, next := s.work[0][:(height+2)*workStride], s.work[1][:(height+2)*workStride]
	clear(now)
	clear(next[(height+1)*workStride:])
	for lane, t := range tiles {
		t.gather(now[workStride+1+lane:])
	}
	for range s.roundLength {
		s.kernel(next, now, workStride, height)
		now, next = next, now
	}
	for lane, t := range tiles {
		p := t.next
		clear(p.rows[p.top:p.bottom])
		p.span = span{}
		for y := max(0, t.from); y < min(tileSide, t.to); y++ {
			p.rows[y] = now[(y-t.from+1)*workStride+1+lane] >> rim & rowMask
			p.add(y, p.rows[y])
		}
	}
}

// gather writes the tile's window down a column of words.
func (t *tile) gather(column []uint64) {
	for i, other := range t.around {
		if other == nil || !other.now.nears(stepTo(8-i)) {
			continue
		}
		down, left, right := (i/3-1)*tileSide, [...]uint{0, rim, rim + tileSide}[i%3]&63, [...]uint{tileSide - rim, 0, 0}[i%3]&63
		for y := max(t.from-down, other.now.top); y < min(t.to-down, other.now.bottom); y++ {
			column[(y+down-t.from)*workStride] |= other.now.rows[y] << left >> right
		}
	}
}

func (s *tiledStepper) dropEmptyTiles() {
	for at, t := range s.tiles {
		if t.now.columns == 0 && !t.awake {
			delete(s.tiles, at)
			for i, other := range t.around {
				if other != nil {
					other.around[8-i] = nil
				}
			}
		}
	}
}

func (s *tiledStepper) Cells() life.Cells {
	var canvas life.TileCanvas
	for at, t := range s.tiles {
		for y := t.now.top; y < t.now.bottom; y++ {
			canvas.PutRow(life.Cell{X: at.X * tileSide, Y: at.Y*tileSide + y}, t.now.rows[y])
		}
	}
	return canvas.Tiles()
}

func (*tiledStepper) Spills() bool { return false }
