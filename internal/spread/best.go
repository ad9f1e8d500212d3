package spread

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

// A candidate's gain is how many more cells it reached over all runs, beside the seeds of some round.
type candidate struct {
	cell  life.Cell
	gain  int64
	round int
}

// Best picks seeds greedily, best first: each is the one that adds most to those before it. They take the
// place of the question's own. It tries other random seeds than the question's runs have, so that a
// report on the choice is not flattered by it.
func (q Question) Best(ctx context.Context, count int) (seeds []life.Cell, err error) {
	edges, err := q.edges()
	if err != nil {
		return nil, err
	}
	q.Soup, q.RandomSeed = nil, q.RandomSeed+uint64(q.Runs)
	if !q.IsRandom() {
		q.Runs = 1
	}
	q.Board = WithOnly(q.Board, nil)
	candidates := candidatesOf(q.Board, edges)
	if count < 1 || count > len(candidates) {
		return nil, life.Invalidf("%d seeds cannot be picked; ask for 1 to %s", count, english.Thousands(len(candidates)))
	}
	runners := q.newRunners(edges, len(candidates)*q.Runs)
	var reached int64
	for len(seeds) < count {
		// In an outbreak a gain can only shrink as seeds are added, so only the leader needs
		// trying again. Under a threshold it can grow.
		stale, round := candidates, wait.Part(ctx, len(seeds), count)
		switch isLazy := q.Board.Rule.Needs().Chance; {
		case isLazy && len(seeds) == 0:
			round = ctx // which is most of the work
		case isLazy:
			stale, round = candidates[:1], wait.Quietly(ctx)
			wait.Report(ctx, "picking", len(seeds), count)
		}
		if err := q.measure(round, runners, seeds, reached, stale); err != nil {
			return nil, err
		}
		best := 0
		for i, c := range candidates {
			if c.gain > candidates[best].gain {
				best = i
			}
		}
		if leader := candidates[best]; leader.round == len(seeds) {
			seeds, reached = append(seeds, leader.cell), reached+leader.gain
			candidates = slices.Delete(candidates, best, best+1)
		}
		if q.Board.Rule.Needs().Chance {
			slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.gain, a.gain) })
		}
	}
	return seeds, nil
}

// candidatesOf lists the cells that could come alive, upstream first.
func candidatesOf(board life.Snapshot, edges *life.Adjacency) (candidates []candidate) {
	size := board.Extent().Size
	for _, position := range upstreamFirst(edges) {
		if cell := size.CellAt(int(position)); board.Cells.State(cell) == board.Rule.Resting() && !edges.Traits.IsImmune(int(position)) {
			candidates = append(candidates, candidate{cell: cell})
		}
	}
	return candidates
}

// measure finds the gain of each candidate over some seeds, which reach so many cells by themselves.
func (q Question) measure(ctx context.Context, runners []*runner, seeds []life.Cell, reached int64, candidates []candidate) error {
	cells := life.ListOccupied(WithOnly(q.Board, seeds).Cells)
	for i := range candidates {
		candidates[i].round = len(seeds)
	}
	if forecaster, ok := runners[0].tracer.(life.Forecaster); ok && q.settles() {
		runners[0].run(ctx, cells, 0)
		return forecast(ctx, forecaster, q.Board.Extent().Size, candidates)
	}
	totals := make([]atomic.Int64, len(candidates))
	err := shareOut(ctx, runners, len(candidates)*q.Runs, func(ctx context.Context, r *runner, task int) error {
		ended := r.run(ctx, withSeed(cells, candidates[task/q.Runs].cell), q.RandomSeed+uint64(task%q.Runs))
		totals[task/q.Runs].Add(int64(ended.reached))
		return nil
	})
	for i := range candidates {
		candidates[i].gain = totals[i].Load() - reached
	}
	return err
}

// forecast follows only what each candidate adds, so that a round costs no more for the seeds before it.
func forecast(ctx context.Context, forecaster life.Forecaster, size life.Size, candidates []candidate) error {
	// A cell that an earlier candidate reaches cannot gain more than that one.
	outdone := make([]bool, size.Area())
	for i := 0; i < len(candidates) && ctx.Err() == nil; i++ {
		if i%1024 == 0 {
			wait.Report(ctx, "running", i, len(candidates))
		}
		var born []int32
		if position := size.Position(candidates[i].cell); !outdone[position] {
			born = forecaster.Forecast(int32(position))
		}
		for _, position := range born {
			outdone[position] = true
		}
		candidates[i].gain = int64(len(born))
	}
	return ctx.Err()
}

// withSeed leaves the list as it is. A later edit of a cell overrules an earlier one.
func withSeed(cells []life.Edit, seed life.Cell) []life.Edit {
	return append(slices.Clip(cells), life.Edit{Cell: seed, State: 1})
}

// WithOnly gives a board at generation 0 on which just these cells are alive. Those that have recovered stay so.
func WithOnly(board life.Snapshot, seeds []life.Cell) life.Snapshot {
	var edits []life.Edit
	for _, cell := range seedsOf(board) {
		edits = append(edits, life.Edit{Cell: cell, State: board.Rule.Resting()})
	}
	for _, seed := range seeds {
		edits = append(edits, life.Edit{Cell: seed, State: 1})
	}
	board.Generation = 0
	return board.With(edits...)
}

// Recovered counts the cells of a board that can be neither seeds nor reached.
func Recovered(board life.Snapshot) (count int) {
	for _, state := range board.Cells.Occupied() {
		if hasRecovered(board.Rule, state) {
			count++
		}
	}
	return count
}
