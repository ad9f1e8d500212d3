package store

import (
	"context"
	"iter"
	"slices"

	"gol-neo4j/internal/life"
)

// A layout is how one kind of space is kept as nodes and relationships.
type layout interface {
	// properties describe the space on the board's node.
	properties() params
	usage() usage
	// build creates the dead cells and their relationships, in two units of progress a cell.
	build(ctx context.Context, j *job, advance func(int)) error
	// cellAt reads a stored coordinate, and coordinateOf writes one as [x, y].
	cellAt(coordinate any) (life.Cell, bool)
	coordinateOf(life.Cell) any
	// survey compares what is stored with what build would make.
	survey(ctx context.Context, t transaction, board string) (findings, error)
	// pairsTouching yields each relationship of the marked cells, as [x1, y1, x2, y2].
	pairsTouching(marked life.Grid) iter.Seq[[]int]
}

// layoutOf is where the kind of space picks its layout.
func layoutOf(board life.Snapshot) layout {
	return gridLayout{wiring{board.Space.(life.Topology), board.Rule.Directions()}}
}

// sameGraph reports whether two boards have the same nodes and relationships.
func sameGraph(a, b life.Snapshot) bool {
	return a.Space == b.Space && slices.Equal(a.Rule.Directions(), b.Rule.Directions())
}
