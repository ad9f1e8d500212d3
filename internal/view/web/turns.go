package web

import (
	"context"
	"math"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
)

// turns keep the boards' work apart from a statement in the lab that locks every cell.
// The boards then wait here, where that cannot be taken for an outage.
type turns struct {
	seats *semaphore.Weighted
	// handovers counts how often the lab has taken its turn or given it back, so it is odd meanwhile.
	handovers atomic.Int64
}

const allSeats = math.MaxInt32

func newTurns() *turns { return &turns{seats: semaphore.NewWeighted(allSeats)} }

// share runs a board's work, once the lab has no turn.
func (t *turns) share(ctx context.Context, work func() error) error {
	if err := t.seats.Acquire(ctx, 1); err != nil {
		return err
	}
	defer t.seats.Release(1)
	return work()
}

// takeAll gives the lab its turn.
func (t *turns) takeAll(ctx context.Context) (giveBack func(), err error) {
	if err := t.seats.Acquire(ctx, allSeats); err != nil {
		return nil, err
	}
	t.handovers.Add(1)
	return func() {
		t.handovers.Add(1)
		t.seats.Release(allSeats)
	}, nil
}

// watch returns a test of whether the lab has had a turn since.
func (t *turns) watch() (labHadTurn func() bool) {
	then := t.handovers.Load()
	return func() bool { return then%2 == 1 || t.handovers.Load() != then }
}
