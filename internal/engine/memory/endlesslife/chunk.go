package endlesslife

import (
	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
)

const (
	chunkSide = kernel.ChunkSide
	border    = kernel.Border
	// chunkBytes is the memory that one takes, with its place in the map.
	chunkBytes = 960
)

// A chunk is a square of the plane.
type chunk struct {
	// around has the chunk itself in the middle, and nil where there is none.
	around [9]*chunk
	at     life.Cell // in chunks
	awake  bool
	change reach
	// Each round reads one of these and writes the other. In a chunk that sleeps, they are the same.
	cells [2]kernel.Chunk
}

// A reach marks the chunks around, and in the middle its own, that some cells come within a border of.
type reach uint16

// reachOf is given the columns of those cells: in the first rows, in all, and in the last.
func reachOf(top, all, bottom uint64) reach {
	across := func(columns uint64) uint64 {
		left, right := columns&(1<<border-1), columns>>(chunkSide-border)
		return life.OneIf(left != 0) | life.OneIf(columns != 0)<<1 | life.OneIf(right != 0)<<2
	}
	return reach(across(top) | across(all)<<3 | across(bottom)<<6)
}

// reachOfLife is that of the live cells.
func reachOfLife(cells *kernel.Chunk) reach {
	union := func(rows []uint64) (columns uint64) {
		for _, row := range rows {
			columns |= row
		}
		return columns
	}
	return reachOf(union(cells[:border]), union(cells[:]), union(cells[chunkSide-border:]))
}

var stepTo = func() (steps [9]life.Cell) {
	for i := range steps {
		steps[i] = life.Cell{X: i%3 - 1, Y: i/3 - 1}
	}
	return steps
}()
