// Package tick chooses which statement computes a batch of generations, and how long that
// batch should be. Start at [Planner]; kinds.go has the statements of each kind of rule.
package tick

import (
	"cmp"
	"math"
	"time"

	"gol-neo4j/internal/life"
)

const (
	// A batch holds the board's lock, so it should end within this many seconds...
	batchSeconds = 1.0
	// ...unless that would spend too much of it on the dense tick's set-up.
	batchPerSetUp = 8.0
	// A small pattern may explode, so sparse batches start short and grow by steps.
	firstSparseBatch, sparseBatchGrowth = 64, 8
	// Shorter statements are mostly latency and say little about the server's speed.
	shortestMeasure = 0.05
)

// Planner chooses the strategy and length of each batch of one run.
type Planner struct {
	Strategy Strategy // as the user asked

	slowness [Dense + 1]float64 // measured over modelled time; 0 until measured
	growth   float64            // of the population during the last batch, if it grew
	longest  int64              // the longest batch so far

	// After the server has run out of memory:
	noDense bool
	ceiling int64

	// The batch in progress:
	chosen Strategy
	length int64
}

// estimate scales the model to this server and to a population that goes on growing.
func (p *Planner) estimate(strategy Strategy, board life.Snapshot) cost {
	area := board.Scale().Cells
	population := activity(board)
	population = max(population, min(population*p.growth, float64(area)/2))
	c := model(strategy, area, population)
	slowness := cmp.Or(p.slowness[strategy], 1) * weight(board)
	return recorded(board, cost{c.once * slowness, c.each * slowness})
}

func (p *Planner) candidates(rule life.Rule) []Strategy {
	switch {
	case p.Strategy != Auto:
		return []Strategy{p.Strategy}
	case life.BornFromNothing(rule) && (p.noDense || Dense.Check(rule) != nil):
		return []Strategy{Classic}
	case life.BornFromNothing(rule):
		return []Strategy{Classic, Dense}
	case p.noDense, Dense.Check(rule) != nil:
		return []Strategy{Sparse}
	}
	return []Strategy{Sparse, Dense}
}

// batchFor is how many of the remaining generations a strategy should take at once.
func (p *Planner) batchFor(strategy Strategy, c cost, remaining int64) int64 {
	if p.Strategy == Classic {
		return 1
	}
	n := int64(max(batchSeconds, batchPerSetUp*c.once) / c.each)
	if remaining <= 2*n {
		n = remaining // rather than leave a stub for another batch
	}
	if strategy == Sparse {
		n = min(n, max(firstSparseBatch, sparseBatchGrowth*p.longest))
	}
	if p.ceiling > 0 {
		n = min(n, p.ceiling)
	}
	return max(1, n)
}

// cheapest finds the candidate that costs least per generation, each in a batch of its own length.
func (p *Planner) cheapest(board life.Snapshot, length func(Strategy, cost) int64) (best Strategy, n int64, seconds float64) {
	lowest := math.Inf(1)
	for _, strategy := range p.candidates(board.Rule) {
		c := p.estimate(strategy, board)
		batch := length(strategy, c)
		if c.of(batch)/float64(batch) < lowest {
			best = strategy
			n = batch
			seconds = c.of(batch)
			lowest = seconds / float64(batch)
		}
	}
	return best, n, seconds
}

// Pace says how many of the remaining generations belong in the next batch.
func (p *Planner) Pace(board life.Snapshot, remaining int64) int64 {
	_, n, _ := p.cheapest(board, func(s Strategy, c cost) int64 { return p.batchFor(s, c, remaining) })
	return n
}

// Choose starts a batch of n generations.
func (p *Planner) Choose(board life.Snapshot, n int64) (Batch, error) {
	strategy, _, seconds := p.cheapest(board, func(Strategy, cost) int64 { return n })
	if err := strategy.Check(board.Rule); err != nil {
		return Batch{}, err
	}
	p.chosen, p.length = strategy, n
	batch := strategy.Batch(board, n)
	batch.Expected = time.Duration(seconds * float64(time.Second))
	return batch, nil
}

// Learn takes in the result of the batch that Choose started.
func (p *Planner) Learn(before, after life.Snapshot, elapsed time.Duration) {
	from, to := activity(before), activity(after)
	p.growth = to / max(1, from)
	p.longest = max(p.longest, p.length)
	modelled := recorded(before, model(p.chosen, before.Scale().Cells, (from+to)/2)).of(p.length) * weight(before)
	if modelled < shortestMeasure {
		return
	}
	// Meeting the measure half way keeps one slow batch from swinging the choice.
	own := towards(cmp.Or(p.slowness[p.chosen], 1), elapsed.Seconds()/modelled, 0.5)
	for strategy, old := range p.slowness {
		// What is known of the others fades, so that one bad showing does not rule a strategy out for good.
		p.slowness[strategy] = towards(cmp.Or(old, own), own, 0.3)
	}
	p.slowness[p.chosen] = own
}

// towards moves a ratio part of the way to another.
func towards(from, to, part float64) float64 { return from * math.Pow(to/from, part) }

// ForgetBatch says that no batch is in progress.
func (p *Planner) ForgetBatch() { p.length = 0 }

// Economise reacts to a batch that ran out of memory, and reports whether a leaner one is left to try.
func (p *Planner) Economise() bool {
	switch {
	case p.length > 0 && p.chosen == Dense && p.Strategy == Auto:
		p.noDense = true // its memory follows the area, however short the batch
	case p.length > 1 && (p.ceiling == 0 || p.length <= p.ceiling):
		p.ceiling = max(1, p.length/4)
	default:
		return false
	}
	return true
}
