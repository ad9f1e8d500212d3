package bloom

import (
	"fmt"
	"strings"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/rules"
)

// Phrase is a search phrase: what is typed, and the Cypher that it runs.
type Phrase struct {
	Text, Description, Cypher string
	Writes                    bool
}

// Phrases returns those for a board: two, and a third if it is recorded.
func Phrases(board life.Snapshot) []Phrase {
	values := tick.Params(board)
	phrases := []Phrase{
		{"Show all cells", "Show every cell of board " + board.Board, cyphertext.Bind(cypher.BloomShow, values), false},
		{"Tick", "Advance board " + board.Board + " by one generation", tickPhrase(board, values), true},
	}
	if board.Recording {
		values["x"] = cyphertext.Code("$x")
		values["y"] = cyphertext.Code("$y")
		phrases = append(
			phrases,
			Phrase{
				"Ancestors of $x $y",
				"Show the family tree of a cell of board " + board.Board,
				cyphertext.Bind(cypher.BloomAncestors, values),
				false,
			},
		)
	}
	return phrases
}

// tickPhrase runs whole statements one after another, each as a subquery, and ends by showing the cells.
func tickPhrase(board life.Snapshot, values map[string]any) string {
	steps := []cypher.Statement{cypher.BloomLockLife, cypher.BloomRemember, cypher.BloomTick}
	if tick.HasStates(board.Rule) || board.Recording || !board.Describe().IsPlain() {
		writeInRule(board, values)
		steps = stepsWithOwnTick(board)
	}
	var phrase strings.Builder
	for _, step := range append(steps, cypher.BloomAdvance) {
		phrase.WriteString("CALL () {\n  " + strings.ReplaceAll(cyphertext.Bind(step, values), "\n", "\n  ") + "\n}\nWITH locked\n")
	}
	return phrase.String() + cyphertext.Bind(cypher.BloomShow, values)
}

func stepsWithOwnTick(board life.Snapshot) []cypher.Statement {
	steps := []cypher.Statement{cypher.BloomLock}
	if board.Rule.States() > 2 {
		steps = append(steps, cypher.StatesSettle, cypher.StatesAccept)
	}
	steps = append(steps, cypher.BloomRemember)
	if board.Recording {
		steps = append(steps, cypher.LineageSync)
	}
	return append(steps, tick.Classic.Statements(board)...)
}

// writeInRule adds the values that a phrase has in place of reading them from the board.
func writeInRule(board life.Snapshot, values map[string]any) {
	values["rule"] = rules.AsStored(board.Rule).String()
	values["formatVersion"] = layout.Of(board).Format()
	values["hasWeights"] = board.Describe().Weighted
	values["topology"] = board.Space.String()
	values["states"] = board.Rule.States()
	values["resting"] = int(board.Rule.Resting())
	values["randomSeed"] = layout.Of(board).RandomSeed()
	values["attribute"], values["highestLimit"] = tick.Attribute(board.Rule), rules.HighestLimit(board.Rule)
	values["recording"] = board.Recording
	values["directed"] = board.Describe().Directed
	if closed := rules.Closed(board.Rule); rules.CheckCounts(board.Rule) == nil && !life.SameRule(closed, board.Rule) {
		// The stored spelling changes when a grid is rewired, though the rule does not.
		values["rule"] = cyphertext.Code(fmt.Sprintf("CASE WHEN board.rewired IS NULL AND board.openRule = %s THEN %s ELSE %[1]s END",
			cyphertext.Literal(board.Rule.String()), cyphertext.Literal(closed.String())))
	}
	ofBoard := func(property string) cyphertext.Code {
		return cyphertext.Code(
			"COLLECT { MATCH (b:LifeBoard {name: " + cyphertext.Literal(board.Board) + "}) RETURN b." + property + " }[0]",
		)
	}
	values["id"] = ofBoard("id")
	values["from"] = ofBoard("generation")
	values["generations"] = 1
	// Cells may be given more neighbours after the phrase is written.
	if rule, counts := rules.TransitionOf(board.Rule); counts && rule.Weights == nil && board.Rule.Needs().Reach == 1 {
		values["birth"] = listed(rule.Birth)
		values["survival"] = listed(rule.Survival)
	}
}

// listed writes counts as a sum of ranges, which stays short however many they are.
func listed(counts rules.Counts) cyphertext.Code {
	parts := []string{"[]"}
	for _, r := range counts.Ranges() {
		parts = append(parts, fmt.Sprintf("range(%d, %d)", r.Low, min(r.High, life.MaxSide)))
	}
	return cyphertext.Code("(" + strings.Join(parts, " + ") + ")")
}
