package neo4j

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// cleanUpGrace is how long an interrupted build may spend removing itself.
const cleanUpGrace = 2 * time.Second

// Create makes the board that seed describes. One that it replaces stays whole until the new one is.
func (s *Store) Create(ctx context.Context, seed life.Snapshot, replace bool) error {
	return s.Fork(ctx, history.Start(seed), seed.Board, replace)
}

// Copy makes a board with the cells, generation, seed and past of another, and returns it.
func (s *Store) Copy(ctx context.Context, from, to string, replace bool) (life.Snapshot, error) {
	past, err := s.Open(from).Past(ctx)
	if slices.ContainsFunc(past.Checkpoints, func(c life.Checkpoint) bool { return c.NumberedAsNow }) && err == nil {
		var timeline *history.Timeline
		if timeline, err = history.Read(ctx, past, s.options.Reference); err == nil {
			past = timeline.Until(past.Now) // since a copy does not keep the coordinates that Bloom stored
		}
	}
	past.Now.Board, past.Now.Recording = to, false
	if err == nil {
		err = s.Fork(ctx, past, to, replace)
	}
	return past.Now, err
}

// Fork makes a board that has this past. It is not recorded.
func (s *Store) Fork(ctx context.Context, past life.Past, name string, replace bool) error {
	seed, now := past.Seed, past.Now
	seed.Board, now.Board, now.Recording = name, name, false
	if err := errors.Join(life.CheckName(seed.Board), seed.Space.Check(seed.Rule, s.Limit()), layout.CheckTable(seed.Rule)); err != nil {
		return err
	}
	// Only an endless board can be over the limit by now.
	if int64(layout.Of(now).Usage().Nodes) > s.Limit().Cells {
		return life.Invalidf(
			"the pattern and the cells around it are over the limit of %s cells %s; use a smaller one, or the in-memory engine",
			english.Thousands(s.Limit().Cells),
			s.Limit().Where,
		)
	}
	if err := s.EnsureSchema(ctx, seed.Rule); err != nil {
		return err
	}
	c := &creation{store: s, seed: seed, now: now, past: past, replace: replace, id: uuid.NewString()}
	for !c.done {
		if err := c.attempt(ctx); err != nil {
			return c.abandon(ctx, err)
		}
	}
	return nil
}

type creation struct {
	store     *Store
	seed, now life.Snapshot
	past      life.Past
	replace   bool
	id        string

	// buildingAs is the name under which a half-built board may be stored: the board's
	// own, or that of its draft.
	buildingAs string
	done       bool
}

func (c *creation) whole() params {
	properties := withLastWrite(wholeProperties(c.seed, c.now, c.id), c.id, c.past.LastWrite)
	properties["recording"], properties["firstShape"], properties["firstShapeOf"] = nil, nil, nil
	if c.past.FirstShape != nil {
		properties["firstShape"], properties["firstShapeOf"] = c.past.FirstShape, c.id
	}
	return properties
}

// conclude gives the node of the board's name its properties, and all that hangs on it.
func (c *creation) conclude(ctx context.Context, t transaction, properties params) error {
	if err := layout.Of(c.now).WriteTable(ctx, t.Tx); err != nil {
		return err
	}
	return t.replacePast(ctx, c.seed.Board, c.id, properties, c.past.Checkpoints)
}

// attempt ends with neither an error nor done if something was in the way that is now gone.
func (c *creation) attempt(ctx context.Context) error {
	name := c.seed.Board
	var beside bool
	err := c.store.write(ctx, func(t transaction) (err error) {
		beside, err = c.claimName(ctx, t)
		return err
	})
	if err == nil && beside {
		err = c.store.write(ctx, func(t transaction) error { return c.claimDraft(ctx, t) })
	}
	switch {
	case errors.Is(err, ErrHalfReplaced):
		return c.store.completeReplacement(ctx, name)
	case err != nil || c.done:
		return err
	}
	return c.store.runJob(ctx, c.buildingAs, boardNode.HalfBuilt, func(j *fencedJob) error { return c.build(ctx, j) })
}

// claimName reserves the board's name, unless a whole board has it. That one is
// reseeded if it can be, and else the new one must be built beside it.
func (c *creation) claimName(ctx context.Context, t transaction) (beside bool, err error) {
	name := c.seed.Board
	node, isNew, err := t.claimBoard(ctx, name, c.now)
	switch {
	case err != nil:
		return false, err
	case node.Ready() && node.ID() == c.id: // an earlier attempt's COMMIT landed after all
		c.done = true
		return false, nil
	case isNew:
		node = nil
	case node.HalfBuilt():
	case !c.replace:
		return false, life.BoardError(name, life.ErrBoardExists)
	case node.Status() == layout.StatusReplacing:
		return false, ErrHalfReplaced
	default:
		if c.done, err = c.reseed(ctx, t, node); c.done || err != nil {
			return false, err
		}
		beside = true
	}
	if err := t.refuseObstacles(ctx, name, node); err != nil {
		return false, err
	}
	if node.ID() != c.id {
		if err := c.checkQuota(ctx, t, node, beside); err != nil || beside {
			return beside, err
		}
	}
	c.buildingAs = name
	return false, t.commitUnfinished(ctx, name, shapeProperties(c.now, c.id, layout.StatusBuilding))
}

// claimBoard locks the board of that name, first making its node if the name is free.
func (t transaction) claimBoard(ctx context.Context, name string, shape life.Snapshot) (node boardNode, isNew bool, err error) {
	provisional := uuid.NewString()
	values := params{"board": name, "properties": shapeProperties(shape, provisional, layout.StatusBuilding)}
	if _, err := t.Lock(ctx, lockName(name), cypher.BoardClaim, values); err != nil {
		return nil, false, err
	}
	node, err = t.lockBoard(ctx, name)
	if errors.Is(err, life.ErrNoBoard) {
		return nil, false, bolt.ErrTryAgain // it was deleted between the two statements
	}
	return node, node.ID() == provisional, err
}

// reseed replaces a board in one transaction, if its graph is already the right one.
func (c *creation) reseed(ctx context.Context, t transaction, node boardNode) (done bool, err error) {
	old, unreadable := node.Describe()
	if unreadable != nil || node["recording"] != nil || !layout.SameGraph(old, c.seed) {
		return false, nil
	}
	found, err := layout.Of(old).Inspect(ctx, t.Tx, node)
	if err != nil || !found.Whole() {
		return false, err
	}
	old.Cells = found.Cells
	if err := layout.Of(old).Settle(ctx, t.Tx, true); err != nil {
		return false, err
	}
	if err := layout.Of(old).WriteCells(ctx, t.Tx, c.now.Cells); err != nil {
		return false, err
	}
	if err = c.conclude(ctx, t, c.whole()); err == nil {
		err = t.Commit(ctx)
	}
	return err == nil, err
}

func (c *creation) build(ctx context.Context, j *fencedJob) error {
	name := c.seed.Board
	if c.buildingAs != name {
		if inUse, err := j.holder.isSuccessor(ctx, j.node); inUse || err != nil {
			return err // another client's replacement got in between, and must be completed first
		}
	}
	if _, err := j.deleteCells(ctx); err != nil {
		return err
	}
	if err := j.createCells(ctx, c.now, "building "+name); err != nil {
		return err
	}
	landed := func(node boardNode) bool { return node.ID() == c.id && !node.HalfBuilt() }
	err := j.finish(ctx, name, landed, func(t transaction) error {
		if c.buildingAs != name {
			return c.promoteDraft(ctx, t)
		}
		return c.conclude(ctx, t, c.whole())
	})
	c.done = err == nil
	if c.done && c.buildingAs != name {
		if err := c.store.completeReplacement(ctx, name); err != nil {
			return fmt.Errorf("%w; %w", err, life.BoardError(name, ErrHalfReplaced))
		}
	}
	return err
}

// abandon removes what a failed build stored, and says how that went.
func (c *creation) abandon(ctx context.Context, cause error) error {
	name := c.seed.Board
	if c.buildingAs == "" || c.done || errors.Is(cause, bolt.ErrOutcomeUnknown) || errors.Is(cause, life.ErrBoardExists) ||
		errors.Is(cause, life.ErrBoardReplaced) {
		return cause
	}
	if ctx.Err() != nil {
		c.store.notice("removing the partly built board, for up to %s", cleanUpGrace)
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), cleanUpGrace)
		defer cancel()
	}
	hopeless := c.store.Client.MayPass(cause) || errors.Is(cause, bolt.ErrTimeout) || errors.Is(cause, bolt.ErrLockTimeout)
	removed := !hopeless && c.store.Discard(ctx, c.buildingAs) == nil
	switch {
	case c.buildingAs == name && removed:
		return fmt.Errorf("%w; the partly built board was removed", cause)
	case c.buildingAs == name:
		return fmt.Errorf("%w; %w", cause, life.BoardError(name, ErrHalfBuilt))
	case removed:
		return fmt.Errorf("%w; board %q was kept, and the partly built one was removed", cause, name)
	}
	return fmt.Errorf(
		"%w; board %q was kept, and the partly built one is listed as %q until the next replacement or repair",
		cause,
		name,
		c.buildingAs,
	)
}
