package sim_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/wait"
)

// meddled is an engine that works in short batches, and whose cell [0,0] comes
// alive whenever a generation satisfies strikes.
type meddled struct {
	life.Engine
	strikes func(generation int64) bool
}

type meddledTx struct {
	life.Tx
	strikes func(int64) bool
}

func (m meddled) Update(ctx context.Context, fn func(life.Tx, life.Snapshot) error) error {
	return m.Engine.Update(ctx, func(tx life.Tx, before life.Snapshot) error { return fn(meddledTx{tx, m.strikes}, before) })
}

func (meddledTx) Pace(remaining int64) int64 { return min(remaining, 10) }

func (m meddledTx) Step(ctx context.Context, n int64, _ life.Replay) (board life.Snapshot, err error) {
	for ; n > 0 && err == nil; n-- {
		if board, err = m.Tx.Step(ctx, 1, life.Replay{}); err == nil && m.strikes(board.Generation) {
			board, err = m.Write(ctx, board.With(life.Edit{State: 1}))
		}
	}
	return board, err
}

func runner(t *testing.T, seed life.Snapshot, strikes func(int64) bool) *sim.Runner {
	return &sim.Runner{Engine: meddled{lifetest.Create(t, &memory.Catalog{}, seed), strikes}, Reference: memory.NewStepper}
}

func never(int64) bool { return false }

func TestAPassingMismatchIsTriedAgain(t *testing.T) {
	seed, edits, warnings := lifetest.Gun(t, 40), 1, 0
	r := runner(t, seed, func(generation int64) bool {
		if generation == 20 {
			edits--
		}
		return generation == 20 && edits == 0
	})
	r.Retrying = func(*sim.MismatchError) { warnings++ }
	result, err := r.Run(t.Context(), sim.Goal{Generations: 30})
	lifetest.Must(t, err)
	lifetest.AssertSame(t, result.Board, lifetest.Naive(seed, 30))
	if warnings != 1 || result.Advanced != 30 {
		t.Errorf("got %d warnings and %d generations", warnings, result.Advanced)
	}
}

func TestALastingMismatchIsNarrowedAndNeverStored(t *testing.T) {
	seed := lifetest.Gun(t, 40)
	// The first difference dies out at once, which would mislead a search by halves.
	r := runner(t, seed, func(generation int64) bool { return generation == 12 || generation == 20 })
	result, err := r.Run(t.Context(), sim.Goal{Generations: 30})
	mismatch, ok := errors.AsType[*sim.MismatchError](err)
	if !ok || mismatch.Generation != 12 || mismatch.Got.Diff(mismatch.Want).Population() != 1 || result.Advanced != 10 {
		t.Fatalf("got %v after %d generations", err, result.Advanced)
	}
	lifetest.AssertSame(t, lifetest.Read(t, r.Engine), lifetest.Naive(seed, 10))
}

func TestUntilStableStopsAtTheFirstRepeat(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 0))
	for range 200 {
		seed, bound := lifetest.RandomBoard(t, random, 7), 1+random.Int64N(80)
		seed.Generation = 500
		want, period, seen := seed, int64(0), map[string]int64{}
		for period == 0 && want.Generation < seed.Generation+bound {
			seen[lifetest.Picture(want.Cells)] = want.Generation
			want = lifetest.Naive(want, 1)
			if earlier, ok := seen[lifetest.Picture(want.Cells)]; ok {
				period = want.Generation - earlier
			}
		}
		for _, check := range []sim.Check{sim.CrossChecked, sim.Unchecked} {
			r := runner(t, seed, never)
			r.Check = check
			result, err := r.Run(t.Context(), sim.Goal{Generations: bound, UntilStable: true})
			lifetest.Must(t, err)
			lifetest.AssertSame(t, lifetest.Read(t, r.Engine), want)
			if result.Period != period {
				t.Fatalf("got period %d, want %d", result.Period, period)
			}
		}
	}
}

func TestUntilStableStartsOverWhenSomeoneElseChangesTheBoard(t *testing.T) {
	r := runner(t, lifetest.Board(t, ":T8,6", ".X", "..X", "XXX"), never)
	meddling := wait.Watch(t.Context(), func(progress wait.Progress) {
		if progress.Done == 10 {
			lifetest.Advance(t, r.Engine, 7)
		}
	})
	result, err := r.Run(meddling, sim.Goal{Generations: 1000, UntilStable: true})
	if err != nil || result.Period != 96 || result.Board.Generation != 17+96 {
		t.Errorf("got period %d at generation %d, %v", result.Period, result.Board.Generation, err)
	}
}
