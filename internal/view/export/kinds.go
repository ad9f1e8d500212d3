package export

import (
	"context"
	"io"

	"gol-neo4j/internal/format/graphfile"
	"gol-neo4j/internal/spaces"
)

func writeUsual(ctx context.Context, w io.Writer, c Contents) error {
	if _, isGraph := c.Board.Space.(*spaces.Graph); isGraph {
		return graphfile.WriteGraphML(w, c.Board)
	}
	return writeRLE(ctx, w, c)
}
