package tick

import (
	"slices"
	"strings"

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
		return 0, life.Invalidf(
			"strategy %q is unknown; choose one of %s, or name a .cypher file",
			name,
			strings.Join(StrategyNames(), ", "),
		)
	}
	return Strategy(index), nil
}

// Check refuses a rule that the strategy would get wrong.
func (s Strategy) Check(rule life.Rule) error {
	if familyOf(rule).ticks == nil {
		return life.Unsupportedf("rule %.80s has no statement in Cypher; use the in-memory engine", rule)
	}
	if s == Dense && familyOf(rule).ticks[Dense] == "" {
		return life.Unsupportedf("strategy dense cannot run %s, which works outward from the live cells; use auto", rule)
	}
	if s == Sparse && life.BornFromNothing(rule) {
		return life.Invalidf("strategy sparse cannot run %s, under which cells with no live neighbour are born; use auto", rule)
	}
	return nil
}

// Statement is the one with which the strategy runs a board whose rule has passed [Strategy.Check].
func (s Strategy) Statement(board life.Snapshot) cypher.Statement {
	if s == Auto {
		s = Sparse
	}
	return following(board, familyOf(board.Rule).ticks[s])
}

// Statements are that one and, on a recorded board, those around it. They advance one generation.
func (s Strategy) Statements(board life.Snapshot) []cypher.Statement {
	f := familyOf(board.Rule)
	switch {
	case !board.Recording:
		return []cypher.Statement{s.Statement(board)}
	case f.recordBefore != "":
		return []cypher.Statement{following(board, f.recordBefore), s.Statement(board), f.recordAfter}
	}
	return []cypher.Statement{s.Statement(board), following(board, f.recordAfter)}
}

// following picks the variant of a statement that follows a board's relationships.
func following(board life.Snapshot, statement cypher.Statement) cypher.Statement {
	if board.Describe().Directed {
		return statement.Directed()
	}
	return statement
}
