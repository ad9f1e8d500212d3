package grade

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// A script is statements that a sandbox can contain, with the parameters that the grader does not set.
type script struct {
	statements []cyphertext.Statement
	params     bolt.Params
	// scoped is set if they use $board.
	scoped bool
	// trusted is set for the program's own.
	trusted bool
	// seesUnlabelled is set if they can find nodes or relationships other than by a label.
	seesUnlabelled bool
	// listsRelationships is set if counting them could miss a change.
	listsRelationships bool
	// unindexed is set if their cells need [unindexedLabel].
	unindexed bool
	// planning is the time that it has taken already.
	planning time.Duration
}

// mostStatements is far more than a homework needs, and few enough to be planned in a file's time.
const mostStatements = 1000

// admit makes a script of a user's statements, or refuses them. They may use the grader's own parameters.
func (e *Exam) admit(ctx context.Context, statements []cyphertext.Statement, own bolt.Params) (*script, error) {
	if len(statements) > mostStatements {
		return nil, refuse("it has over %s statements; use UNWIND for what repeats", english.Thousands(mostStatements))
	}
	if err := countNames(statements); err != nil {
		return nil, err
	}
	return e.planInTime(ctx, statements, own, e.patience())
}

func (e *Exam) planInTime(
	ctx context.Context,
	statements []cyphertext.Statement,
	own bolt.Params,
	patience time.Duration,
) (*script, error) {
	started := time.Now()
	planning, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	s, err := e.plan(planning, statements, own)
	switch {
	case ctx.Err() == nil && planning.Err() != nil:
		return nil, refuse("it was still being planned after %s, and was ended; write it more briefly", patience)
	case err == nil:
		s.planning = time.Since(started)
	}
	return s, err
}

func (e *Exam) plan(ctx context.Context, statements []cyphertext.Statement, own bolt.Params) (*script, error) {
	s := &script{params: bolt.Params{}, scoped: cyphertext.Uses(statements, "board")}
	for _, statement := range statements {
		switch statement.Command {
		case "":
			var mode string
			if statement.Text, mode = statement.WithoutMode(); mode == "EXPLAIN" {
				return nil, refuse("it starts with EXPLAIN, so it would not run; remove that word")
			}
			if e.Model == nil || !statement.IsSchema() { // which changes no result, and could not be rolled back
				s.statements = append(s.statements, statement)
			}
		case cyphertext.ParamCommand:
			if err := e.readParams(ctx, statement, s.params); err != nil {
				return nil, err
			}
		}
	}
	if e.Model != nil && len(s.statements) > 0 && s.statements[0].StartsByDeletingAll() {
		s.scoped = false // it expects to have the database to itself
	}
	maps.Copy(s.params, e.Params)
	values := maps.Clone(s.params)
	maps.Copy(values, own)
	for _, statement := range s.statements {
		for _, name := range statement.Parameters {
			if _, given := values[name]; !given {
				return nil, lacksValue(name, values)
			}
		}
		plan, err := e.vet(ctx, statement, values)
		if err != nil {
			return nil, err
		}
		s.unindexed = s.unindexed || inexactSeek().MatchString(cyphertext.Plan(plan).Details())
		tokens := statement.Tokens()
		creates := tokens.Has("CREATE") || tokens.Has("MERGE") || tokens.Has("INSERT")
		s.seesUnlabelled = s.seesUnlabelled || cyphertext.Plan(plan).FindsUnlabelled()
		s.listsRelationships = s.listsRelationships || creates || e.Model != nil
	}
	return s, nil
}

func lacksValue(name string, values bolt.Params) error {
	if len(values) == 0 {
		return refuse("it uses $%s, which has no value; write the value in", name)
	}
	return refuse("it uses $%s, which has no value; it may use $%s", name, strings.Join(slices.Sorted(maps.Keys(values)), ", $"))
}

// readParams has the server work out a line of :param, which is as little trusted as any statement.
func (e *Exam) readParams(ctx context.Context, line cyphertext.Statement, into bolt.Params) error {
	plan, err := e.vet(ctx, line, into)
	if err != nil {
		return err
	}
	box := e.newSandbox(&script{scoped: true, seesUnlabelled: cyphertext.Plan(plan).FindsUnlabelled()})
	defer box.close()
	result := &effect{}
	err = box.inTransaction(ctx, func() error {
		_, err := box.send(ctx, line.Text, into, result.sink(), testSize{0, "node", "graph"})
		return err
	})
	if objection, ok := errors.AsType[*bolt.StatementError](err); ok {
		return refuse("the :param on line %d fails: %v", line.Line, objection)
	}
	for _, row := range result.rows {
		values, _ := row[0].(map[string]any)
		maps.Copy(into, values)
	}
	return err
}

// Admit gives the statements of a right script, and the parameters that the grader does not set.
func (e *Exam) Admit(ctx context.Context, statements []cyphertext.Statement) ([]cyphertext.Statement, bolt.Params, error) {
	s, err := e.admit(ctx, statements, tick.UsersParams(e.boards.measured))
	if err != nil {
		return nil, nil, err
	}
	return s.statements, s.params, nil
}
