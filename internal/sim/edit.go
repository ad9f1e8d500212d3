package sim

import (
	"cmp"
	"context"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// A Change says what a locked board should become.
type Change func(ctx context.Context, tx life.Tx, now life.Snapshot) (want life.Snapshot, err error)

// Edit makes a change in one transaction.
func Edit(ctx context.Context, engine life.Engine, change Change) (before, after life.Snapshot, err error) {
	err = engine.Update(ctx, func(tx life.Tx, now life.Snapshot) error {
		before = now
		want, err := change(ctx, tx, now)
		if err == nil {
			after, err = tx.Write(ctx, want)
		}
		return err
	})
	return before, after, err
}

// ToSeed is the [Change] that puts a board back to its seed.
func ToSeed(ctx context.Context, tx life.Tx, _ life.Snapshot) (life.Snapshot, error) {
	return tx.Seed(ctx)
}

// Reset puts a board back to its seed, and returns it.
func Reset(ctx context.Context, engine life.Engine) (life.Snapshot, error) {
	_, seed, err := Edit(ctx, engine, ToSeed)
	return seed, err
}

// A Wire is an edge to add or to cut. On a directed board it leads From one cell To the other.
type Wire struct {
	From, To life.Cell
	// Weight is nil for the usual one, which is 1.
	Weight *float64
}

// Rewiring is the [Change] that joins two cells or cuts them apart. choose is told
// whether they are joined, and says whether they should be.
func Rewiring(find func(life.Space) (Wire, error), choose func(joined bool) bool) Change {
	return func(ctx context.Context, tx life.Tx, _ life.Snapshot) (life.Snapshot, error) {
		board, err := tx.ReadEdges(ctx)
		if err != nil {
			return board, err
		}
		wire, err := find(board.Space)
		if err != nil {
			return board, err
		}
		wired, err := spaces.EdgesOf(board)
		if err != nil {
			return board, err
		}
		size, adjacency := wired.Bounds(), wired.Adjacency()
		edge := life.Edge{A: int32(size.Position(wire.From)), B: int32(size.Position(wire.To)), Weight: 1}
		if wire.Weight != nil {
			edge.Weight = *wire.Weight
		}
		were := len(adjacency.Between(edge)) > 0
		joined := choose(were)
		switch {
		case wire.Weight != nil && !adjacency.Weighted:
			return board, life.Invalidf("board %q has no weights; leave the weight out", board.Board)
		case joined && wire.From == wire.To:
			return board, life.Invalidf("cell %s cannot be its own neighbour; name two cells", wired.Label(wire.From))
		case joined == were:
			return board, nothingToRewire(wired, wire, were)
		}
		board.Space = wired.Rewire(adjacency.With(edge, joined))
		return board, cmp.Or(life.CheckWeight(edge.Weight), rules.CheckWeights(board.Rule, []life.Edge{edge}))
	}
}

func nothingToRewire(space life.Wired, wire Wire, joined bool) error {
	fact := "cells %s and %s are not neighbours"
	switch directed := space.Adjacency().Directed; {
	case directed && joined:
		fact = "a relationship leads from %s to %s already"
	case directed:
		fact = "no relationship leads from %s to %s"
	case joined:
		fact = "cells %s and %s are neighbours already"
	}
	return life.Invalidf(fact+", so nothing was changed", space.Label(wire.From), space.Label(wire.To))
}

// KeepWiring is the [Change] that accepts the relationships as they are stored.
func KeepWiring(ctx context.Context, tx life.Tx, _ life.Snapshot) (life.Snapshot, error) {
	return tx.ReadEdges(ctx)
}
