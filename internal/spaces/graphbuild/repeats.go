package graphbuild

import (
	"math"
	"slices"

	"gol-neo4j/internal/life"
)

// This file makes one edge of those that join the same two nodes.

var (
	byDirection = life.EdgeKind{Directed: true, Weighted: true}
	byPair      = life.EdgeKind{Weighted: true}
)

// addRepeats leaves one edge for each direction of a pair.
func (b *Builder) addRepeats(edges []life.Edge) []life.Edge {
	return b.merge(byDirection, edges, b.add)
}

func (b *Builder) add(first, second float64) float64 {
	if b.Options.DropsWeights() {
		return 1
	}
	return first + second
}

// fold takes the direction from such edges. Two directions are one edge that is listed twice,
// unless the weights show that they are not.
func (b *Builder) fold(edges []life.Edge) []life.Edge {
	if b.weighted > 0 && !isMirrored(edges) {
		return b.merge(byPair, edges, b.add)
	}
	return b.merge(byPair, edges, math.Max)
}

// orient gives the graph's edges. The mutual ones have been folded.
func (b *Builder) orient(arcs, mutual []life.Edge) []life.Edge {
	if !b.Options.Orientation.KeepsDirection() {
		return b.merge(byPair, append(b.fold(arcs), mutual...), b.add)
	}
	if b.Options.Orientation.is(Reverse) {
		for i, arc := range arcs {
			arcs[i] = mirrorOf(arc)
		}
	}
	for _, edge := range mutual {
		arcs = append(arcs, edge, mirrorOf(edge))
	}
	return b.addRepeats(arcs)
}

// merge combines weights from the least, so that the sums do not depend on the order of a file's rows.
func (b *Builder) merge(kind life.EdgeKind, edges []life.Edge, combine func(float64, float64) float64) []life.Edge {
	kind.Sort(len(b.Keys), edges)
	merged := edges[:0]
	for _, edge := range edges {
		if last := len(merged) - 1; last >= 0 && merged[last].A == edge.A && merged[last].B == edge.B {
			merged[last].Weight = combine(merged[last].Weight, edge.Weight)
		} else {
			merged = append(merged, edge)
		}
	}
	return merged
}

func mirrorOf(edge life.Edge) life.Edge { return life.Edge{A: edge.B, B: edge.A, Weight: edge.Weight} }

// isMirrored reports whether each of some sorted edges has one of equal weight that leads back.
func isMirrored(edges []life.Edge) bool {
	for _, edge := range edges {
		if _, found := slices.BinarySearchFunc(edges, mirrorOf(edge), life.CompareEdges); !found {
			return false
		}
	}
	return true
}
