package spread

import (
	"context"
	"errors"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// ErrNoSeed marks a board from which nothing could spread. It is also a [life.ErrInvalid].
var ErrNoSeed = errors.New("the board has no seed")

func hasRecovered(rule life.Rule, state life.State) bool {
	return rule.Needs().Chance && state == rules.Recovered
}

func seedsOf(board life.Snapshot) (seeds []life.Cell) {
	for cell, state := range board.Cells.Occupied() {
		if rules.IsSeed(board.Rule, state) {
			seeds = append(seeds, cell)
		}
	}
	return seeds
}

// A runner makes one run after another, on one core.
type runner struct {
	tracer      life.Tracer
	rule        life.Rule
	size        life.Size
	generations int64
	// totals is nil if only a run's outcome is wanted.
	totals *totals

	// reachedAt is one more than the generation at which a position was reached in this run, or 0.
	reachedAt []int32
	reached   []int32
	causes    []life.Infection
}

func newRunner(q Question, edges *life.Adjacency) *runner {
	// Listed edges are quicker to follow than a grid's shape, and are what an infection's Edge counts along.
	if bounded, err := spaces.GridOf(q.Board, "spread"); err == nil && q.Board.Rule.Needs().Weights {
		q.Board.Space = bounded.Rewire(edges)
	}
	return &runner{
		tracer: newTracer(q, edges), rule: q.Board.Rule, size: q.Board.Extent().Size, generations: q.Generations,
		reachedAt: make([]int32, edges.Cells()),
	}
}

// An outcome is how far one run got, and in how long.
type outcome struct {
	reached     int
	generations int64
}

func (r *runner) run(ctx context.Context, cells []life.Edit, randomSeed uint64) outcome {
	for _, position := range r.reached {
		r.reachedAt[position] = 0
	}
	r.reached = r.reached[:0]
	r.tracer.Restart(cells, randomSeed)
	for _, edit := range cells {
		if rules.IsSeed(r.rule, edit.State) {
			r.reach(int32(r.size.Position(edit.Cell)), 0)
		}
	}
	var generation int32
	for ; ; generation++ {
		ended := r.tracer.Ended()
		isLast := ended || int64(generation) == r.generations || ctx.Err() != nil
		if r.totals != nil {
			r.totals.curve.note(generation, r.tracer.Live(), len(r.reached))
		}
		if isLast {
			if r.totals != nil {
				r.totals.noteRun(r.reached, r.reachedAt, ended)
			}
			return outcome{len(r.reached), int64(generation)}
		}
		r.tracer.Step(1)
		r.takeInfections(generation + 1)
	}
}

func (r *runner) takeInfections(generation int32) {
	r.causes = r.causes[:0]
	for _, infection := range r.tracer.Infections() {
		if r.reachedAt[infection.Target] == 0 {
			r.reach(infection.Target, generation)
		}
		// Only a cell's first infection says how it was reached.
		if r.reachedAt[infection.Target] == generation+1 && infection.Source != noSource {
			r.causes = append(r.causes, infection)
		}
	}
	if r.totals != nil {
		r.totals.noteCauses(r.causes)
	}
}

func (r *runner) reach(position, generation int32) {
	r.reachedAt[position] = generation + 1
	r.reached = append(r.reached, position)
}
