package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

// A writeBack stores a table, and says what that changed.
type writeBack func(context.Context, spread.Table) (changes string, err error)

// prepareWriteBack has the server check any --write-query, before time is spent on the runs.
func (w *spreadRun) prepareWriteBack(ctx context.Context) (writeBack, error) {
	if !w.flags.Changed("write-query") {
		return func(context.Context, spread.Table) (string, error) { return "nothing stored", nil }, nil
	}
	statement, err := cyphertext.One(w.writeQuery, "--write-query")
	if err != nil {
		return nil, err
	}
	if err := checkWriteQuery(statement, w.columns()); err != nil {
		return nil, err
	}
	store, err := w.connect(ctx, neo4j.Options{})
	if err != nil {
		return nil, err
	}
	each := statement.ForEachRow()
	explain := func(text string) (bolt.Summary, error) {
		return store.Client.Plan(ctx, text, bolt.Params{"board": w.board, "rows": []any{}})
	}
	summary, err := explain(each.Text)
	if objection, ok := errors.AsType[*bolt.StatementError](err); ok && !each.IsAboutOwnText(objection.Message) {
		// Alone, the statement gets an objection in its own terms.
		if _, err = explain(each.Alone); err == nil {
			err = life.Invalidf(
				"--write-query cannot run for each row in one transaction; leave out any IN TRANSACTIONS or USE, and give no other variable the name row",
			)
		}
	}
	w.console.passOn(summary.Notices)
	return func(ctx context.Context, table spread.Table) (string, error) {
		changes, err := w.write(ctx, each, table)
		return changes, explainWriteQuery(err, statement)
	}, explainWriteQuery(err, statement)
}

// checkWriteQuery refuses what Cypher would take for null, since setting a property to that erases it.
func checkWriteQuery(statement cyphertext.Statement, columns []string) error {
	usable := "it may use $board, and row." + strings.Join(columns, ", row.")
	for _, name := range statement.Parameters {
		if name != "board" {
			return life.Invalidf("--write-query uses $%s, which has no value; %s", name, usable)
		}
	}
	for _, field := range statement.Tokens().FieldsOf("row") {
		if !slices.Contains(columns, field) {
			return life.Invalidf("--write-query uses row.%s, which does not exist; %s", field, usable)
		}
	}
	return nil
}

var errNothingMatched = errors.New("--write-query matched nothing for any row, so nothing was changed")

func (w *spreadRun) write(ctx context.Context, each cyphertext.EachRow, table spread.Table) (string, error) {
	const rowsAtOnce = 1000
	defer w.console.endProgress()
	batches := func(yield func([]any) bool) {
		for first := 0; first < table.Length; first += rowsAtOnce {
			wait.Report(ctx, "writing", first, table.Length)
			if !yield(w.asRows(table, first, min(table.Length, first+rowsAtOnce))) {
				return
			}
		}
	}
	done := changeCount{rows: table.Length}
	matched, err := w.store.Client.WriteEach(
		ctx,
		each.Text,
		bolt.Params{"board": w.board},
		batches,
		func(s bolt.Summary) { done.add(s.Changes) },
	)
	switch {
	case err != nil:
		return "", err
	case matched == 0 && len(done.changes) == 0:
		example := cyphertext.Literal(w.asRows(table, 0, 1)[0].(map[string]any)["key"])
		return "", withHints(
			errNothingMatched,
			"check its labels and properties, and the type of row.key, which in the first row is "+example,
		)
	case each.Counts && matched < table.Length:
		w.console.note(fmt.Sprintf("--write-query matched for %s of %s", english.Thousands(matched), english.Count(table.Length, "row")))
	}
	return "--write-query ran for " + done.describe(1) + ", on " + w.server(), nil
}

// asRows gives a key the type that it had in the query that made the graph.
func (w *spreadRun) asRows(table spread.Table, first, end int) (rows []any) {
	graph := spaces.OwnGraph(w.question.Board)
	for i := first; i < end; i++ {
		row := map[string]any{}
		for column, value := range table.Row(i) {
			switch key := value.(type) {
			case [2]int:
				value = key[:]
			case string:
				value = graph.Typed(key)
			}
			row[table.Columns[column]] = value
		}
		rows = append(rows, row)
	}
	return rows
}

func explainWriteQuery(err error, statement cyphertext.Statement) error {
	objection, ok := errors.AsType[*bolt.StatementError](err)
	if !ok {
		return err
	}
	cause := strings.TrimSpace(statement.Explain(objection.Message, cyphertext.EachRowPrefixLines))
	return withHints(
		life.Invalidf("--write-query failed, and nothing was changed: %s", cause),
		"it runs once for each row, as in MATCH (p:Person {name: row.key}) SET p.risk = row.risk",
	)
}
