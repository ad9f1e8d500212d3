package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/query/rows"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

// longestScript is enough for the largest exported board.
const longestScript = 128 << 20

type query struct {
	*app
	file                     string
	write, allBoards, dryRun bool
	// plans are the server's for each statement of a script that may write, by its place. One that it could not plan has none.
	plans map[int]bolt.Summary
	// trial is the transaction of a dry run.
	trial *bolt.Tx
	// given are the parameters from the command line, which overrule the script's own.
	given bolt.Params
}

func queryCommand(a *app) *cobra.Command {
	q := &query{app: a}
	command := &cobra.Command{
		Use:   "query [STATEMENT]",
		Short: "Run Cypher and print the result",
		Long: `Run Cypher from the argument, a file or stdin. Each statement gets a transaction of
its own, which the server keeps from writing unless --write is given. $board is set,
and so are that board's $width, $height, $birth and $survival. Lines of :param work as in
Neo4j Browser.`,
		Example: `  gol-neo4j query 'MATCH (c:Cell {board: $board, alive: true}) RETURN count(c) AS live'
  gol-neo4j query -b soup -f cypher/recipes/clusters.cypher --json
  gol-neo4j query --csv --param 'keys=["Ann","Bo"]' 'MATCH (c:Cell) WHERE c.key IN $keys RETURN c.key, c.alive'
  gol-neo4j query --dry-run -f board.cypher
  gol-neo4j query --write -f board.cypher`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return life.Invalidf("query takes one argument, but got %d; put the statement in single quotes", len(args))
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			if _, given := q.given["board"]; !given && command.Flags().Changed("board") {
				q.given["board"] = q.board
			}
			return q.run(command.Context(), args)
		},
	}
	a.boardFlag(command)
	a.jsonFlag(command)
	a.csvFlag(command)
	q.given = paramFlag(command)
	command.Flags().StringVarP(&q.file, "file", "f", "", "read the statements from this `file`")
	command.Flags().BoolVar(&q.write, "write", false, "let the statements change the database")
	command.Flags().BoolVar(&q.allBoards, "all-boards", false, "let a statement that names no board delete cells, or change several boards")
	command.Flags().BoolVar(&q.dryRun, "dry-run", false, "run them, print their rows, changes and plans, and roll them back")
	return command
}

// readScript reads a file, or stdin for "-".
func (a *app) readScript(ctx context.Context, path string, limit int) ([]cyphertext.Statement, error) {
	return wait.For(ctx, func() ([]cyphertext.Statement, error) {
		if path == "-" {
			return cyphertext.Read(a.Stdin, "stdin", limit)
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, life.Invalidf("cannot read %s: %v; check the path", path, errors.Unwrap(err))
		}
		defer file.Close()
		return cyphertext.Read(file, path, limit)
	})
}

func (q *query) statements(ctx context.Context, args []string) ([]cyphertext.Statement, error) {
	switch {
	case len(args) > 0 && q.file != "":
		return nil, life.Invalidf("both a statement and --file are given; keep one")
	case len(args) > 0 && strings.HasSuffix(args[0], ".cypher") && !strings.Contains(args[0], " "):
		return nil, life.Invalidf("%s looks like a file's name; put -f before it", args[0])
	case len(args) > 0 && args[0] != "-":
		return cyphertext.Split(args[0], "the argument")
	case q.file == "" && isTerminal(q.Stdin):
		q.console.note("reading Cypher from the keyboard; end it with Ctrl-D, or on Windows with Ctrl-Z and Enter")
	}
	return q.readScript(ctx, cmp.Or(q.file, "-"), longestScript)
}

func (q *query) run(ctx context.Context, args []string) error {
	if q.allBoards && !q.write && !q.dryRun {
		return life.Invalidf("--all-boards lets a write go farther; add --write, or leave it out")
	}
	statements, err := q.statements(ctx, args)
	if err != nil {
		return err
	}
	for _, statement := range statements {
		if len(statement.Text) > cyphertext.MaxText {
			return life.Invalidf(
				"the statement on line %d is over the limit of %d MiB of Cypher; split it",
				statement.Line,
				cyphertext.MaxText>>20,
			)
		}
	}
	if _, err := q.connect(ctx, neo4j.Options{}); err != nil {
		return err
	}
	values := bolt.Params{"board": q.board, "generations": 1}
	q.setParams(values, nil)
	if err := q.checkScript(ctx, statements, values); err != nil {
		return err
	}
	if !q.dryRun {
		return q.runAll(ctx, statements, values)
	}
	return q.store.Client.Once(ctx, func(tx *bolt.Tx) error {
		q.trial = tx
		return q.runAll(ctx, statements, values)
	})
}

func (q *query) runAll(ctx context.Context, statements []cyphertext.Statement, values bolt.Params) (err error) {
	printer := q.printer()
	var done changeCount
	ran, boardWasKnown := 0, false
	for i, statement := range statements {
		if statement.Command != "" {
			err = q.obey(ctx, statement, values)
		} else if err = q.addBoardParams(ctx, statement, values); err == nil {
			boardWasKnown = boardWasKnown || q.write && q.namesKnownBoard(ctx, statement)
			err = q.runOne(ctx, statement, q.plans[i], values, printer, &done)
		}
		if err != nil {
			if done.rows > 0 {
				_ = printer.Close() // the failure says more
			}
			return q.explain(err, statement, ran)
		}
		if statement.Command == "" {
			ran++
		}
	}
	if err := printer.Close(); err != nil {
		return err
	}
	if !boardWasKnown { // though it may have been made just now
		if unknown, err := q.boardIsUnknown(ctx, statements); err != nil {
			q.console.note(fmt.Sprintf("the statements have run, but then: %v", err))
		} else if unknown {
			q.explainUnknownBoard(ctx)
		}
	}
	if q.dryRun {
		q.console.say("%s, on %s; all of it was rolled back", done.describe(ran), q.server())
	} else {
		q.console.say("%s, on %s", done.describe(ran), q.server())
	}
	return nil
}

func (q *query) printer() rows.Printer {
	switch {
	case q.asJSON:
		return rows.JSON(q.out)
	case q.asCSV:
		return rows.CSV(q.out)
	}
	return rows.Table(q.out)
}

// namesKnownBoard is asked before a write, which may delete the board.
func (q *query) namesKnownBoard(ctx context.Context, statement cyphertext.Statement) bool {
	if !slices.Contains(statement.Parameters, "board") {
		return false
	}
	named, _ := q.store.IsNamed(ctx, q.board) // a failure shows when the statement runs
	return named
}

// boardIsUnknown reports whether the statements use $board, and that names nothing.
func (a *app) boardIsUnknown(ctx context.Context, statements []cyphertext.Statement) (bool, error) {
	if !cyphertext.Uses(statements, "board") {
		return false, nil
	}
	named, err := a.store.IsNamed(ctx, a.board)
	return err == nil && !named, err
}

func (a *app) explainUnknownBoard(ctx context.Context) {
	a.console.note(fmt.Sprintf("$board is %q, and no board or cell has that name; -b sets it, and %s", a.board, a.existingBoards(ctx)))
}

func (q *query) runOne(
	ctx context.Context,
	statement cyphertext.Statement,
	plan bolt.Summary,
	values bolt.Params,
	printer rows.Printer,
	done *changeCount,
) error {
	run, err := q.runnerFor(ctx, statement, plan, values)
	if err != nil {
		return err
	}
	if q.showCypher {
		q.console.say("%s;\n", statement.Text)
	}
	summary, err := run(ctx, statement.Text, values, bolt.Sink{Columns: printer.Columns, Row: func(row bolt.Row) error {
		done.rows++
		return printer.Row(row)
	}})
	if err == nil {
		err = printer.Flush()
	}
	q.console.passOn(summary.Notices)
	done.add(summary.Changes)
	if summary.Plan != "" {
		const slideWidth = 100
		q.console.say("%s", cyphertext.Plan(summary.Plan).Within(slideWidth))
	}
	return err
}

// explain says which statement failed, and what the earlier ones left.
func (q *query) explain(err error, statement cyphertext.Statement, earlier int) error {
	var landed string
	if q.write && !q.dryRun {
		landed = whatLanded(err, statement, earlier)
	}
	var hints []string
	switch objection, objects := errors.AsType[*bolt.StatementError](err); {
	case errors.Is(err, neo4j.ErrHarmsBoards):
		err, hints = life.Invalidf("the statement on line %d was refused: %v", statement.Line, err), harmHints
	case !objects:
		return withNote(err, landed)
	default:
		err = life.Invalidf("%s", statement.Explain(objection.Message, q.linesBefore()))
		hints = []string{fmt.Sprintf("correct the statement that starts on line %d", statement.Line)}
		if !q.write && !q.dryRun && (objection.Title == "AccessMode" || strings.Contains(objection.Message, "implicit transaction")) {
			hints = []string{"a query only reads; add --write to let it change the database"}
		}
	}
	if landed != "" {
		err = errors.New(err.Error()) // exit code 2 would promise that nothing was changed
	}
	return withNote(withHints(err, hints...), landed)
}

// whatLanded says what stays committed after a failure, if anything may.
func whatLanded(err error, failed cyphertext.Statement, earlier int) string {
	var parts []string
	if earlier > 0 {
		parts = append(parts, fmt.Sprintf("the %s before it had been committed", english.Count(earlier, "statement")))
	}
	batches, known := bolt.CommittedBatches(err)
	switch {
	case !failed.InTransactions, errors.Is(err, neo4j.ErrHarmsBoards):
	case !known:
		parts = append(parts, "any of its batches that had been committed stay so")
	case batches > 0:
		parts = append(parts, fmt.Sprintf("%s of its batches had been committed, and that is not undone", english.Thousands(batches)))
	}
	if parts == nil {
		return ""
	}
	return fmt.Sprintf("that was the statement on line %d; %s", failed.Line, strings.Join(parts, "; "))
}
