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

// cleanUpGrace is how long an interrupted build may spend removing itself.
const cleanUpGrace = 2 * time.Second

// Create makes the board that seed describes.
//
// A build is too large for one transaction, so it takes two steps. The first
// commits the status "building". The second holds the board's lock on one
// connection while it builds on another. Whoever gets the lock and still sees
// that status therefore knows that the builder is gone.
func (s *Store) Create(ctx context.Context, seed life.Snapshot, replace bool) error {
	if err := errors.Join(life.CheckName(seed.Board), seed.Topology.Check(seed.Rule, s.Limit())); err != nil {
		return err
	}
	if err := s.EnsureSchema(ctx); err != nil {
		return err
	}
	c := &creation{store: s, seed: seed, replace: replace, id: uuid.NewString()}
	err := s.retry(ctx, func() error {
		err := s.transact(ctx, neo4j.AccessModeWrite, func(t *transaction) error { return c.claim(ctx, t) })
		if err != nil || c.done {
			return err
		}
		return s.transact(ctx, neo4j.AccessModeWrite, func(t *transaction) error { return c.build(ctx, t) })
	})
	if err != nil && c.claimed && !isAny(err, errInDoubt, life.ErrBoardExists) {
		return c.abandon(ctx, err)
	}
	return unknownIfInDoubt(err)
}

type creation struct {
	store   *Store
	seed    life.Snapshot
	replace bool
	id      string

	claimed  bool // a half-built board may be stored
	done     bool
	oldCells int // in the board being replaced, for progress
}

func (c *creation) claim(ctx context.Context, t *transaction) error {
	name := c.seed.Board
	node, err := t.claimBoard(ctx, c.seed, c.id)
	switch {
	case err != nil:
		return err
	case node.ready() && node.id() == c.id: // an earlier attempt's COMMIT landed after all
		c.done = true
		return nil
	case node.ready() && !c.replace:
		return life.BoardError(name, life.ErrBoardExists)
	case node.ready():
		if c.done, err = c.reseed(ctx, t, node); c.done || err != nil {
			return err
		}
	case node.id() == c.id && !c.claimed:
		if err := t.refuseOrphans(ctx, name); err != nil {
			return err
		}
	}
	if !c.claimed {
		if err := c.checkQuota(ctx, t, node); err != nil {
			return err
		}
	}
	if node.id() != c.id {
		c.oldCells = node.area()
	}
	err = t.commitBoard(ctx, name, shapeProperties(c.seed, c.id, statusBuilding))
	c.claimed = c.claimed || err == nil || errors.Is(err, errInDoubt)
	return err
}

// claimBoard locks the board of that name, first making its node with this id if the name is free.
func (t *transaction) claimBoard(ctx context.Context, seed life.Snapshot, id string) (boardNode, error) {
	values := params{"board": seed.Board, "properties": shapeProperties(seed, id, statusBuilding)}
	if err := t.exec(ctx, cypher.BoardClaim, values); err != nil {
		return nil, err
	}
	node, err := t.lockBoard(ctx, seed.Board)
	if errors.Is(err, life.ErrNoBoard) {
		return nil, errTryAgain // it was deleted between the two statements
	}
	return node, err
}

// refuseOrphans is for a name that was free: cells that carry it are not ours to take or clear unasked.
func (t *transaction) refuseOrphans(ctx context.Context, name string) error {
	_, hasCells, err := t.liveCells(ctx, name)
	if err == nil && hasCells {
		return life.BoardError(name, ErrOrphans)
	}
	return err
}

// reseed replaces a board in one transaction, if its graph is already the right one.
func (c *creation) reseed(ctx context.Context, t *transaction, node boardNode) (done bool, err error) {
	old, unreadable := node.describe()
	if unreadable == nil && old.Topology == c.seed.Topology && old.Rule.Neighbourhood == c.seed.Rule.Neighbourhood {
		found, err := t.survey(ctx, old)
		if err != nil || !found.Whole() {
			return false, err
		}
		if err := t.writeCells(ctx, old.Board, found.live, c.seed.Cells); err != nil {
			return false, err
		}
		err = t.publish(ctx, c.seed, c.id)
		return err == nil, err
	}
	return false, nil
}

func (c *creation) build(ctx context.Context, holder *transaction) error {
	name := c.seed.Board
	node, err := holder.lockBoard(ctx, name)
	if errors.Is(err, life.ErrNoBoard) || err == nil && node.ready() {
		return errTryAgain // another client got in between the two steps
	}
	if err != nil {
		return err
	}
	job := &bulkJob{holder: holder, board: name}
	if err := job.deleteCells(ctx, c.oldCells); err != nil {
		return err
	}
	if err := job.createCells(ctx, c.seed); err != nil {
		return err
	}
	return holder.publish(ctx, c.seed, c.id)
}

// abandon removes what a failed build stored, and says how that went.
func (c *creation) abandon(ctx context.Context, cause error) error {
	if ctx.Err() != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), cleanUpGrace)
		defer cancel()
	}
	if !c.store.isOutage(cause) && !isAny(cause, ErrTimeout, ErrLockTimeout) && c.store.Discard(ctx, c.seed.Board) == nil {
		return fmt.Errorf("%w; the partly built board was removed", cause)
	}
	return fmt.Errorf("%w; %w", cause, life.BoardError(c.seed.Board, ErrHalfBuilt))
}
