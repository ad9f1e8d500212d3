package setup

import (
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphgen"
)

// OwnEdges are those of a graph or a rewired grid. Any other board has nil.
func OwnEdges(board life.Snapshot) *life.Adjacency {
	if wired, ok := board.Space.(life.Wired); ok {
		return wired.Adjacency()
	}
	return nil
}

func isGraph(board life.Snapshot) bool { return spaces.OwnGraph(board) != nil }

// Soup fills a space as [Random] does: all of a bounded one, and the usual box of the endless plane.
func Soup(space life.Space, amount string, seed uint64) (life.Cells, error) {
	if immune := (life.Snapshot{Space: space}).Traits().Immune; immune != nil {
		return soupAmong(immune, amount, seed)
	}
	if bounded, ok := space.(life.Bounded); ok {
		return Random(bounded.Bounds(), amount, seed)
	}
	return randomBox("", amount, seed, life.MemoryLimit())
}

// EdgesAsBuilt are those that a board had before any rewiring, as far as its shape tells:
// a grid's or a tiling's. For a network they are its present ones. A plain grid has nil.
func EdgesAsBuilt(board life.Snapshot) *life.Adjacency {
	switch space := board.Space.(type) {
	case *spaces.Rewired:
		return space.ListEdges(board.Rule.Steps())
	case *spaces.Graph:
		if space.Outlines != nil {
			return graphgen.Touching(space.Outlines)
		}
	}
	return OwnEdges(board)
}
