// Package contagion runs the rules by share and by chance, outward from the cells that can
// change something. Start at [Outbreak.Step], and then at [Tipping.Step].
package contagion

import (
	"gol-neo4j/internal/engine/memory/surface"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// Edges join a board's cells, by position. A [life.Adjacency] is one kind, and [GridEdges] gives the other.
// A list of cells lasts only until the next is asked for.
type Edges interface {
	Neighbours(position int) []int32
	NeighbourWeight(position, i int) float64
	Targets(position int) []int32
	TargetWeight(position, i int) float64
}

type gridEdges struct {
	grid  spaces.Grid
	steps []life.Cell
	list  []int32
}

// GridEdges works a grid's out as they are asked for.
func GridEdges(grid spaces.Grid, rule life.Rule) Edges {
	return &gridEdges{grid: grid, steps: rule.Steps()}
}

func (g *gridEdges) Neighbours(position int) []int32 {
	g.list = g.list[:0]
	cell := g.grid.CellAt(position)
	for _, step := range g.steps {
		if other, exists := surface.Across(&g.grid, cell.Plus(step)); exists {
			g.list = append(g.list, int32(g.grid.Position(other)))
		}
	}
	return g.list
}

func (g *gridEdges) Targets(position int) []int32   { return g.Neighbours(position) }
func (*gridEdges) NeighbourWeight(_, _ int) float64 { return 1 }
func (*gridEdges) TargetWeight(_, _ int) float64    { return 1 }
