package store

import (
	"context"
	"iter"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/bolt"
	"gol-neo4j/internal/life"
)

// A layout is how one kind of space is kept as nodes and relationships.
type layout interface {
	// properties describe the space on the board's node.
	properties() params
	usage() usage
	// build creates the dead cells and their relationships, in two units of progress a cell.
	build(ctx context.Context, to builder, advance func(int)) error
	// cellAt reads a stored coordinate, and coordinateOf writes one as [x, y].
	cellAt(coordinate any) (life.Cell, bool)
	coordinateOf(life.Cell) any
	// survey compares what is stored with what build would make.
	survey(ctx context.Context, t transaction, board string) (findings, error)
	// pairsTouching yields each relationship of the marked cells, as [x1, y1, x2, y2] of its cells.
	pairsTouching(marked life.Grid) iter.Seq[[]int]
}

// A builder takes the batches of a build: a job runs them, and an export writes them down.
type builder interface {
	// inRanges sends a statement over all positions of a grid, as $first to $last.
	inRanges(ctx context.Context, statement cypher.Statement, size life.Size, extra params, advance func(int)) error
	batch(ctx context.Context, statement cypher.Statement, values params) ([]bolt.Row, error)
}

// createCells builds a board's cells, as they now are.
func createCells(ctx context.Context, to builder, board life.Snapshot, progress func(done, total int)) error {
	stored := layoutOf(board)
	done, total := 0, 2*board.Space.Area()+board.Cells.Population()
	advance := func(by int) {
		done += by
		progress(done, total)
	}
	if err := stored.build(ctx, to, advance); err != nil {
		return err
	}
	for cells := range inBatches(board.Cells.Live()) {
		if _, err := to.batch(ctx, cypher.Seed, params{"cells": coordinates(stored, slices.Values(cells))}); err != nil {
			return err
		}
		advance(len(cells))
	}
	return nil
}

// layoutOf is where the kind of space picks its layout.
func layoutOf(board life.Snapshot) layout {
	return gridLayout{wiring{board.Space.(life.Topology), board.Rule.Directions()}}
}

// sameGraph reports whether two boards have the same nodes and relationships.
func sameGraph(a, b life.Snapshot) bool {
	return a.Space == b.Space && slices.Equal(a.Rule.Directions(), b.Rule.Directions())
}
