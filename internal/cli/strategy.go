package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/grade"
	"gol-neo4j/internal/grade/handin"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
)

// readStrategy takes a strategy's name, or the file of a user's own tick. That is returned
// as own too, and must not run before [app.gradeOwnTick] has passed it.
func readStrategy(name string) (choice tick.Choice, own *tick.Own, err error) {
	_, missing := os.Stat(name)
	isBuiltIn := slices.Contains(tick.StrategyNames(), strings.ToLower(name))
	if isBuiltIn || missing != nil && filepath.Ext(name) == "" {
		strategy, err := tick.ParseStrategy(name)
		return strategy, nil, err
	}
	own = &tick.Own{File: name}
	if own.Statements, err = handin.ReadFile(name); err != nil {
		return nil, nil, err
	}
	if !cyphertext.Uses(own.Statements, "board") {
		return nil, nil, life.Invalidf("%s does not use $board, so it would tick every board; match (cell:Cell {board: $board})", name)
	}
	return own, own, nil
}

// gradeOwnTick lets a user's tick run only if it is right on each kind of board that it will meet.
func (a *app) gradeOwnTick(ctx context.Context, own *tick.Own, boards ...life.Snapshot) error {
	defer a.console.endProgress()
	a.explainCommands(own.File, own.Statements)
	var exam *grade.Exam
	for _, board := range boards {
		space, err := grade.Like(board)
		if err = cmp.Or(own.Check(board.Rule), err); err != nil {
			return err
		}
		if exam, err = a.grader().Set(ctx, grade.Homework{Rule: board.Rule, Space: space, NoBaselines: true}); err != nil {
			return err
		}
		report, err := exam.Grade(ctx, own.Statements)
		if err != nil {
			return err
		}
		if report.Verdict == grade.Right {
			continue
		}
		a.console.say("error: %s", strings.TrimSpace(describeGrade(own.File, report)))
		a.console.say("hint: it was graded for %s, and nothing was ticked; mend it, or leave out --strategy", board.Describe().Phrase)
		if report.Verdict == grade.Wrong {
			return alreadySaid{errWrongTick}
		}
		return alreadySaid{life.ErrInvalid}
	}
	var err error
	if own.Statements, own.Params, err = exam.Admit(ctx, own.Statements); err == nil && a.showCypher {
		for _, statement := range own.Statements {
			a.console.say("// %s\n%s;\n", own.File, statement.Text)
		}
	}
	return err
}
