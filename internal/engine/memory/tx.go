package memory

import (
	"context"
	"errors"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// Pace implements [life.Tx], as do the methods below: a copy of a board is its transaction.
func (b *board) Pace(remaining int64) int64 {
	if _, leaps := b.stepper().(life.Leaper); leaps {
		return remaining
	}
	return max(1, min(remaining, longestBatch(b.now, b.now.Generation-b.seed.Generation)))
}

func (b *board) stepper() life.Stepper {
	if b.running == nil || b.running.generation != b.now.Generation {
		b.running = &running{NewStepper(b.now), b.now.Generation}
	}
	return b.running.Stepper
}

func (b *board) Step(ctx context.Context, n int64, expected life.Replay) (_ life.Snapshot, err error) {
	stepper := b.stepper()
	var result life.Replay
	if leaper, leaps := stepper.(life.Leaper); leaps && expected.Cells == nil {
		// What it has done stands, and the next batch meets the same error.
		if n, err = leaper.Leap(ctx, n); n == 0 {
			return b.now, namingBoard(b.now.Board, err)
		}
		result.Cells = stepper.Cells()
	} else if result = b.now.Replay(stepper, n); !leaps && result.Cells.Covered() > life.MemoryLimit().Cells {
		b.running.generation += n
		return b.now, life.Outgrown(b.now.Board, life.MemoryLimit())
	}
	b.now.Cells, b.now.EdgeAt = result.Cells, result.EdgeAt
	b.now.WatchEdge = b.now.WatchEdge && result.EdgeAt == 0
	b.moveOn(n)
	return b.now, nil
}

func namingBoard(name string, err error) error {
	if errors.Is(err, life.ErrOutgrown) {
		return life.BoardError(name, err)
	}
	return err
}

func (b *board) Skip(_ context.Context, n int64) (life.Snapshot, error) {
	b.stepper()
	b.moveOn(n)
	return b.now, nil
}

func (b *board) moveOn(n int64) {
	b.now.Generation += n
	b.running.generation += n
	if b.recorder != nil {
		b.recorder.Stepped(b.now, true)
	}
}

func (b *board) ReadEdges(context.Context) (life.Snapshot, error) {
	if err := spaces.CheckRewirable(b.now); err != nil {
		return b.now, err
	}
	wired, err := withEdges(b.now)
	wired.WatchEdge = false
	return wired, err
}

func withEdges(board life.Snapshot) (life.Snapshot, error) {
	wired, err := spaces.EdgesOf(board)
	if err == nil {
		board.Space = wired
	}
	return board, err
}

func (b *board) Write(_ context.Context, want life.Snapshot) (life.Snapshot, error) {
	if want.Space != b.now.Space {
		b.now.Space = spaces.Simplest(want)
		b.seed.Space = b.now.Space
		b.seed.WatchEdge = false
	}
	b.running = nil
	b.now.Cells = want.Cells
	b.now.Generation = want.Generation
	b.now.WatchEdge = want.WatchEdge
	if b.recorder != nil {
		b.recorder.Written(b.now)
	}
	return b.now, nil
}

func (b *board) Seed(context.Context) (life.Snapshot, error) { return b.seed, nil }

func (b *board) Past(context.Context) (life.Past, error) { return b.past, nil }
