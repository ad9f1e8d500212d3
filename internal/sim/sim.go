// Package sim is the run loop: it advances a board in batches, decides when to
// stop, and checks each batch against a reference before it is committed. Start at
// [Runner.Run], and then at cross_check.go. Edits, rewinds and forks are here too.
package sim

import (
	"cmp"
	"context"
	"errors"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

// Check says how far an engine's results are trusted.
type Check int

const (
	// CrossChecked compares every batch with the reference.
	CrossChecked Check = iota
	// Unchecked takes the engine's word, even where the reference would differ.
	Unchecked
	// NoReference is for the engine that is the reference.
	NoReference
)

// A Runner advances one board. Its hooks may be nil.
type Runner struct {
	Engine    life.Engine
	Reference life.Reference
	Check     Check

	// Skips lets a long run pass over whole periods, unless its board is recorded or its generations are shown.
	Skips bool
	// EachGeneration is given the starting board, and then one every so many
	// generations, or every one for 0, and the last.
	EachGeneration func(life.Snapshot) error
	Every          int64
	// Retrying is told of a failed cross-check that is about to be tried again.
	Retrying func(*MismatchError)
	// EdgeReached is told the first generation at which the board differs from
	// an endless plane.
	EdgeReached func(generation int64)
}

// Goal says when a run ends.
type Goal struct {
	Generations int64
	// UntilStable ends it earlier, at the first generation that repeats another, or from which nothing can change.
	UntilStable bool
}

// Result is how far a run got.
type Result struct {
	// Board is the last generation known to be stored. Its name is empty if none is known.
	Board life.Snapshot
	// Start is the board as the run found it, once it has advanced.
	Start    life.Snapshot
	Advanced int64
	// Skipped is how many of those were not computed, since they were whole periods.
	Skipped int64
	// Period is the distance back to the generation that Board repeats, or 0.
	Period int64
	// Ended is set in its place under a rule of chance, once nothing more can change.
	Ended bool
}

// Computed is how many generations were, if any were skipped. Otherwise it is 0.
func (r Result) Computed() int64 {
	if r.Skipped == 0 {
		return 0
	}
	return r.Advanced - r.Skipped
}

// Stable reports whether the run has found what [Goal.UntilStable] looks for.
func (r Result) Stable() bool { return r.Period != 0 || r.Ended }

// Run advances the board. Its result is meaningful even beside an error.
func (r *Runner) Run(ctx context.Context, goal Goal) (Result, error) {
	run := &run{Runner: r, goal: goal}
	if goal.Generations == 0 {
		board, err := r.Engine.Snapshot(ctx)
		if err != nil {
			return Result{}, err
		}
		return Result{Board: board}, run.show(board)
	}
	for run.Advanced < goal.Generations && !run.Stable() {
		if err := run.checkedBatch(ctx); err != nil {
			return run.Result, err
		}
	}
	return run.Result, nil
}

type run struct {
	*Runner
	Result
	goal    Goal
	repeats repeatFinder
	skipper *skipper
}

// batch is what one transaction did.
type batch struct {
	before, after life.Snapshot
	stability
	skipped int64
	edgeAt  int64 // 0 if the edge was not reached
}

// checkedBatch gives a mismatch a second chance, because someone may have
// edited a cell without taking the lock.
func (r *run) checkedBatch(ctx context.Context) error {
	err := r.commitBatch(ctx)
	mismatch, differs := errors.AsType[*MismatchError](err)
	if !differs {
		return err
	}
	if r.Retrying != nil {
		r.Retrying(mismatch)
	}
	err = r.commitBatch(ctx)
	if mismatch, differs = errors.AsType[*MismatchError](err); differs {
		return r.narrow(ctx, mismatch)
	}
	return err
}

func (r *run) commitBatch(ctx context.Context) error {
	var done batch
	err := r.Engine.Update(ctx, func(tx life.Tx, before life.Snapshot) (err error) {
		// History from before another client's change means nothing.
		if r.Advanced == 0 || before.Space != r.Board.Space || before.Recording != r.Board.Recording || !r.isSameState(before) {
			r.watchFrom(before)
		}
		r.Board = before
		done, err = r.runBatch(wait.Quietly(ctx), tx, before)
		return err
	})
	if err != nil {
		return err
	}
	first := r.Advanced == 0
	r.Board, r.Period, r.Ended = done.after, done.period, done.ended
	r.Skipped += done.skipped
	r.Advanced += done.after.Generation - done.before.Generation
	if done.edgeAt != 0 && r.EdgeReached != nil {
		r.EdgeReached(done.edgeAt)
	}
	wait.Report(ctx, "ticking "+r.Board.Board, r.Advanced, r.goal.Generations)
	if first {
		r.Start = done.before
		if err := r.show(done.before); err != nil {
			return err
		}
	}
	if r.Advanced%max(1, r.Every) != 0 && r.Advanced < r.goal.Generations && !r.Stable() || r.Advanced == 0 {
		return nil
	}
	return r.show(done.after)
}

// isSameState spares the comparison where it would decide nothing.
func (r *run) isSameState(before life.Snapshot) bool {
	return r.repeats == nil && r.skipper == nil || before.SameState(r.Board)
}

func (r *run) watchFrom(board life.Snapshot) {
	r.skipper = nil
	switch {
	case r.goal.UntilStable:
		r.repeats = r.newRepeatFinder(board)
	case r.Skips && r.EachGeneration == nil && !board.Recording:
		r.skipper = r.newSkipper(board, r.goal.Generations-r.Advanced)
	}
}

func (r *run) runBatch(ctx context.Context, tx life.Tx, before life.Snapshot) (done batch, err error) {
	remaining := r.goal.Generations - r.Advanced
	if remaining > life.MaxGeneration-before.Generation {
		return batch{}, life.Invalidf(
			"that would take the board past generation %s, the last there is; ask for fewer",
			english.Thousands(int64(life.MaxGeneration)),
		)
	}
	every := max(1, r.Every)
	if r.EachGeneration != nil {
		remaining = min(remaining, every-r.Advanced%every)
	}
	n, err := r.skipper.limit(ctx, before, tx.Pace(remaining))
	if err != nil {
		return batch{}, err
	}
	if r.repeats != nil {
		// Each of these generations is looked at, so they cannot be many.
		const fewest = 1 << 14
		if n, err = r.repeats.limit(ctx, before, min(n, max(fewest, r.Advanced))); err != nil {
			return batch{}, err
		}
		if n == 0 {
			return batch{before: before, after: before, stability: r.repeats.stabilityAt(before)}, nil
		}
	}
	after, err := r.step(ctx, tx, r.Check, before, before, n)
	if err = cmp.Or(err, before.CheckEdge(after.EdgeAt)); err != nil {
		return batch{}, err
	}
	done = batch{before: before, after: after, edgeAt: after.EdgeAt}
	if r.repeats != nil {
		done.stability = r.repeats.stabilityAt(done.after)
	}
	done.after, err = r.skipper.skip(ctx, tx, after, remaining-(after.Generation-before.Generation))
	done.skipped = done.after.Generation - after.Generation
	return done, err
}

func (r *run) show(board life.Snapshot) error {
	if r.EachGeneration == nil {
		return nil
	}
	return r.EachGeneration(board)
}
