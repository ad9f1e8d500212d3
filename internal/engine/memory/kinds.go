package memory

import (
	"gol-neo4j/internal/engine/memory/anyrule"
	"gol-neo4j/internal/engine/memory/contagion"
	"gol-neo4j/internal/engine/memory/frontier"
	"gol-neo4j/internal/engine/memory/gridlife"
	"gol-neo4j/internal/engine/memory/hybrid"
	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/engine/memory/larger"
	"gol-neo4j/internal/engine/memory/walk"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// NewStepper picks the fastest stepper that can run a board. It is a [life.Reference].
func NewStepper(board life.Snapshot) life.Stepper {
	switch rule := board.Rule.(type) {
	case rules.Outbreak:
		return contagion.NewOutbreak(rule, board, edgesOf(board))
	case *rules.Table:
		if grid, isBounded := board.Space.(spaces.Grid); isBounded {
			return walk.New(rule, board, &grid)
		}
		return walk.New(rule, board, nil)
	case rules.ByShare:
		return contagion.NewTipping(rule, board, edgesOf(board))
	}
	counting, counts := board.Rule.(rules.Counting)
	if !counts {
		return anyrule.New(board)
	}
	lifeLike, _ := board.Rule.(rules.Totalistic)
	switch space := board.Space.(type) {
	case spaces.Grid:
		if rules.IsLifeLike(board.Rule) {
			return gridlife.New(space, board.Cells, kernel.Fastest(lifeLike))
		}
		if rule, ok := board.Rule.(rules.LargerThanLife); ok {
			return larger.New(rule, space, board.Cells)
		}
		return frontier.OnGrid(counting.Transition(), board, space)
	case spaces.Endless:
		if rules.IsLifeLike(board.Rule) {
			return hybrid.New(board.Cells, kernel.FastestOnChunks(lifeLike), kernel.FastestOnSquares(lifeLike))
		}
		if board.Rule.States() == 2 {
			byTable := kernel.ByTable(board.Rule)
			return hybrid.New(board.Cells, kernel.OnChunks(byTable), kernel.OnSquares(byTable))
		}
		return frontier.OnEndlessPlane(counting.Transition(), board)
	case life.Wired:
		return frontier.OnEdges(counting.Transition(), board, space.Adjacency())
	}
	return anyrule.New(board)
}

// edgesOf is for a bounded board.
func edgesOf(board life.Snapshot) contagion.Edges {
	if wired, ok := board.Space.(life.Wired); ok {
		return wired.Adjacency()
	}
	return contagion.GridEdges(board.Space.(spaces.Grid), board.Rule)
}

// workPerBatch keeps a batch to a fraction of a second, so that Ctrl-C and progress stay
// prompt. Its unit is one generation of a word of 64 cells.
const workPerBatch = 1 << 25

// longestBatch is how many generations a board may run at once, when it has run so many.
func longestBatch(board life.Snapshot, age int64) int64 {
	var work int64
	if !rules.IsLifeLike(board.Rule) {
		work = 8 * int64(board.Cells.Population())
	}
	switch space := board.Space.(type) {
	case life.Wired:
		work = int64(space.Adjacency().Cells() + len(space.Adjacency().Edges()))
	case life.Bounded:
		size := space.Bounds()
		work += int64(life.RowWords(size.Width)+4) * int64(size.Height+2)
		if !rules.IsLifeLike(board.Rule) {
			work += int64(size.Area())
		}
	default:
		// It may grow at the speed of light, so a batch may only be about as long as its past.
		work += 8 + board.Cells.Covered()/256
		return min(workPerBatch/work, max(256, age))
	}
	return workPerBatch / work
}
