package sim

import (
	"context"

	"gol-neo4j/internal/history/cycle"
	"gol-neo4j/internal/life"
)

// A repeatFinder stops a run at the first generation that repeats an earlier one.
type repeatFinder interface {
	// limit shortens a batch of n so that it cannot pass that generation.
	limit(ctx context.Context, before life.Snapshot, n int64) (int64, error)
	// stabilityAt is the zero value unless board is that generation.
	stabilityAt(board life.Snapshot) stability
}

type stability struct {
	period int64
	ended  bool
}

func (r *run) newRepeatFinder(start life.Snapshot) repeatFinder {
	if start.Rule.Needs().Chance {
		return endFinder{r.Reference}
	}
	if r.Check == Unchecked {
		return seenDigests{life.Digest(start.Cells): start.Generation}
	}
	return &forecast{finder: cycle.NewFinder(start, r.Reference), from: start.Generation}
}

// A forecast finds the repeat in memory, before the board gets there.
type forecast struct {
	finder *cycle.Finder
	from   int64
	// Both are 0 until it is found.
	period, repeatAt int64
}

func (f *forecast) limit(ctx context.Context, before life.Snapshot, n int64) (int64, error) {
	found, err := f.finder.Search(ctx, before.Generation+n-f.from)
	if found == nil || err != nil {
		return n, err
	}
	f.period, f.repeatAt = found.Period, f.from+found.Start+found.Period
	return min(n, f.repeatAt-before.Generation), nil
}

func (f *forecast) stabilityAt(board life.Snapshot) stability {
	if board.Generation == f.repeatAt {
		return stability{period: f.period}
	}
	return stability{}
}

// seenDigests has the generation of each digest. It is for an engine that may part ways
// with the reference, and so cannot be forecast and has to be watched step by step.
type seenDigests map[string]int64

func (seenDigests) limit(context.Context, life.Snapshot, int64) (int64, error) { return 1, nil }

func (seen seenDigests) stabilityAt(board life.Snapshot) stability {
	digest := life.Digest(board.Cells)
	if earlier, ok := seen[digest]; ok && board.Rule.Stationary() {
		return stability{period: board.Generation - earlier} // 0 when a batch is run again
	}
	seen[digest] = board.Generation
	return stability{}
}

// An endFinder is for a rule of chance, under which equal cells mean nothing. It stops
// a run at the first generation from which nothing more can change.
type endFinder struct{ reference life.Reference }

func (f endFinder) limit(ctx context.Context, before life.Snapshot, n int64) (steps int64, err error) {
	tracer := f.reference(before).(life.Tracer)
	for ; steps < n && !tracer.Ended() && ctx.Err() == nil; steps++ {
		tracer.Step(1)
	}
	return steps, ctx.Err()
}

func (f endFinder) stabilityAt(board life.Snapshot) stability {
	return stability{ended: f.reference(board).(life.Tracer).Ended()}
}
