package rulefile

import (
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
)

// The limits that have a table refused within a few seconds.
const mostCases, mostWork = 3_000_000, 200_000_000

// A stateSet has a bit for each state.
type stateSet [4]uint64

func setOf(states ...life.State) (set stateSet) {
	for _, state := range states {
		set[state/64] |= 1 << (state % 64)
	}
	return set
}

func (s *stateSet) has(state int) bool { return s[state/64]>>(state%64)&1 == 1 }

// A tail is what is left of a case to be matched: a set of states, and then another tail or, at the end, the result.
type tail struct{ set, rest int32 }

// An interned list gives equal items one number.
type interned[T comparable] struct {
	items   []T
	numbers map[T]int32
}

func (in *interned[T]) number(item T) int32 {
	number, found := in.numbers[item]
	if !found {
		if in.numbers == nil {
			in.numbers = map[T]int32{}
		}
		number = int32(len(in.items))
		in.numbers[item], in.items = number, append(in.items, item)
	}
	return number
}

// cases are a table's transitions with their symmetries and variables written out. The first that matches decides.
type cases struct {
	*graph
	sets  interned[stateSet]
	tails []interned[tail] // by level
	any   int32            // the set of all states
	list  []int32
	// decided has the node for each list of tails that has been met, by level.
	decided []map[string]int32
	work    int
}

func newCases(states int, ring []string) *cases {
	c := &cases{graph: newGraph(states, append([]string{rules.Centre}, ring...))}
	var all stateSet
	for state := range states {
		all[state/64] |= 1 << (state % 64)
	}
	c.any, c.tails = c.sets.number(all), make([]interned[tail], len(c.Order))
	for range c.Order {
		c.decided = append(c.decided, map[string]int32{})
	}
	return c
}

// add takes the states of the cell, and then those of each neighbour.
func (c *cases) add(inputs [][]life.State, result life.State, around *neighbourhood, symmetry string) error {
	sets := make([]int32, len(inputs))
	for i, states := range inputs {
		sets[i] = c.sets.number(setOf(states...))
	}
	for ring := range around.images(sets[1:], symmetry) {
		if c.put(sets[0], ring, result); len(c.list) > mostCases {
			return life.Invalidf(
				"written out, it is over the limit of %s transitions; use fewer states or repeated variables",
				english.Thousands(mostCases),
			)
		}
	}
	return nil
}

func (c *cases) put(centre int32, ring []int32, result life.State) {
	rest := int32(result)
	for i, set := range slices.Backward(ring) {
		rest = c.tails[i+1].number(tail{set, rest})
	}
	c.list = append(c.list, c.tails[0].number(tail{centre, rest}))
}

// decide makes the decision graph. A cell that matches no case keeps its state.
func (c *cases) decide() (*rules.Table, error) {
	for state := range c.StateCount {
		c.put(c.sets.number(setOf(life.State(state))), slices.Repeat([]int32{c.any}, len(c.Order)-1), life.State(state))
	}
	_, err := c.nodeFor(0, c.list)
	return c.Table, err
}

// nodeFor gives the node that decides among some tails or, below the last level, the first one's result.
func (c *cases) nodeFor(level int, tails []int32) (number int32, err error) {
	if level == len(c.Order) {
		return tails[0], nil
	}
	key := keyOf(tails)
	if number, found := c.decided[level][key]; found {
		return number, nil
	}
	if c.work += (len(tails) + 30) * c.StateCount; c.work > mostWork { // a branch costs about 30 tails besides
		return 0, errTooLarge
	}
	branches := make([]int32, c.StateCount)
	var matching []int32
	for state := range branches {
		matching = c.matching(matching[:0], level, tails, state)
		if branches[state], err = c.nodeFor(level+1, matching); err != nil {
			return 0, err
		}
	}
	c.decided[level][key], err = c.node(level, branches)
	return c.decided[level][key], err
}

// matching appends what is left of the tails that take a state, up to the first that cannot fail.
func (c *cases) matching(to []int32, level int, tails []int32, state int) []int32 {
	const mostSearched = 64 // a repeat does no harm, but makes lists differ that decide alike
	for _, number := range tails {
		t := c.tails[level].items[number]
		if !c.sets.items[t.set].has(state) || slices.Contains(to[max(0, len(to)-mostSearched):], t.rest) {
			continue
		}
		if to = append(to, t.rest); c.takesAll(level+1, t.rest) {
			break
		}
	}
	return to
}

func (c *cases) takesAll(level int, number int32) bool {
	for ; level < len(c.Order); level++ {
		t := c.tails[level].items[number]
		if t.set != c.any {
			return false
		}
		number = t.rest
	}
	return true
}
