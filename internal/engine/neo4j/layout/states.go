package layout

import (
	"cmp"
	"context"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// manyStates are kept in the property state, and alive says whether that is 1. A user may edit either.
type manyStates struct{ rule life.Rule }

func (manyStates) property(state life.State) any { return int(state) }

// stateOf reads a cell as [cypher.StatesSettle] would leave it.
func (m manyStates) stateOf(alive, state, wasAlive any) (_ life.State, ok bool) {
	number, isNumber := state.(int64)
	ok = state == nil || isNumber && number >= 0 && number < int64(m.rule.States())
	if !ok {
		number = 0
	}
	// If alive has changed since the program set it, it was edited, and overrules state.
	switch alive {
	case number == 1, wasAlive == true:
		return life.State(number), ok
	case true:
		return 1, ok
	}
	return m.rule.Resting(), ok
}

func (m manyStates) read(ctx context.Context, tx *bolt.Tx, l Layout, _ []any) (life.Cells, error) {
	name, canvas := l.board.Board, l.board.Space.NewCanvas()
	var fault error
	err := tx.Stream(ctx, cypher.StatesRead, params{"board": name}, func(row bolt.Row) {
		cell, onBoard := l.space.cellAt(row[0])
		state, ok := m.stateOf(row[1], row[2], row[3])
		switch {
		case !ok:
			fault = Damaged(
				name,
				"in the cell at %s, state is %s, and not a whole number from 0 to %d",
				Literal(row[0]),
				Literal(row[2]),
				m.rule.States()-1,
			)
		case state == 0:
		case !onBoard:
			fault = Damaged(name, "a cell's coordinate is %s, which is not on the board", Literal(row[0]))
		default:
			canvas.Put(cell, state)
		}
	})
	return canvas.Cells(), cmp.Or(err, fault)
}

func (manyStates) write(ctx context.Context, tx *bolt.Tx, l Layout, marked, to life.Cells) error {
	for batch := range batchesOf(marked.Live(), CellsPerBatch) {
		if err := tx.Exec(ctx, cypher.StatesPaint, params{"board": l.board.Board, "cells": l.withStates(batch, to)}); err != nil {
			return err
		}
	}
	return nil
}

// script gives every cell a state, even an empty one.
func (manyStates) script(ctx context.Context, script *Script, l Layout) error {
	return script.InBatches(ctx, cypher.StatesPaint, l.fixed.Area(), func(first, count int) params {
		cells := make([]life.Cell, count)
		for i := range cells {
			cells[i] = l.fixed.CellAt(first + i)
		}
		return params{"cells": l.withStates(cells, l.board.Cells)}
	})
}

// withStates gives cells in the form that [cypher.StatesPaint] takes: [x, y, state].
func (l Layout) withStates(cells []life.Cell, states life.Cells) [][]any {
	list := make([][]any, len(cells))
	for i, cell := range cells {
		list[i] = append(l.space.coordinateOf(cell), int(states.State(cell)))
	}
	return list
}

// settle makes the cells what they were read as. Looking at all of them is needed
// only if the board was edited by hand.
func (m manyStates) settle(ctx context.Context, tx *bolt.Tx, board string, editedByHand bool) error {
	err := tx.Exec(ctx, cypher.StatesSettle, params{"board": board, "resting": int(m.rule.Resting())})
	if err != nil || !editedByHand {
		return err
	}
	return tx.Exec(ctx, cypher.StatesAccept, params{"board": board})
}
