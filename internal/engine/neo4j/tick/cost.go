package tick

import (
	"gol-neo4j/internal/life"
)

// What each strategy costs, in seconds, on a warm server. Only the proportions
// need to hold, since the planner scales them by the times that it measures.
const (
	sparsePerGeneration = 40e-6
	sparsePerLiveCell   = 6e-6 // each generation
	denseSetUpPerCell   = 7e-6
	densePerCell        = 0.33e-6 // each generation
	classicPerCell      = 5e-6    // each generation
)

// cost is a strategy's time for a batch: once, and for each generation.
type cost struct{ once, each float64 }

func (c cost) of(generations int64) float64 { return c.once + c.each*float64(generations) }

func model(strategy Strategy, area int, population float64) cost {
	switch strategy {
	case Sparse:
		return cost{each: sparsePerGeneration + sparsePerLiveCell*population}
	case Dense:
		return cost{once: denseSetUpPerCell * float64(area), each: densePerCell * float64(area)}
	default:
		return cost{each: classicPerCell * float64(area)}
	}
}

// recorded is what a cost comes to if the board's births are recorded, a generation at a time.
func recorded(board life.Snapshot, c cost) cost {
	if board.Recording {
		return cost{each: 4 * (c.once + c.each)}
	}
	return c
}

// weight is what a cell of a board costs, where one with eight neighbours under Conway's rule costs 1.
func weight(board life.Snapshot) float64 {
	if familyOf(board.Rule).byCompass {
		return 2
	}
	neighbours := board.Scale().MeanNeighbours
	if !hasOwnEdges(board) {
		neighbours = max(neighbours, 8)
	}
	return (2 + neighbours) / 10
}

// activity is what a board's cells cost the sparse tick, where a live one that seldom changes costs 1.
func activity(board life.Snapshot) (total float64) {
	costOf := familyOf(board.Rule).activity
	if board.Rule.States() == 2 {
		return costOf(1) * float64(board.Cells.Population())
	}
	for _, state := range board.Cells.Occupied() {
		total += costOf(state)
	}
	return total
}
