package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
)

// explain reports a wrong trial, on as small a board as it can find.
func (e *Exam) explain(ctx context.Context, box *sandbox, wrong *Trial) (Report, error) {
	wrong, err := e.shrink(ctx, box, wrong)
	if err != nil {
		return Report{}, err
	}
	reason, err := e.reasonFor(ctx, box, wrong)
	return Report{Verdict: Wrong, Reason: reason, Counterexample: wrong}, err
}

// reasonFor names the cause of a wrong trial where it knows one, and otherwise the effect.
func (e *Exam) reasonFor(ctx context.Context, box *sandbox, wrong *Trial) (reason string, err error) {
	reason = e.mistakeIn(box.statements, wrong.verdict == harmToData)
	if reason != "" && wrong.difference != nil { // which need not be why it differs
		reason = wrong.effect(box.statements) + "; also, " + reason
	}
	if reason == "" && !box.wrote && wrong.Got != nil {
		reason = whyNothingChanged(box.statements)
	}
	if reason == "" && box.scoped && wrong.verdict != harmToOthers && wrong.verdict != harmToData {
		reason, err = e.blameOtherBoards(ctx, box, wrong.Before)
	}
	return cmp.Or(reason, wrong.effect(box.statements)), err
}

// boardNames are those that a board has, by their role.
var boardNames = map[cyphertext.Role][]string{
	cyphertext.Label:    {"Cell", "NEIGHBOUR_OF", "LifeBoard"},
	cyphertext.Property: {"alive", "board", "coordinate", "state", "key", "weight"},
}

// mistakeIn looks for a mistake that shows in the text.
func (e *Exam) mistakeIn(statements []cyphertext.Statement, harmsData bool) string {
	own, inModel := namesMadeBy(statements), cyphertext.MentionsIn(e.Model)
	for _, statement := range statements {
		tokens := statement.Tokens()
		for i, role := range tokens.Roles() {
			name, known := tokens.Name(i), boardNames[role]
			if role == cyphertext.Property && name == "board" && strings.Contains(":=", tokens.At(i+1)) && tokens.IsString(i+2) {
				return fmt.Sprintf("it names the board %.40s, and is tried on others; use $board in its place", tokens[i+2])
			}
			if known == nil || slices.Contains(slices.Concat(known, inModel.Labels, inModel.Keys), name) {
				continue
			}
			what := "property"
			if role == cyphertext.Label {
				what = labelOrType(tokens, i)
			}
			if meant := slices.IndexFunc(known, func(right string) bool { return isTypoOf(name, right) }); meant >= 0 {
				return fmt.Sprintf("there is no %s %.40s; it is spelled %s", what, name, known[meant])
			}
			if role == cyphertext.Label && !slices.Contains(own, name) && !harmsData {
				return fmt.Sprintf("there is no %s %.40s; a board is (:Cell)-[:NEIGHBOUR_OF]-(:Cell)", what, name)
			}
		}
	}
	return ""
}

func labelOrType(tokens cyphertext.Tokens, i int) string {
	if tokens.At(i-2) == "[" || tokens.At(i-3) == "[" {
		return "relationship type"
	}
	return "label"
}

// isTypoOf allows for case, American spelling, a plural, and a missing ending.
func isTypoOf(typed, right string) bool {
	loose := func(name string) string {
		name = strings.NewReplacer("_", "", "our", "or").Replace(strings.ToLower(name))
		return strings.TrimSuffix(strings.TrimSuffix(name, "of"), "s")
	}
	return loose(typed) == loose(right)
}

// namesMadeBy lists the labels and types that statements may bring into being.
func namesMadeBy(statements []cyphertext.Statement) (names []string) {
	for _, statement := range statements {
		tokens, making := statement.Tokens(), false
		for i, role := range tokens.Roles() {
			switch {
			case tokens.Is(i, "CREATE"), tokens.Is(i, "MERGE"), tokens.Is(i, "SET"):
				making = true
			case tokens.Is(i, "MATCH"), tokens.Is(i, "WITH"):
				making = false
			case role == cyphertext.Label && making:
				names = append(names, tokens.Name(i))
			}
		}
	}
	return names
}

func whyNothingChanged(statements []cyphertext.Statement) string {
	if slices.ContainsFunc(statements, func(s cyphertext.Statement) bool { return s.Tokens().Has("SET") }) {
		return "it changed nothing, since no row reached its SET; look at each MATCH and WHERE before that"
	}
	return "it changed nothing, since it has no SET; a tick must store each cell's new state"
}

// blameOtherBoards tries the board once more, with no other cell in sight.
func (e *Exam) blameOtherBoards(ctx context.Context, box *sandbox, board life.Snapshot) (string, error) {
	box.close()
	box.alone = true
	// Hiding locks every stored cell, so it is done only where a pattern may find them.
	if matchesAnyCell(box.statements) {
		box.hiding = max(box.hiding, hideCells)
	}
	trial, err := e.try(ctx, box, board)
	switch {
	case errors.Is(err, life.ErrInvalid):
		return "", nil
	case err != nil || trial.Wrong():
		return "", err
	}
	return "it counted another board's cells; give every pattern that does not follow a relationship {board: $board}", nil
}

// matchesAnyCell reports whether more patterns start afresh than there are uses of the property board.
func matchesAnyCell(statements []cyphertext.Statement) bool {
	var starts, scoped int
	for _, statement := range statements {
		tokens := statement.Tokens()
		for i := range tokens {
			startsPattern := tokens.At(i-1) != "-" && tokens.At(i-1) != ">"
			if startsPattern && tokens.At(i) == "(" && (tokens.Is(i+1, ":", "Cell") || tokens.Is(i+2, ":", "Cell")) {
				starts++
			}
			if tokens[i] == "$board" {
				scoped++
			}
		}
	}
	return starts > scoped
}

// effect says in one sentence what came out wrong.
func (t *Trial) effect(statements []cyphertext.Statement) string {
	sentence := t.verdict
	if cell, _, found := t.focus(); sentence == "" && found {
		sentence = t.fateOf(cell)
		if value, odd := t.unreadable[cell]; odd {
			sentence += fmt.Sprintf(", but its %s becomes %.40s", t.judged, value)
		}
	}
	if !t.onlyWhenLarge {
		return sentence
	}
	sentence = fmt.Sprintf("it is right on boards of %s, but not on one of %s, where %s", testBoardSize, t.Before.Extent().Size, sentence)
	if slices.ContainsFunc(statements, func(s cyphertext.Statement) bool { return s.Tokens().Has("LIMIT") }) {
		sentence += "; it has a LIMIT"
	}
	return sentence
}

func (t *Trial) fateOf(cell life.Cell) string {
	neighbours := "no live neighbours"
	if count := len(t.liveNeighbours(cell)); count > 0 {
		neighbours = english.Count(count, "live neighbour")
	}
	if t.Before.Rule.Needs().Compass {
		neighbours += ", arranged as here,"
	}
	was, next := t.Before.Cells.State(cell), t.Expected.State(cell)
	if t.Before.Rule.States() > 2 {
		words := rules.WordsOf(t.Before.Rule).States
		return fmt.Sprintf("a cell that is %s, with %s, should next be %s", words[was], strings.TrimSuffix(neighbours, ","), words[next])
	}
	fates := [2][2]string{
		{"a dead cell with %s should stay dead", "a dead cell with %s should be born"},
		{"a live cell with %s should die", "a live cell with %s should survive"},
	}
	return fmt.Sprintf(fates[was][next], neighbours)
}
