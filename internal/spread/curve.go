package spread

import (
	"cmp"
	"iter"
	"maps"
	"slices"
)

// A Point of the curve is one generation, over all runs. A run that has ended counts as it ended.
type Point struct {
	Generation int  `json:"generation"`
	Alive      Band `json:"alive"`
	Reached    Band `json:"reached"`
}

// A Band is a count's mean, and the range in which nine runs of ten lie.
type Band struct {
	Mean float64 `json:"mean"`
	P5   int     `json:"p5"`
	P95  int     `json:"p95"`
}

// A histogram says how many runs had each count.
type histogram map[int32]int32

// percentiles are by nearest rank, so each is a count that some run had.
func (h histogram) percentiles(percents ...int) []int {
	var total, seen int
	for _, runs := range h {
		total += int(runs)
	}
	var found []int
	for _, count := range slices.Sorted(maps.Keys(h)) {
		seen += int(h[count])
		for len(found) < len(percents) && 100*seen >= percents[len(found)]*total {
			found = append(found, int(count))
		}
	}
	return found
}

func (h histogram) band() Band {
	var sum, total int64
	for count, runs := range h {
		sum += int64(count) * int64(runs)
		total += int64(runs)
	}
	ends := h.percentiles(5, 95)
	return Band{float64(sum) / float64(total), ends[0], ends[1]}
}

// A countTally follows one count through the generations of some runs. It keeps only the changes,
// so a run that has ended, or stands still, costs nothing.
type countTally struct {
	// changes say how many more runs have a count from a generation on.
	changes map[countAt]int32
	last    int32
}

type countAt struct{ generation, count int32 }

func (t *countTally) note(generation, count int32) {
	if generation > 0 && count == t.last {
		return
	}
	if generation > 0 {
		t.changes[countAt{generation, t.last}]--
	}
	t.changes[countAt{generation, count}]++
	t.last = count
}

func (t *countTally) add(other countTally) {
	for at, runs := range other.changes {
		t.changes[at] += runs
	}
}

// bands yields one for each of so many generations.
func (t *countTally) bands(generations int32) iter.Seq2[int32, Band] {
	changes := slices.SortedFunc(maps.Keys(t.changes), func(a, b countAt) int { return cmp.Compare(a.generation, b.generation) })
	return func(yield func(int32, Band) bool) {
		runs := histogram{}
		var band Band
		for generation := range generations {
			left := len(changes)
			for ; len(changes) > 0 && changes[0].generation == generation; changes = changes[1:] {
				count := changes[0].count
				if runs[count] += t.changes[changes[0]]; runs[count] == 0 {
					delete(runs, count)
				}
			}
			if len(changes) < left {
				band = runs.band()
			}
			if !yield(generation, band) {
				return
			}
		}
	}
}

type curveTally struct {
	alive, reached countTally
	// length is that of the longest run, with generation 0.
	length int32
}

func newCurveTally() curveTally {
	return curveTally{alive: countTally{changes: map[countAt]int32{}}, reached: countTally{changes: map[countAt]int32{}}}
}

// note takes the generations of one run after those of another.
func (c *curveTally) note(generation int32, alive, reached int) {
	c.length = max(c.length, generation+1)
	c.alive.note(generation, int32(alive))
	c.reached.note(generation, int32(reached))
}

func (c *curveTally) add(other curveTally) {
	c.length = max(c.length, other.length)
	c.alive.add(other.alive)
	c.reached.add(other.reached)
}

func (c *curveTally) points() []Point {
	points := make([]Point, c.length)
	for generation, band := range c.alive.bands(c.length) {
		points[generation] = Point{Generation: int(generation), Alive: band}
	}
	for generation, band := range c.reached.bands(c.length) {
		points[generation].Reached = band
	}
	return points
}
