package sim

import (
	"cmp"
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
	length := n
	if board.Recording && check == CrossChecked { // a family tree stores every generation, so each is compared
		length = 1
	}
	var edgeAt int64
	for reference := r.Reference(board); n > 0 && err == nil; n -= length {
		expected := board.Replay(reference, length) // even if it goes unchecked, the past must know whether it holds
		if board, err = tx.Step(ctx, length, expected); err == nil && check == CrossChecked {
			err = compare(stored, board, expected.Cells)
		}
		edgeAt = cmp.Or(edgeAt, expected.EdgeAt)
	}
	board.EdgeAt = edgeAt
	return board, err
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
