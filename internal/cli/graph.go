package cli

import (
	"context"
	"errors"
	"fmt"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/bolt"
	"gol-neo4j/internal/format/cyphertext"
	"gol-neo4j/internal/graphbuild"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/wait"
)

func (a *app) openGraph(ctx context.Context, s *setupFlags, limit life.Limit) (*graphbuild.Source, error) {
	if s.graph != "" {
		return wait.For(ctx, func() (*graphbuild.Source, error) {
			return setup.OpenGraph(s.graph, a.Stdin, s.graphOptions, s.request.RandomSeed, limit)
		})
	}
	statement, err := oneStatement(s.graphQuery, "--graph-query")
	if err != nil {
		return nil, err
	}
	statements := []cyphertext.Statement{statement}
	result, err := graphbuild.NewRows("the graph query", directionIn(statement), s.graphOptions, limit)
	if err != nil {
		return nil, err
	}
	boards, err := a.connect(ctx, neo4j.Options{})
	if err != nil {
		return nil, err
	}
	if unknown, err := a.boardIsUnknown(ctx, statements); err != nil {
		return nil, err
	} else if unknown {
		a.explainUnknownBoard(ctx)
	}
	summary, err := boards.Client.ReadOnce(
		ctx,
		statement.Text,
		bolt.Params{"board": a.board},
		bolt.Sink{Columns: result.Columns, Row: result.Row},
	)
	a.passOn(summary.Notices)
	if objection, ok := errors.AsType[*bolt.StatementError](err); ok {
		err = withHints(
			life.Invalidf("the graph query failed: %v", objection),
			"it may only read, as in MATCH (a:Person)-[:KNOWS]->(b) RETURN a.name, b.name",
		)
	}
	if err != nil {
		return nil, err
	}
	return wait.For(ctx, result.Finish)
}

func directionIn(statement cyphertext.Statement) graphbuild.Direction {
	if tokens := statement.Tokens(); tokens.Has("-", ">") || tokens.Has("<", "-") {
		return graphbuild.OneWay
	}
	return graphbuild.Unstated
}

func (a *app) notes(notes []string) {
	for _, note := range notes {
		a.console.note(note)
	}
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

// oneStatement reads the value of a flag.
func oneStatement(text, flag string) (cyphertext.Statement, error) {
	statements, err := cyphertext.Split(text, flag)
	if err != nil {
		return cyphertext.Statement{}, err
	}
	if len(statements) > 1 { // of which one may be a line of Browser's
		return cyphertext.Statement{}, life.Invalidf("%s takes one statement; join several with UNION", flag)
	}
	return statements[0], nil
}
