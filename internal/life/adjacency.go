package life

import (
	"cmp"
	"slices"
)

// An Edge joins two cells, given by their positions in the space's bounds. If it is directed, A acts on B.
type Edge struct {
	A, B   int32
	Weight float64
}

func compareEnds(a, b Edge) int {
	if a.A != b.A {
		return cmp.Compare(a.A, b.A)
	}
	return cmp.Compare(a.B, b.B)
}

// CompareEdges orders edges by their ends, and then by their weights.
func CompareEdges(a, b Edge) int {
	if order := compareEnds(a, b); order != 0 {
		return order
	}
	return cmp.Compare(a.Weight, b.Weight)
}

// EdgeKind says what a board's edges have besides their ends. The zero value is a grid's kind.
type EdgeKind struct {
	Directed bool `json:"directed"`
	Weighted bool `json:"weighted"`
}

// IsPlain reports whether they have neither direction nor weights.
func (k EdgeKind) IsPlain() bool { return k == EdgeKind{} }

// canonical drops from an edge what this kind does not have.
func (k EdgeKind) canonical(edge Edge) Edge {
	if !k.Directed && edge.A > edge.B {
		edge.A, edge.B = edge.B, edge.A
	}
	if !k.Weighted {
		edge.Weight = 1
	}
	return edge
}

// Sort makes the edges among so many cells canonical, and orders them by their ends and then their weights.
func (k EdgeKind) Sort(cells int, edges []Edge) {
	// Dealing them out by their first end leaves only short runs to sort.
	starts := make([]int32, cells+1)
	for i := range edges {
		edges[i] = k.canonical(edges[i])
		starts[edges[i].A+1]++
	}
	if slices.IsSortedFunc(edges, CompareEdges) {
		return
	}
	for a := range cells {
		starts[a+1] += starts[a]
	}
	next := slices.Clone(starts)
	for _, edge := range slices.Clone(edges) {
		edges[next[edge.A]] = edge
		next[edge.A]++
	}
	for a := range cells {
		slices.SortFunc(edges[starts[a]:starts[a+1]], CompareEdges)
	}
}

// Adjacency says who neighbours whom, and never changes once made. A cell counts
// another once for each edge from it, and a loop counts once.
type Adjacency struct {
	EdgeKind
	Traits  Traits
	edges   []Edge
	in, out edgeIndex
}

// An edgeIndex lists, for each cell, the far ends of some of its edges.
type edgeIndex struct {
	// Those of position p are ends[starts[p]:starts[p+1]].
	starts, ends []int32
	// weights run beside ends, if there are any.
	weights   []float64
	maxDegree int
}

// NewAdjacency takes over the edges, which must join some of so many cells.
func NewAdjacency(cells int, kind EdgeKind, edges []Edge) *Adjacency {
	if len(edges) == 0 {
		edges = nil
	}
	kind.Sort(cells, edges)
	a := &Adjacency{EdgeKind: kind, edges: edges}
	a.out = a.index(cells, true, !kind.Directed)
	a.in = a.out
	if kind.Directed {
		a.in = a.index(cells, false, true)
	}
	return a
}

// index lists each edge at its end A, its end B, or both.
func (a *Adjacency) index(cells int, atA, atB bool) edgeIndex {
	eachEnd := func(visit func(near, far int32, weight float64)) {
		for _, e := range a.edges {
			if atA {
				visit(e.A, e.B, e.Weight)
			}
			if isListedLoop := atA && e.A == e.B; atB && !isListedLoop {
				visit(e.B, e.A, e.Weight)
			}
		}
	}
	x := edgeIndex{starts: make([]int32, cells+1)}
	degrees := make([]int32, cells)
	eachEnd(func(near, _ int32, _ float64) { degrees[near]++ })
	for position, degree := range degrees {
		x.maxDegree = max(x.maxDegree, int(degree))
		x.starts[position+1] = x.starts[position] + degree
	}
	x.ends = make([]int32, x.starts[cells])
	if a.Weighted {
		x.weights = make([]float64, len(x.ends))
	}
	next := slices.Clone(x.starts)
	eachEnd(func(near, far int32, weight float64) {
		x.ends[next[near]] = far
		if a.Weighted {
			x.weights[next[near]] = weight
		}
		next[near]++
	})
	return x
}

func (x *edgeIndex) endsOf(position int) []int32 {
	return x.ends[x.starts[position]:x.starts[position+1]]
}

func (x *edgeIndex) weightOf(position, i int) float64 {
	if x.weights == nil {
		return 1
	}
	return x.weights[int(x.starts[position])+i]
}

// Cells is how many there are.
func (a *Adjacency) Cells() int { return len(a.in.starts) - 1 }

// Edges are in the order of [EdgeKind.Sort], and for reading only.
func (a *Adjacency) Edges() []Edge { return a.edges }

// Neighbours are the cells that act on a position, for reading only.
func (a *Adjacency) Neighbours(position int) []int32 { return a.in.endsOf(position) }

// NeighbourWeight is that of the edge from one of those, by its place in the list.
func (a *Adjacency) NeighbourWeight(position, i int) float64 { return a.in.weightOf(position, i) }

// Targets are the cells on which a position acts, in order. Without direction, they are its neighbours.
func (a *Adjacency) Targets(position int) []int32 { return a.out.endsOf(position) }

// TargetWeight is that of the edge to one of those, by its place in the list.
func (a *Adjacency) TargetWeight(position, i int) float64 { return a.out.weightOf(position, i) }

// MaxDegree is the most neighbours that a cell has.
func (a *Adjacency) MaxDegree() int { return a.in.maxDegree }

// Plain is the same edges with no direction or weights.
func (a *Adjacency) Plain() *Adjacency {
	if a.IsPlain() {
		return a
	}
	return NewAdjacency(a.Cells(), EdgeKind{}, slices.Clone(a.edges))
}

// Between lists the edges that have the ends of this one. A tiny or folded grid has parallel ones.
func (a *Adjacency) Between(edge Edge) []Edge {
	edge = a.canonical(edge)
	first, _ := slices.BinarySearchFunc(a.edges, edge, compareEnds)
	end := first
	for end < len(a.edges) && compareEnds(a.edges[end], edge) == 0 {
		end++
	}
	return a.edges[first:end]
}

// With returns the adjacency with exactly one edge between those ends, or with none.
func (a *Adjacency) With(edge Edge, joined bool) *Adjacency {
	edge = a.canonical(edge)
	edges := slices.DeleteFunc(slices.Clone(a.edges), func(e Edge) bool { return compareEnds(e, edge) == 0 })
	if joined {
		edges = append(edges, edge)
	}
	return NewAdjacency(a.Cells(), a.EdgeKind, edges).WithTraits(a.Traits)
}

// Differing lists the edges of this adjacency whose ends the other joins otherwise, or not at all.
func (a *Adjacency) Differing(other *Adjacency) []Edge {
	return slices.DeleteFunc(slices.Clone(a.edges), func(edge Edge) bool { return slices.Equal(a.Between(edge), other.Between(edge)) })
}
