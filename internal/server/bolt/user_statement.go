package bolt

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// This file runs statements that a user wrote.

// StatementError is the server's objection to a user's statement.
type StatementError struct {
	// Title is the last part of Neo4j's code, such as SyntaxError.
	Title, Message string
}

func (e *StatementError) Error() string { return e.Message }

// statementFault finds a failure that is the statement's fault, and not the server's.
func statementFault(err error) error {
	refusal, ok := errors.AsType[*neo4j.Neo4jError](err)
	if !ok {
		return nil
	}
	switch refusal.Title() {
	case "StackOverFlowError":
		return &StatementError{refusal.Title(), ErrStackOverflow.Error() + "; nest it less deeply"}
	case "Terminated", "LockClientStopped", "TransactionTimedOut", "TransactionTimedOutClientConfiguration", "TransactionCommitFailed":
		return nil
	}
	if refusal.Classification() == "TransientError" {
		return nil
	}
	kind := kindOfRefusal(refusal)
	if kind != nil && !isAny(kind, ErrTooOld, ErrWrongType, ErrConstraint) && refusal.Category() != "Statement" &&
		refusal.Category() != "Schema" {
		return nil
	}
	return &StatementError{refusal.Title(), strings.TrimSpace(refusal.Msg)}
}

// A Sink takes a result as it arrives. Either function may be nil.
type Sink struct {
	Columns func([]string) error
	Row     func(Row) error
}

// Summary is what the server says of a statement that has run.
type Summary struct {
	// Changes counts what was done, by names such as "nodes created", in a fixed order.
	Changes []Change
	// NodesAdded and RelationshipsAdded are those created less those deleted.
	NodesAdded, RelationshipsAdded int
	NodesCreated                   int
	// Writes is set for a statement that may change data, even after EXPLAIN.
	Writes bool
	// Plan is the server's own drawing, after EXPLAIN or PROFILE.
	Plan string
	// Hits are the database hits, after PROFILE.
	Hits int64
	// Schema is set for a schema or administration command.
	Schema bool
	// Notices are the server's warnings and advice, such as that a label does not exist.
	Notices []string
}

// Change counts one kind of thing done.
type Change struct {
	Count      int
	Noun, Verb string
}

func summarise(s neo4j.ResultSummary) Summary {
	c := s.Counters()
	summary := Summary{
		NodesAdded: c.NodesCreated() - c.NodesDeleted(), RelationshipsAdded: c.RelationshipsCreated() - c.RelationshipsDeleted(),
		NodesCreated: c.NodesCreated(),
		Writes:       s.StatementType() == neo4j.StatementTypeReadWrite || s.StatementType() == neo4j.StatementTypeWriteOnly,
		Schema:       s.StatementType() == neo4j.StatementTypeSchemaWrite,
		Changes: slices.DeleteFunc([]Change{
			{c.NodesCreated(), "node", "created"},
			{c.NodesDeleted(), "node", "deleted"},
			{c.RelationshipsCreated(), "relationship", "created"},
			{c.RelationshipsDeleted(), "relationship", "deleted"},
			{c.PropertiesSet(), "value", "set"},
			{c.LabelsAdded(), "label", "added"},
			{c.LabelsRemoved(), "label", "removed"},
			{c.IndexesAdded() + c.ConstraintsAdded(), "schema rule", "added"},
			{c.IndexesRemoved() + c.ConstraintsRemoved(), "schema rule", "removed"},
			{c.SystemUpdates(), "system update", "made"},
		}, func(change Change) bool { return change.Count == 0 }),
	}
	for _, notification := range s.Notifications() {
		// That an index is there already is what IF NOT EXISTS expects.
		if notification.RawCategory() != "SCHEMA" {
			summary.Notices = append(summary.Notices, notification.Description())
		}
	}
	// The drawing is the only whole plan: the driver's tree repeats one side of a fork in place of the other.
	if plan := s.Plan(); plan != nil {
		summary.Plan, _ = plan.Arguments()["string-representation"].(string)
	}
	if profile := s.Profile(); profile != nil {
		summary.Plan, _ = profile.Arguments()["string-representation"].(string)
		for open := []neo4j.ProfiledPlan{profile}; len(open) > 0; open = append(open[1:], open[0].Children()...) {
			summary.Hits += open[0].DbHits()
		}
	}
	return summary
}

// Try runs a user's statement in this transaction. The time-out applies to each
// wait for rows, so a slow sink does no harm.
func (t *Tx) Try(ctx context.Context, text string, params Params, sink Sink) (Summary, error) {
	return t.pull(ctx, sink, func(ctx context.Context) (neo4j.ResultWithContext, error) { return t.tx.Run(ctx, text, params) })
}

func (t *Tx) pull(ctx context.Context, sink Sink, run func(context.Context) (neo4j.ResultWithContext, error)) (summary Summary, err error) {
	const rowsPerWait = 500
	var result neo4j.ResultWithContext
	var columns []string
	await := func(call func(context.Context) error) error {
		return t.await(ctx, &request{waitsFor: "the statement to answer", late: ErrTimeout, usersStatement: true}, call)
	}
	err = await(func(ctx context.Context) (err error) {
		if result, err = run(ctx); err == nil {
			columns, err = result.Keys()
		}
		return err
	})
	if err == nil && sink.Columns != nil {
		err = sink.Columns(columns)
	}
	for more := true; more && err == nil; {
		var rows []Row
		err = await(func(ctx context.Context) error {
			for len(rows) < rowsPerWait && result.Next(ctx) {
				rows = append(rows, result.Record().Values)
			}
			if more = len(rows) == rowsPerWait; more || result.Err() != nil {
				return result.Err()
			}
			whole, err := result.Consume(ctx)
			if err == nil {
				summary = summarise(whole)
			}
			return err
		})
		for i := 0; i < len(rows) && err == nil && sink.Row != nil; i++ {
			err = sink.Row(rows[i])
		}
	}
	return summary, err
}

// Terminate has the server end a transaction whose statement was given up.
func (t *Tx) Terminate(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*closeTimeout)
	defer cancel()
	t.client.watchdog.abandon(ctx, t.tag, false)
	t.client.watchdog.endAbandoned(ctx)
}

// ReadOnce runs a user's statement in a transaction that the server keeps from writing.
func (c *Client) ReadOnce(ctx context.Context, text string, params Params, sink Sink) (Summary, error) {
	var t *Tx
	err := c.Retry(ctx, func() error {
		bookmarks, err := c.latestWrite(ctx)
		if err != nil {
			return err
		}
		t, err = c.begin(ctx, neo4j.AccessModeRead, bookmarks...)
		return err
	})
	if err != nil {
		return Summary{}, err
	}
	defer t.Close()
	return t.Try(ctx, text, params, sink)
}

// WriteOnce runs a user's statement in a transaction of its own, which it may split
// with IN TRANSACTIONS. Nothing could tell whether it landed, so it is never repeated.
func (c *Client) WriteOnce(ctx context.Context, text string, params Params, sink Sink) (Summary, error) {
	if err := c.Write(ctx, func(*Tx) error { return nil }); err != nil { // which waits for a server that is starting
		return Summary{}, err
	}
	t := c.newTx(ctx, neo4j.AccessModeWrite)
	defer t.Close()
	summary, err := t.pull(ctx, sink, func(ctx context.Context) (neo4j.ResultWithContext, error) {
		return t.session.Run(ctx, text, params, neo4j.WithTxMetadata(Params{"tag": t.tag}))
	})
	_, refused := errors.AsType[*StatementError](err)
	if err != nil && !refused && !isAny(err, ErrReadOnly, ErrNoLeader, ErrQuota, ErrOutOfMemory) {
		return summary, &UnknownOutcomeError{err}
	}
	return summary, err
}

var committedBatches = regexp.MustCompile(`\(Transactions committed: (\d+)\)`)

// CommittedBatches reads, from the failure of a statement that has IN TRANSACTIONS, how
// many of its batches had been committed. They stay so.
func CommittedBatches(err error) (batches int, known bool) {
	if objection, ok := errors.AsType[*StatementError](err); ok {
		switch objection.Title {
		case "SyntaxError", "SemanticError", "ParameterMissing":
			known = true // unless the message says otherwise, it never ran
		}
	}
	if match := committedBatches.FindStringSubmatch(err.Error()); match != nil {
		batches, _ = strconv.Atoi(match[1]) // it is digits
		known = true
	}
	return batches, known
}
