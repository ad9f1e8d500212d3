// Package hybrid runs a rule of two states on the endless plane, by tiles or by HashLife, whichever
// is faster as the run goes. Tiles win on chaos, and HashLife on anything regular. Start at [Stepper.Leap].
// memory.go keeps both within a limit.
//
// The choice goes by the clock, but both give the same cells.
package hybrid

import (
	"context"
	"math/bits"
	"time"

	"gol-neo4j/internal/engine/memory/endlesslife"
	"gol-neo4j/internal/engine/memory/hashlife"
	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
)

const (
	// A leap lasts about this long, so that progress can be shown.
	leapTime = 250 * time.Millisecond
	// Fewer generations than this are never worth building a tree for.
	fewGenerations = 512

	// HashLife starts slowly, so it may fall behind the tiles by these shares: of the time that
	// they would still need, and of the time that they have had.
	shareOfTimeLeft, shareOfTimeSpent = 0.004, 0.05
	// However far there is to go, chaos leaves the tiles for no more than this, and half of their time.
	longestFirstTry = 500 * time.Millisecond
	// Until they have been timed, tiles of one byte are taken to do so many generations a second.
	firstTileRate = 2e10
	// Building a tree takes about this long for each byte that the tiles take.
	buildTime = 8 * time.Nanosecond
	// A shorter try would show nothing.
	shortestTry = 4 * time.Millisecond
)

// Stepper implements [life.Leaper].
type Stepper struct {
	chunks  kernel.ChunkFunc
	squares kernel.SquareFunc
	// Memory is the most bytes that the program should take. It may be changed before the first step.
	Memory int64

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
	// firstBytes is the memory that the tiles began with, and copyTime how long the last copy of the cells took.
	firstBytes int64
	copyTime   time.Duration
	// justCollected is set until a step has finished after a collection.
	justCollected bool
}

// New starts from some cells. Both kernels have the rule.
func New(cells life.Cells, chunks kernel.ChunkFunc, squares kernel.SquareFunc) *Stepper {
	const firstStride, firstPower = 16, 8
	return &Stepper{start: cells, chunks: chunks, squares: squares, Memory: memoryLimit(), stride: firstStride, power: firstPower}
}

// Cells copies out the current generation.
func (s *Stepper) Cells() life.Cells {
	defer func(started time.Time) { s.copyTime = time.Since(started) }(time.Now())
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
			s.Memory *= 2
		}
	}
}

// Leap gives the turn to one or the other, until its time is up.
func (s *Stepper) Leap(ctx context.Context, n int64) (done int64, err error) {
	if s.start != nil {
		s.begin(n)
	}
	// The cells are copied out after each leap, which must not come to take most of the time.
	length := max(leapTime, 10*s.copyTime)
	for started := time.Now(); done < n && err == nil && (done == 0 || time.Since(started) < length); {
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

// begin chooses for the first of n generations.
func (s *Stepper) begin(n int64) {
	if isTree(s.start) { // and so likely to be regular
		s.useUniverse()
		return
	}
	bytes := endlesslife.BytesFor(s.start)
	s.tileRate = firstTileRate / float64(1+bytes)
	if s.isWorthATry(n, bytes) {
		s.useUniverse()
	} else {
		s.useTiles()
	}
}

func isTree(cells life.Cells) bool {
	_, is := cells.(life.Unlisted) //nolint:gocritic // how the cells are held, not the kind of board
	return is
}

// isWorthATry is for tiles of so many bytes. Each try of HashLife must be longer than all that have failed.
func (s *Stepper) isWorthATry(left, bytes int64) bool {
	needed := max(shortestTry, 2*s.lag) + 2*time.Duration(bytes)*buildTime
	return left >= fewGenerations && s.allowedLag(left) > needed && bytes < s.roomForTiles()/2
}

// allowedLag is how far HashLife may be behind, with so many generations to go.
func (s *Stepper) allowedLag(left int64) time.Duration {
	const longest = 1e6 // seconds, which keeps a duration from overflowing
	timeLeft := min(float64(left)/s.tileRate, longest)
	seconds := shareOfTimeLeft*timeLeft + shareOfTimeSpent*s.tileTime.Seconds()
	return min(time.Duration(seconds*float64(time.Second)), longestFirstTry+s.tileTime/2)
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
	bytes := s.tiles.Bytes()
	noteSize(bytes)
	if s.isWorthATry(left-n, bytes) || bytes > max(s.roomForTiles(), 2*s.firstBytes) {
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
	finished := s.universe.Step(power, func() bool { return ctx.Err() != nil || s.isFull() || isBehind() })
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
	case s.isFull():
		return 0, s.makeRoom(power)
	case givesWay && !s.useTiles():
		s.tileRate = 0 // it has outgrown them
	}
	return 0, nil
}

// useTiles reports whether the pattern is small enough for them.
func (s *Stepper) useTiles() bool {
	if s.tiles != nil {
		return true
	}
	cells := s.Cells()
	if isTree(cells) && endlesslife.BytesFor(cells) > s.roomForTiles()/2 {
		return false
	}
	s.start, s.tiles = nil, endlesslife.New(cells, s.chunks)
	s.firstBytes = s.tiles.Bytes()
	if s.universe != nil && s.universe.Bytes() > s.roomForSquares()/4 {
		s.universe = nil
	}
	return true
}

func (s *Stepper) useUniverse() {
	cells := s.Cells()
	s.start, s.tiles = nil, nil
	if s.universe == nil {
		s.universe = hashlife.New(cells, s.squares)
	} else {
		s.universe.Replace(cells)
	}
}
