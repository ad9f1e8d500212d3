package neo4j

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/google/uuid"

	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/wait"
)

// betweenSteps is how long a builder may take from claiming a name to locking it.
const betweenSteps = 1500 * time.Millisecond

// engine runs one stored board.
type engine struct {
	store    *Store
	name     string
	id       string // of the board first found under that name
	found    bool
	planner  tick.Pacer
	receipt  receipt
	recorder history.Recorder
	node     boardNode // as last entered
	warned   bool      // of the quota
	allSet   bool      // every cell was seen to have its alive

	// A board's own edges are read once, and again when they are replaced or something goes wrong.
	wired    life.Wired
	wiringID string
}

// Open returns the engine of a board, ticking by the store's strategy.
func (s *Store) Open(name string) life.Engine { return s.OpenWith(name, s.options.Strategy) }

// OpenWith returns the engine of a board, ticking by the given strategy.
func (s *Store) OpenWith(name string, strategy tick.Choice) life.Engine {
	return s.open(name, strategy)
}

func (s *Store) open(name string, strategy tick.Choice) *engine {
	return &engine{store: s, name: name, planner: strategy.NewPacer(), receipt: receipt{run: uuid.NewString()}}
}

// enter finds the board, whole and still the same one, locking it if it may.
func (e *engine) enter(ctx context.Context, t transaction) (boardNode, life.Snapshot, error) {
	find := t.lockBoard
	if !t.Writable() {
		find = t.findBoard
	}
	node, err := find(ctx, e.name)
	switch {
	case e.found && unlessGone(err) == nil && (node == nil || node.ID() != e.id || node.HalfBuilt()):
		err = life.BoardError(e.name, life.ErrBoardReplaced)
	case err != nil:
	case node.HalfBuilt():
		err = life.BoardError(e.name, ErrHalfBuilt)
	case node.Status() == layout.StatusReplacing:
		err = life.BoardError(e.name, ErrHalfReplaced)
	case !node.Ready():
		err = node.Wrong("status")
	}
	if err != nil {
		return nil, life.Snapshot{}, err
	}
	e.id = node.ID()
	e.found = true
	e.node = node
	board, err := node.Describe()
	board.Unlocked = !t.Writable()
	if err == nil && node.HasOwnEdges() {
		wiringID := node.Text("wiringId") + node.Text("rule") // which says what traits the cells have
		if e.wired == nil || e.wiringID != wiringID {
			e.wired, err = layout.Of(board).ReadEdges(ctx, t.Tx)
		}
		board.Space = e.wired
		e.wiringID = wiringID
	}
	return node, board, err
}

// readCells looks at every cell on first use, and otherwise only at those that the index leads to.
func (e *engine) readCells(ctx context.Context, t transaction, board life.Snapshot) (life.Snapshot, error) {
	if !e.allSet {
		if err := layout.Of(board).CheckAllSet(ctx, t.Tx); err != nil {
			return board, err
		}
		e.allSet = true
	}
	return t.readCells(ctx, board)
}

// onceWhole repeats fn for a moment if the board looks half-built, because a
// job is without the lock before it starts. It completes an interrupted replacement.
func (e *engine) onceWhole(ctx context.Context, fn func() error) error {
	var giveUp time.Time
	for {
		cached := e.wired != nil
		err := fn()
		if err != nil {
			e.wired, e.allSet = nil, false
		}
		if cached && errors.Is(err, layout.ErrDamaged) {
			continue // a cell may only have been moved or added by hand
		}
		if errors.Is(err, ErrHalfReplaced) {
			if failure := e.store.completeReplacement(ctx, e.name); failure != nil {
				return fmt.Errorf("%w; %w", failure, err)
			}
			continue
		}
		if !errors.Is(err, ErrHalfBuilt) {
			return err
		}
		if giveUp.IsZero() {
			giveUp = time.Now().Add(betweenSteps)
		}
		if time.Now().After(giveUp) {
			return err
		}
		if err := wait.Sleep(ctx, betweenSteps/10); err != nil {
			return err
		}
	}
}

// view runs fn with the board held still, where the database allows that.
func (e *engine) view(ctx context.Context, fn func(t transaction, board life.Snapshot) error) error {
	return e.onceWhole(ctx, func() error {
		return e.store.read(ctx, func(t transaction) error {
			_, board, err := e.enter(ctx, t)
			if err != nil {
				return err
			}
			return fn(t, board)
		})
	})
}

func (e *engine) Snapshot(ctx context.Context) (now life.Snapshot, err error) {
	err = e.view(ctx, func(t transaction, board life.Snapshot) error {
		now, err = e.readCells(ctx, t, board)
		return err
	})
	return now, err
}

// Picture returns a board, and what [layout.Layout.Picture] gives for the same generation.
func (s *Store) Picture(ctx context.Context, name string) (now life.Snapshot, text string, err error) {
	e := s.open(name, tick.Auto)
	err = e.view(ctx, func(t transaction, board life.Snapshot) error {
		if now, err = e.readCells(ctx, t, board); err != nil {
			return err
		}
		text, err = layout.Of(now).Picture(ctx, t.Tx)
		return err
	})
	return now, text, err
}

func (e *engine) Update(ctx context.Context, fn func(life.Tx, life.Snapshot) error) error {
	e.receipt.next()
	return e.onceWhole(ctx, func() error {
		for {
			err := e.store.write(ctx, func(t transaction) error { return e.attempt(ctx, t, fn) })
			tooMuch := errors.Is(err, bolt.ErrOutOfMemory) || errors.Is(err, bolt.ErrQuota) || errors.Is(err, life.ErrOutgrown)
			if !tooMuch || errors.Is(err, bolt.ErrOutcomeUnknown) || !e.planner.Economise() {
				return err
			}
		}
	})
}

func (e *engine) attempt(ctx context.Context, t transaction, fn func(life.Tx, life.Snapshot) error) error {
	e.planner.ForgetBatch()
	asked := time.Now()
	node, board, err := e.enter(ctx, t)
	if err != nil {
		return err
	}
	locking := time.Since(asked)
	// With the lock in hand, the transaction that was in doubt has ended one way or the other.
	if landed, err := e.receipt.settle(node); landed || err != nil {
		return err
	}
	wasAllSet := e.allSet
	if board, err = e.readCells(ctx, t, board); err != nil {
		return err
	}
	last := lastWriteOf(node)
	editedByHand := !e.recorder.Begin(last, board)
	if editedByHand && wasAllSet { // a live cell that seems to have died may have lost its alive
		if err := layout.Of(board).CheckAllSet(ctx, t.Tx); err != nil {
			return err
		}
	}
	c := &boardTx{
		transaction: t, planner: e.planner, recorder: &e.recorder,
		cells: layout.Of(board).Allocator(t.Tx, e.store.options.Reference, e.store.Limit()),
		node:  node, began: board, editedByHand: editedByHand,
		board: board, properties: params{},
		treeAt: last.Generation, treeIsStale: editedByHand,
	}
	if err := fn(c, board); err != nil || !c.dirty {
		return err
	}
	if err := e.conclude(ctx, c); err != nil {
		return err
	}
	started := time.Now()
	if err := t.Commit(ctx); err != nil {
		e.receipt.inDoubt = true
		return err
	}
	if ticked := e.store.options.Hooks.Ticked; ticked != nil && c.batch.Generations > 0 {
		c.batch.Board, c.batch.Locking = e.name, locking
		c.batch.Elapsed += time.Since(started)
		ticked(c.batch)
	}
	return nil
}

// conclude writes what goes with a change: its generation, its receipt and its checkpoints.
func (e *engine) conclude(ctx context.Context, c *boardTx) error {
	if err := c.cells.Release(ctx, c.board, c.properties); err != nil {
		return err
	}
	if c.board.Recording {
		if err := e.warnOfQuota(ctx, c.transaction); err != nil {
			return err
		}
	}
	maps.Copy(c.properties, e.receipt.file(c.node))
	c.properties["generation"] = c.board.Generation
	c.properties["watchEdge"] = c.board.WatchEdge
	return c.writePast(ctx, e.name, e.id, withLastWrite(c.properties, e.id, e.recorder.LastWrite), e.recorder.DiscardFrom, e.recorder.Added)
}
