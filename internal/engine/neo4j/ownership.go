package neo4j

import (
	"context"
	"fmt"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// cellOwners sorts the Cell nodes that carry a board's name.
type cellOwners struct {
	sound     int
	damaged   []any // element ids
	strangers foreignCells
}

// foreignCells are nodes that cannot be shown to be ours, and so are never touched.
type foreignCells struct {
	count   int
	example []any // element id and coordinate
}

func (s foreignCells) String() string {
	return fmt.Sprintf("%s, such as %v, whose coordinate is %s", english.Count(s.count, "node"), s.example[0], layout.Literal(s.example[1]))
}

// findOwners takes the board's node, or nil if it has none.
func (t transaction) findOwners(ctx context.Context, name string, node boardNode) (cellOwners, error) {
	rows, err := t.Run(ctx, cypher.CellsOwned, params{"board": name, "width": node.Number("width"), "height": node.Number("height")})
	if err != nil {
		return cellOwners{}, err
	}
	example, _ := rows[0][3].([]any)
	return cellOwners{int(rows[0][0].(int64)), rows[0][1].([]any), foreignCells{int(rows[0][2].(int64)), example}}, nil
}

// refuseObstacles keeps a board from being built among cells that may not be
// cleared away: strangers, and any at all if the name had no node.
func (t transaction) refuseObstacles(ctx context.Context, name string, node boardNode) error {
	found, err := t.findOwners(ctx, name, node)
	switch {
	case err != nil:
		return err
	case found.strangers.count > 0:
		return fmt.Errorf("%w: %v", life.BoardError(name, ErrStrangers), found.strangers)
	case node == nil && found.sound > 0:
		return life.BoardError(name, ErrOrphans)
	}
	return nil
}
