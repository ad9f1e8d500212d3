// Package bench measures a server on workloads whose every result is cross-checked. Start at [Workloads].
package bench

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/view/render"
	"gol-neo4j/internal/wait"
)

// ErrBoardLeft means that the benchmark could not remove its board.
var ErrBoardLeft = errors.New("is left over from the benchmark")

// Plan is what to measure, and with what.
type Plan struct {
	Workloads []Workload
	// Strategies are compared with the classic one.
	Strategies []tick.Choice
	Repeats    int
	// WarmUp is how long each workload is repeated, at least once, before it is measured.
	WarmUp time.Duration
	// WholeBaseline runs every generation of the classic strategy, and not a sample.
	WholeBaseline bool

	// Store keeps the boards. Each measured run connects anew, as a command would.
	Store     *neo4j.Store
	Connect   func(neo4j.Hooks) (*neo4j.Store, error)
	Reference life.Reference
}

// Result is one strategy's times on one workload.
type Result struct {
	Workload string `json:"workload"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	// A graph has these, and no width or height.
	Nodes       int    `json:"nodes,omitempty"`
	Edges       int    `json:"edges,omitempty"`
	Generations int64  `json:"generations"`
	Strategy    string `json:"strategy"`

	MedianSeconds        float64 `json:"medianSeconds"`
	MinSeconds           float64 `json:"minSeconds"`
	MaxSeconds           float64 `json:"maxSeconds"`
	GenerationsPerSecond float64 `json:"generationsPerSecond"`
	RatioToClassic       float64 `json:"ratioToClassic"`
	// SetUpSeconds is what it took to make the board, or to reseed that of the workload before.
	SetUpSeconds float64 `json:"setUpSeconds"`
	// Sampled says that the times were scaled up from some of the generations.
	Sampled bool `json:"sampled"`
}

// Run measures the plan on a board of its own, which it removes however it ends.
func (p *Plan) Run(ctx context.Context) (results []Result, err error) {
	board := boardName()
	defer func() { err = errors.Join(err, p.remove(ctx, board)) }()
	for _, workload := range p.Workloads {
		started := time.Now()
		first, err := workload.Seed(board)
		if err != nil {
			return nil, err
		}
		if err := p.Store.Create(ctx, first, true); err != nil {
			return nil, err
		}
		measured, err := (&trial{Plan: p, Workload: workload, first: first, built: time.Since(started)}).run(ctx)
		if err != nil {
			return nil, fmt.Errorf("workload %s: %w", workload.Name, err)
		}
		results = append(results, measured...)
	}
	return results, nil
}

func boardName() string { return "bench-" + strings.ToLower(rand.Text()[:8]) }

func (p *Plan) remove(ctx context.Context, board string) error {
	if err := p.Store.Delete(context.WithoutCancel(ctx), board); err != nil && !errors.Is(err, life.ErrNoBoard) {
		return fmt.Errorf("%w (%w)", life.BoardError(board, ErrBoardLeft), err)
	}
	return nil
}

// trial is one workload on its board.
type trial struct {
	*Plan
	Workload
	first life.Snapshot
	built time.Duration
}

// run takes the strategies in turn within each repeat, so that a change in the
// machine's speed falls on all of them alike.
func (t *trial) run(ctx context.Context) ([]Result, error) {
	strategies := append([]tick.Choice{tick.Classic}, slices.DeleteFunc(slices.Clone(t.Strategies), func(s tick.Choice) bool {
		return s == tick.Classic || s.Check(t.first.Rule) != nil
	})...)
	seconds := make([][]float64, len(strategies))
	warmAt := time.Now().Add(t.WarmUp)
	for warming := true; len(seconds[0]) < t.Repeats; warming = warming && time.Now().Before(warmAt) {
		for i, strategy := range strategies {
			wait.Report(ctx, "measuring "+t.Name, int64(len(seconds[i])*len(strategies)+i), int64(t.Repeats*len(strategies)))
			elapsed, err := t.measure(ctx, strategy)
			if err != nil {
				return nil, err
			}
			if !warming {
				seconds[i] = append(seconds[i], elapsed.Seconds())
			}
		}
	}
	points, length := t.samples()
	shape := t.first.Summary()
	results := make([]Result, len(strategies))
	for i, strategy := range strategies {
		typical := median(seconds[i])
		results[i] = Result{
			Workload:             t.Name,
			Width:                shape.Width,
			Height:               shape.Height,
			Nodes:                shape.Nodes,
			Edges:                shape.Edges,
			SetUpSeconds:         t.built.Seconds(),
			Generations:          t.Generations,
			Strategy:             strategy.String(),
			MedianSeconds:        typical,
			MinSeconds:           slices.Min(seconds[i]),
			MaxSeconds:           slices.Max(seconds[i]),
			GenerationsPerSecond: float64(t.Generations) / typical,
			RatioToClassic:       median(seconds[0]) / typical,
			Sampled:              strategy == tick.Classic && points*length < t.Generations,
		}
	}
	return results, nil
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func (t *trial) measure(ctx context.Context, strategy tick.Choice) (time.Duration, error) {
	if _, err := sim.Reset(ctx, t.Store.Open(t.first.Board)); err != nil {
		return 0, err
	}
	if strategy == tick.Classic {
		return t.baseline(ctx)
	}
	started := time.Now()
	s, err := t.Connect(neo4j.Hooks{})
	if err != nil {
		return 0, err
	}
	defer s.Close()
	board, err := t.advance(ctx, s, strategy, t.Generations)
	if err == nil {
		err = render.Draw(board).Text(io.Discard)
	}
	return time.Since(started), err
}

func (t *trial) advance(ctx context.Context, s *neo4j.Store, strategy tick.Choice, n int64) (life.Snapshot, error) {
	runner := sim.Runner{Engine: s.OpenWith(t.first.Board, strategy), Reference: t.Reference}
	result, err := runner.Run(ctx, sim.Goal{Generations: n})
	return result.Board, err
}

// The baseline is sampled at points spread over the run, as its cost changes with the population.
const samplePoints, cellsPerSample = 4, 40_000

// samples says at how many points the baseline runs, and for how many generations at each.
func (t *trial) samples() (points, length int64) {
	length = max(1, cellsPerSample/int64(t.first.Extent().Area()))
	if t.WholeBaseline || samplePoints*length >= t.Generations {
		return 1, t.Generations
	}
	return samplePoints, length
}

// baseline times only the classic statement and its commit. The lock and the
// cross-check still run, but the article has neither, so they are not held against it.
func (t *trial) baseline(ctx context.Context) (time.Duration, error) {
	var elapsed time.Duration
	var timed int64
	s, err := t.Connect(neo4j.Hooks{Ticked: func(batch neo4j.Batch) {
		elapsed, timed = elapsed+batch.Elapsed, timed+batch.Generations
	}})
	if err != nil {
		return 0, err
	}
	defer s.Close()
	points, length := t.samples()
	stretch, reached := t.Generations/points, int64(0)
	for point := range points {
		start := point*stretch + (stretch-length)/2
		if _, err := t.advance(ctx, t.Store, tick.Auto, start-reached); err != nil {
			return 0, err
		}
		if _, err := t.advance(ctx, s, tick.Classic, length); err != nil {
			return 0, err
		}
		reached = start + length
	}
	return elapsed / time.Duration(max(1, timed)) * time.Duration(t.Generations), nil
}
