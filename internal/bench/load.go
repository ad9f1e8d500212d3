package bench

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/store"
)

const (
	// MostClients is as many as a board keeps receipts for, and so can tick exactly once.
	MostClients = store.ReceiptsKept
	// GenerationsPerTick is what a client asks for at a time.
	GenerationsPerTick = 10
)

// ErrNotTheSum means that a board has lost or gained a tick.
var ErrNotTheSum = errors.New("is not the sum of its ticks")

// Load is a number of clients that tick for a time, each as soon as its last tick is done.
type Load struct {
	Clients  int
	Duration time.Duration
	// Shared puts them all on one board.
	Shared bool
}

// A tick is one request of a client.
type tick struct {
	ended            time.Time
	took, lockWait   time.Duration
	commits, retries int
	lockWaits        int
}

type loadedBoard struct {
	seed life.Snapshot
	// askers is how many clients hold its lock or have asked for it.
	askers, ticks atomic.Int64
}

// client has connections of its own, as a separate program would.
type client struct {
	life.Engine
	board   *loadedBoard
	current tick
	queued  bool
	done    []tick
	outages []time.Time
}

// Update notes whether another client is ahead in the queue for the lock.
func (c *client) Update(ctx context.Context, fn func(life.Tx, life.Snapshot) error) error {
	c.queued = c.board.askers.Add(1) > 1
	defer c.board.askers.Add(-1)
	err := c.Engine.Update(ctx, fn)
	if err == nil {
		c.current.commits++
	}
	return err
}

func (c *client) hooks() store.Hooks {
	return store.Hooks{
		Ticked: func(batch store.Batch) {
			if c.queued {
				c.current.lockWaits, c.current.lockWait = c.current.lockWaits+1, c.current.lockWait+batch.Locking
			}
		},
		Retrying: func(outage bool) {
			if c.current.retries++; outage {
				c.outages = append(c.outages, time.Now())
			}
		},
	}
}

// RunLoad puts a load on the plan's first workload and strategy. It proves the
// boards right, and removes them however it ends.
func (p *Plan) RunLoad(ctx context.Context, load Load) (_ *LoadResult, err error) {
	seed, err := p.Workloads[0].seed(boardName())
	if err == nil {
		err = p.Strategies[0].Check(seed.Rule)
	}
	var boards []*loadedBoard
	defer func() {
		for i, board := range boards {
			left := p.remove(ctx, board.seed.Board)
			if left != nil && i < len(boards)-1 { // which would each wait out the same failure
				left = fmt.Errorf("%w, and so are those up to %s", left, boards[len(boards)-1].seed.Board)
			}
			if err = errors.Join(err, left); left != nil {
				return
			}
		}
	}()
	clients := make([]*client, load.Clients)
	for i := 0; i < len(clients) && err == nil; i++ {
		if i == 0 || !load.Shared {
			board := &loadedBoard{seed: seed}
			board.seed.Board = fmt.Sprint(seed.Board, "-", i+1)
			boards = append(boards, board)
			err = p.Store.Create(ctx, board.seed, false)
		}
		clients[i] = &client{board: boards[len(boards)-1]}
	}
	if err != nil {
		return nil, err
	}
	start := time.Now().Add(p.WarmUp)
	group, together := errgroup.WithContext(ctx)
	for _, c := range clients {
		group.Go(func() error { return p.drive(together, c, start, load.Duration) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	result := summarise(clients, start, load)
	result.Workload, result.Board, result.Strategy = p.Workloads[0].Name, seed.Summary().Size(), p.Strategies[0].String()
	for _, board := range boards {
		if err := p.prove(ctx, board); err != nil {
			return nil, err
		}
		result.BoardsProved, result.GenerationsProved = result.BoardsProved+1, result.GenerationsProved+board.ticks.Load()*GenerationsPerTick
	}
	return result, nil
}

// drive lets the last tick finish, so that each is known to have landed. At least one is measured.
func (p *Plan) drive(ctx context.Context, c *client, start time.Time, duration time.Duration) error {
	s, err := p.Connect(c.hooks())
	if err != nil {
		return err
	}
	defer s.Close()
	c.Engine = s.OpenWith(c.board.seed.Board, p.Strategies[0])
	runner := sim.Runner{Engine: c, Reference: p.Reference}
	for len(c.done) == 0 || time.Since(start) < duration {
		began := time.Now()
		p.Progress("under load", int64(max(0, began.Sub(start))), int64(duration))
		c.current = tick{}
		if _, err := runner.Run(ctx, sim.Goal{Generations: GenerationsPerTick}); err != nil {
			return err
		}
		c.board.ticks.Add(1)
		if c.current.ended, c.current.took = time.Now(), time.Since(began); c.current.ended.After(start) {
			c.done = append(c.done, c.current)
		}
	}
	return nil
}

// prove compares a board with its seed, run for as many generations as the clients were told had landed.
func (p *Plan) prove(ctx context.Context, board *loadedBoard) error {
	stored, err := p.Store.Open(board.seed.Board).Snapshot(ctx)
	if err != nil {
		return err
	}
	want, reference := board.ticks.Load()*GenerationsPerTick, p.Reference(board.seed)
	reference.Step(want)
	if wrong := stored.Cells.Diff(reference.Cells()).Population(); stored.Generation != want || wrong > 0 {
		return fmt.Errorf("%w: it is at generation %d where the clients ticked %d, and %d of its cells differ",
			life.BoardError(stored.Board, ErrNotTheSum), stored.Generation, want, wrong)
	}
	return nil
}
