package rules

import (
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
)

// A Table is a rule of Golly's that is given case by case, as a decision graph. A walk through it asks for the
// state in one direction after another, and arrives at the cell's next state. Its JSON is part of the stored format.
type Table struct {
	Name       string `json:"name"`
	StateCount int    `json:"states"`
	// Order has the directions, among them [Centre].
	Order []string `json:"order"`
	// Levels has, for each direction, the branches of its nodes: one for each state, node after node. A branch is
	// the number of a node on the next level or, on the last, the next state. The first level has only the root.
	Levels [][]int32 `json:"levels"`
	// Colours are red, green and blue for each state, or nil.
	Colours [][3]uint8 `json:"colours,omitempty"`
}

// Centre is the direction of the cell itself.
const Centre = "C"

// Directions are the steps that a table's names stand for.
var Directions = map[string]life.Cell{
	Centre: {}, "N": {Y: -1}, "NE": {X: 1, Y: -1}, "E": {X: 1}, "SE": {X: 1, Y: 1},
	"S": {Y: 1}, "SW": {X: -1, Y: 1}, "W": {X: -1}, "NW": {X: -1, Y: -1},
}

var tableName = lazy.Regexp(`^\w[\w+.-]{0,199}$`)

// IsTableName reports whether a rule's file could be called so.
func IsTableName(name string) bool { return tableName().MatchString(name) }

func (t *Table) String() string { return t.Name }

// States are as many as its file says.
func (t *Table) States() int { return t.StateCount }

// Resting is 0.
func (*Table) Resting() life.State { return 0 }

// Stationary is true.
func (*Table) Stationary() bool { return true }

// Needs include a compass.
func (*Table) Needs() life.Needs { return life.Needs{Reach: 1, Compass: true} }

// Steps lead to the neighbours that it asks for.
func (t *Table) Steps() []life.Cell {
	return slices.DeleteFunc(slices.Clone(Moore.Steps()), func(step life.Cell) bool {
		return !slices.ContainsFunc(t.Order, func(direction string) bool { return Directions[direction] == step })
	})
}

// Branches counts the relationships that its graph takes in Neo4j.
func (t *Table) Branches() (count int) {
	for _, level := range t.Levels {
		count += len(level)
	}
	return count
}

// seen lists the states around a cell, in the order of the walk. Beyond the edge of a plane they are 0.
func (t *Table) seen(around life.Surroundings) []life.State {
	states := make([]life.State, len(t.Order))
	for i, direction := range t.Order {
		if direction == Centre {
			states[i] = around.State
			continue
		}
		step := Directions[direction]
		if at := slices.IndexFunc(around.Neighbours, func(n life.Neighbour) bool { return n.Step == step }); at >= 0 {
			states[i] = around.Neighbours[at].State
		}
	}
	return states
}

// Next walks the graph.
func (t *Table) Next(around life.Surroundings) life.State {
	var node int32
	for i, state := range t.seen(around) {
		node = t.Levels[i][int(node)*t.StateCount+int(state)]
	}
	return life.State(node)
}

// walk is as in "the walk C 0 → N 2 → E 0 → S 0 → W 1 → becomes 3".
func (t *Table) walk(around life.Surroundings) string {
	var steps []string
	for i, state := range t.seen(around) {
		steps = append(steps, fmt.Sprint(t.Order[i], " ", state))
	}
	return fmt.Sprintf("the walk %s → becomes %d", strings.Join(steps, " → "), t.Next(around))
}

func (t *Table) words() Words {
	words := Words{
		States: []string{"empty"}, IsBorn: "is next in state 1", Survives: "stays in state 1", Dies: "is next empty",
		WasBorn: "took that state", Died: "was emptied", Unchanged: "has not changed", FollowsStates: true,
	}
	for state := 1; state < t.StateCount; state++ {
		words.States = append(words.States, fmt.Sprint("in state ", state))
	}
	return words
}
