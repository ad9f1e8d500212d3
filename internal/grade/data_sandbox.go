package grade

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// A DataScript builds a teacher's test graph.
type DataScript struct {
	Name       string
	Statements []cyphertext.Statement
}

// The largest test graph that is rebuilt a dozen times in a few seconds.
const mostDataNodes, mostDataRelationships = 5000, 25_000

// A dataSandbox is a transaction that is never committed, in which one graph after another is built, and scripts take turns.
type dataSandbox struct {
	*sandbox
	// undirected are the types whose direction does not count.
	undirected []string
	// standing is the graph that is there, if nothing has changed it.
	standing *dataset
}

// newDataSandbox hides as much as any of the scripts needs. The time that it allows is that of the judged one.
func (e *Exam) newDataSandbox(judged *script, others ...*script) *dataSandbox {
	shared := &script{listsRelationships: true, planning: judged.planning, seesUnlabelled: judged.seesUnlabelled}
	for _, other := range others {
		shared.seesUnlabelled = shared.seesUnlabelled || other.seesUnlabelled
	}
	box := &dataSandbox{sandbox: e.newSandbox(shared)}
	for _, statement := range e.Model {
		box.undirected = append(box.undirected, statement.MergedWithNoArrow()...)
	}
	return box
}

// An attempt is what a script did on a graph. If it failed, nothing else is known.
type attempt struct {
	outcome
	after   dataset
	hits    int64
	failure string
}

func (s *dataSandbox) attempt(ctx context.Context, run *script, graph *dataset) (a attempt, err error) {
	s.statements, s.params = run.statements, run.params
	var result *effect
	err = s.inTransaction(ctx, func() (err error) {
		if err := s.build(ctx, graph); err != nil {
			return err
		}
		if result, err = s.run(ctx, nil, graph.size()); err != nil {
			return err
		}
		a.after, err = s.observe(ctx, *graph, result)
		return err
	})
	if objection, failed := errors.AsType[*bolt.StatementError](err); failed {
		return attempt{failure: objection.Message}, nil
	} else if err != nil {
		return a, err
	}
	a.outcome, a.hits = rowsOf(result, s.name), result.hits
	after := a.after
	a.changed, a.graph = result.changed, func(strict strictness) []string {
		return after.lines(func(value any) string { return strict.text(normalised(value, s.name)) }, s.undirected)
	}
	return a, nil
}

func (s *dataSandbox) build(ctx context.Context, graph *dataset) error {
	if s.standing == graph && s.cells != nil {
		return nil
	}
	values := graph.blueprint()
	values["old"] = append([]any{}, s.cells...)
	rows, err := s.tx.Run(ctx, cypher.CheckGraph, values)
	if err == nil {
		s.standing, s.cells = graph, rows[0][0].([]any)
	}
	return err
}

// observe gives the graph as a run has left it.
func (s *dataSandbox) observe(ctx context.Context, before dataset, result *effect) (dataset, error) {
	if result.nodesAdded > 4*mostDataNodes || result.relationshipsAdded > 4*mostDataRelationships {
		const many = "it adds %s and %s, which are too many to compare"
		return before, refuse(many, english.Count(result.nodesAdded, "node"), english.Count(result.relationshipsAdded, "relationship"))
	}
	found, err := s.findCreated(ctx)
	switch {
	case err != nil:
		return before, err
	case len(found) != len(before.nodes)+result.nodesAdded:
		return before, bolt.ErrTryAgain // another client has added nodes, which are not hidden
	case !result.changed:
		return before, nil
	}
	s.standing, s.cells = nil, found
	read, err := s.read(ctx, nil)
	return datasetOf(read), err
}

// load runs a teacher's script on an empty database, and reads what it has built.
func (e *Exam) load(ctx context.Context, data DataScript) (dataset, error) {
	const patience = 160 * time.Second
	script, err := e.planInTime(ctx, data.Statements, nil, patience)
	var built attempt
	if err == nil {
		script.seesUnlabelled = true
		box := e.newDataSandbox(script)
		box.spent, box.allowed = 0, patience
		defer box.close()
		built, err = box.attempt(ctx, script, &dataset{})
	}
	refusal, isRefused := errors.AsType[*RefusalError](err)
	switch graph := built.after; {
	case isRefused:
		built.failure = refusal.Reason
	case err != nil:
		return graph, err
	case built.failure != "":
	case len(graph.nodes) == 0:
		built.failure = "it creates no node; name a script of CREATE or MERGE statements"
	case len(graph.nodes) > mostDataNodes || len(graph.links) > mostDataRelationships:
		const large = "it is over the limit of %s nodes and %s relationships; use a part of it"
		built.failure = fmt.Sprintf(large, english.Thousands(mostDataNodes), english.Thousands(mostDataRelationships))
	default:
		return graph, nil
	}
	return dataset{}, life.Invalidf("the data in %s cannot be used: %s", data.Name, built.failure)
}
