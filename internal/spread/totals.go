package spread

import "gol-neo4j/internal/life"

// slots give each way along an edge a place in a list: that of its source, plus its place among the source's targets.
type slots []int32

func newSlots(edges *life.Adjacency) slots {
	starts := make(slots, edges.Cells()+1)
	for position := range edges.Cells() {
		starts[position+1] = starts[position] + int32(len(edges.Targets(position)))
	}
	return starts
}

// totals add up runs. Its size follows the graph's, and not their number.
type totals struct {
	slots   slots
	reaches []reaches // by position
	// By slot: the runs in which the target was reached that way.
	causes     []int32
	curve      curveTally
	unfinished int
}

// reaches are the runs that reached a cell, and the sum of the generations at which they did.
type reaches struct{ runs, generations int64 }

func newTotals(s slots) *totals {
	cells := len(s) - 1
	return &totals{
		slots: s, reaches: make([]reaches, cells), causes: make([]int32, s[cells]),
		curve: newCurveTally(),
	}
}

// noteCauses takes many, since each waits for memory, and in a loop of their own those waits overlap.
func (t *totals) noteCauses(infections []life.Infection) {
	causes, slots := t.causes, t.slots
	for _, infection := range infections {
		causes[slots[infection.Source]+infection.Edge]++
	}
}

func (t *totals) noteRun(reached, reachedAt []int32, ended bool) {
	note := func(position int) {
		t.reaches[position].runs += int64(min(reachedAt[position], 1))
		t.reaches[position].generations += int64(max(reachedAt[position]-1, 0))
	}
	if len(reached) > len(reachedAt)/4 { // going through all cells in order is then quicker than jumping about
		for position := range reachedAt {
			note(position)
		}
	} else {
		for _, position := range reached {
			note(int(position))
		}
	}
	if !ended {
		t.unfinished++
	}
}

func (t *totals) add(other *totals) {
	for position, theirs := range other.reaches {
		t.reaches[position].runs += theirs.runs
		t.reaches[position].generations += theirs.generations
	}
	for slot, runs := range other.causes {
		t.causes[slot] += runs
	}
	t.curve.add(other.curve)
	t.unfinished += other.unfinished
}

// usualCauses gives, for each position, the neighbour that most often caused it, or
// [noSource]. Of equals it takes the first.
func (t *totals) usualCauses(edges *life.Adjacency) []int32 {
	sources, most := make([]int32, edges.Cells()), make([]int32, edges.Cells())
	for position := range sources {
		sources[position] = noSource
	}
	for source := range edges.Cells() {
		for edge, target := range edges.Targets(source) {
			if count := t.causes[int(t.slots[source])+edge]; count > most[target] {
				sources[target], most[target] = int32(source), count
			}
		}
	}
	return sources
}

// allCauses gives, for each position, every neighbour that caused it, in order.
func (t *totals) allCauses(edges *life.Adjacency) [][]int32 {
	sources := make([][]int32, edges.Cells())
	for source := range edges.Cells() {
		for edge, target := range edges.Targets(source) {
			if t.causes[int(t.slots[source])+edge] > 0 { // of parallel edges, only the first has any
				sources[target] = append(sources[target], int32(source))
			}
		}
	}
	return sources
}
