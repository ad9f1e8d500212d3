package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
)

const cellsNamed = 8

// MismatchError reports a generation on which the engine and the reference
// disagree. It was rolled back.
type MismatchError struct {
	Board string
	Space life.Space
	// Stored is the generation at which the board stands.
	Stored     int64
	Generation int64
	Got, Want  life.Cells
}

func (e *MismatchError) Error() string {
	differing := e.Got.Diff(e.Want)
	var named []string
	for cell := range differing.Live() {
		if len(named) == cellsNamed {
			named = append(named, "and more")
			break
		}
		named = append(
			named,
			fmt.Sprintf(
				"%s is %s but should be %s",
				e.Space.Label(cell),
				life.StateName(e.Got.State(cell)),
				life.StateName(e.Want.State(cell)),
			),
		)
	}
	return fmt.Sprintf("cross-check failed on board %q at generation %d: Neo4j and the in-memory engine differ in %s: %s",
		e.Board, e.Generation, english.Count(differing.Population(), "cell"), strings.Join(named, ", "))
}

// checkedStep is the cross-check. A family tree stores every generation of a batch, so there each is compared.
func checkedStep(ctx context.Context, tx life.Tx, before life.Snapshot, n int64) (after life.Snapshot, whole life.Replay, err error) {
	steps, length := int64(1), n
	if before.Recording {
		steps, length = n, 1
	}
	for ; steps > 0 && err == nil; steps-- {
		var replay life.Replay
		if after, replay, err = tx.Step(ctx, length); err == nil {
			whole = life.Replay{Cells: replay.Cells, EdgeAt: cmp.Or(whole.EdgeAt, replay.EdgeAt)}
			err = compare(before, after, replay.Cells)
		}
	}
	return after, whole, err
}

func compare(before, after life.Snapshot, want life.Cells) error {
	if after.Cells.Equal(want) {
		return nil
	}
	return &MismatchError{
		Board:      before.Board,
		Space:      before.Space,
		Stored:     before.Generation,
		Generation: after.Generation,
		Got:        after.Cells,
		Want:       want,
	}
}

// narrow replays a failed batch one generation at a time, and never commits it.
// Halving would not do, since a difference can die out again.
func (r *run) narrow(ctx context.Context, batch *MismatchError) error {
	if batch.Generation == batch.Stored+1 {
		return batch
	}
	err := r.Engine.Update(ctx, func(tx life.Tx, before life.Snapshot) error {
		for range batch.Generation - batch.Stored {
			after, replay, err := tx.Step(ctx, 1)
			if err != nil {
				return err
			}
			if err := compare(before, after, replay.Cells); err != nil {
				return err
			}
		}
		return batch
	})
	if first, ok := errors.AsType[*MismatchError](err); ok {
		return first
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return batch // still true, only less exact
}
