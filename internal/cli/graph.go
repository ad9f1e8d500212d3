package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/sim"
)

// sources are the user's files, stdin and database.
func (a *app) sources() setup.Sources {
	tables := a.tables()
	tables.Folders = slices.Insert(tables.Folders, 0, cmp.Or(a.Dir, "."))
	return setup.Sources{Stdin: cmp.Or[io.Reader](a.Stdin, strings.NewReader("")), Tables: tables, Query: a.queryGraph}
}

func (a *app) tables() rulefile.Library { return rulefile.Installed(a.getenv("GOL_NEO4J_RULES")) }

func (a *app) queryGraph(ctx context.Context, name string, statement cyphertext.Statement, rows setup.Table) error {
	boards, err := a.connect(ctx, neo4j.Options{})
	if err != nil {
		return err
	}
	if unknown, err := a.boardIsUnknown(ctx, []cyphertext.Statement{statement}); err != nil {
		return err
	} else if unknown {
		a.explainUnknownBoard(ctx)
	}
	summary, err := boards.Client.ReadOnce(
		ctx,
		statement.Text,
		bolt.Params{"board": a.board},
		bolt.Sink{Columns: rows.Columns, Row: rows.Row},
	)
	a.console.passOn(summary.Notices)
	if objection, ok := errors.AsType[*bolt.StatementError](err); ok {
		const example = "it may only read, as in MATCH (a:Person)-[:KNOWS]->(b) RETURN a.name, b.name"
		return withHints(life.Invalidf("%s failed: %v", name, objection), example)
	}
	return err
}

// explainEmptying speaks up if a run has left a graph with no life at once.
func (a *app) explainEmptying(result sim.Result) {
	if result.Advanced == 0 || result.Board.Cells.Population() > 0 {
		return
	}
	if why, rule := setup.ExplainEmptying(result.Start, memory.NewStepper); why != "" {
		a.console.note(fmt.Sprintf("%s; try --rule %s", why, rule))
	}
}
