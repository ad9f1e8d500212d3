package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/cypher"
)

const (
	// A wait is explained once it has lasted this long, or half the time-out.
	explainWaitAfter = 3 * time.Second
	// After Ctrl-C a COMMIT gets this long to answer, so that its outcome is known.
	commitGrace = 2 * time.Second
)

type params = map[string]any

// transaction is a driver transaction in which every wait has a deadline. The
// driver notices a cancelled context only if it has one.
type transaction struct {
	store   *Store
	session neo4j.SessionWithContext
	tx      neo4j.ExplicitTransaction
	// slack is added to the time-out, for work that is expected to take long.
	slack time.Duration
}

func (s *Store) begin(ctx context.Context, mode neo4j.AccessMode) (*transaction, error) {
	t := &transaction{store: s}
	t.session = s.driver.NewSession(ctx, neo4j.SessionConfig{DatabaseName: s.options.Database, AccessMode: mode})
	err := t.await(ctx, "the server to answer", ErrTimeout, func(ctx context.Context) (err error) {
		if !s.reached.Load() {
			if err := s.connecting.Acquire(ctx, 1); err != nil {
				return err
			}
			defer s.connecting.Release(1)
		}
		t.tx, err = t.session.BeginTransaction(ctx)
		return err
	})
	if err != nil {
		t.close()
		return nil, err
	}
	s.reached.Store(true)
	return t, nil
}

// transact runs fn in a transaction, which is rolled back unless fn commits it.
func (s *Store) transact(ctx context.Context, mode neo4j.AccessMode, fn func(*transaction) error) error {
	t, err := s.begin(ctx, mode)
	if err != nil {
		return err
	}
	defer t.close()
	return fn(t)
}

// write runs one statement in a transaction of its own, without retrying.
func (s *Store) write(ctx context.Context, statement cypher.Statement, values params) (rows [][]any, err error) {
	err = s.transact(ctx, neo4j.AccessModeWrite, func(t *transaction) error {
		if rows, err = t.run(ctx, statement, values); err != nil {
			return err
		}
		return t.commit(ctx)
	})
	return rows, err
}

// read runs fn, which must not commit, until it gets through. It prefers the
// server that takes writes, which is up to date and can lock; where there is
// none, fn runs with writable false.
func (s *Store) read(ctx context.Context, fn func(t *transaction, writable bool) error) error {
	return s.retry(ctx, func() error {
		err := s.transact(ctx, neo4j.AccessModeWrite, func(t *transaction) error { return fn(t, true) })
		if errors.Is(err, ErrReadOnly) {
			return s.transact(ctx, neo4j.AccessModeRead, func(t *transaction) error { return fn(t, false) })
		}
		return err
	})
}

// query runs one statement that only reads.
func (s *Store) query(ctx context.Context, statement cypher.Statement, values params) (rows [][]any, err error) {
	err = s.read(ctx, func(t *transaction, _ bool) error {
		rows, err = t.run(ctx, statement, values)
		return err
	})
	return rows, err
}

func (t *transaction) run(ctx context.Context, statement cypher.Statement, values params) (rows [][]any, err error) {
	err = t.stream(ctx, statement, values, func(row []any) { rows = append(rows, row) })
	return rows, err
}

// exec runs a statement that returns nothing.
func (t *transaction) exec(ctx context.Context, statement cypher.Statement, values params) error {
	return t.stream(ctx, statement, values, func([]any) {})
}

func (t *transaction) stream(ctx context.Context, statement cypher.Statement, values params, each func(row []any)) error {
	if sending := t.store.options.Hooks.Sending; sending != nil {
		sending(statement, values)
	}
	what, late := "the server to answer", ErrTimeout
	if statement == cypher.BoardLock || statement == cypher.BoardClaim {
		what, late = fmt.Sprintf("another client to release board %q", values["board"]), ErrLockTimeout
	}
	return t.await(ctx, what, late, func(ctx context.Context) error {
		result, err := t.tx.Run(ctx, statement.Text(), values)
		if err != nil {
			return err
		}
		for result.Next(ctx) {
			each(result.Record().Values)
		}
		return result.Err()
	})
}

// errInDoubt marks a COMMIT that may or may not have taken effect.
var errInDoubt = errors.New("no answer to COMMIT")

func (t *transaction) commit(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	graceful, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(commitGrace, cancel) })()
	err := t.await(graceful, "the server to commit", ErrTimeout, t.tx.Commit)
	if isAny(err, ErrConnectionLost, ErrTimeout, context.Canceled) {
		return fmt.Errorf("%w: %w", errInDoubt, err)
	}
	return err
}

// close rolls back whatever was not committed.
func (t *transaction) close() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	// If this fails the connection is dropped, which rolls back just as well.
	_ = t.session.Close(ctx)
}

// await gives a driver call its deadline, and explains a long wait to the user.
func (t *transaction) await(ctx context.Context, what string, late error, call func(context.Context) error) error {
	timeout := t.store.options.Timeout
	bounded, cancel := context.WithTimeout(ctx, timeout+t.slack)
	defer cancel()
	explanation := time.AfterFunc(min(explainWaitAfter, timeout/2)+t.slack, func() {
		t.store.notice("waiting up to %s for %s", timeout, what)
	})
	defer explanation.Stop()

	err := call(bounded)
	deadline, _ := bounded.Deadline()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case !time.Now().Before(deadline):
		return fmt.Errorf("%w (waited %s)", late, timeout)
	}
	return classify(err)
}
