package contagion

import "gol-neo4j/internal/life"

// A numbering gives a board's edges by the numbers of their cells. Draws go by those, so an
// outbreak that keeps to them has nothing to look up before it draws.
type numbering struct {
	edges Edges
	// numbers are by position, and positions by number.
	numbers, positions []int32
	// A cell's targets begin at starts[number]. Both are nil on a plain grid, whose numbers are its positions.
	starts, targets []int32
	// fetched only keeps the compiler from dropping prefetch.
	fetched int32
}

func newNumbering(board life.Snapshot, edges Edges) numbering {
	size := board.Extent().Size
	n := numbering{edges: edges, numbers: make([]int32, size.Area())}
	for position := range n.numbers {
		n.numbers[position] = int32(life.NumberOf(board.Space, size.CellAt(position)))
	}
	if _, isGrid := edges.(*gridEdges); isGrid {
		n.positions = n.numbers
		return n
	}
	n.positions, n.starts = make([]int32, len(n.numbers)), make([]int32, len(n.numbers)+1)
	for position, number := range n.numbers {
		n.positions[number] = int32(position)
	}
	for number, position := range n.positions {
		n.starts[number+1] = n.starts[number] + int32(len(edges.Targets(int(position))))
	}
	n.targets = make([]int32, n.starts[len(n.numbers)])
	for position, number := range n.numbers {
		for edge, target := range edges.Targets(position) {
			n.targets[int(n.starts[number])+edge] = n.numbers[target]
		}
	}
	return n
}

func (n *numbering) targetsOf(number int32) []int32 {
	if n.starts == nil {
		return n.edges.Targets(int(number))
	}
	return n.targets[n.starts[number]:n.starts[number+1]]
}

// prefetch brings the targets of some cells from memory side by side, and not one after another.
func (n *numbering) prefetch(sources []int32) {
	if n.starts == nil {
		return
	}
	var mixed int32
	for _, source := range sources {
		if first, end := n.starts[source], n.starts[source+1]; first < end {
			mixed ^= n.targets[first] ^ n.targets[end-1]
		}
	}
	n.fetched = mixed
}
