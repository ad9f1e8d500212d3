package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/wait"
)

const (
	// MostClients is as many as a board keeps receipts for, and so can tick exactly once.
	MostClients = neo4j.ReceiptsKept
	// GenerationsPerTick is what a client asks for at a time.
	GenerationsPerTick = 10
)

// ErrNotTheSum means that a board has lost or gained a tick.
var ErrNotTheSum = errors.New("is not the sum of its ticks")

// Load is a number of clients that tick for a time, each as soon as its last tick is done.
type Load struct {
	Clients int
	// Duration is that of all the plan's repeats together.
	Duration time.Duration
	// Shared puts them all on one board.
	Shared bool
	// UntilSteady lets the warm-up go on past the plan's, until the rate has stopped rising.
	UntilSteady bool
}

// A repeat is one run of the load from the boards' seeds.
type repeat struct {
	start time.Time
	// ticks are in the order of their ends.
	ticks []request
}

func (r repeat) elapsed() time.Duration { return r.ticks[len(r.ticks)-1].ended.Sub(r.start) }

func (r repeat) rates() Rates { return ratesOf(r.ticks, r.elapsed()) }

// loadTest is a load on its boards.
type loadTest struct {
	*Plan
	Load
	boards  []*loadedBoard
	outages outageLog
	// keeper resets and proves the boards.
	keeper  *neo4j.Store
	clients []*client
	proved  int64 // generations
}

// RunLoad puts a load on the plan's first workload and strategy. It proves the
// boards right after each repeat, and removes them however it ends.
func (p *Plan) RunLoad(ctx context.Context, load Load) (_ *LoadResult, err error) {
	seed, err := p.Workloads[0].Seed(boardName())
	if err != nil {
		return nil, err
	}
	if err := p.Strategies[0].Check(seed.Rule); err != nil {
		return nil, err
	}
	l := &loadTest{Plan: p, Load: load}
	defer func() { err = errors.Join(err, l.removeBoards(ctx)) }()
	defer l.disconnect()
	if err := l.setUp(ctx, seed); err != nil {
		return nil, err
	}
	warmUp, err := l.warmUp(ctx)
	if err != nil {
		return nil, err
	}
	repeats := make([]repeat, p.Repeats)
	for i := range repeats {
		task := fmt.Sprintf("under load, repeat %d of %d", i+1, len(repeats))
		if repeats[i], err = l.repeat(ctx, task, load.Duration/time.Duration(len(repeats))); err != nil {
			return nil, err
		}
	}
	result := summarise(repeats, l.outages.times, load)
	result.Workload = p.Workloads[0].Name
	result.Board = seed.Summary().Size()
	result.Strategy = p.Strategies[0].String()
	result.WarmUp = warmUp
	result.BoardsProved = len(l.boards)
	result.GenerationsProved = l.proved
	return result, nil
}

func (l *loadTest) setUp(ctx context.Context, seed life.Snapshot) (err error) {
	if l.keeper, err = l.Connect(neo4j.Hooks{Retrying: l.outages.note}); err != nil {
		return err
	}
	for i := range l.Clients {
		if i == 0 || !l.Shared {
			board := &loadedBoard{seed: seed}
			board.seed.Board = fmt.Sprint(seed.Board, "-", i+1)
			l.boards = append(l.boards, board)
			if err := l.keeper.Create(ctx, board.seed, false); err != nil {
				return err
			}
		}
		c := &client{board: l.boards[len(l.boards)-1], outages: &l.outages}
		if c.store, err = l.Connect(c.hooks()); err != nil {
			return err
		}
		l.clients = append(l.clients, c)
	}
	return nil
}

func (l *loadTest) disconnect() {
	if l.keeper != nil {
		l.keeper.Close()
	}
	for _, c := range l.clients {
		c.store.Close()
	}
}

func (l *loadTest) removeBoards(ctx context.Context) error {
	for i, board := range l.boards {
		left := l.remove(ctx, board.seed.Board)
		if left != nil && i < len(l.boards)-1 { // which would each wait out the same failure
			return fmt.Errorf("%w, and so are those up to %s", left, l.boards[len(l.boards)-1].seed.Board)
		}
		if left != nil {
			return left
		}
	}
	return nil
}

// repeat starts from the seeds, so that every repeat has the same work to do.
func (l *loadTest) repeat(ctx context.Context, task string, duration time.Duration) (repeat, error) {
	for _, board := range l.boards {
		if _, err := sim.Reset(ctx, l.keeper.Open(board.seed.Board)); err != nil {
			return repeat{}, err
		}
		board.ticks.Store(0)
	}
	r := repeat{start: time.Now()}
	progress := func() { wait.Report(ctx, task, int64(time.Since(r.start)), int64(duration)) }
	group, together := errgroup.WithContext(ctx)
	for _, c := range l.clients {
		group.Go(func() error { return c.drive(together, l.Plan, r.start.Add(duration), progress) })
	}
	if err := group.Wait(); err != nil {
		return repeat{}, err
	}
	for _, c := range l.clients {
		r.ticks = append(r.ticks, c.done...)
	}
	slices.SortFunc(r.ticks, func(a, b request) int { return a.ended.Compare(b.ended) })
	for _, board := range l.boards {
		if err := l.prove(ctx, board); err != nil {
			return repeat{}, err
		}
	}
	l.proved += int64(len(r.ticks)) * GenerationsPerTick
	return r, nil
}

// prove compares a board with its seed, run for as many generations as the clients were told had landed.
func (l *loadTest) prove(ctx context.Context, board *loadedBoard) error {
	stored, err := l.keeper.Open(board.seed.Board).Snapshot(ctx)
	if err != nil {
		return err
	}
	want := board.ticks.Load() * GenerationsPerTick
	reference := l.Reference(board.seed)
	reference.Step(want)
	if wrong := stored.Cells.Diff(reference.Cells()).Population(); stored.Generation != want || wrong > 0 {
		return fmt.Errorf("%w: it is at generation %d where the clients ticked %d, and %d of its cells differ",
			life.BoardError(stored.Board, ErrNotTheSum), stored.Generation, want, wrong)
	}
	return nil
}
