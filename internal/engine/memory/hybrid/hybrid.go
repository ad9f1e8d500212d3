// Package hybrid runs a rule of two states on the endless plane, by tiles or by HashLife, whichever
// is faster as the run goes. Tiles win on chaos, and HashLife on anything regular. Start at [Stepper.Leap].
//
// The choice goes by the clock, but both give the same cells.
package hybrid

import (
	"context"
	"fmt"
	"math/bits"
	"time"

	"gol-neo4j/internal/engine/memory/endlesslife"
	"gol-neo4j/internal/engine/memory/hashlife"
	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

const (
	// MostSquares is the size at which HashLife  collects garbage.
	MostSquares = 8_000_000

	// A pattern that covers more than this does not go to the tiles, which take about 100 MB for it.
	mostCovered = 1 << 27

	// A leap lasts about this long, so that progress can be shown.
	leapTime = 250 * time.Millisecond
	// Fewer generations than this are never worth building a tree for.
	fewGenerations = 512

	// HashLife starts slowly, so it may fall behind the tiles by these shares: of the time that
	// they would still need, and of the time that they have had.
	shareOfTimeLeft, shareOfTimeSpent = 0.004, 0.05
	// A shorter try would show nothing.
	shortestTry = 4 * time.Millisecond
)

// Stepper implements [life.Leaper].
type Stepper struct {
	rows    kernel.Func
	squares kernel.SquareFunc
	// MostSquares may be lowered before the first step.
	MostSquares int

	// The current generation is in start until either is made, and then in tiles unless that is nil.
	start    life.Cells
	tiles    *endlesslife.Stepper
	universe *hashlife.Universe

	// The tiles go so many generations at a time, and HashLife up to 2^power.
	stride int64
	power  int
	// tileRate is their generations a second, as last measured, and tileTime all the time that they have had.
	tileRate float64
	tileTime time.Duration
	// lag is how much longer HashLife has taken than they would have.
	lag time.Duration
	// justCollected is set until a step has finished after a collection.
	justCollected bool
}

// New starts from some cells. Both kernels have the rule.
func New(cells life.Cells, rows kernel.Func, squares kernel.SquareFunc) *Stepper {
	const firstStride, firstPower = 16, 8
	return &Stepper{start: cells, rows: rows, squares: squares, MostSquares: MostSquares, stride: firstStride, power: firstPower}
}

// Cells copies out the current generation.
func (s *Stepper) Cells() life.Cells {
	switch {
	case s.start != nil:
		return s.start
	case s.tiles != nil:
		return s.tiles.Cells()
	}
	return s.universe.Tree().Plainest()
}

// Alive looks at one cell.
func (s *Stepper) Alive(cell life.Cell) bool {
	if s.tiles != nil {
		return s.tiles.Alive(cell)
	}
	return s.Cells().Alive(cell)
}

// Step advances n generations, with as much memory as that takes.
func (s *Stepper) Step(n int64) {
	if n < fewGenerations && s.useTiles() {
		s.tiles.Step(n)
		return
	}
	for n > 0 {
		done, err := s.Leap(context.Background(), n)
		if n -= done; err != nil {
			s.MostSquares *= 2
		}
	}
}

// Leap gives the turn to one or the other, until its time is up.
func (s *Stepper) Leap(ctx context.Context, n int64) (done int64, err error) {
	if _, isVast := s.start.(life.Unlisted); isVast { //nolint:gocritic // how the cells are held, not the kind of board
		s.useUniverse() // it came as a tree, and so is likely to be regular
	} else if s.start != nil && !s.useTiles() {
		s.useUniverse()
	}
	for started := time.Now(); done < n && err == nil && (done == 0 || time.Since(started) < leapTime); {
		var steps int64
		if s.tiles != nil {
			steps = s.stepTiles(n - done)
		} else {
			steps, err = s.stepUniverse(ctx, n-done)
		}
		if done += steps; err == nil && done < n {
			err = ctx.Err()
		}
	}
	return done, err
}

// allowedLag is how far HashLife may be behind, with so many generations to go.
func (s *Stepper) allowedLag(left int64) time.Duration {
	const longest = 1e6 // seconds, which keeps a duration from overflowing
	timeLeft := min(float64(left)/s.tileRate, longest)
	return time.Duration((shareOfTimeLeft*timeLeft + shareOfTimeSpent*s.tileTime.Seconds()) * float64(time.Second))
}

func (s *Stepper) stepTiles(left int64) int64 {
	// HashLife is quickest with many generations to go that are a multiple of its step.
	n := min(left, s.stride+left%s.stride)
	started := time.Now()
	s.tiles.Step(n)
	elapsed := max(time.Since(started), time.Microsecond)
	s.tileRate = float64(n) / elapsed.Seconds()
	s.tileTime += elapsed
	switch {
	case elapsed < shortestTry:
		s.stride = min(2*s.stride, life.MaxGeneration)
	case elapsed > leapTime:
		s.stride = max(1, s.stride/2)
	}
	left -= n
	// Each try must be longer than all that have failed.
	isWorthATry := left >= fewGenerations && s.allowedLag(left) > max(shortestTry, 2*s.lag)
	if isWorthATry || s.tiles.Covered() > 4*mostCovered {
		started = time.Now()
		s.useUniverse()
		s.lag += time.Since(started)
	}
	return n
}

func (s *Stepper) stepUniverse(ctx context.Context, left int64) (int64, error) {
	// The low bits go first, so that the steps only grow, and each builds on the last.
	power := min(s.power, bits.TrailingZeros64(uint64(left)))
	started := time.Now()
	isBehind := func() bool { return s.tileRate > 0 && s.lag+time.Since(started) > s.allowedLag(left) }
	isFull := func() bool { return s.universe.Size() > s.MostSquares }
	finished := s.universe.Step(power, func() bool { return ctx.Err() != nil || isFull() || isBehind() })
	elapsed, givesWay := time.Since(started), !finished && isBehind()
	s.lag += elapsed
	switch {
	case finished:
		s.justCollected = false
		if s.tileRate > 0 {
			s.lag = max(0, s.lag-time.Duration(min(float64(int64(1)<<power)/s.tileRate, 1e6)*float64(time.Second)))
		}
		if power == s.power && elapsed < 4*leapTime {
			s.power = min(power+1, hashlife.LargestStep)
		}
		return 1 << power, nil
	case isFull():
		return 0, s.makeRoom(power)
	case givesWay && !s.useTiles():
		s.tileRate = 0 // it has outgrown them
	}
	return 0, nil
}

// makeRoom follows a step that ran out of it.
func (s *Stepper) makeRoom(power int) error {
	isStuck := power == 0 && s.justCollected
	s.universe.Collect(s.MostSquares / 4)
	s.power = max(0, power-1)
	if s.universe.Size() > s.MostSquares/2 || isStuck {
		return fmt.Errorf("%w of %s different squares in memory", life.ErrOutgrown, english.Thousands(s.MostSquares))
	}
	s.justCollected = true
	return nil
}

// useTiles reports whether the pattern is small enough for them.
func (s *Stepper) useTiles() bool {
	if s.tiles != nil {
		return true
	}
	cells := s.Cells()
	if cells.Covered() > mostCovered {
		return false
	}
	s.start, s.tiles = nil, endlesslife.New(cells, s.rows)
	return true
}

func (s *Stepper) useUniverse() {
	if s.universe == nil {
		s.universe = hashlife.New(s.Cells(), s.squares)
	} else {
		s.universe.Replace(s.Cells())
	}
	s.start, s.tiles = nil, nil
}
