package spread

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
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
	candidates := upstreamFirst(q.Board, edges)
	if count < 1 || count > len(candidates) {
		return nil, life.Invalidf("%d seeds cannot be picked; ask for 1 to %s", count, english.Thousands(len(candidates)))
	}
	runners := q.newRunners(edges, len(candidates)*q.Runs)
	var reached int64
	for len(seeds) < count {
		// In an outbreak a gain can only shrink as seeds are added, so only the leader needs
		// trying again. Under a threshold it can grow.
		stale := candidates
		if len(seeds) > 0 && q.Board.Rule.Needs().Chance {
			stale = candidates[:1]
		}
		if err := q.measure(ctx, runners, seeds, reached, stale); err != nil {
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

// upstreamFirst lists the cells that could come alive, each before those that it leads to but that do not
// lead back. It is the reverse of the order in which a depth-first search leaves them.
func upstreamFirst(board life.Snapshot, edges *life.Adjacency) (candidates []candidate) {
	size, followed, seen := board.Extent().Size, make([]int, edges.Cells()), make([]bool, edges.Cells())
	for _, root := range byDegree(edges) {
		if seen[root] {
			continue
		}
		seen[root] = true
		for path := []int32{root}; len(path) > 0; {
			here := path[len(path)-1]
			if targets := edges.Targets(int(here)); followed[here] < len(targets) {
				next := targets[followed[here]]
				if followed[here]++; !seen[next] {
					seen[next], path = true, append(path, next)
				}
				continue
			}
			path = path[:len(path)-1]
			if cell := size.CellAt(int(here)); board.Cells.State(cell) == board.Rule.Resting() {
				candidates = append(candidates, candidate{cell: cell})
			}
		}
	}
	slices.Reverse(candidates)
	return candidates
}

// byDegree lists all positions, first those with the most targets.
func byDegree(edges *life.Adjacency) []int32 {
	positions := make([]int32, edges.Cells())
	for i := range positions {
		positions[i] = int32(i)
	}
	slices.SortStableFunc(positions, func(a, b int32) int { return len(edges.Targets(int(b))) - len(edges.Targets(int(a))) })
	return positions
}

// measure finds the gain of each candidate over some seeds, which reach so many cells by themselves.
func (q Question) measure(ctx context.Context, runners []*runner, seeds []life.Cell, reached int64, candidates []candidate) error {
	cells, size := life.ListOccupied(WithOnly(q.Board, seeds).Cells), q.Board.Extent().Size
	// If more seeds never reach less, a cell that an earlier candidate reaches cannot gain more than that one.
	var outdone []bool
	if rules.IsMonotone(q.Board.Rule) && q.Generations >= int64(size.Area()) {
		outdone, runners = make([]bool, size.Area()), runners[:1]
	}
	totals := make([]atomic.Int64, len(candidates))
	err := shareOut(ctx, runners, len(candidates)*q.Runs, func(ctx context.Context, r *runner, task int) error {
		cell := candidates[task/q.Runs].cell
		if outdone != nil && outdone[size.Position(cell)] {
			return nil
		}
		ended := r.run(ctx, withSeed(cells, cell), q.RandomSeed+uint64(task%q.Runs))
		totals[task/q.Runs].Add(int64(ended.reached))
		for i := 0; outdone != nil && i < len(r.reached); i++ {
			outdone[r.reached[i]] = true
		}
		return nil
	})
	for i := range candidates {
		candidates[i].gain, candidates[i].round = totals[i].Load()-reached, len(seeds)
	}
	return err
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
