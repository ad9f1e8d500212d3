package spread

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"gol-neo4j/internal/life"
)

// A Ranking says how far each cell reaches as the only seed.
type Ranking struct {
	Rule       string `json:"rule"`
	Nodes      int    `json:"nodes"`
	Edges      int    `json:"edges"`
	Runs       int    `json:"runs"`
	RandomSeed uint64 `json:"randomSeed"`
	// Each has the largest reach first.
	Each []SeedReach `json:"each"`
	// Unfinished counts the runs, of all seeds, that were cut short.
	Unfinished int `json:"unfinished"`
}

// SeedReach is how many cells one seed's runs reached, with the seed: their mean, and their 95th percentile.
type SeedReach struct {
	Key   any     `json:"key"`
	Reach float64 `json:"reach"`
	P95   int     `json:"p95"`
}

// Each makes the question's runs from every cell in turn, on a board where no other has left its rest.
func (q Question) Each(ctx context.Context) (*Ranking, error) {
	edges, err := q.edges()
	if err != nil {
		return nil, err
	}
	q.Board = WithOnly(q.Board, nil)
	resting := slices.DeleteFunc(
		life.ListOccupied(q.Board.Cells),
		func(edit life.Edit) bool { return hasRecovered(q.Board.Rule, edit.State) },
	)
	size, each := q.Board.Extent().Size, make([]SeedReach, edges.Cells())
	var unfinished atomic.Int64
	err = shareOut(ctx, q.newRunners(edges, len(each)), len(each), func(ctx context.Context, r *runner, position int) error {
		seed, sizes := size.CellAt(position), histogram{}
		cells := withSeed(resting, seed)
		for run := 0; run < q.Runs && ctx.Err() == nil; run++ {
			sizes[int32(r.run(ctx, cells, q.RandomSeed+uint64(run)).reached)]++
			if !r.tracer.Ended() {
				unfinished.Add(1)
			}
		}
		if ctx.Err() == nil {
			band := sizes.band()
			each[position] = SeedReach{q.Board.Space.Key(seed), band.Mean, band.P95}
		}
		return nil
	})
	slices.SortStableFunc(each, func(a, b SeedReach) int { return cmp.Compare(b.Reach, a.Reach) })
	return &Ranking{
		Rule: q.Board.Describe().Rule, Nodes: edges.Cells(), Edges: len(edges.Edges()), Runs: q.Runs, RandomSeed: q.RandomSeed,
		Each: each, Unfinished: int(unfinished.Load()),
	}, err
}

// RankingColumns name the values of a ranking's rows.
func RankingColumns() []string { return []string{"key", "reach", "p95"} }

// Table has a row for each seed.
func (r *Ranking) Table() Table {
	return Table{RankingColumns(), len(r.Each), func(i int) []any { return []any{r.Each[i].Key, r.Each[i].Reach, r.Each[i].P95} }}
}
