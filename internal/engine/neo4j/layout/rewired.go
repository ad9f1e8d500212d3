package layout

import (
	"context"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// rewiredLayout stores a grid's cells, with relationships of its own.
type rewiredLayout struct {
	gridLayout
	adjacency *life.Adjacency
}

func (r rewiredLayout) properties() params {
	properties := r.gridLayout.properties()
	properties["rewired"] = true
	return withEdgeProperties(properties, r.adjacency)
}

func (r rewiredLayout) usage() Usage { return Usage{r.Area(), len(r.adjacency.Edges())} }

func (r rewiredLayout) order() cellOrder { return storedEdges{r.adjacency, r.Size}.order() }

// inspect takes any relationships within the board for right. Missing cells get the grid's own neighbours.
func (r rewiredLayout) inspect(ctx context.Context, tx *bolt.Tx, i *inspector) (Findings, error) {
	found, err := i.run(ctx, tx, nil)
	if err == nil {
		found.toJoin = append(storedEdges{r.adjacency, r.Size}.touching(found.unsound), touching(found.missing, r.neighbours)...)
	}
	return found, err
}
