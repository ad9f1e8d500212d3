package tick

import (
	"fmt"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// Batch is what to send for some generations.
type Batch struct {
	Strategy  Strategy
	Statement cypher.Statement
	// Own is set if it is to be sent in place of Statement, which then only names it.
	Own    *Own
	Params map[string]any
	// Repeats is how often to send it.
	Repeats  int64
	Expected time.Duration
}

// Batch says what to send for n generations.
func (s Strategy) Batch(board life.Snapshot, n int64) Batch {
	b := Batch{Strategy: s, Statement: s.Statement(board), Params: Params(board), Repeats: n}
	if b.Statement.Takes("from") {
		b.Params["from"] = board.Generation
	}
	if b.Statement.Takes("generations") {
		b.Params["generations"] = n
		b.Repeats = 1
	}
	return b
}

// Params are what a tick of this board may ask for.
func Params(board life.Snapshot) map[string]any {
	if values := spreadingParams(board); values != nil {
		return values
	}
	rule := rules.TransitionOf(board.Rule)
	// An open range is spelled out as far as any cell can count.
	most := rule.HighestScore(board)
	values := map[string]any{"board": board.Board, "birth": rule.Birth.List(most), "survival": rule.Survival.List(most)}
	if board.Recording {
		values["weighted"] = false
	}
	if !HasStates(board.Rule) {
		return values
	}
	after, lastFading := make([]int, len(rule.After)), 0
	for state, next := range rule.After {
		after[state] = int(next)
		if int(next) != state {
			lastFading = state
		}
	}
	values["states"] = len(after)
	values["resting"] = int(rule.Resting)
	values["after"] = after
	values["lastFading"] = lastFading
	if rule.Weights != nil {
		values["compass"] = compass(board, rule.Weights)
	}
	return values
}

// compass gives the weight of a neighbour by the difference of two cells' coordinates.
func compass(board life.Snapshot, weights []int) map[string]any {
	byOffset := map[string]any{}
	for i, step := range board.Rule.Steps() {
		for offset := range offsetsOf(board.Space, step) {
			key := fmt.Sprintf("%d,%d", offset.X, offset.Y)
			sum, _ := byOffset[key].(int)
			byOffset[key] = sum + weights[i]
		}
	}
	return byOffset
}

// UsersParams are what a statement that a user wrote may ask for.
func UsersParams(board life.Snapshot) map[string]any {
	values, size := Params(board), boundsOf(board.Space)
	values["width"] = size.Width
	values["height"] = size.Height
	values["generations"] = 1
	return values
}

// UsualParents is about how many live neighbours a cell is born to.
func UsualParents(board life.Snapshot) int {
	rule := rules.TransitionOf(board.Rule)
	scores := rule.Birth.List(rule.HighestScore(board))
	if board.Rule.Needs().Chance {
		return 2 // one parent, and its infection
	}
	if len(scores) == 0 || rule.Weights != nil {
		return 3
	}
	return scores[0]
}
