package bolt

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/wait"
)

const (
	// A wait is explained once it has lasted this long, or half the time-out.
	explainWaitAfter = 3 * time.Second
	// After Ctrl-C a COMMIT gets this long to answer, so that its outcome is known.
	commitGrace = 2 * time.Second
)

// Tx is a transaction in which every wait has a deadline. The driver notices a
// cancelled context only if it has one.
type Tx struct {
	// Slack is added to the time-out, for work that is expected to take long.
	Slack time.Duration

	client  *Client
	mode    neo4j.AccessMode
	tag     string
	session neo4j.SessionWithContext
	tx      neo4j.ExplicitTransaction
	outcome *outcome // of the Write that this is an attempt at
}

// Begin opens a transaction on the server that takes writes, without retrying.
// The caller ends it with [Tx.Finish] or [Tx.Close].
func (c *Client) Begin(ctx context.Context) (*Tx, error) { return c.begin(ctx, neo4j.AccessModeWrite) }

// newTx prepares a transaction that sees at least what the bookmarks stand for.
func (c *Client) newTx(ctx context.Context, mode neo4j.AccessMode, after ...string) *Tx {
	t := &Tx{client: c, mode: mode, tag: fmt.Sprintf("%s/%d", c.id, c.transactions.Add(1)), outcome: &outcome{}}
	t.session = c.driver.NewSession(
		ctx,
		neo4j.SessionConfig{DatabaseName: c.database(), AccessMode: mode, Bookmarks: after, BookmarkManager: &routeCounter{}},
	)
	return t
}

func (c *Client) begin(ctx context.Context, mode neo4j.AccessMode, after ...string) (*Tx, error) {
	t := c.newTx(ctx, mode, after...)
	err := t.await(ctx, &request{waitsFor: "the server to answer", late: ErrTimeout, instant: true}, func(ctx context.Context) (err error) {
		if !c.reached.Load() {
			if err := c.connecting.Acquire(ctx, 1); err != nil {
				return err
			}
			defer c.connecting.Release(1)
		}
		t.tx, err = t.session.BeginTransaction(ctx, neo4j.WithTxMetadata(Params{"tag": t.tag}))
		return err
	})
	if err == nil || isAny(err, ErrMemberUnreachable, ErrNoLeader) {
		c.reached.Store(true)
	}
	if err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// transact runs fn once, in a transaction that is rolled back unless fn commits it.
func (c *Client) transact(ctx context.Context, mode neo4j.AccessMode, fn func(*Tx) error) error {
	t, err := c.begin(ctx, mode)
	if err != nil {
		return err
	}
	defer t.Close()
	return fn(t)
}

// Writable reports whether the transaction may write, and so take locks.
func (t *Tx) Writable() bool { return t.mode == neo4j.AccessModeWrite }

// Run returns all rows of a statement.
func (t *Tx) Run(ctx context.Context, statement cypher.Statement, params Params) (rows []Row, err error) {
	err = t.Stream(ctx, statement, params, func(row Row) { rows = append(rows, row) })
	return rows, err
}

// Exec runs a statement that returns nothing.
func (t *Tx) Exec(ctx context.Context, statement cypher.Statement, params Params) error {
	return t.Stream(ctx, statement, params, func(Row) {})
}

// Stream hands over a statement's rows as they arrive.
func (t *Tx) Stream(ctx context.Context, statement cypher.Statement, params Params, each func(Row)) error {
	return t.send(ctx, &request{waitsFor: "the server to answer", late: ErrTimeout}, statement, params, each)
}

// Lock is Run for a statement that waits for a lock on what is named.
func (t *Tx) Lock(ctx context.Context, named string, statement cypher.Statement, params Params) (rows []Row, err error) {
	r := &request{waitsFor: "the server to answer", locks: named, late: ErrLockTimeout}
	err = t.send(ctx, r, statement, params, func(row Row) { rows = append(rows, row) })
	return rows, err
}

func (t *Tx) send(ctx context.Context, r *request, statement cypher.Statement, params Params, each func(Row)) error {
	if sending := t.client.options.Sending; sending != nil {
		sending(statement, params)
	}
	return t.await(ctx, r, func(ctx context.Context) error {
		result, err := t.tx.Run(ctx, statement.Text(), params)
		if err != nil {
			return err
		}
		for result.Next(ctx) {
			r.rows.Add(1)
			each(result.Record().Values)
		}
		if err := result.Err(); err != nil {
			return err
		}
		summary, err := result.Consume(ctx)
		if err == nil && summary.Database() != nil {
			t.client.learnHome(summary.Database().Name())
		}
		return err
	})
}

// Commit ends the transaction. Whatever its error, it may have taken effect: a
// cluster can report a failure for a change that a new leader then keeps.
func (t *Tx) Commit(ctx context.Context) error {
	t.Settle() // or the work would not have been done again
	if err := errors.Join(ctx.Err(), t.outcome.refusal); err != nil {
		return err
	}
	graceful, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(commitGrace, cancel) })()
	if err := t.await(graceful, &request{waitsFor: "the server to commit", late: ErrTimeout, instant: true}, t.tx.Commit); err != nil {
		t.outcome.inDoubt = true
		return &commitError{err}
	}
	return nil
}

// Settle says that what this transaction has locked and read shows whether an
// earlier attempt's COMMIT took effect.
func (t *Tx) Settle() { t.outcome.inDoubt = false }

// Close rolls back whatever was not committed.
func (t *Tx) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	_ = t.session.Close(ctx) // if this fails the connection is dropped, which rolls back just as well
}

// request is one wait for the server.
type request struct {
	waitsFor string
	// locks names what the statement locks, if anything.
	locks string
	late  error
	// instant is set if a healthy server has no reason to take long.
	instant bool
	// usersStatement is set for a user's statement, whose faults are its own and whose rows may come at any pace.
	usersStatement bool
	rows           atomic.Int64 // that have arrived
}

// await gives a driver call its deadline, explains a long wait to the user, and
// gives the call up if its connection turns out to be silent.
func (t *Tx) await(ctx context.Context, r *request, call func(context.Context) error) error {
	c := t.client
	deadline := time.Now().Add(c.options.Timeout + t.Slack)
	bounded, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	explanation := time.AfterFunc(min(explainWaitAfter, c.options.Timeout/2)+t.Slack, func() {
		cause := c.watchdog.causeOfDelay(bounded, t, r)
		delay := wait.Delay{Reason: fmt.Sprintf("waiting up to %s for %s", c.options.Timeout, cause), WaitsFor: cause}
		switch {
		case errors.Is(bounded.Err(), context.Canceled): // the answer has come meanwhile
		case r.locks == "" && c.saidSlow.Swap(true):
			wait.Explain(ctx, delay) // long work has many slow answers, and one notice is enough
		default:
			c.explain(ctx, delay)
		}
	})
	defer explanation.Stop()
	watched, stopWatching := c.watchdog.watch(bounded, t, r)
	defer stopWatching()

	err := call(watched)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(context.Cause(watched), errSilent):
		err = errSilent
	case r.usersStatement && statementFault(err) != nil:
		return statementFault(err)
	case !time.Now().Before(deadline):
		err = fmt.Errorf("%w (waited %s)", r.late, c.options.Timeout)
	default:
		err = classify(err, c.routes())
	}
	if isAny(err, ErrTimeout, ErrLockTimeout, ErrConnectionLost) {
		c.watchdog.abandon(ctx, t.tag, errors.Is(err, errSilent))
	}
	return err
}
