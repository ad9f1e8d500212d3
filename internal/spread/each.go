package spread

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
)

// A Ranking says how far each cell reaches as the only seed.
type Ranking struct {
	Heading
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

// Each makes the question's runs from every cell in turn that is not immune, on a board where no other has left its rest.
func (q Question) Each(ctx context.Context) (*Ranking, error) {
	edges, err := q.edges()
	if err != nil {
		return nil, err
	}
	q.Board = WithOnly(q.Board, nil)
	ranking, bands := &Ranking{Heading: q.heading(edges)}, make([]Band, edges.Cells())
	if rules.FollowsEveryEdge(q.Board.Rule) && q.settles() {
		counts, cancelled := countDescendants(ctx, edges)
		for position, count := range counts {
			bands[position] = Band{Mean: float64(count), P95: int(count)}
		}
		err = cancelled
	} else {
		ranking.Unfinished, err = q.runFromEach(ctx, edges, bands)
	}
	size := q.Board.Extent().Size
	for position, band := range bands {
		if !edges.Traits.IsImmune(position) {
			ranking.Each = append(ranking.Each, SeedReach{q.Board.Space.Key(size.CellAt(position)), band.Mean, band.P95})
		}
	}
	slices.SortStableFunc(ranking.Each, func(a, b SeedReach) int { return cmp.Compare(b.Reach, a.Reach) })
	return ranking, err
}

// runFromEach fills in the sizes of each position's runs, and counts those that were cut short.
func (q Question) runFromEach(ctx context.Context, edges *life.Adjacency, bands []Band) (int, error) {
	isRecovered := func(edit life.Edit) bool { return hasRecovered(q.Board.Rule, edit.State) }
	resting, size := slices.DeleteFunc(life.ListOccupied(q.Board.Cells), isRecovered), q.Board.Extent().Size
	var unfinished atomic.Int64
	err := shareOut(ctx, q.newRunners(edges, len(bands)), len(bands), func(ctx context.Context, r *runner, position int) error {
		if edges.Traits.IsImmune(position) {
			return nil
		}
		if forecaster, ok := r.tracer.(life.Forecaster); ok && q.settles() {
			reach := len(forecaster.Forecast(int32(position)))
			bands[position] = Band{Mean: float64(reach), P95: reach}
			return nil
		}
		cells, sizes := withSeed(resting, size.CellAt(position)), histogram{}
		for run := 0; run < q.Runs && ctx.Err() == nil; run++ {
			sizes[int32(r.run(ctx, cells, q.RandomSeed+uint64(run)).reached)]++
			if !r.tracer.Ended() {
				unfinished.Add(1)
			}
		}
		if ctx.Err() == nil {
			bands[position] = sizes.band()
		}
		return nil
	})
	return int(unfinished.Load()), err
}

// String says what is ranked.
func (r *Ranking) String() string {
	return fmt.Sprintf("each of %s in turn is the only seed; these reach farthest", english.Count(len(r.Each), r.Cell))
}

// RankingColumns name the values of a ranking's rows.
func RankingColumns() []string { return []string{"key", "reach", "p95"} }

// Table has a row for each seed.
func (r *Ranking) Table() Table {
	return Table{RankingColumns(), len(r.Each), func(i int) []any { return []any{r.Each[i].Key, r.Each[i].Reach, r.Each[i].P95} }}
}
