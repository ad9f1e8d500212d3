package memory

import (
	"runtime"
	"sync"

	"gol-neo4j/internal/life"
)

const (
	// A goroutine takes microseconds to wake, so it needs this much work to pay off.
	wordsPerWorker = 1 << 15
	// Kernels walk down columns, so they get only as many rows as stay in cache.
	rowsPerTile = 32
)

// Stepper advances one board in place. It implements [life.Stepper].
type Stepper struct {
	rule       life.Totalistic
	topology   life.Topology
	words      int // in a row, padded for the vector kernels
	stride     int // words and both guards
	now, spare []uint64
	kernel     kernel
	workers    int
}

// NewStepper starts from a snapshot. It is where the kind of board picks its stepper.
func NewStepper(from life.Snapshot) life.Stepper {
	larger, isLarger := from.Rule.(life.Larger)
	rule, _ := from.Rule.(life.Totalistic)
	switch lifeLike := life.IsLifeLike(from.Rule); {
	case from.IsEndless() && lifeLike:
		return newTiledStepper(fastestKernel(rule), from.Cells)
	case from.IsEndless():
		return newScatteredStepper(from)
	case isLarger:
		return newRangedStepper(larger, from)
	case !lifeLike || from.Space.Wiring() != nil:
		return newFrontierStepper(from)
	}
	return newStepper(rule, from.Space.(life.Topology), from.Grid(), fastestKernel(rule))
}

func newStepper(rule life.Totalistic, topology life.Topology, cells life.Grid, kernel kernel) *Stepper {
	size := topology.Size
	s := &Stepper{rule: rule, topology: topology, kernel: kernel}
	s.words = (life.RowWords(size.Width) + 3) &^ 3
	s.stride = s.words + 2
	s.now = make([]uint64, s.stride*(size.Height+2))
	s.spare = make([]uint64, len(s.now))
	s.workers = max(1, min(runtime.GOMAXPROCS(0), s.words*size.Height/wordsPerWorker))
	for y := range size.Height {
		copy(s.row(y)[1:], cells.Row(y))
	}
	return s
}

// Step advances n generations.
func (s *Stepper) Step(n int64) {
	for range n {
		s.fillHalo()
		if s.workers == 1 {
			s.stepRows(0, s.topology.Height)
		} else {
			s.stepInParallel()
		}
		s.now, s.spare = s.spare, s.now
	}
}

func (s *Stepper) stepInParallel() {
	var group sync.WaitGroup
	height := s.topology.Height
	for worker := 1; worker < s.workers; worker++ {
		group.Go(func() { s.stepRows(height*worker/s.workers, height*(worker+1)/s.workers) })
	}
	s.stepRows(0, height/s.workers)
	group.Wait()
}

func (s *Stepper) stepRows(from, to int) {
	for y := from; y < to; y += rowsPerTile {
		rows := min(rowsPerTile, to-y)
		start, end := y*s.stride, (y+rows+2)*s.stride
		s.kernel(s.spare[start:end], s.now[start:end], s.stride, rows)
	}
}

// Cells copies out the current generation.
func (s *Stepper) Cells() life.Cells {
	canvas := life.NewCanvas(s.topology.Size)
	for y := range s.topology.Height {
		canvas.SetRow(y, s.row(y)[1:])
	}
	return canvas.Grid()
}

// row gives row y, from -1 to the height, with its guard words.
func (s *Stepper) row(y int) []uint64 { return s.now[(y+1)*s.stride : (y+2)*s.stride] }

// locate finds the word and bit of a cell, which may be in the halo.
func (s *Stepper) locate(x, y int) (word int, bit uint) {
	return (y+1)*s.stride + (x+64)>>6, uint(x) & 63
}

func (s *Stepper) get(x, y int) uint64 {
	word, bit := s.locate(x, y)
	return s.now[word] >> bit & 1
}

func (s *Stepper) put(x, y int, state uint64) {
	word, bit := s.locate(x, y)
	s.now[word] = s.now[word]&^(1<<bit) | state<<bit
}
