package sim

import (
	"context"

	"gol-neo4j/internal/life"
)

// A Change says what a locked board should become.
type Change func(ctx context.Context, tx life.Tx, now life.Snapshot) (want life.Snapshot, err error)

// Edit makes a change in one transaction.
func Edit(ctx context.Context, engine life.Engine, change Change) (before, after life.Snapshot, err error) {
	err = engine.Update(ctx, func(tx life.Tx, now life.Snapshot) error {
		before = now
		want, err := change(ctx, tx, now)
		if err == nil {
			after, err = tx.Become(ctx, want)
		}
		return err
	})
	return before, after, err
}

// ToSeed is the [Change] that puts a board back to its seed.
func ToSeed(ctx context.Context, tx life.Tx, _ life.Snapshot) (life.Snapshot, error) {
	return tx.Checkpoint(ctx, -1)
}

// Reset puts a board back to its seed, and returns it.
func Reset(ctx context.Context, engine life.Engine) (life.Snapshot, error) {
	_, seed, err := Edit(ctx, engine, ToSeed)
	return seed, err
}
