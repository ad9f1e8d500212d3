package grade

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
)

// A statement is refused if a rollback would not undo it. Both its text and the server's
// plan for it are read, since each shows things that the other does not.

func uncontained(what string) error {
	return refuse("it %s, which a rollback cannot contain; do without that", what)
}

// Inside an expression, a subquery has no operators of its own, and shows only in the details.
var uncontainedInPlans = []struct {
	operator, details *regexp.Regexp
	what              string
}{
	{regexp.MustCompile(`ProcedureCall`), regexp.MustCompile(`(Res|Unres)olved\w*Call\(|CALL[\w.` + "`" + `]+\(`), "calls a procedure"},
	{regexp.MustCompile(`LoadCSV`), regexp.MustCompile(`LOADCSV`), "uses LOAD CSV"},
	{regexp.MustCompile(`Transaction(Foreach|Apply)`), nil, "runs IN TRANSACTIONS"},
	{regexp.MustCompile(`Terminate|Show|Administration`), nil, "is an administration command"},
}

func (g *Grader) vet(ctx context.Context, statement cyphertext.Statement, values bolt.Params) (plan string, err error) {
	// The text comes first, since even planning a statement can create its names.
	if err := vetText(statement.Tokens()); err != nil {
		return "", err
	}
	var explained bolt.Summary
	err = g.Client.Write(ctx, func(t *bolt.Tx) (err error) {
		explained, err = t.Try(ctx, "EXPLAIN\n"+statement.Text, values, bolt.Sink{})
		return err
	})
	if objection, ok := errors.AsType[*bolt.StatementError](err); ok {
		return "", refuse("%s", statement.Explain(objection.Message, 1))
	}
	if err != nil {
		return "", err
	}
	if explained.Schema {
		return "", uncontained("is a schema or administration command")
	}
	return explained.Plan, vetPlan(explained.Plan)
}

func vetPlan(plan string) error {
	operators, details := cyphertext.Plan(plan).Operators(), cyphertext.Plan(plan).Details()
	for _, kind := range uncontainedInPlans {
		if kind.operator.MatchString(operators) || kind.details != nil && kind.details.MatchString(details) {
			return uncontained(kind.what)
		}
	}
	if !strings.Contains(operators, "ProduceResults") {
		return refuse("the server's plan for it cannot be read, so it is not known to be safe")
	}
	return nil
}
