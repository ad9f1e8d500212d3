package sim

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// step has the engine compute n generations, works out in memory what they should be, and compares the two.
// A mismatch speaks of the board as it is stored.
func (r *Runner) step(ctx context.Context, tx life.Tx, check Check, stored, board life.Snapshot, n int64) (_ life.Snapshot, err error) {
	if check == NoReference {
		return tx.Step(ctx, n, life.Replay{})
	}
	expected := board.Replay(r.Reference(board), n) // even if it goes unchecked, the past must know whether it holds
	if board.Recording && check == CrossChecked {
		expected.CheckEach = r.checkEach(stored, board)
	}
	if board, err = tx.Step(ctx, n, expected); err == nil && check == CrossChecked {
		err = compare(stored, board, expected.Cells)
	}
	board.EdgeAt = expected.EdgeAt
	return board, err
}

// checkEach follows a board from where it stands.
func (r *Runner) checkEach(stored, board life.Snapshot) life.LiveCheck {
	reference := r.Reference(board)
	return func(generation int64, live []life.Cell) error {
		reference.Step(1)
		want := reference.Cells()
		got := board.Space.NewCanvas()
		for cell, state := range want.Occupied() {
			if state > 1 { // which the family tree does not keep
				got.Put(cell, state)
			}
		}
		for _, cell := range live {
			got.Put(cell, 1)
		}
		board.Generation, board.Cells = generation, got.Cells()
		return compare(stored, board, want)
	}
}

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
		for board := before; board.Generation-before.Generation < batch.Generation-batch.Stored; {
			var err error
			if board, err = r.step(ctx, tx, CrossChecked, before, board, 1); err != nil {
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
