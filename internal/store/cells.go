package store

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j/dbtype"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

const (
	cartesian = 7203 // Neo4j's identifier for plain x and y

	// cellsPerBatch keeps a build's or a deletion's transactions to tens of megabytes.
	cellsPerBatch = 5000
)

// cellAt reads a coordinate, which must be a position on the board.
func cellAt(coordinate any, size life.Size) (life.Cell, bool) {
	point, ok := coordinate.(dbtype.Point2D)
	if !ok || point.SpatialRefId != cartesian || point.X != math.Trunc(point.X) || point.Y != math.Trunc(point.Y) ||
		point.X < 0 || point.X >= float64(size.Width) || point.Y < 0 || point.Y >= float64(size.Height) {
		return life.Cell{}, false
	}
	return life.Cell{X: int(point.X), Y: int(point.Y)}, true
}

// liveCells gives the coordinates of a board's live cells, and whether it has any cells at all.
func (t *transaction) liveCells(ctx context.Context, name string) (live []any, hasCells bool, err error) {
	rows, err := t.run(ctx, cypher.CellsLive, params{"board": name})
	if err != nil {
		return nil, false, err
	}
	return rows[0][0].([]any), rows[0][1].(bool), nil
}

// readCells returns board with its cells as they are now stored.
func (t *transaction) readCells(ctx context.Context, board life.Snapshot) (life.Snapshot, error) {
	live, hasCells, err := t.liveCells(ctx, board.Board)
	if err != nil {
		return life.Snapshot{}, err
	}
	if !hasCells {
		return life.Snapshot{}, damaged(board.Board, "its cells are gone")
	}
	canvas := life.NewCanvas(board.Topology.Size)
	for _, coordinate := range live {
		cell, ok := cellAt(coordinate, board.Topology.Size)
		if !ok {
			return life.Snapshot{}, damaged(board.Board, "a live cell has the coordinate %v, which is not on the board", coordinate)
		}
		canvas.Set(cell, true)
	}
	board.Cells = canvas.Grid()
	return board, nil
}

// writeCells turns a board's cells from one grid into another, touching only those that differ.
func (t *transaction) writeCells(ctx context.Context, name string, from, to life.Grid) error {
	changed := from.Diff(to)
	for statement, alive := range map[cypher.Statement]bool{cypher.Seed: true, cypher.Erase: false} {
		cells := func(yield func(life.Cell) bool) {
			for cell := range changed.Live() {
				if to.Alive(cell) == alive && !yield(cell) {
					return
				}
			}
		}
		for batch := range inBatches(positions(cells)) {
			if err := t.exec(ctx, statement, params{"board": name, "cells": batch}); err != nil {
				return err
			}
		}
	}
	return nil
}

// positions gives cells in the form that the statements take: [x, y].
func positions(cells iter.Seq[life.Cell]) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for cell := range cells {
			if !yield([]int{cell.X, cell.Y}) {
				return
			}
		}
	}
}

func positionList(cells []life.Cell) [][]int { return slices.Collect(positions(slices.Values(cells))) }

func inBatches[T any](items iter.Seq[T]) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		var batch []T
		for item := range items {
			if batch = append(batch, item); len(batch) == cellsPerBatch {
				if !yield(batch) {
					return
				}
				batch = nil
			}
		}
		if len(batch) > 0 {
			yield(batch)
		}
	}
}
