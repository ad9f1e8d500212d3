package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// Delete removes a board, whole or not, in the same two steps as [Store.Create].
// It also removes cells that name a board whose own node is gone.
func (s *Store) Delete(ctx context.Context, name string) error {
	if err := life.CheckName(name); err != nil {
		return err
	}
	var marked string // the id of the board that is being deleted
	started := false
	err := s.retry(ctx, func() error {
		return s.transact(ctx, neo4j.AccessModeWrite, func(t *transaction) error {
			node, err := t.lockBoard(ctx, name)
			switch {
			case errors.Is(err, life.ErrNoBoard) && started:
				return nil
			case errors.Is(err, life.ErrNoBoard):
				return t.markOrphans(ctx, name)
			case err != nil, started && node.id() != marked:
				return err
			}
			marked, started = node.id(), true
			return t.commitBoard(ctx, name, params{"status": statusDeleting})
		})
	})
	if err != nil {
		return unknownIfInDoubt(err)
	}
	if err := s.Discard(ctx, name); err != nil {
		return fmt.Errorf("%w; %w", err, life.BoardError(name, ErrHalfBuilt))
	}
	return nil
}

// markOrphans gives cells whose board is gone a node to be deleted under.
func (t *transaction) markOrphans(ctx context.Context, name string) error {
	_, hasCells, err := t.liveCells(ctx, name)
	if err != nil {
		return err
	}
	if !hasCells {
		return life.BoardError(name, life.ErrNoBoard)
	}
	properties := params{"formatVersion": FormatVersion, "status": statusDeleting}
	if err := t.exec(ctx, cypher.BoardClaim, params{"board": name, "properties": properties}); err != nil {
		return err
	}
	return t.commit(ctx)
}

// Discard removes a board that is not whole. A whole one, which another client
// must have built meanwhile, is left alone.
func (s *Store) Discard(ctx context.Context, name string) error {
	return s.retry(ctx, func() error {
		return s.transact(ctx, neo4j.AccessModeWrite, func(holder *transaction) error {
			node, err := holder.lockBoard(ctx, name)
			if errors.Is(err, life.ErrNoBoard) {
				return nil
			}
			if err != nil || node.ready() {
				return err
			}
			job := &bulkJob{holder: holder, board: name}
			if err := job.deleteCells(ctx, node.area()); err != nil {
				return err
			}
			if err := holder.exec(ctx, cypher.BoardDelete, params{"board": name}); err != nil {
				return err
			}
			return holder.commit(ctx)
		})
	})
}
