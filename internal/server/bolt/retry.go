package bolt

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/wait"
)

const (
	firstPause   = 20 * time.Millisecond
	longestPause = time.Second
)

// outcome is what the attempts at one Write know of their COMMITs.
type outcome struct {
	inDoubt bool
	// refusal is a COMMIT's failure that repeating it would not mend. The work then
	// runs once more, only to find out whether it took effect all the same.
	refusal error
}

// Write runs fn, which may commit, until it gets through. fn runs again after any
// COMMIT that failed, so it must first look whether its work is already there.
// If that is never found out, the error is an [UnknownOutcomeError].
func (c *Client) Write(ctx context.Context, fn func(*Tx) error) error { return c.write(ctx, nil, fn) }

// Finish is [Client.Write] with this transaction for its first attempt.
func (t *Tx) Finish(ctx context.Context, fn func(*Tx) error) error { return t.client.write(ctx, t, fn) }

func (c *Client) write(ctx context.Context, open *Tx, fn func(*Tx) error) error {
	known := &outcome{}
	err := c.Retry(ctx, func() (err error) {
		t := open
		open = nil
		if t == nil {
			if t, err = c.Begin(ctx); err != nil {
				return err
			}
		}
		defer t.Close()
		t.outcome = known
		err = fn(t)
		if failed, ok := errors.AsType[*commitError](err); ok && !c.MayPass(failed.cause) && !isAny(err, ErrTimeout, context.Canceled) {
			known.refusal = failed.cause
		}
		return err
	})
	if err != nil && known.inDoubt {
		return &UnknownOutcomeError{err}
	}
	return err
}

// Read runs fn, which must not commit, until it gets through. It prefers the
// server that takes writes, which is up to date and can lock; where there is
// none, fn's transaction is not [Tx.Writable].
func (c *Client) Read(ctx context.Context, fn func(*Tx) error) error {
	return c.Retry(ctx, func() error {
		err := c.transact(ctx, neo4j.AccessModeWrite, fn)
		if errors.Is(err, errNotLeader) && c.routes() && !c.isReadOnly(ctx) {
			err = c.transact(ctx, neo4j.AccessModeWrite, fn) // the route was stale
		}
		if isAny(err, ErrReadOnly, ErrNoLeader, ErrMemberUnreachable) {
			return c.transact(ctx, neo4j.AccessModeRead, fn)
		}
		return err
	})
}

// Query returns the rows of one statement that only reads.
func (c *Client) Query(ctx context.Context, statement cypher.Statement, params Params) (rows []Row, err error) {
	err = c.Read(ctx, func(t *Tx) error {
		rows, err = t.Run(ctx, statement, params)
		return err
	})
	return rows, err
}

// Retry runs attempt until it succeeds, fails for good, or has been failing for
// the length of the time-out. Long work retries each of its steps on its own,
// so that every outage gets the whole of that time.
func (c *Client) Retry(ctx context.Context, attempt func() error) error {
	var giveUp time.Time
	var explained string
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		err := attempt()
		if err == nil {
			c.watchdog.gotThrough()
			return nil
		}
		if _, atCommit := errors.AsType[*commitError](err); !atCommit && !c.MayPass(err) {
			return err
		}
		if giveUp.IsZero() {
			giveUp = time.Now().Add(c.options.Timeout)
		}
		if time.Now().After(giveUp) {
			return err
		}
		if lasting := c.lastingCause(ctx, err); lasting != nil {
			return lasting
		}
		if reason := c.reasonToWait(err); reason != explained && reason != "" {
			explained = reason
			c.explain(ctx, wait.Delay{Reason: fmt.Sprintf("%s up to %s", reason, c.options.Timeout), Outage: true})
		}
		if c.options.Retrying != nil {
			c.options.Retrying(c.reasonToWait(err) != "")
		}
		// Clients that collided must not come back in step.
		if err := wait.Sleep(ctx, pause/2+rand.N(pause)); err != nil {
			return err
		}
	}
}

// MayPass reports whether a failure is of a kind that trying again can mend.
func (c *Client) MayPass(err error) bool {
	return isAny(err, ErrTryAgain, ErrConnectionLost, ErrNoLeader, ErrMemberUnreachable, errSilent) ||
		isAny(err, ErrLeaderChanged, ErrOverloaded, ErrLoginService, ErrTemporary) ||
		c.reached.Load() && isAny(err, ErrUnreachable, ErrUnknownHost)
}

// lastingCause looks behind the two failures that only seem as if they may pass.
func (c *Client) lastingCause(ctx context.Context, err error) error {
	switch {
	case errors.Is(err, ErrNoLeader) && c.isReadOnly(ctx):
		return ErrReadOnly
	case errors.Is(err, ErrConnectionLost) && !c.reached.Load():
		return c.encryptionMismatch(ctx)
	}
	return nil
}

func (c *Client) reasonToWait(err error) string {
	for _, kind := range []error{ErrLeaderChanged, ErrOverloaded, ErrLoginService} {
		if errors.Is(err, kind) {
			return kind.Error() + "; waiting"
		}
	}
	switch {
	case errors.Is(err, errSilent):
		return "the connection went silent, though the server answers; trying new ones for"
	case isAny(err, ErrNoLeader, ErrMemberUnreachable):
		return "the database has no leader that can be reached; waiting"
	case !isAny(err, ErrConnectionLost, ErrUnreachable, ErrUnknownHost):
		return ""
	case c.reached.Load():
		return "lost the connection to the server; trying again for"
	}
	return "the server is not ready yet; waiting"
}
