package sim

import (
	"cmp"
	"context"
	"errors"

	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
)

// Timeline reads the board's past.
func (r *Runner) Timeline(ctx context.Context) (*history.Timeline, error) {
	past, err := r.Engine.Past(ctx)
	if err != nil {
		return nil, err
	}
	return history.Read(ctx, past, r.Reference)
}

// At reads the board at a generation or, for nil, as it is.
func (r *Runner) At(ctx context.Context, generation *int64) (life.Snapshot, error) {
	if generation == nil {
		return r.Engine.Snapshot(ctx)
	}
	timeline, err := r.Timeline(ctx)
	if err != nil {
		return life.Snapshot{}, err
	}
	return timeline.At(ctx, *generation)
}

// Rewound is the outcome of a rewind.
type Rewound struct {
	Board life.Snapshot
	// Was is the timeline before it.
	Was history.Outline
	// Ticked counts the generations that were computed again, and so cross-checked.
	Ticked int64
}

// Rewind puts the board back to a generation, in one transaction. It restores a state
// that was stored, and the engine ticks from there.
func (r *Runner) Rewind(ctx context.Context, generation int64) (Rewound, error) {
	return r.RewindIf(ctx, generation, func(history.Outline) error { return nil })
}

// An Approval sees the past of a locked board before a part of it is discarded, and can refuse.
type Approval func(history.Outline) error

// RewindIf is [Runner.Rewind], once it has been approved.
func (r *Runner) RewindIf(ctx context.Context, generation int64, approve Approval) (done Rewound, err error) {
	err = r.Engine.Update(ctx, func(tx life.Tx, now life.Snapshot) error {
		timeline, stored, err := r.latestBefore(ctx, tx, generation)
		if err != nil {
			return err
		}
		if !history.SameCells(stored, now) {
			const other = "at generation %d board %q had other cells, before some were added or deleted by hand; copy that generation instead"
			return life.Invalidf(other, generation, now.Board)
		}
		if done.Was, err = timeline.Outline(ctx); err != nil {
			return err
		}
		if err := approve(done.Was); err != nil {
			return err
		}
		// The edge may have been met before a later checkpoint, and nobody needs telling twice.
		stored.WatchEdge = stored.WatchEdge && (now.WatchEdge || stored.Generation == done.Was.First)
		if !life.SameRule(stored.Rule, now.Rule) { // the board keeps its rule, and so the traits that suit it
			stored = stored.WithTraits(now.Traits())
		}
		stored.Rule, stored.RandomSeed = now.Rule, now.RandomSeed
		done.Board, done.Ticked, err = r.restore(ctx, tx, now, stored, generation)
		return err
	})
	return done, err
}

// ToSeedIf is [ToSeed], once it has been approved.
func (r *Runner) ToSeedIf(approve Approval) Change {
	return func(ctx context.Context, tx life.Tx, now life.Snapshot) (life.Snapshot, error) {
		timeline, err := r.timelineIn(ctx, tx)
		if err != nil {
			return now, err
		}
		outline, err := timeline.Outline(ctx)
		if err := cmp.Or(err, approve(outline)); err != nil {
			return now, err
		}
		return tx.Seed(ctx)
	}
}

func (r *Runner) timelineIn(ctx context.Context, tx life.Tx) (*history.Timeline, error) {
	past, err := tx.Past(ctx)
	if err != nil {
		return nil, err
	}
	return history.Read(ctx, past, r.Reference)
}

// latestBefore finds the state from which the engine can tick to a generation.
func (r *Runner) latestBefore(ctx context.Context, tx life.Tx, generation int64) (_ *history.Timeline, stored life.Snapshot, err error) {
	timeline, err := r.timelineIn(ctx, tx)
	if err != nil {
		return nil, stored, err
	}
	stored, err = timeline.Before(ctx, generation)
	return timeline, stored, err
}

// restore writes a stored state, and ticks on from there within the same transaction.
func (r *Runner) restore(ctx context.Context, tx life.Tx, was, stored life.Snapshot, generation int64) (life.Snapshot, int64, error) {
	if stored.Space != was.Space {
		if _, err := tx.ReadEdges(ctx); err != nil {
			return was, 0, err
		}
	}
	board, err := tx.Write(ctx, stored)
	if err != nil {
		return was, 0, err
	}
	var ticked int64
	check := r.Check
	if check == Unchecked { // what a rewind ticks was proved to follow from the rule
		check = CrossChecked
	}
	// A stretch can be this long only if it was skipped before, and so a rewind always may.
	checked := Runner{Reference: r.Reference}
	skipper := checked.newSkipper(board, generation-board.Generation)
	for board.Generation < generation {
		n, err := skipper.limit(ctx, board, tx.Pace(generation-board.Generation))
		if err != nil {
			return board, ticked, err
		}
		after, err := r.step(ctx, tx, check, was, board, n)
		if err != nil {
			return board, ticked, err
		}
		ticked += after.Generation - board.Generation
		if board, err = skipper.skip(ctx, tx, after, generation-after.Generation); err != nil {
			return board, ticked, err
		}
	}
	return board, ticked, nil
}

// errRollBack ends a transaction that was only to find something out.
var errRollBack = errors.New("the transaction is not to be committed")

// Fork makes a board of an earlier generation of this one, with the past up to there. The engine
// works that generation out in a rewind that is rolled back, so the fork can be made in one go.
func (r *Runner) Fork(ctx context.Context, boards life.Catalog, generation int64, name string, replace bool) (life.Snapshot, error) {
	var fork life.Past
	err := r.Engine.Update(ctx, func(tx life.Tx, now life.Snapshot) error {
		timeline, board, err := r.latestBefore(ctx, tx, generation)
		if err == nil && board.Generation < generation {
			board, _, err = r.restore(ctx, tx, now, board, generation)
		}
		if err != nil {
			return err
		}
		board.WatchEdge = now.WatchEdge
		fork = timeline.Until(board)
		return errRollBack
	})
	if errors.Is(err, errRollBack) {
		err = boards.Fork(ctx, fork, name, replace)
	}
	fork.Now.Board, fork.Now.Recording = name, false
	return fork.Now, err
}
