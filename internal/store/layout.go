package store

import (
	"context"
	"iter"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// A layout is how one kind of space is kept as nodes and relationships.
type layout interface {
	// properties describe the space on the board's node.
	properties() params
	usage() usage
	// build creates the dead cells and their relationships. Its progress adds up to its usage.
	build(ctx context.Context, to builder, advance func(int)) error
	// cellAt reads a stored coordinate, and coordinateOf writes one as [x, y].
	cellAt(coordinate any) (life.Cell, bool)
	coordinateOf(life.Cell) []any
	// survey compares what is stored with what build would make.
	survey(ctx context.Context, t transaction, board life.Snapshot) (findings, error)
	// touching yields the two ends of each relationship of the marked cells.
	touching(marked life.Cells) iter.Seq[[2]life.Cell]
	// inSeed is how the board's seed lists a cell, and fromSeed reads that.
	inSeed(life.Cell) any
	fromSeed(value any) (cell life.Cell, exists, ok bool)
}

// A builder takes the batches of a build: a job runs them, and an export writes them down.
type builder interface {
	// inBatches sends a statement for so many items in all, with the values for some at a time.
	inBatches(ctx context.Context, statement cypher.Statement, total int, values func(first, count int) params, advance func(int)) error
}

// createCells builds a board's cells, as they now are.
func createCells(ctx context.Context, to builder, board life.Snapshot, progress func(done, total int)) error {
	stored := layoutOf(board)
	done, total := 0, stored.usage().nodes+stored.usage().relationships+board.Cells.Population()
	advance := func(by int) {
		done += by
		progress(min(done, total), total)
	}
	if err := stored.build(ctx, to, advance); err != nil || board.IsEndless() {
		return err
	}
	if size := board.Space.Bounds(); board.Rule.States() > 2 { // under which empty cells have a state too
		return to.inBatches(ctx, cypher.StatesPaint, size.Area(), func(first, count int) params {
			cells := make([]life.Cell, count)
			for i := range cells {
				cells[i] = size.CellAt(first + i)
			}
			return painted(stored, cells, board.Cells)
		}, advance)
	}
	live := slices.Collect(board.Cells.Live())
	return to.inBatches(ctx, cypher.Seed, len(live), func(first, count int) params {
		return params{"cells": coordinates(stored, slices.Values(live[first:first+count]))}
	}, advance)
}

// pairs gives relationships in the form that the statements take: [x1, y1, x2, y2].
func pairs(stored layout, ends [][2]life.Cell) [][]any {
	list := make([][]any, len(ends))
	for i, pair := range ends {
		list[i] = slices.Concat(stored.coordinateOf(pair[0]), stored.coordinateOf(pair[1]))
	}
	return list
}

// layoutOf is where the kind of space picks its layout.
func layoutOf(board life.Snapshot) layout {
	switch space := board.Space.(type) {
	case life.Endless:
		return endlessLayout{board}
	case *life.Graph:
		return &graphLayout{Graph: space}
	case *life.Rewired:
		return rewiredLayout{gridLayout{wiring{space.Topology, board.Rule.Directions()}}, space.Wiring()}
	}
	return gridLayout{wiring{board.Space.(life.Topology), board.Rule.Directions()}}
}

// CellsOf is how many nodes a board needs.
func CellsOf(board life.Snapshot) int { return layoutOf(board).usage().nodes }

// sameGraph reports whether two boards have the same nodes, with the same properties, and relationships.
func sameGraph(a, b life.Snapshot) bool {
	return a.Space == b.Space && slices.Equal(a.Rule.Directions(), b.Rule.Directions()) && (a.Rule.States() > 2) == (b.Rule.States() > 2)
}
