package sim

import (
	"context"
	"crypto/sha256"
	"encoding/binary"

	"gol-neo4j/internal/life"
)

// A repeatFinder stops a run at the first generation that repeats an earlier one.
type repeatFinder interface {
	// limit shortens a batch of n so that it cannot pass that generation.
	limit(ctx context.Context, before life.Snapshot, n int64) (int64, error)
	// periodAt is the period if board is that generation, and else 0.
	periodAt(board life.Snapshot) int64
}

func (r *run) newRepeatFinder(start life.Snapshot) repeatFinder {
	if r.Check == Unchecked {
		seen := sightings{}
		seen.periodAt(start)
		return seen
	}
	return &forecast{
		start: start, reference: r.Reference,
		hare: r.Reference(start), tortoise: start.Cells, stride: 1,
	}
}

// forecast runs the reference ahead of the board, by Brent's algorithm, and so
// holds two generations however long the run.
type forecast struct {
	start     life.Snapshot
	reference func(life.Snapshot) life.Stepper

	hare               life.Stepper
	tortoise           life.Cells
	ahead, lap, stride int64 // the hare's distance from the start and from the tortoise, and how far it may go

	period, repeatAt int64
}

func (f *forecast) limit(ctx context.Context, before life.Snapshot, n int64) (int64, error) {
	// A repeat within d generations is found before the hare has gone 3d.
	for horizon := 3 * (before.Generation + n - f.start.Generation); f.period == 0 && f.ahead < horizon; {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		f.hare.Step(1)
		f.ahead, f.lap = f.ahead+1, f.lap+1
		switch cells := f.hare.Cells(); {
		case cells.Equal(f.tortoise):
			if err := f.locate(ctx, f.lap); err != nil {
				return 0, err
			}
		case f.lap == f.stride:
			f.tortoise, f.lap, f.stride = cells, 0, 2*f.stride
		}
	}
	if f.period != 0 {
		n = min(n, f.repeatAt-before.Generation)
	}
	return n, nil
}

// locate finds where the cycle first closes, with two steppers one period apart.
func (f *forecast) locate(ctx context.Context, period int64) error {
	behind, ahead := f.reference(f.start), f.reference(f.start)
	for steps := int64(1); ctx.Err() == nil; steps++ {
		ahead.Step(1)
		if steps > period {
			behind.Step(1)
		}
		if steps >= period && ahead.Cells().Equal(behind.Cells()) {
			f.period, f.repeatAt = period, f.start.Generation+steps
			return nil
		}
	}
	return ctx.Err()
}

func (f *forecast) periodAt(board life.Snapshot) int64 {
	if board.Generation == f.repeatAt {
		return f.period
	}
	return 0
}

// sightings holds a digest of every generation. It is for an engine that may
// part ways with the reference, and so has to be watched step by step.
type sightings map[[16]byte]int64

func (sightings) limit(context.Context, life.Snapshot, int64) (int64, error) { return 1, nil }

func (h sightings) periodAt(board life.Snapshot) int64 {
	digest := sha256.New()
	var place []byte
	for cell, state := range board.Cells.Occupied() {
		place = binary.AppendVarint(binary.AppendVarint(append(place[:0], state), int64(cell.X)), int64(cell.Y))
		digest.Write(place)
	}
	key := [16]byte(digest.Sum(nil))
	if earlier, seen := h[key]; seen {
		return board.Generation - earlier // 0 when a batch is run again
	}
	h[key] = board.Generation
	return 0
}
