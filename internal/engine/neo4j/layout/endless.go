package layout

import (
	"context"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/spaces"
)

// endlessLayout stores cells only near the pattern. An [allocator] creates and deletes them as it moves.
type endlessLayout struct{ board life.Snapshot }

func (e endlessLayout) properties() params {
	return params{
		"topology": e.board.Space.String(), "width": nil, "height": nil,
		"nodes": e.usage().Nodes, "edges": nil, "rewired": nil, "wiringId": nil,
	}
}

// usage is a little high for the relationships, of which the outermost cells have fewer.
func (e endlessLayout) usage() Usage {
	cells := cellsNeededFor(e.board.Cells).Population()
	return Usage{cells, cells * len(e.board.Rule.Steps()) / 2}
}

func (e endlessLayout) order() cellOrder {
	needed := cellsNeededFor(e.board.Cells)
	cells := slices.Collect(needed.Live())
	return cellOrder{len(cells), func(number int) life.Cell { return cells[number] }, e.neighboursAmong(needed).fromEarlier()}
}

// neighboursAmong joins the marked cells to each other, and no others.
func (e endlessLayout) neighboursAmong(marked life.Cells) neighboursFunc {
	steps := e.board.Rule.Steps()
	return func(to []life.Cell, cell life.Cell) []life.Cell {
		if !marked.Alive(cell) {
			return to
		}
		for _, step := range steps {
			if other := cell.Plus(step); marked.Alive(other) {
				to = append(to, other)
			}
		}
		return to
	}
}

func (endlessLayout) cellAt(coordinate any) (life.Cell, bool) { return wholeCellAt(coordinate) }

func (endlessLayout) coordinateOf(cell life.Cell) []any { return []any{cell.X, cell.Y} }

func (endlessLayout) inSeed(cell life.Cell) any {
	return bolt.Point{X: float64(cell.X), Y: float64(cell.Y), SpatialRefId: bolt.Cartesian}
}

func (endlessLayout) fromSeed(value any) (cell life.Cell, exists, ok bool) {
	cell, ok = wholeCellAt(value)
	return cell, true, ok
}

// readEdges refuses, since they come and go.
func (endlessLayout) readEdges(_ context.Context, _ *bolt.Tx, board life.Snapshot) (life.Wired, error) {
	return spaces.EdgesOf(board)
}

// inspect takes any set of cells for whole, if they are rightly joined. The next tick joins the lone ones.
func (e endlessLayout) inspect(ctx context.Context, tx *bolt.Tx, i *inspector) (Findings, error) {
	allocated, err := readAllocated(ctx, tx, e.board.Board)
	if err != nil {
		return Findings{}, err
	}
	found, err := i.run(ctx, tx, e.neighboursAmong(allocated.joined))
	if err == nil {
		found.toJoin = touching(found.unsound, e.neighboursAmong(allocated.all()))
	}
	return found, err
}
