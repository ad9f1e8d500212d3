package hybrid

import (
	"fmt"
	"os"
	"runtime/debug"
	"sync"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

const usualMemory = 1 << 30

// memoryLimit is GOMEMLIMIT, as the runtime has read it.
var memoryLimit = sync.OnceValue(func() int64 {
	if os.Getenv("GOMEMLIMIT") == "" {
		return usualMemory
	}
	return debug.SetMemoryLimit(-1)
})

// holdToTheLimit has the runtime free garbage in time, where it would let that grow as large as
// what is in use. A run that stays small leaves the rest of the program with no limit.
var holdToTheLimit = sync.OnceFunc(func() {
	const forTheProgram = 64 << 20 // whose code the runtime does not count
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(usualMemory - forTheProgram)
	}
})

func noteSize(bytes int64) {
	if bytes > usualMemory/8 {
		holdToTheLimit()
	}
}

// roomForSquares leaves the rest for a list that is being doubled, for a collection, and for copies of the cells.
func (s *Stepper) roomForSquares() int64 { return s.Memory / 8 * 5 }

func (s *Stepper) roomForTiles() int64 { return s.Memory / 4 }

func (s *Stepper) isFull() bool {
	bytes := s.universe.Bytes()
	noteSize(bytes)
	return bytes > s.roomForSquares()
}

// makeRoom follows a step that ran out of it. The next is half as long, and only a pattern
// that is itself too large for HashLife, and for the tiles, ends the run.
func (s *Stepper) makeRoom(power int) error {
	isStuck := power == 0 && s.justCollected
	s.universe.Collect(s.roomForSquares() / 4)
	s.power, s.justCollected = max(0, power-1), true
	if (isStuck || s.universe.Bytes() > s.roomForSquares()/2) && !s.useTiles() {
		const full = "%w of %s MiB of memory; a larger GOMEMLIMIT, such as 4GiB, lets it go on"
		return fmt.Errorf(full, life.ErrOutgrown, english.Thousands(s.Memory>>20))
	}
	return nil
}
