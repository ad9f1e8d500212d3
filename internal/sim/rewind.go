package sim

import (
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

// Rewind puts the board back to a generation, in one transaction. It restores a state
// that was stored, and the engine ticks from there. What was given up comes back too.
func (r *Runner) Rewind(ctx context.Context, generation int64) (board life.Snapshot, was history.Outline, err error) {
	err = r.Engine.Update(ctx, func(tx life.Tx, now life.Snapshot) error {
		past, err := tx.Past(ctx)
		if err != nil {
			return err
		}
		timeline, err := history.Read(ctx, past, r.Reference)
		if err != nil {
			return err
		}
		stored, errStored := timeline.Before(ctx, generation)
		if was, err = timeline.Outline(ctx); errStored != nil || err != nil {
			return errors.Join(errStored, err)
		}
		if stored.Space != now.Space {
			if _, err := tx.Wired(ctx); err != nil {
				return err
			}
		}
		// The edge may have been met on the way, and nobody needs telling twice.
		stored.WatchEdge = stored.WatchEdge && (now.WatchEdge || r.findEdge(stored, generation-stored.Generation) == 0 && stored.Generation == past.Seed.Generation)
		if board, err = tx.Become(ctx, stored); err != nil {
			return err
		}
		for board.Generation < generation {
			before, reference, n := board, r.Reference(board), tx.Pace(generation-board.Generation)
			if board, err = tx.Step(ctx, n); err != nil {
				return err
			}
			reference.Step(n)
			if before.Generation = now.Generation; !board.Cells.Equal(reference.Cells()) {
				return compare(before, board, reference.Cells())
			}
		}
		return nil
	})
	return board, was, err
}

// Fork makes a board of an earlier generation of this one, with the past up to there.
func (r *Runner) Fork(ctx context.Context, boards life.Catalog, generation int64, name string, replace bool) (life.Snapshot, error) {
	timeline, err := r.Timeline(ctx)
	if err != nil {
		return life.Snapshot{}, err
	}
	stored, err := timeline.Before(ctx, generation)
	if stored.WatchEdge = timeline.Now().WatchEdge; err == nil {
		err = boards.Fork(ctx, timeline.Until(stored), name, replace)
	}
	if err != nil {
		return life.Snapshot{}, err
	}
	result, err := (&Runner{Engine: boards.Open(name), Reference: r.Reference}).Run(ctx, Goal{Generations: generation - stored.Generation})
	return result.Board, err
}
