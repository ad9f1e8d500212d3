package layout

import (
	"context"
	"errors"
	"strings"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// WidestPicture is the widest board that Neo4j is quick to draw: the
// statement copies a line once for each piece of it.
const WidestPicture = 10_000

// Picture gives the lines that Neo4j itself draws of the board, whose cells have been
// read. It is empty for any but a two-state grid no wider than [WidestPicture].
func (l Layout) Picture(ctx context.Context, tx *bolt.Tx) (string, error) {
	if !l.canDraw() {
		return "", nil
	}
	var picture strings.Builder
	y, agrees := 0, true
	err := tx.Stream(ctx, cypher.ASCII, params{"board": l.board.Board}, func(row bolt.Row) {
		line := row[0].(string)
		picture.WriteString(line + "\n")
		// A cell that is out of place shifts the others, without showing it.
		agrees = agrees && len(line) == l.fixed.Width
		for x := 0; agrees && x < len(line); x++ {
			agrees = (line[x] == 'X') == l.board.Cells.Alive(life.Cell{X: x, Y: y})
		}
		y++
	})
	if errors.Is(err, bolt.ErrWrongType) || err == nil && (!agrees || y != l.fixed.Height) {
		return "", Damaged(l.board.Board, "its cells do not form a %s grid", l.fixed)
	}
	return picture.String(), err
}
