package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/wait"
)

// checkScript finds, before any statement runs, one that the server cannot parse or that lacks a parameter.
func (q *query) checkScript(ctx context.Context, statements []cyphertext.Statement, values bolt.Params) error {
	q.plans = map[int]bolt.Summary{}
	for i, statement := range statements {
		if err := q.checkUse(ctx, statement); err != nil {
			return err
		}
		if !q.write && !q.dryRun || statement.Text == "" {
			continue
		}
		wait.Report(ctx, "checking", i, len(statements))
		text, _ := statement.WithoutMode()
		plan, err := q.store.Client.Plan(ctx, "\n"+text, values)
		objection, objects := errors.AsType[*bolt.StatementError](err)
		switch {
		case objects && (objection.Title == "SyntaxError" || objection.Title == "ProcedureNotFound"):
			err = life.Invalidf("%s", statement.Explain(objection.Message, 1))
			return withHints(err, fmt.Sprintf("nothing was run; correct the statement that starts on line %d", statement.Line))
		case objects: // it may need what an earlier statement makes, such as an index
			plan = bolt.Summary{Writes: true, Plan: unknownPlan}
		case err != nil:
			return err
		}
		if q.plans[i] = plan; q.dryRun {
			if err := checkUndoable(statement); err != nil {
				return err
			}
		}
	}
	q.console.endProgress()
	return q.checkParams(ctx, statements, values)
}

const unknownPlan = "unknown"

// checkUse keeps a script that was meant for one database from running on another.
func (q *query) checkUse(ctx context.Context, line cyphertext.Statement) error {
	wanted, isUse := strings.CutPrefix(line.Command, ":use ")
	if !isUse {
		return nil
	}
	inUse, err := q.store.Client.Database(ctx)
	if err == nil && !strings.EqualFold(strings.Trim(wanted, "`"), inUse) {
		const other = "line %d asks for the database %.60s, and %s is in use; set NEO4J_DATABASE to it, or remove the line"
		return life.Invalidf(other, line.Line, wanted, inUse)
	}
	return err
}

// checkUndoable refuses what a dry run could not roll back.
func checkUndoable(statement cyphertext.Statement) error {
	tokens := statement.Tokens()
	escapes := statement.InTransactions || tokens.Has("TERMINATE", "TRANSACTION") || tokens.Has("TERMINATE", "TRANSACTIONS")
	for i := range tokens {
		escapes = escapes || tokens.Is(i, "CALL") && tokens.At(i+2) == "." && !tokens.Is(i+1, "db")
	}
	if escapes {
		const cannot = "the statement on line %d commits in batches, or calls a procedure that may, so a dry run could not roll it back; " +
			"try it without that part"
		return life.Invalidf(cannot, statement.Line)
	}
	return nil
}

// checkParams looks for a parameter that no flag, no earlier :param and no board gives a value.
func (q *query) checkParams(ctx context.Context, statements []cyphertext.Statement, values bolt.Params) error {
	given := slices.Collect(maps.Keys(values))
	boardMayChange := false
	for _, statement := range statements {
		for _, name := range statement.Parameters {
			if _, mode := statement.WithoutMode(); mode == "EXPLAIN" || slices.Contains(given, name) {
				continue
			}
			why := "nothing sets it"
			if slices.Contains(boardParams, name) {
				if _, err := q.store.Open(q.board).Snapshot(ctx); boardMayChange || !errors.Is(err, life.ErrNoBoard) {
					given = append(given, name)
					continue
				}
				why = fmt.Sprintf("nothing sets it, and there is no board %q to take it from", q.board)
			}
			err := life.Invalidf("the parameter $%s, in the statement on line %d, has no value: %s", name, statement.Line, why)
			return withHints(
				err,
				fmt.Sprintf("nothing was run; add --param %s=VALUE, or put a line ':param %[1]s => VALUE' before it", name),
			)
		}
		given = append(given, statement.ParamsSet()...)
		boardMayChange = boardMayChange || slices.Contains(statement.ParamsSet(), "board") || strings.Contains(statement.Text, "LifeBoard")
	}
	return nil
}
