package layout

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// A stateLayout is how cells keep their states.
type stateLayout interface {
	// property is the value of a cell's property state.
	property(life.State) any
	// stateOf reads a cell's properties, and reports whether the rule has that state.
	stateOf(alive, state, wasAlive any) (_ life.State, ok bool)
	// read is given the coordinates of the live cells.
	read(ctx context.Context, tx *bolt.Tx, l Layout, live []any) (life.Cells, error)
	// write gives the marked cells the states that they have in to.
	write(ctx context.Context, tx *bolt.Tx, l Layout, marked, to life.Cells) error
	// script gives a new grid its states.
	script(ctx context.Context, script *Script, l Layout) error
}

// ReadCells returns the board with its cells as they are now stored.
func (l Layout) ReadCells(ctx context.Context, tx *bolt.Tx) (life.Snapshot, error) {
	board := l.board
	rows, err := tx.Run(ctx, cypher.CellsLive, params{"board": board.Board})
	if err != nil {
		return life.Snapshot{}, err
	}
	live, extremes := rows[0][0].([]any), rows[0][1].([]any)
	if len(extremes) == 0 && l.HasFixedCells() {
		return life.Snapshot{}, Damaged(board.Board, "its cells are gone")
	}
	for _, extreme := range extremes {
		coordinate, alive := extreme.([]any)[0], extreme.([]any)[1]
		if _, ok := alive.(bool); !ok {
			return life.Snapshot{}, Damaged(
				board.Board,
				"in the cell at %s, alive is %s, and not true or false",
				Literal(coordinate),
				Literal(alive),
			)
		}
	}
	if board.Cells, err = l.states.read(ctx, tx, l, live); err != nil {
		return life.Snapshot{}, err
	}
	return board, nil
}

// CheckAllSet refuses a board with a cell that has lost its alive, which [Layout.ReadCells] would take for dead.
func (l Layout) CheckAllSet(ctx context.Context, tx *bolt.Tx) error {
	cells := -1
	if l.HasFixedCells() {
		cells = l.board.Extent().Area()
	}
	rows, err := tx.Run(ctx, cypher.CellsUnset, params{"board": l.board.Board, "cells": cells})
	if err != nil || len(rows) == 0 {
		return err
	}
	cell := "at " + Literal(rows[0][0])
	if key, hasKey := rows[0][1].(string); hasKey {
		cell = fmt.Sprintf("%.80q", key)
	}
	return Damaged(l.board.Board, "the cell %s has lost its property alive", cell)
}

// WriteCells turns the board's cells into others, touching only those that differ.
func (l Layout) WriteCells(ctx context.Context, tx *bolt.Tx, to life.Cells) error {
	return l.states.write(ctx, tx, l, l.board.Cells.Diff(to), to)
}

// twoStates are kept in the property alive alone, as in the article.
type twoStates struct{}

func (twoStates) property(life.State) any { return nil }

func (twoStates) stateOf(alive, _, _ any) (life.State, bool) {
	if alive == true {
		return 1, true
	}
	return 0, true
}

func (twoStates) read(_ context.Context, _ *bolt.Tx, l Layout, live []any) (life.Cells, error) {
	canvas := l.board.Space.NewCanvas()
	for _, coordinate := range live {
		cell, ok := l.space.cellAt(coordinate)
		if !ok {
			return nil, Damaged(l.board.Board, "a live cell's coordinate is %s, which is not on the board", Literal(coordinate))
		}
		canvas.Put(cell, 1)
	}
	return canvas.Cells(), nil
}

func (twoStates) write(ctx context.Context, tx *bolt.Tx, l Layout, marked, to life.Cells) error {
	becoming := func(alive bool) iter.Seq[life.Cell] {
		return func(yield func(life.Cell) bool) {
			for cell := range marked.Live() {
				if to.Alive(cell) == alive && !yield(cell) {
					return
				}
			}
		}
	}
	if err := l.sendCells(ctx, tx, cypher.Seed, becoming(true)); err != nil {
		return err
	}
	return l.sendCells(ctx, tx, cypher.Erase, becoming(false))
}

func (twoStates) script(ctx context.Context, script *Script, l Layout) error {
	live := slices.Collect(l.board.Cells.Live())
	return script.InBatches(ctx, cypher.Seed, len(live), func(first, count int) params {
		return params{"cells": l.coordinates(live[first : first+count])}
	})
}

// SettleStates makes alive follow state, and state follow alive, wherever only one has been set.
func (l Layout) SettleStates(ctx context.Context, tx *bolt.Tx) error {
	return manyStates{l.board.Rule}.settle(ctx, tx, l.board.Board, true)
}
