package bolt

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/wait"
)

const (
	// A request is looked into once it has waited this long, or a quarter of the time-out.
	suspectAfter = 5 * time.Second
	// abandonedKept is how many transactions on lost connections are remembered.
	abandonedKept = 16
)

// A watchdog tells a silent connection from a busy server. A firewall that drops
// a connection tells neither end, and to the client that looks just like a long
// statement or a held lock. So the watchdog asks the server, over a connection of
// its own, what the transaction is doing.
type watchdog struct {
	client *Client

	mu sync.Mutex
	// abandoned holds the tags of transactions that the server may still think open.
	abandoned []string
	// streak counts the silences since work last got through. Each doubles the
	// patience, in case the network is only slow.
	streak int
}

// watch returns a context that ends with errSilent if the request will never be answered.
func (w *watchdog) watch(ctx context.Context, t *Tx, r *request) (watched context.Context, stop func()) {
	if w == nil || r.usersStatement {
		return ctx, func() {}
	}
	watched, end := context.WithCancelCause(ctx)
	patience := w.patience()
	// Slack allows for a large answer that has left the server and is still on its way.
	first := time.AfterFunc(patience+t.Slack, func() {
		for watched.Err() == nil {
			if w.isSilent(watched, t, r, patience/5) {
				end(errSilent)
			}
			_ = wait.Sleep(watched, patience) // the loop's condition sees why it ended
		}
	})
	return watched, func() {
		first.Stop()
		end(nil)
	}
}

func (w *watchdog) patience() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	return min(suspectAfter, w.client.options.Timeout/4) << min(w.streak, 8)
}

// isSilent looks twice, since an answer may be on its way during one look.
func (w *watchdog) isSilent(ctx context.Context, t *Tx, r *request, between time.Duration) bool {
	rows := r.rows.Load()
	overdue := func() (overdue bool) {
		err := w.visit(ctx, t.mode, func(visit *Tx) error {
			found, err := visit.Run(ctx, cypher.TransactionBusy, Params{"tag": t.tag})
			if len(found) > 0 {
				overdue = found[0][0] == false || rows > 0
			} else {
				// A server lists only its own transactions, and behind a load balancer this
				// look may have reached another. So it proves nothing about a statement.
				overdue = r.instant
			}
			return err
		})
		return err == nil && overdue && r.rows.Load() == rows
	}
	return overdue() && wait.Sleep(ctx, between) == nil && overdue()
}

// causeOfDelay says what a slow request waits for. It blames another client only on the server's word.
func (w *watchdog) causeOfDelay(ctx context.Context, t *Tx, r *request) string {
	if w == nil || r.locks == "" {
		return r.waitsFor
	}
	var found []Row
	err := w.visit(ctx, t.mode, func(visit *Tx) (err error) {
		found, err = visit.Run(ctx, cypher.TransactionBlocked, Params{"tag": t.tag})
		return err
	})
	switch {
	case err != nil || len(found) == 0:
		return r.waitsFor + ", or for another client to release " + r.locks
	case found[0][0] == true:
		return "another client to release " + r.locks
	}
	return r.waitsFor + "; it is slow, as it is when it has just started"
}

// visit runs fn on a new connection, as the pooled ones may all be silent. It
// first ends abandoned transactions, whose locks this client may be waiting for.
func (w *watchdog) visit(ctx context.Context, mode neo4j.AccessMode, fn func(*Tx) error) error {
	options := w.client.options
	options.Database = w.client.database()
	options.Timeout = suspectAfter
	options.Sending = nil
	options.Notice = nil
	visitor, err := newClient(options)
	if err != nil {
		return err
	}
	defer visitor.Close()
	ctx = wait.Listen(ctx, func(wait.Delay) {})
	w.mu.Lock()
	tags := slices.Clone(w.abandoned)
	w.mu.Unlock()
	return visitor.transact(ctx, mode, func(t *Tx) error {
		if len(tags) > 0 {
			if err := t.Exec(ctx, cypher.TransactionEnd, Params{"tags": tags}); err != nil {
				return err
			}
		}
		return fn(t)
	})
}

// abandon notes a transaction whose connection was given up. After a silence the
// server is known to be there and to think it open, so it is ended at once.
func (w *watchdog) abandon(ctx context.Context, tag string, silent bool) {
	if w == nil {
		return
	}
	w.mu.Lock()
	w.abandoned = append(w.abandoned[max(0, len(w.abandoned)+1-abandonedKept):], tag)
	if silent {
		w.streak++
	}
	w.mu.Unlock()
	if silent {
		w.endAbandoned(ctx)
	}
}

func (w *watchdog) endAbandoned(ctx context.Context) {
	_ = w.visit(ctx, neo4j.AccessModeWrite, func(*Tx) error { return nil }) // the next look tries again
}

func (w *watchdog) gotThrough() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.streak = 0
}
