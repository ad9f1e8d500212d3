package store

import (
	"context"
	"iter"
	"math"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/bolt"
	"gol-neo4j/internal/life"
)

const (
	cartesian = 7203 // Neo4j's identifier for plain x and y

	// cellsPerBatch keeps a build's or a deletion's transactions to tens of megabytes.
	cellsPerBatch = 5000
)

// cellAt reads a coordinate, which must be a position on the board.
func cellAt(coordinate any, size life.Size) (life.Cell, bool) {
	point, ok := coordinate.(bolt.Point)
	if !ok || point.SpatialRefId != cartesian || point.X != math.Trunc(point.X) || point.Y != math.Trunc(point.Y) ||
		point.X < 0 || point.X >= float64(size.Width) || point.Y < 0 || point.Y >= float64(size.Height) {
		return life.Cell{}, false
	}
	return life.Cell{X: int(point.X), Y: int(point.Y)}, true
}

// readCells returns board with its cells as they are now stored.
func (t transaction) readCells(ctx context.Context, board life.Snapshot) (life.Snapshot, error) {
	rows, err := t.Run(ctx, cypher.CellsLive, params{"board": board.Board})
	if err != nil {
		return life.Snapshot{}, err
	}
	live, extremes := rows[0][0].([]any), rows[0][1].([]any)
	if len(extremes) == 0 {
		return life.Snapshot{}, damaged(board.Board, "its cells are gone")
	}
	for _, extreme := range extremes {
		coordinate, alive := extreme.([]any)[0], extreme.([]any)[1]
		if _, ok := alive.(bool); !ok {
			return life.Snapshot{}, damaged(board.Board, "in the cell at %s, alive is %s, and not true or false", literal(coordinate), literal(alive))
		}
	}
	canvas := life.NewCanvas(board.Topology.Size)
	for _, coordinate := range live {
		cell, ok := cellAt(coordinate, board.Topology.Size)
		if !ok {
			return life.Snapshot{}, damaged(board.Board, "a live cell's coordinate is %s, which is not on the board", literal(coordinate))
		}
		canvas.Set(cell, true)
	}
	board.Cells = canvas.Grid()
	return board, nil
}

// writeCells turns a board's cells from one grid into another, touching only those that differ.
func (t transaction) writeCells(ctx context.Context, name string, from, to life.Grid) error {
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
			if err := t.Exec(ctx, statement, params{"board": name, "cells": batch}); err != nil {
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
