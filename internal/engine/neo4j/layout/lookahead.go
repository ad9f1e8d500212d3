package layout

import "gol-neo4j/internal/life"

const (
	// An endless board's cells are created in squares, so that a blinker needs no new ones.
	squareSide = 4
	// newCellsPerBatch is about the most new cells that a transaction plans for, beyond
	// as many again as the pattern needs now.
	newCellsPerBatch = 4000
)

// cellsNeededFor marks the squares that hold any of some cells, or a neighbour of one.
func cellsNeededFor(cells life.Cells) life.Tiles {
	const last = squareSide - 1
	var needed life.TileCanvas
	for cell := range cells.Occupied() {
		left, right := (cell.X-1)&^last, (cell.X+1)|last
		for y := (cell.Y - 1) &^ last; y <= (cell.Y+1)|last; y++ {
			needed.PutRow(life.Cell{X: left, Y: y}, 1<<(right-left+1)-1)
		}
	}
	return needed.Tiles()
}

// A lookahead is some generations of an endless board, as the reference computes them.
type lookahead struct {
	from        life.Snapshot
	generations int64
	// needed are the cells that must exist meanwhile.
	needed life.Tiles
}

// lookAhead runs n generations or, if it may stop early, as many as need one batch of new
// cells. Should Neo4j come to another result, it first does so among the needed cells,
// which include the neighbours of every cell that the two agree on.
func lookAhead(board life.Snapshot, reference life.Reference, n int64, mayStopEarly bool) lookahead {
	ahead, stepper := lookahead{from: board}, reference(board)
	var visited life.TileCanvas
	var neededAtFirst int
	for cells := board.Cells; ; cells = stepper.Cells() {
		for cell := range cells.Occupied() {
			visited.Put(cell, 1)
		}
		if ahead.generations == n || mayStopEarly && ahead.generations%16 == 0 {
			soFar := visited.Tiles()
			ahead.needed = cellsNeededFor(soFar)
			if ahead.generations == 0 {
				neededAtFirst = ahead.needed.Population()
			}
			if ahead.generations == n || ahead.needed.Population() > 2*neededAtFirst+newCellsPerBatch {
				return ahead
			}
			for cell := range soFar.Live() {
				visited.Put(cell, 1)
			}
		}
		stepper.Step(1)
		ahead.generations++
	}
}
