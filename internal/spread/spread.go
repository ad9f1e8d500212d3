// Package spread answers "what if?" by running a board many times in memory: how far does
// it reach, how fast, and who is at risk? Start at [Question.Run].
package spread

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

// The defaults and the limits of a question.
const (
	usualRuns       = 100
	MostRuns        = 10_000_000
	MostGenerations = 100_000
	// UsualRule is for a question that names none: one live neighbour is enough.
	UsualRule = "threshold:0"
)

// usualGenerations is the most that a run takes, unless the user says otherwise.
func usualGenerations(rule life.Rule) int64 {
	if rules.MustEnd(rule) {
		// This is more than a graph can have nodes, so only a minute chance of infection meets it.
		return 5_000_000
	}
	return 1000
}

// A Question is an ensemble of runs. Run i, from 0, has the random seed RandomSeed + i.
type Question struct {
	// Board is where each run starts, unless Soup gives it cells of its own.
	Board      life.Snapshot
	Soup       func(randomSeed uint64) (life.Cells, error)
	RandomSeed uint64
	Runs       int
	// Generations is the most that a run may take.
	Generations int64
	Reference   life.Reference
}

// IsRandom reports whether its runs can differ.
func (q Question) IsRandom() bool { return q.Soup != nil || q.Board.Rule.Needs().Chance }

// settles reports whether every run goes on to its end, under a rule by which no cell dies.
func (q Question) settles() bool {
	return rules.IsMonotone(q.Board.Rule) && q.Generations >= int64(q.Board.Extent().Area())
}

// CheckLimits refuses too few or too many runs or generations.
func CheckLimits(runs int, generations int64) error {
	switch {
	case runs < 1 || runs > MostRuns:
		return life.Invalidf("the number of runs is %d, but must be from 1 to %s", runs, english.Thousands(MostRuns))
	case generations < 0 || generations > MostGenerations:
		return life.Invalidf("a run of %d generations is not possible; give from 0 to %s", generations, english.Thousands(MostGenerations))
	}
	return nil
}

// Start is the first generation of a run.
func (q Question) Start(run int) (board life.Snapshot, err error) {
	board = q.Board
	randomSeed := q.RandomSeed + uint64(run)
	if board.Rule.Needs().Chance {
		board.RandomSeed = randomSeed
	}
	if q.Soup != nil {
		board.Cells, err = q.Soup(randomSeed)
	}
	return board, err
}

// Run makes all the runs, on every core. All that is added up is whole numbers, so the
// result does not depend on which core made which run.
func (q Question) Run(ctx context.Context) (*Report, error) {
	traits := q.Board.Traits()
	if traits.Immune == nil {
		return q.run(ctx)
	}
	report, err := q.run(wait.Part(ctx, 0, 2))
	if err != nil {
		return nil, err
	}
	traits.Immune = nil
	q.Board = q.Board.WithTraits(traits)
	without, err := q.run(wait.Part(ctx, 1, 2))
	if err != nil {
		return nil, err
	}
	report.WithoutImmunity = &without.Reached
	return report, nil
}

func (q Question) run(ctx context.Context) (*Report, error) {
	edges, err := q.edges()
	if err != nil {
		return nil, err
	}
	first, err := q.Start(0)
	if err != nil {
		return nil, err
	}
	if len(seedsOf(first)) == 0 {
		return nil, life.Refusef(ErrNoSeed, "no %s is alive, so nothing can spread", termsOf(q.Board).Cell)
	}
	runners := q.newRunners(edges, q.Runs)
	slots := newSlots(edges)
	for _, r := range runners {
		r.totals = newTotals(slots)
	}
	sizes := make([]int32, q.Runs)
	err = shareOut(ctx, runners, q.Runs, func(ctx context.Context, r *runner, run int) error {
		ended, err := q.makeRun(ctx, r, run)
		sizes[run] = int32(ended.reached)
		return err
	})
	if err != nil {
		return nil, err
	}
	total := runners[0].totals
	for _, r := range runners[1:] {
		total.add(r.totals)
	}
	report := newReport(q, edges, total, sizes)
	if q.meetsUnaskedEdge(report) {
		return nil, fmt.Errorf("the spread %w", life.ErrEdge)
	}
	if q.Runs == 1 {
		report.MedianLength = int64(len(report.Curve) - 1)
		return report, nil
	}
	runners[0].totals = nil
	median, err := q.makeRun(ctx, runners[0], report.MedianRun)
	report.MedianLength = median.generations
	return report, cmp.Or(err, ctx.Err())
}

// WithUsualLimits has the runs and the generations that suit its board.
func (q Question) WithUsualLimits() Question {
	q.Runs, q.Generations = 1, usualGenerations(q.Board.Rule)
	if q.IsRandom() {
		q.Runs = usualRuns
	}
	return q
}

func (q Question) meetsUnaskedEdge(report *Report) bool {
	wasReached := func(cell life.Cell) bool { return report.Cells[q.Board.Extent().Position(cell)].Risk > 0 }
	return q.Board.StopsAtEdge && q.Board.WatchEdge && slices.ContainsFunc(slices.Collect(q.Board.NearTheEdge()), wasReached)
}

func (q Question) makeRun(ctx context.Context, r *runner, run int) (outcome, error) {
	start, err := q.Start(run)
	if err != nil {
		return outcome{}, err
	}
	return r.run(ctx, life.ListOccupied(start.Cells), start.RandomSeed), nil
}

// edges refuses a board that has no list of them, or whose list would be too long.
func (q Question) edges() (*life.Adjacency, error) {
	if err := spaces.CheckBounded(q.Board, "spread"); err != nil {
		return nil, err
	}
	if rules.TableOf(q.Board.Rule) != nil {
		return nil, life.Unsupportedf(
			"rule %s is a table, under which no state stands for being reached; use tick or analyse",
			q.Board.Rule,
		)
	}
	wired, err := spaces.EdgesOf(q.Board)
	if err != nil {
		return nil, err
	}
	return wired.Adjacency(), nil
}

func (q Question) newRunners(edges *life.Adjacency, tasks int) []*runner {
	runners := make([]*runner, min(tasks, runtime.GOMAXPROCS(0)))
	for i := range runners {
		runners[i] = newRunner(q, edges)
	}
	return runners
}

// shareOut gives each runner one task after another, and reports progress meanwhile.
func shareOut(ctx context.Context, runners []*runner, tasks int, do func(context.Context, *runner, int) error) error {
	var taken atomic.Int64
	group, together := errgroup.WithContext(ctx)
	for _, r := range runners {
		group.Go(func() error {
			for task := int(taken.Add(1)) - 1; task < tasks && together.Err() == nil; task = int(taken.Add(1)) - 1 {
				if err := do(together, r, task); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	wait.Report(ctx, "running", 0, tasks)
	finished := make(chan error)
	go func() { finished <- group.Wait() }()
	for ticks := time.Tick(50 * time.Millisecond); ; {
		select {
		case err := <-finished:
			return err
		case <-ticks:
			wait.Report(ctx, "running", max(0, taken.Load()-int64(len(runners))), int64(tasks))
		}
	}
}
