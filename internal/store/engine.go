package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// betweenSteps is how long a builder may take from claiming a name to locking it.
const betweenSteps = 1500 * time.Millisecond

// engine runs one stored board.
type engine struct {
	store   *Store
	name    string
	id      string // of the board first found under that name
	found   bool
	planner planner
	receipt receipt
}

// Open returns the engine of a board, ticking by the store's strategy.
func (s *Store) Open(name string) life.Engine { return s.OpenWith(name, s.options.Strategy) }

// OpenWith returns the engine of a board, ticking by the given strategy.
func (s *Store) OpenWith(name string, strategy Strategy) life.Engine { return s.open(name, strategy) }

func (s *Store) open(name string, strategy Strategy) *engine {
	return &engine{store: s, name: name, planner: planner{strategy: strategy}, receipt: receipt{run: uuid.NewString()}}
}

// enter finds the board, whole and still the same one, locking it if it may.
func (e *engine) enter(ctx context.Context, t *transaction, lock bool) (boardNode, life.Snapshot, error) {
	statement := cypher.BoardRead
	if lock {
		statement = cypher.BoardLock
	}
	node, err := t.findBoard(ctx, statement, e.name)
	switch {
	case e.found && (errors.Is(err, life.ErrNoBoard) || err == nil && (node.id() != e.id || !node.ready())):
		return nil, life.Snapshot{}, life.BoardError(e.name, life.ErrBoardReplaced)
	case err != nil:
		return nil, life.Snapshot{}, err
	case !node.ready():
		return nil, life.Snapshot{}, life.BoardError(e.name, ErrHalfBuilt)
	}
	e.id, e.found = node.id(), true
	board, err := node.describe()
	board.Unlocked = !lock
	return node, board, err
}

// onceWhole repeats fn for a moment if the board looks half-built, because a
// builder is without the lock between its two steps.
func onceWhole(ctx context.Context, fn func() error) error {
	var giveUp time.Time
	for {
		err := fn()
		if !errors.Is(err, ErrHalfBuilt) {
			return err
		}
		if giveUp.IsZero() {
			giveUp = time.Now().Add(betweenSteps)
		}
		if time.Now().After(giveUp) {
			return err
		}
		if err := sleep(ctx, betweenSteps/10); err != nil {
			return err
		}
	}
}

// view runs fn with the board held still, where the database allows that.
func (e *engine) view(ctx context.Context, fn func(t *transaction, board life.Snapshot) error) error {
	return onceWhole(ctx, func() error {
		return e.store.read(ctx, func(t *transaction, writable bool) error {
			_, board, err := e.enter(ctx, t, writable)
			if err != nil {
				return err
			}
			return fn(t, board)
		})
	})
}

func (e *engine) Snapshot(ctx context.Context) (now life.Snapshot, err error) {
	err = e.view(ctx, func(t *transaction, board life.Snapshot) error {
		now, err = t.readCells(ctx, board)
		return err
	})
	return now, err
}

func (e *engine) Update(ctx context.Context, fn func(life.Tx, life.Snapshot) error) error {
	e.receipt.next()
	err := onceWhole(ctx, func() error {
		return e.store.retry(ctx, func() error {
			for {
				err := e.store.transact(ctx, neo4j.AccessModeWrite, func(t *transaction) error { return e.attempt(ctx, t, fn) })
				if !errors.Is(err, ErrOutOfMemory) || !e.planner.economise() {
					return err
				}
			}
		})
	})
	if err != nil && e.receipt.inDoubt && !isAny(err, life.ErrBoardReplaced, ErrOutcomeUnknown) {
		return fmt.Errorf("%w: %w", ErrOutcomeUnknown, err)
	}
	return err
}

func (e *engine) attempt(ctx context.Context, t *transaction, fn func(life.Tx, life.Snapshot) error) error {
	e.planner.forgetBatch()
	node, board, err := e.enter(ctx, t, true)
	if err != nil {
		return err
	}
	// With the lock in hand, the transaction that was in doubt has ended one way or the other.
	if landed, err := e.receipt.settle(node); landed || err != nil {
		return err
	}
	if board, err = t.readCells(ctx, board); err != nil {
		return err
	}
	c := &change{transaction: t, planner: &e.planner, board: board}
	if err := fn(c, board); err != nil || !c.dirty {
		return err
	}

	properties := e.receipt.file(node)
	properties["generation"], properties["watchEdge"] = c.board.Generation, c.board.WatchEdge
	if err := t.exec(ctx, cypher.BoardUpdate, params{"board": e.name, "properties": properties}); err != nil {
		return err
	}
	started := time.Now()
	if err := t.commit(ctx); err != nil {
		e.receipt.inDoubt = errors.Is(err, errInDoubt)
		return err
	}
	if ticked := e.store.options.Hooks.Ticked; ticked != nil && c.batch.Generations > 0 {
		c.batch.Board = e.name
		c.batch.Elapsed += time.Since(started)
		ticked(c.batch)
	}
	return nil
}
