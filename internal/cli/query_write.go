package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
)

// A statementRunner sends one of a user's statements.
type statementRunner func(ctx context.Context, text string, values bolt.Params, sink bolt.Sink) (bolt.Summary, error)

// runnerFor picks the transaction in which a statement runs.
func (q *query) runnerFor(
	ctx context.Context,
	statement cyphertext.Statement,
	plan bolt.Summary,
	values bolt.Params,
) (statementRunner, error) {
	switch {
	case q.dryRun:
		return q.dryRunner(statement, plan), nil
	case !q.write:
		return q.store.Client.ReadOnce, nil
	case q.allBoards || !plan.Writes || !mayReachCells(statement, cyphertext.Plan(plan.Plan)):
		return q.store.Client.WriteOnce, nil
	}
	boards, err := q.store.Names(ctx)
	switch {
	case err != nil || len(boards) == 0 || namesABoard(statement, values, boards):
		return q.store.Client.WriteOnce, err
	case !statement.InTransactions:
		return q.store.WriteGuarded, nil
	case len(boards) == 1 && !statement.Tokens().Has("DELETE"):
		return q.store.Client.WriteOnce, nil
	}
	return nil, life.Refusef(neo4j.ErrHarmsBoards, "it names no board, may reach their cells, and commits in batches, so it was not run")
}

func mayReachCells(statement cyphertext.Statement, plan cyphertext.Plan) bool {
	tokens := statement.Tokens()
	if slices.ContainsFunc(tokens, func(token string) bool {
		return slices.Contains([]string{"Cell", "LifeBoard"}, strings.Trim(token, "`'\""))
	}) {
		return true
	}
	// A user's own nodes may have relationships to cells. One that commits in batches gets the benefit of that doubt.
	follows := !statement.InTransactions && strings.Contains(plan.Operators(), "Expand(All)")
	return plan == unknownPlan || plan.FindsUnlabelled() || follows || strings.Contains(plan.Operators(), "DynamicLabel")
}

// namesABoard reports whether a statement uses $board, or speaks of boards and has the name of one.
func namesABoard(statement cyphertext.Statement, values bolt.Params, boards []string) bool {
	if slices.Contains(statement.Parameters, "board") {
		return true
	}
	tokens := statement.Tokens()
	var texts []any
	for i := range tokens {
		if tokens.IsString(i) {
			text, _ := tokens.Value(i)
			texts = append(texts, text)
		}
	}
	for _, name := range statement.Parameters {
		list, _ := values[name].([]any)
		texts = append(append(texts, values[name]), list...)
	}
	isBoard := func(text any) bool {
		return slices.ContainsFunc(boards, func(board string) bool { return text == board })
	}
	return (slices.Contains(tokens, "board") || slices.Contains(tokens, "LifeBoard")) && slices.ContainsFunc(texts, isBoard)
}

var harmHints = []string{
	"for one board, match (cell:Cell {board: $board}); for the article's own cells, add WHERE cell.board IS NULL",
	"--dry-run shows what it would do, and --all-boards lets it",
}

// dryRunner profiles the statements in one transaction, which Neo4j does not let change the schema too.
func (q *query) dryRunner(statement cyphertext.Statement, plan bolt.Summary) statementRunner {
	return func(ctx context.Context, _ string, values bolt.Params, sink bolt.Sink) (bolt.Summary, error) {
		if plan.Schema {
			q.console.note(fmt.Sprintf("line %d: a dry run skips a schema or administration command", statement.Line))
			return bolt.Summary{}, nil
		}
		text, mode := statement.WithoutMode()
		return q.trial.Try(ctx, cmp.Or(mode, "PROFILE")+"\n"+text, values, sink)
	}
}

// linesBefore is how many the server is sent before a statement that it runs.
func (q *query) linesBefore() int {
	if q.dryRun {
		return 1
	}
	return 0
}
