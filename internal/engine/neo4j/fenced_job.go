package neo4j

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/google/uuid"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// heartbeatEvery keeps the lock's connection from being dropped as idle.
const heartbeatEvery = 5 * time.Second

// A fencedJob builds or deletes a board, which is too much for one transaction.
//
// First a status is committed that says that the board is not whole. The job then
// holds the board's lock on one connection, so whoever gets the lock and still
// sees that status knows that the job has lost it, and may take over. The batches
// go over another connection, and each passes the board's fence, which stops them
// once someone has taken over, and lets a batch land only once. Each lane has its own fence.
type fencedJob struct {
	store   *Store
	node    boardNode // as the job found it
	owner   string
	batches [lanes]int // in each lane

	holding   sync.Mutex
	holder    transaction
	heartbeat time.Time
}

// commitUnfinished stores a locked board's properties, with a status that asks for a job.
func (t transaction) commitUnfinished(ctx context.Context, name string, properties params) error {
	if err := t.Exec(ctx, cypher.FenceRaise, params{"board": name, "lanes": lanes}); err != nil {
		return err
	}
	return t.commitBoard(ctx, name, properties)
}

// runJob waits for a board's lock and, if the board is then as wanted, runs work.
func (s *Store) runJob(ctx context.Context, name string, wanted func(boardNode) bool, work func(*fencedJob) error) error {
	j := &fencedJob{store: s, owner: uuid.NewString()}
	var err error
	if j.node, err = j.hold(ctx, name); err != nil {
		return unlessGone(err)
	}
	defer func() { j.holder.Close() }()
	if !wanted(j.node) {
		return nil
	}
	err = s.write(ctx, func(t transaction) error {
		if err := t.Exec(ctx, cypher.FenceTake, params{"board": name, "owner": j.owner}); err != nil {
			return err
		}
		return t.Commit(ctx)
	})
	if err != nil {
		return withoutDoubt(err)
	}
	return work(j)
}

func (j *fencedJob) hold(ctx context.Context, name string) (node boardNode, err error) {
	err = j.store.Client.Retry(ctx, func() error {
		tx, err := j.store.Client.Begin(ctx)
		if err != nil {
			return err
		}
		j.holder = transaction{tx}
		j.heartbeat = time.Now()
		if node, err = j.holder.lockBoard(ctx, name); err != nil {
			tx.Close()
		}
		return err
	})
	return node, err
}

// keepLock takes the lock again if its connection was lost. The fence shows
// whether anyone took over meanwhile.
func (j *fencedJob) keepLock(ctx context.Context) error {
	j.holding.Lock()
	defer j.holding.Unlock()
	if time.Since(j.heartbeat) < heartbeatEvery {
		return nil
	}
	j.heartbeat = time.Now()
	err := j.holder.Exec(ctx, cypher.ServerDescribe, nil)
	if j.store.Client.MayPass(err) {
		j.holder.Close()
		if _, err = j.hold(ctx, j.node.Name()); errors.Is(err, life.ErrNoBoard) {
			return j.takenOver()
		}
	}
	return err
}

func (j *fencedJob) takenOver() error { return life.BoardError(j.node.Name(), life.ErrBoardReplaced) }

func (j *fencedJob) passFence(ctx context.Context, t transaction, lane int) (landed bool, err error) {
	rows, err := t.Run(
		ctx,
		cypher.FencePass,
		params{"board": j.node.Name(), "id": j.node.ID(), "owner": j.owner, "lane": lane, "batch": j.batches[lane]},
	)
	if err != nil {
		return false, err
	}
	t.Settle()
	if len(rows) == 0 {
		return false, j.takenOver()
	}
	return rows[0][0] == true, nil
}

// batch commits one statement about the board, exactly once.
func (j *fencedJob) batch(ctx context.Context, statement cypher.Statement, values params) ([]bolt.Row, error) {
	return j.batchIn(ctx, 0, statement, values)
}

func (j *fencedJob) batchIn(ctx context.Context, lane int, statement cypher.Statement, values params) (rows []bolt.Row, err error) {
	if err := j.keepLock(ctx); err != nil {
		return nil, err
	}
	j.batches[lane]++
	values["board"] = j.node.Name()
	attempts := 0
	err = j.store.write(ctx, func(t transaction) error {
		attempts++
		if attempts > 1 {
			j.holding.Lock()
			j.heartbeat = time.Time{} // the lock may have gone the same way
			j.holding.Unlock()
		}
		if landed, err := j.passFence(ctx, t, lane); landed || err != nil {
			return err
		}
		if rows, err = t.Run(ctx, statement, values); err != nil {
			return err
		}
		return t.Commit(ctx)
	})
	return rows, withoutDoubt(err)
}

// withoutDoubt is for a step after which the board is unfinished either way.
func withoutDoubt(err error) error {
	if unknown, ok := errors.AsType[*bolt.UnknownOutcomeError](err); ok {
		return unknown.Cause
	}
	return err
}

// finish commits last in the transaction that holds the lock, so that no one gets
// in between. If that has to be repeated, done is shown the board of the given
// name, or nil, to say whether the first attempt landed.
func (j *fencedJob) finish(ctx context.Context, name string, done func(boardNode) bool, last func(transaction) error) error {
	j.batches[0]++
	return j.holder.Finish(ctx, func(tx *bolt.Tx) error {
		t := transaction{tx}
		if t != j.holder {
			node, err := t.lockBoard(ctx, name)
			if err = unlessGone(err); err != nil || done(node) {
				return err
			}
			if _, err := t.lockBoard(ctx, j.node.Name()); unlessGone(err) != nil {
				return err
			}
		}
		if _, err := j.passFence(ctx, t, 0); err != nil {
			return err
		}
		if err := t.Exec(ctx, cypher.FenceLower, params{"board": j.node.Name()}); err != nil {
			return err
		}
		if err := last(t); err != nil {
			return err
		}
		return t.Commit(ctx)
	})
}
