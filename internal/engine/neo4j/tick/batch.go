package tick

import (
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// Batch is what to send for some generations.
type Batch struct {
	Strategy Strategy
	// Tick computes the generations. Statement is that, or its variant for a recorded board, and is sent so many times.
	Tick, Statement cypher.Statement
	Repeats         int64
	// Own is set if it is to be sent in their place. Tick then only names it.
	Own      *Own
	Params   map[string]any
	Expected time.Duration
}

// Batch says what to send for n generations.
func (s Strategy) Batch(board life.Snapshot, n int64) Batch {
	b := Batch{Strategy: s, Tick: s.Statement(board), Params: Params(board), Repeats: n}
	if b.Statement = b.Tick; board.Recording {
		b.Statement = b.Tick.Recorded()
	}
	if b.Statement.Takes("from") {
		b.Params["from"] = board.Generation
	}
	if b.Statement.Takes("generations") {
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
