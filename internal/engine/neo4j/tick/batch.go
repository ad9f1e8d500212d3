package tick

import (
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// Batch is what to send for some generations.
type Batch struct {
	Strategy Strategy
	// Statements are sent in turn, so many times. Tick is the one among them that computes.
	Statements []cypher.Statement
	Repeats    int64
	Tick       cypher.Statement
	// Own is set if it is to be sent in their place. Tick then only names it.
	Own *Own
	// Params lack $from, the generation from which each repeat starts.
	Params   map[string]any
	Expected time.Duration
}

// Batch says what to send for n generations.
func (s Strategy) Batch(board life.Snapshot, n int64) Batch {
	b := Batch{Strategy: s, Statements: s.Statements(board), Tick: s.Statement(board), Params: Params(board), Repeats: n}
	if b.Tick.Takes("generations") && board.Recording {
		b.Params["generations"] = 1
	} else if b.Tick.Takes("generations") {
		b.Params["generations"], b.Repeats = n, 1
	}
	return b
}

// Params are what a tick of this board may ask for.
func Params(board life.Snapshot) map[string]any {
	values := familyOf(board.Rule).params(board)
	values["board"] = board.Board
	return values
}

// UsersParams are what a statement that a user wrote may ask for.
func UsersParams(board life.Snapshot) map[string]any {
	values, size := Params(board), boundsOf(board.Space)
	values["width"], values["height"], values["generations"] = size.Width, size.Height, 1
	return values
}

// UsualParents is about how many live neighbours a cell is born to.
func UsualParents(board life.Snapshot) int { return familyOf(board.Rule).parents }
