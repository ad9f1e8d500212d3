package grade

import (
	"math/rand/v2"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
)

// trialLimit is the largest board that a transaction builds in a few seconds.
var trialLimit = life.Limit{Cells: 20_000, Relationships: 200_000, Where: "for trying a statement"}

// A TestSpace is a kind of board on which statements are graded: [OnGrid] or [OnGraph].
type TestSpace interface {
	check(life.Rule) error
	boards(life.Rule) testBoards
	// smaller lists parts of a board on which a mistake at a cell may show too, the boldest guesses first.
	smaller(board life.Snapshot, mistake life.Cell) []life.Snapshot
	// draw shows a trial's board before, and any cells that were expected and got.
	draw(*Trial) string
	// tested says which boards a right tick has passed, in words that can follow its rule.
	tested(life.Rule) string
}

// Like gives test boards of the same kind as a board.
func Like(board life.Snapshot) (TestSpace, error) {
	edges := setup.OwnEdges(board)
	const largestUsed = 2000
	if edges != nil && edges.Cells()+len(edges.Edges())/4 > largestUsed {
		return OnGraph(standIn(board)), nil
	}
	if edges != nil {
		graph, _, err := spaces.AsGraph(board)
		return OnGraph(graph), err
	}
	return OnGrid(spaces.SurfaceOf(board)), nil
}

// viewOf is enough of a test space to show a trial on a board.
func viewOf(board life.Snapshot) TestSpace {
	if graph := spaces.OwnGraph(board); graph != nil {
		return OnGraph(graph)
	}
	return OnGrid(spaces.Grid{})
}

// testBoards are those that a statement must get right.
type testBoards struct {
	small, large []life.Snapshot
	// measured is the soup on which database hits are counted.
	measured life.Snapshot
	// ash are rich in common objects, for a model that looks for those.
	ash []life.Snapshot
	// isOne is set if there is only the board that a user is looking at.
	isOne bool
}

// suitedTo leaves out what is needless where a statement has to build part of the board itself.
// That takes long, and seldom depends on which cells are alive.
func (b testBoards) suitedTo(start Start) testBoards {
	if start.isWholeBoard() {
		return b
	}
	const largest = 500
	b.small = []life.Snapshot{b.small[0], b.small[len(b.small)-1]}
	b.large = slices.DeleteFunc(b.large, func(board life.Snapshot) bool { return board.Extent().Area() > largest })
	return b
}

// A painter makes boards of one rule, the same every time.
type painter struct {
	rule   life.Rule
	random *rand.Rand
	// later is the last of the states above 1 that was handed out.
	later int
}

func newPainter(rule life.Rule) *painter {
	return &painter{rule: rule, random: rand.New(rand.NewPCG(26, 1))}
}

// board has these cells alive, and the others ready to be born.
func (p *painter) board(space life.Bounded, live []life.Cell) life.Snapshot {
	canvas := life.NewBitmapCanvas(space.Bounds())
	for position := range space.Bounds().Area() {
		canvas.Put(space.Bounds().CellAt(position), p.rule.Resting())
	}
	for _, cell := range live {
		canvas.Put(cell, 1)
	}
	return life.Snapshot{Rule: p.rule, Space: space, Cells: canvas.Bitmap()}
}

// soup has about a share of its cells alive.
func (p *painter) soup(space life.Bounded, share float64) life.Snapshot {
	var live []life.Cell
	for position := range space.Bounds().Area() {
		if p.random.Float64() < share {
			live = append(live, space.Bounds().CellAt(position))
		}
	}
	return p.withAllStates(p.board(space, live))
}

// withAllStates puts half of the cells that are not alive through the rule's other states, in turn.
func (p *painter) withAllStates(board life.Snapshot) life.Snapshot {
	var edits []life.Edit
	size := board.Extent().Size
	for position := 0; position < size.Area() && p.rule.States() > 2; position++ {
		if cell := size.CellAt(position); !board.Cells.Alive(cell) && p.random.IntN(2) == 0 {
			if p.later = (p.later + 1) % p.rule.States(); p.later == 1 {
				p.later++
			}
			edits = append(edits, life.Edit{Cell: cell, State: life.State(p.later)})
		}
	}
	return board.With(edits...)
}

// soups are from nearly empty to full, so that every count of neighbours is likely to occur.
func (p *painter) soups(space life.Bounded) (boards []life.Snapshot) {
	for _, share := range []float64{0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.75, 0.9, 1, 0.45} {
		boards = append(boards, p.soup(space, share))
	}
	return boards
}
