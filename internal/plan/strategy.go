package plan

import (
	"slices"
	"strings"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// Strategy says which statement computes generations.
type Strategy int

// The strategies. Auto chooses between Sparse and Dense for every batch.
const (
	Auto Strategy = iota
	Classic
	Sparse
	Dense
)

// StrategyNames lists the names that [ParseStrategy] takes, in the order of the constants.
func StrategyNames() []string { return []string{"auto", "classic", "sparse", "dense"} }

func (s Strategy) String() string { return StrategyNames()[s] }

// ParseStrategy reads a strategy's name.
func ParseStrategy(name string) (Strategy, error) {
	index := slices.Index(StrategyNames(), strings.ToLower(name))
	if index < 0 {
		return 0, life.Invalidf("strategy %q is unknown; choose one of %s", name, strings.Join(StrategyNames(), ", "))
	}
	return Strategy(index), nil
}

// Check refuses a rule that the strategy would get wrong.
func (s Strategy) Check(rule life.Rule) error {
	if s == Sparse && rule.BornFromNothing() {
		return life.Invalidf("strategy sparse cannot run %s, under which cells with no live neighbour are born; use auto", rule)
	}
	return nil
}

// Batch is what to send for some generations.
type Batch struct {
	Strategy  Strategy
	Statement cypher.Statement
	Params    map[string]any
	// Repeats is how often to send it.
	Repeats  int64
	Expected time.Duration
}

// Params are what a tick of this board may ask for.
func Params(board life.Snapshot) map[string]any {
	rule := board.Rule.(life.Totalistic)
	// An open range is spelled out as far as any cell can count.
	most := len(rule.Directions())
	if wiring := board.Space.Wiring(); wiring != nil {
		most = max(most+1, wiring.MostNeighbours())
	}
	return map[string]any{"board": board.Board, "birth": rule.Birth.List(most), "survival": rule.Survival.List(most)}
}

// UsersParams are what a statement that a user wrote may ask for.
func UsersParams(board life.Snapshot) map[string]any {
	values := Params(board)
	values["width"], values["height"], values["generations"] = board.Space.Bounds().Width, board.Space.Bounds().Height, 1
	return values
}

// Batch is where the kind of rule picks its statements.
func (s Strategy) Batch(board life.Snapshot, n int64) Batch {
	b := Batch{
		Strategy: s, Statement: [...]cypher.Statement{Classic: cypher.Tick, Sparse: cypher.TickSparse, Dense: cypher.TickDense}[s],
		Params: Params(board), Repeats: n,
	}
	if s != Classic {
		b.Params["generations"], b.Repeats = n, 1
	}
	return b
}
