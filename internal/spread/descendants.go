package spread

import (
	"context"
	"math/bits"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/wait"
)

// A block has a bit for each of as many cells as are followed at once.
type block [8]uint64

const blockCells = 64 * len(block{})

// countDescendants gives, for each position, how many cells it leads to, with itself. All cells of a
// cycle have the same count, so it works on the strong components. Each pass takes a block of cells,
// and carries their bits upstream to just the components that lead to them.
func countDescendants(ctx context.Context, all *life.Adjacency) ([]int32, error) {
	c := condense(passable(all))
	counts, bitsOf := make([]int32, c.graph.Cells()), make([]block, c.graph.Cells())
	pending := make([]uint64, (len(counts)+63)/64)
	for first := 0; first < len(c.members) && ctx.Err() == nil; first += blockCells {
		wait.Report(ctx, "running", first, len(c.members))
		var last int32
		for bit, position := range c.members[first:min(len(c.members), first+blockCells)] {
			last = c.of[position]
			bitsOf[last][bit/64] |= 1 << (bit % 64)
			pending[last/64] |= 1 << (last % 64)
		}
		// Edges lead to later components, so each has all of its bits by the time that it is taken.
		for word := int(last / 64); word >= 0; word-- {
			for pending[word] != 0 {
				bit := bits.Len64(pending[word]) - 1
				pending[word] &^= 1 << bit
				component := 64*word + bit
				for _, source := range c.graph.Neighbours(component) {
					bitsOf[source].add(&bitsOf[component])
					pending[source/64] |= 1 << (source % 64)
				}
				counts[component] += bitsOf[component].drain()
			}
		}
	}
	byPosition := make([]int32, len(c.of))
	for position, component := range c.of {
		byPosition[position] = counts[component]
	}
	return byPosition, ctx.Err()
}

func (b *block) add(other *block) {
	for i := range b {
		b[i] |= other[i]
	}
}

// drain counts the bits, and clears them.
func (b *block) drain() (count int32) {
	for _, word := range b {
		count += int32(bits.OnesCount64(word))
	}
	*b = block{}
	return count
}

// passable has an edge for each way in which one live cell brings another to life.
func passable(all *life.Adjacency) *life.Adjacency {
	var edges []life.Edge
	for source := range all.Cells() {
		for i, target := range all.Targets(source) {
			if all.TargetWeight(source, i) > 0 && !all.Traits.IsImmune(int(target)) {
				edges = append(edges, life.Edge{A: int32(source), B: target})
			}
		}
	}
	return life.NewAdjacency(all.Cells(), life.EdgeKind{Directed: true}, edges)
}

// A condensation is the graph of another's strong components, whose edges all lead to higher numbers.
type condensation struct {
	graph *life.Adjacency
	// of has each position's component, and members all positions, in the order of those.
	of, members []int32
}

// condense is Kosaraju's algorithm.
func condense(edges *life.Adjacency) (c condensation) {
	const none = -1
	c.of = slices.Repeat([]int32{none}, edges.Cells())
	var count int32
	var between []life.Edge
	for _, root := range upstreamFirst(edges) {
		if c.of[root] != none {
			continue
		}
		next := len(c.members)
		for c.of[root], c.members = count, append(c.members, root); next < len(c.members); next++ {
			for _, source := range edges.Neighbours(int(c.members[next])) {
				if c.of[source] == none {
					c.of[source], c.members = count, append(c.members, source)
				} else if c.of[source] != count {
					between = append(between, life.Edge{A: c.of[source], B: count})
				}
			}
		}
		count++
	}
	c.graph = life.NewAdjacency(int(count), life.EdgeKind{Directed: true}, between)
	return c
}

// upstreamFirst lists all positions, each before those that it leads to but that do not lead
// back. It is the reverse of the order in which a depth-first search leaves them.
func upstreamFirst(edges *life.Adjacency) (order []int32) {
	followed, seen := make([]int, edges.Cells()), make([]bool, edges.Cells())
	for _, root := range byDegree(edges) {
		if seen[root] {
			continue
		}
		seen[root] = true
		for path := []int32{root}; len(path) > 0; {
			here := path[len(path)-1]
			if targets := edges.Targets(int(here)); followed[here] < len(targets) {
				next := targets[followed[here]]
				if followed[here]++; !seen[next] {
					seen[next], path = true, append(path, next)
				}
				continue
			}
			path, order = path[:len(path)-1], append(order, here)
		}
	}
	slices.Reverse(order)
	return order
}

// byDegree lists all positions, first those with the most targets.
func byDegree(edges *life.Adjacency) []int32 {
	positions := make([]int32, edges.Cells())
	for i := range positions {
		positions[i] = int32(i)
	}
	slices.SortStableFunc(positions, func(a, b int32) int { return len(edges.Targets(int(b))) - len(edges.Targets(int(a))) })
	return positions
}
