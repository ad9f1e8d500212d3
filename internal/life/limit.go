package life

import (
	"cmp"
	"errors"
	"fmt"

	"gol-neo4j/internal/text/english"
)

// A Limit is the largest board that an engine takes.
type Limit struct {
	Cells int64
	// Nodes is the limit of a graph, if that is lower.
	Nodes int
	// Relationships is 0 for an engine that stores none.
	Relationships int
	// AllowsTrees is set if a pattern may have more cells than that, as a tree.
	AllowsTrees bool
	Where       string
}

// MemoryLimit is the limit of the in-memory engine, and so of any board.
func MemoryLimit() Limit { return Limit{Cells: 1 << 28, AllowsTrees: true, Where: "in memory"} }

// MostEdges is the limit of a graph or a rewired grid, in either engine.
const MostEdges = 16_000_000

// CheckGraphSize refuses a graph that would have too many nodes or edges.
func CheckGraphSize(nodes, edges float64, limit Limit) error {
	most := min(limit.Cells, int64(cmp.Or(limit.Nodes, MaxSide)))
	switch {
	case nodes > float64(most):
		return Invalidf("the graph is over the limit of %s nodes %s; use a smaller one", english.Thousands(most), limit.Where)
	case edges > MostEdges:
		return Invalidf("the graph is over the limit of %s edges; use a smaller one", english.Thousands(MostEdges))
	}
	return nil
}

// ErrOutgrown means that the next generation of an endless board would be over a limit.
var ErrOutgrown = errors.New("has outgrown its limit")

// Outgrown is the error of a board that would need more cells than the limit.
func Outgrown(board string, limit Limit) error {
	return fmt.Errorf("%w of %s cells %s", BoardError(board, ErrOutgrown), english.Thousands(limit.Cells), limit.Where)
}
