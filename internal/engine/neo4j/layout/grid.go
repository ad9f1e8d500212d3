package layout

import (
	"context"
	"math"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/spaces"
)

// gridLayout stores a cell for each position of a bounded grid.
type gridLayout struct {
	spaces.Grid
	steps []life.Cell
}

func (g gridLayout) properties() params {
	return params{
		"width": g.Width, "height": g.Height, "topology": g.String(),
		"nodes": nil, "edges": nil, "rewired": nil, "wiringId": nil,
	}
}

func (g gridLayout) usage() Usage { return Usage{g.Area(), g.InnerEdges(g.steps) + len(g.seams())} }

func (g gridLayout) order() cellOrder {
	return cellOrder{g.Area(), g.CellAt, neighboursFunc(g.neighbours).fromEarlier()}
}

func (g gridLayout) neighbours(to []life.Cell, cell life.Cell) []life.Cell {
	for _, step := range g.steps {
		if other, exists := g.Look(cell, step); exists {
			to = append(to, other)
		}
	}
	return to
}

// seams are the relationships that cross an edge of the grid.
func (g gridLayout) seams() (seams []relationship) {
	if g.Surface == spaces.Plane {
		return nil
	}
	reach := slices.MaxFunc(g.steps, func(a, b life.Cell) int { return a.X - b.X }).X
	for cell := range g.Border(reach) {
		for _, step := range g.steps {
			other, _ := g.Look(cell, step)
			// Both ends see a pair, and the earlier one makes it.
			if !g.Contains(cell.Plus(step)) && g.Position(cell) <= g.Position(other) {
				seams = append(seams, relationship{from: cell, to: other})
			}
		}
	}
	return seams
}

func (g gridLayout) cellAt(coordinate any) (life.Cell, bool) {
	cell, ok := wholeCellAt(coordinate)
	if !ok || !g.Contains(cell) {
		return life.Cell{}, false
	}
	return cell, true
}

func placeAt(coordinate any) (spaces.Place, bool) {
	point, ok := coordinate.(bolt.Point)
	return spaces.Place{X: point.X, Y: point.Y}, ok && point.SpatialRefId == bolt.Cartesian
}

// wholeCellAt reads a coordinate that is two whole numbers.
func wholeCellAt(coordinate any) (life.Cell, bool) {
	place, ok := placeAt(coordinate)
	isWhole := place.X == math.Trunc(place.X) && place.Y == math.Trunc(place.Y)
	isExact := max(math.Abs(place.X), math.Abs(place.Y)) < 1<<53
	return life.Cell{X: int(place.X), Y: int(place.Y)}, ok && isWhole && isExact
}

func (gridLayout) coordinateOf(cell life.Cell) []any { return []any{cell.X, cell.Y} }

func (g gridLayout) inSeed(cell life.Cell) any { return g.Position(cell) }

func (g gridLayout) fromSeed(value any) (cell life.Cell, exists, ok bool) {
	position, ok := value.(int64)
	return g.CellAt(int(position)), true, ok && position >= 0 && position < int64(g.Area())
}

func (g gridLayout) readEdges(ctx context.Context, tx *bolt.Tx, board life.Snapshot) (life.Wired, error) {
	edges, err := streamEdges(ctx, tx, board.Board, func(row bolt.Row) (int, bool) {
		cell, onGrid := g.cellAt(row[0])
		return g.Position(cell), onGrid
	})
	if err != nil {
		return nil, err
	}
	return g.Rewire(life.NewAdjacency(g.Area(), life.EdgeKind{}, edges)), nil
}

func (g gridLayout) inspect(ctx context.Context, tx *bolt.Tx, i *inspector) (Findings, error) {
	found, err := i.run(ctx, tx, g.neighbours)
	if err == nil {
		found.toJoin = touching(found.unsound, g.neighbours)
	}
	return found, err
}
