package life

import "gol-neo4j/internal/text/english"

// Size is 40x30 for a grid, and a count of nodes for a graph.
func (s Summary) Size() string {
	switch s.Topology {
	case GraphTopology:
		return english.Count(s.Nodes, "node")
	case EndlessTopology:
		return "any size"
	}
	return Size{s.Width, s.Height}.String()
}

// The topologies that are no bounded grid, as they are stored and listed.
const (
	GraphTopology   = "graph"
	EndlessTopology = "endless"
)

// NumberOf is a cell's [Bounded.Number], for a rule that runs only on a bounded space.
func NumberOf(space Space, cell Cell) int { return space.(Bounded).Number(cell) }

// Traits are those of a board's cells. Only a graph's have any.
func (s Snapshot) Traits() Traits {
	if wired, ok := s.Space.(Wired); ok && wired.Adjacency() != nil {
		return wired.Adjacency().Traits
	}
	return Traits{}
}

// WithTraits gives a graph's cells other traits.
func (s Snapshot) WithTraits(traits Traits) Snapshot {
	if wired, ok := s.Space.(Wired); ok && (!traits.IsZero() || !s.Traits().IsZero()) {
		s.Space = wired.Rewire(wired.Adjacency().WithTraits(traits))
	}
	return s
}
