package rulefile

import (
	"slices"

	"gol-neo4j/internal/rules"
)

// treeOrders are the directions that a tree asks for, by its number of neighbours.
var treeOrders = map[string][]string{
	"4": {"N", "W", "E", "S", rules.Centre},
	"8": {"NW", "NE", "SW", "SE", "N", "W", "E", "S", rules.Centre},
}

// readTree takes a node from each line: its height, and then a branch for each state. The last is the root.
func (f *file) readTree(lines []line) (_ *rules.Table, err error) {
	var states int
	var order []string
	var nodes [][]int
	for _, l := range lines[1:] {
		switch key, value := l.setting(); key {
		case "num_states":
			states, err = f.countOfStates(l, value)
		case "num_neighbors":
			if order = treeOrders[value]; order == nil {
				err = f.fault(l, "a tree has 4 or 8 neighbours, and not %.20q; correct it", value)
			}
		case "num_nodes":
		default:
			nodes, err = append(nodes, l.numbers()), f.checkNode(l, states, nodes)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(nodes) == 0 || nodes[len(nodes)-1][0] != len(order) ||
		slices.ContainsFunc(nodes, func(n []int) bool { return len(n) != 1+states }) {
		return nil, f.fault(lines[len(lines)-1], "the tree lacks num_neighbors, or does not end in its root; check that the file is whole")
	}
	t := tree{newGraph(states, order), nodes, map[int]int32{}}
	if _, err := t.add(len(nodes) - 1); err != nil {
		return nil, f.fault(lines[0], "%v", err)
	}
	return t.Table, nil
}

func (f *file) checkNode(l line, states int, earlier [][]int) error {
	node := l.numbers()
	if states == 0 || len(node) != 1+states {
		return f.fault(l, "a node is its depth and a number for each of the num_states; correct it")
	}
	for _, branch := range node[1:] {
		isState := node[0] == 1 && branch < states
		if branch < 0 || !isState && (branch >= len(earlier) || earlier[branch][0] != node[0]-1) {
			return f.fault(l, "%d is neither a state at depth 1, nor an earlier node of the depth below; correct it", branch)
		}
	}
	return nil
}

type tree struct {
	*graph
	nodes [][]int
	added map[int]int32
}

// add puts a node of the file into the graph, after all that it leads to.
func (t tree) add(place int) (number int32, err error) {
	if number, done := t.added[place]; done {
		return number, nil
	}
	height, branches := t.nodes[place][0], make([]int32, t.StateCount)
	for state, branch := range t.nodes[place][1:] {
		if branches[state] = int32(branch); height > 1 {
			if branches[state], err = t.add(branch); err != nil {
				return 0, err
			}
		}
	}
	t.added[place], err = t.node(len(t.Order)-height, branches)
	return t.added[place], err
}
