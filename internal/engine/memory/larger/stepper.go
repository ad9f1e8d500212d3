// Package larger runs Larger than Life, with several cells to a word. Start at [Stepper.Step].
//
// Along a row, a count differs from the last by the cells that enter and leave the neighbourhood.
// Under a square those are two sums of columns, so it costs the same at any range.
package larger

import (
	"gol-neo4j/internal/engine/memory/parallel"
	"gol-neo4j/internal/engine/memory/surface"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// wordsPerWorker is about what repays waking a goroutine.
const wordsPerWorker = 1 << 16

// Stepper advances one board in place. It implements [life.Stepper].
type Stepper struct {
	lanes
	rule  rules.LargerThanLife
	size  life.Size
	wraps bool
	// A row of cells has so many words, and a row of alive has a margin on each side too.
	words, margin int
	// While a generation is worked out from alive, its own live cells are marked in nextAlive.
	cells, alive, nextAlive []uint64
	bands                   []parallel.Rows // are stepped side by side
}

// New starts from the cells of a plane or a torus.
func New(rule rules.LargerThanLife, grid spaces.Grid, from life.Cells) *Stepper {
	s := &Stepper{rule: rule, size: grid.Size, wraps: grid.Surface == spaces.Torus}
	s.lanes = newLanes(max(len(rule.Steps())+2, rule.States()))
	s.words = (grid.Width + s.perWord - 1) / s.perWord
	s.margin = 2 * (2*rule.Range/s.perWord + 1)
	s.cells = make([]uint64, s.words*grid.Height)
	s.alive = make([]uint64, (s.words+2*s.margin)*(grid.Height+1))
	s.nextAlive = make([]uint64, len(s.alive))
	s.bands = parallel.Bands(grid.Height, len(s.cells)/wordsPerWorker)
	for cell, state := range from.Occupied() {
		s.put(s.cells, s.laneOf(cell), uint64(state))
	}
	for y := range grid.Height {
		s.markAlive(y)
	}
	return s
}

func (s *Stepper) laneOf(cell life.Cell) int { return cell.Y*s.words*s.perWord + cell.X }

// Step advances n generations.
func (s *Stepper) Step(n int64) {
	for range n {
		s.alive, s.nextAlive = s.nextAlive, s.alive
		parallel.Each(s.bands, len(s.bands), func(share []parallel.Rows) {
			s.stepRows(share[0].Top, share[len(share)-1].Bottom)
		})
	}
}

// Cells copies out the current generation.
func (s *Stepper) Cells() life.Cells {
	canvas := life.NewBitmapCanvas(s.size)
	for y := range s.size.Height {
		for x := range s.size.Width {
			cell := life.Cell{X: x, Y: y}
			if state := s.get(s.cells, s.laneOf(cell)); state != 0 {
				canvas.Put(cell, life.State(state))
			}
		}
	}
	return canvas.Bitmap()
}

// Alive looks at one cell.
func (s *Stepper) Alive(cell life.Cell) bool {
	return s.size.Contains(cell) && s.get(s.cells, s.laneOf(cell)) == 1
}

// aliveRow is empty beyond the edge of a plane, where the last row of alive stands in.
func (s *Stepper) aliveRow(y int) []uint64 {
	if s.wraps {
		y = surface.Wrap(y, s.size.Height)
	} else if y < 0 || y >= s.size.Height {
		y = s.size.Height
	}
	stride := s.words + 2*s.margin
	return s.alive[y*stride:][:stride]
}

func (s *Stepper) markAlive(y int) {
	row, cells := s.nextAlive[y*(s.words+2*s.margin):], s.cells[y*s.words:][:s.words]
	into, ones, top := row[s.margin:][:len(cells)], s.ones, uint(s.bits-1)&63
	if s.rule.States() == 2 {
		copy(into, cells)
	} else {
		for i, states := range cells {
			into[i] = (ones<<top - (states ^ ones)) >> top & ones
		}
	}
	width := s.size.Width
	into[s.words-1] &= ^uint64(0) >> ((s.words*s.perWord - width) * s.bits)
	if s.wraps {
		first, reach := s.margin*s.perWord, s.rule.Range
		s.copyLanes(row, first+width, first, reach)
		s.copyLanes(row, first-reach, first+width-reach, reach)
	}
}

func (s *Stepper) stepRows(top, bottom int) {
	// Counting starts so far to the left that nothing is in range.
	reach, lead, isSquare := s.rule.Range, s.margin/2, s.rule.Shape == 'M'
	columns, empty := make([]uint64, s.words+2*s.margin), make([]uint64, s.words+2*s.margin)
	counts := make([]uint64, lead+s.words)
	for y := top - reach - 1; y < top+reach && isSquare; y++ {
		slide(columns, s.aliveRow(y), empty)
	}
	// Where no cell is alive in range, such a rule changes nothing.
	skips := isSquare && s.rule.States() == 2 && s.rule.Birth.Low > 0
	for y := top; y < bottom; y++ {
		if isSquare {
			slide(columns, s.aliveRow(y+reach), s.aliveRow(y-reach-1))
		}
		for from, to := 0, 0; to < len(counts); {
			if skips {
				from, to = nextNear(columns[lead:], to, reach/s.perWord+1, len(counts))
			} else {
				to = len(counts)
			}
			s.count(counts[from:to], columns, lead+from, y)
			if first := max(from, lead); first < to {
				s.applyRule(s.cells[y*s.words:][first-lead:to-lead], counts[first:to])
			}
		}
		s.markAlive(y)
	}
}

// nextNear finds the next stretch, from start and before end, of the words that are near one that is not empty.
func nextNear(words []uint64, start, near, end int) (from, to int) {
	at := start
	for at < len(words) && words[at] == 0 {
		at++
	}
	if at == len(words) {
		return end, end
	}
	from = max(start, at-near)
	for gap := 0; at < len(words) && gap <= 2*near; at++ {
		if gap++; words[at] != 0 {
			gap, to = 0, at+near+1
		}
	}
	return min(from, end), min(to, end)
}

// count gives each cell its live neighbours, for a stretch of a row that has none in range on its left.
func (s *Stepper) count(counts, columns []uint64, first, y int) {
	clear(counts)
	if s.rule.Shape == 'M' {
		s.addWindow(counts, columns, first, s.rule.Range)
	}
	for dy := -s.rule.Range; s.rule.Shape != 'M' && dy <= s.rule.Range; dy++ {
		s.addWindow(counts, s.aliveRow(y+dy), first, s.rule.HalfWidth(dy))
	}
	s.addUp(counts)
}

// slide moves the sums of columns down a row.
func slide(columns, entering, leaving []uint64) {
	entering, leaving = entering[:len(columns)], leaving[:len(columns)]
	for i := range columns {
		columns[i] += entering[i] - leaving[i]
	}
}

// applyRule takes counts that include the cell itself.
func (s *Stepper) applyRule(cells, counts []uint64) {
	ones := s.ones
	top := uint(s.bits-1) & 63
	itself := 1 - s.rule.Middle
	// Adding one of these sets the top bit of each lane that has at least n.
	from := func(n int) uint64 { return (1<<top - uint64(n)) * ones }
	birth := from(s.rule.Birth.Low)
	noBirth := from(s.rule.Birth.High + 1)
	survival := from(s.rule.Survival.Low + itself)
	noSurvival := from(s.rule.Survival.High + itself + 1)
	one, two, last := from(1), from(2), from(s.rule.States()-1)
	for i, count := range counts[:len(cells)] {
		states := cells[i]
		if states|count == 0 && s.rule.Birth.Low > 0 {
			continue
		}
		occupied := states + one
		lives := ((count+birth)&^(count+noBirth)&^occupied | (count+survival)&^(count+noSurvival)&occupied&^(states+two)) >> top & ones
		ages := (occupied &^ (states + last) >> top & ones) &^ lives
		cells[i] = (states+ones)&(ages<<top-ages) | lives
	}
}
