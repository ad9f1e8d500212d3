// Package spaces has the kinds of [life.Space], one to a file: a bounded [Grid], a
// [Rewired] one, a [Graph] and the [Endless] plane. Start at grid.go.
//
// A feature that needs one kind asks for it with a function of this file, which
// refuses any other by name.
package spaces

import (
	"fmt"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// GridOf is for a feature that needs a bounded grid, rewired or not.
func GridOf(board life.Snapshot, feature string) (Grid, error) {
	switch space := board.Space.(type) {
	case Grid:
		return space, nil
	case *Rewired:
		return space.Grid, nil
	case Endless:
		return Grid{}, life.Refusef(life.ErrNeedsBounds, "%s needs a bounded grid, and board %q is endless", feature, board.Board)
	}
	return Grid{}, life.Refusef(life.ErrNeedsGrid, "%s needs a grid, and board %q is a %s", feature, board.Board, board.Space)
}

// SurfaceOf is a board's grid, rewired or not. For any other space it is a plane of no size.
func SurfaceOf(board life.Snapshot) Grid {
	switch space := board.Space.(type) {
	case Grid:
		return space
	case *Rewired:
		return space.Grid
	}
	return Grid{}
}

// OwnGraph is a board's space if that is a graph, and else nil.
func OwnGraph(board life.Snapshot) *Graph {
	graph, _ := board.Space.(*Graph)
	return graph
}

// GraphOf is for a feature that needs a graph.
func GraphOf(board life.Snapshot, feature string) (*Graph, error) {
	if graph, ok := board.Space.(*Graph); ok {
		return graph, nil
	}
	return nil, life.Unsupportedf("%s needs a graph, and board %q is none", feature, board.Board)
}

// IsBounded reports whether a board has a fixed set of cells.
func IsBounded(board life.Snapshot) bool {
	_, ok := board.Space.(life.Bounded)
	return ok
}

// CheckBounded is for a feature that needs a fixed set of cells.
func CheckBounded(board life.Snapshot, feature string) error {
	if IsBounded(board) {
		return nil
	}
	_, err := GridOf(board, feature)
	return err
}

// CheckRewirable refuses a board that cannot have edges of its own.
func CheckRewirable(board life.Snapshot) error {
	bounded, ok := board.Space.(life.Bounded)
	if !ok {
		return life.Refusef(life.ErrNeedsBounds, "board %q is endless, so its relationships come and go", board.Board)
	}
	return bounded.Rewire(life.NewAdjacency(0, life.EdgeKind{}, nil).WithTraits(board.Traits())).Check(board.Rule, life.MemoryLimit())
}

// EdgesOf gives a board's space with its edges listed, even if it is a plain grid.
func EdgesOf(board life.Snapshot) (life.Wired, error) {
	if wired, ok := board.Space.(life.Wired); ok {
		return wired, nil
	}
	grid, err := GridOf(board, "a list of relationships")
	if err != nil {
		return nil, err
	}
	steps := board.Rule.Steps()
	if err := life.CheckGraphSize(0, float64(grid.Area()*len(steps)/2), life.MemoryLimit()); err != nil {
		return nil, err
	}
	return grid.Rewire(grid.ListEdges(steps)), nil
}

// Simplest is the plain grid, if the board is a rewired one that has just its edges and
// a rule that it can run. Otherwise it is the board's own space.
func Simplest(board life.Snapshot) life.Space {
	rewired, ok := board.Space.(*Rewired)
	if !ok || rules.CheckCounts(board.Rule) != nil {
		return board.Space
	}
	if slices.Equal(rewired.adjacency.Edges(), rewired.ListEdges(board.Rule.Steps()).Edges()) {
		return rewired.Grid
	}
	return rewired
}

// AsGraph gives any bounded board as a graph and its cells. A grid's get keys such as "3,4".
func AsGraph(board life.Snapshot) (*Graph, life.Cells, error) {
	if graph, ok := board.Space.(*Graph); ok {
		return graph, board.Cells, nil
	}
	wired, err := EdgesOf(board)
	if err != nil {
		return nil, nil, err
	}
	size := wired.Bounds()
	keys := make([]string, size.Area())
	places := make([]Place, size.Area())
	for position := range keys {
		cell := size.CellAt(position)
		keys[position] = fmt.Sprintf("%d,%d", cell.X, cell.Y)
		places[position] = Place{float64(cell.X), float64(cell.Y)}
	}
	graph := NewGraph(GraphParts{Keys: keys, Places: places, Edges: slices.Clone(wired.Adjacency().Edges())})
	canvas := graph.NewCanvas()
	for number, place := range graph.Places() {
		canvas.Put(life.Cell{X: number}, board.Cells.State(life.Cell{X: int(place.X), Y: int(place.Y)}))
	}
	return graph, canvas.Cells(), nil
}
