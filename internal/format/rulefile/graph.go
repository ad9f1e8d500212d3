package rulefile

import (
	"encoding/binary"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
)

// mostBranches bounds a decision graph, and the time that it takes to find that one is too large.
const mostBranches = 4_000_000

var errTooLarge = life.Invalidf(
	"its decision graph would be over the limit of %s branches; use fewer states or variables", english.Thousands(mostBranches))

// A graph is a table in the making, in which equal nodes are one.
type graph struct {
	*rules.Table
	numbers []map[string]int32 // by level, and then by branches
}

func newGraph(states int, order []string) *graph {
	g := &graph{Table: &rules.Table{StateCount: states, Order: order, Levels: make([][]int32, len(order))}}
	for range order {
		g.numbers = append(g.numbers, map[string]int32{})
	}
	return g
}

// node gives the number of the one on a level that has these branches.
func (g *graph) node(level int, branches []int32) (int32, error) {
	key := keyOf(branches)
	number, found := g.numbers[level][key]
	if !found {
		number = int32(len(g.numbers[level]))
		g.numbers[level][key], g.Levels[level] = number, append(g.Levels[level], branches...)
	}
	if g.Branches() > mostBranches {
		return 0, errTooLarge
	}
	return number, nil
}

func keyOf(numbers []int32) string {
	key, _ := binary.Append(nil, binary.LittleEndian, numbers) // they have a fixed size
	return string(key)
}
