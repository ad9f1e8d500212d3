// Package cycle finds the first generation of a board that repeats an earlier one. It
// uses Brent's method, and so holds two generations however long the run. Start at [Finder].
package cycle

import (
	"context"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/wait"
)

// Far is the number of generations beyond which it is worth looking for a period, to skip it.
const Far = 10_000

// A Cycle is measured in generations from the board on which the search began.
type Cycle struct {
	// Start is the first generation that comes again, and Period how much later it does.
	Start, Period int64
}

// A Finder runs ahead of a board. It can be asked to look farther, and goes on from where it was.
type Finder struct {
	board     life.Snapshot
	reference life.Reference

	// The hare runs, and the tortoise is where it was at the start of its lap.
	hare     life.Stepper
	tortoise life.Cells
	// gone and lap are the hare's distances from the board and from the tortoise.
	gone, lap, lapLength int64

	found *Cycle
}

// NewFinder starts from a board.
func NewFinder(board life.Snapshot, reference life.Reference) *Finder {
	return &Finder{board: board, reference: reference, hare: reference(board), tortoise: board.Cells, lapLength: 1}
}

// Search finds any cycle that closes within so many generations, and may find one that
// closes later. It returns nil if there is none so far.
func (f *Finder) Search(ctx context.Context, generations int64) (*Cycle, error) {
	if !f.board.Rule.Stationary() {
		return nil, nil
	}
	// Such a cycle shows before the hare has gone three times as far.
	for f.found == nil && f.gone < 3*generations && ctx.Err() == nil {
		f.hare.Step(1)
		f.gone++
		f.lap++
		wait.Report(ctx, "looking for a repeat", f.gone/3, generations)
		cells := f.hare.Cells()
		switch {
		case cells.Equal(f.tortoise):
			return f.locate(ctx, f.lap)
		case f.lap == f.lapLength:
			f.tortoise, f.lap = cells, 0
			f.lapLength *= 2
		}
	}
	return f.found, ctx.Err()
}

// locate finds where the cycle starts, with two steppers one period apart.
func (f *Finder) locate(ctx context.Context, period int64) (*Cycle, error) {
	behind, ahead := f.reference(f.board), f.reference(f.board)
	if err := life.Advance(ctx, ahead, period); err != nil {
		return nil, err
	}
	for start := int64(0); ctx.Err() == nil; start++ {
		if behind.Cells().Equal(ahead.Cells()) {
			f.found = &Cycle{start, period}
			return f.found, nil
		}
		behind.Step(1)
		ahead.Step(1)
	}
	return nil, ctx.Err()
}

// Advance gives a board's cells so many generations on. If that is far, it looks for a
// cycle on the way, and passes over whole periods of it.
func Advance(ctx context.Context, board life.Snapshot, reference life.Reference, n int64) (life.Cells, error) {
	found, err := Within(ctx, board, reference, n)
	if err != nil {
		return board.Cells, err
	}
	if found != nil {
		n = found.Start + (n-found.Start)%found.Period
	}
	stepper := reference(board)
	err = life.Advance(ctx, stepper, n)
	return stepper.Cells(), err
}

// Within finds a cycle that a bounded board goes round twice or more in so many generations,
// if those are [Far]. It may miss one that starts late.
func Within(ctx context.Context, board life.Snapshot, reference life.Reference, n int64) (*Cycle, error) {
	if n <= Far || !spaces.IsBounded(board) {
		return nil, nil
	}
	found, err := NewFinder(board, reference).Search(ctx, n/4)
	if found == nil || found.Start+2*found.Period > n {
		return nil, err
	}
	return found, err
}
