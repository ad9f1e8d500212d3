package store

import (
	"context"
	"math"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/bolt"
	"gol-neo4j/internal/life"
)

// gridLayout stores a cell for each position of a bounded grid.
type gridLayout struct{ wiring }

func (g gridLayout) properties() params {
	return params{"formatVersion": FormatVersion, "width": g.Width, "height": g.Height, "topology": g.String()}
}

func (g gridLayout) usage() usage { return usage{g.Area(), g.relationships()} }

func (g gridLayout) build(ctx context.Context, to builder, advance func(int)) error {
	if err := to.inRanges(ctx, cypher.SetupCells, g.Size, nil, advance); err != nil {
		return err
	}
	steps := params{"steps": coordinates(g, slices.Values(g.forwardSteps()))}
	if err := to.inRanges(ctx, cypher.SetupNeighbours, g.Size, steps, advance); err != nil {
		return err
	}
	for pairs := range inBatches(g.seams()) {
		if _, err := to.batch(ctx, cypher.SetupSeams, params{"pairs": pairs}); err != nil {
			return err
		}
	}
	return nil
}

func (g gridLayout) cellAt(coordinate any) (life.Cell, bool) {
	point, ok := coordinate.(bolt.Point)
	if !ok || point.SpatialRefId != bolt.Cartesian || point.X != math.Trunc(point.X) || point.Y != math.Trunc(point.Y) ||
		point.X < 0 || point.X >= float64(g.Width) || point.Y < 0 || point.Y >= float64(g.Height) {
		return life.Cell{}, false
	}
	return life.Cell{X: int(point.X), Y: int(point.Y)}, true
}

func (gridLayout) coordinateOf(cell life.Cell) any { return []int{cell.X, cell.Y} }
