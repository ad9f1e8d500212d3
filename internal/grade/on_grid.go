package grade

import (
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// The large boards catch a LIMIT, a bound on a coordinate, and keys that run together.
var (
	measuredSize = life.Size{Width: 24, Height: 18}
	largeSizes   = []life.Size{{Width: 131, Height: 3}, {Width: 3, Height: 131}, {Width: 53, Height: 49}}
)

// smallestSide keeps room for a whole neighbourhood.
const smallestSide = 3

type gridSpace struct{ like spaces.Grid }

// OnGrid grades on boards of several sizes that have a grid's surface.
func OnGrid(like spaces.Grid) TestSpace { return gridSpace{like} }

// sized is a grid that holds at least so many cells, and suits the surface and the rule's reach.
func (g gridSpace) sized(size life.Size, rule life.Rule) spaces.Grid {
	shortest := 2*rule.Needs().Reach + 1
	size = life.Size{Width: max(size.Width, shortest), Height: max(size.Height, shortest)}
	if g.like.Surface == spaces.Sphere {
		size.Width = max(size.Width, size.Height)
		size.Height = size.Width
	}
	return g.like.Resized(size)
}

func (g gridSpace) check(rule life.Rule) error {
	return g.sized(measuredSize, rule).Check(rule, trialLimit)
}

// The first few boards have no life, no births or no deaths, on which a list comes out
// empty and takes its row away.
func (g gridSpace) boards(rule life.Rule) (b testBoards) {
	rule = rules.Closed(rule)
	p, small := newPainter(rule), g.sized(testBoardSize, rule)
	block := []life.Cell{{X: 4, Y: 4}, {X: 5, Y: 4}, {X: 4, Y: 5}, {X: 5, Y: 5}}
	for _, count := range []int{0, 1, 3, 4} {
		b.small = append(b.small, p.board(small, block[:count]))
	}
	if rule.Needs().Reach == 1 {
		for _, cells := range covering() {
			b.small = append(b.small, p.board(small, cells))
		}
	}
	if rule.Needs().Reach > 1 || rule.States() > 2 || g.like.Surface != spaces.Plane {
		b.small = append(b.small, p.soups(small)...)
	}
	const usualShare, mostRelationships = 0.3, 12_000
	b.measured = p.soup(g.sized(measuredSize, rule), usualShare)
	for kinds := 1; kinds <= len(commonObjects); kinds += 3 {
		b.ash = append(b.ash, p.ash(g.sized(measuredSize, rule), kinds))
	}
	for _, size := range largeSizes {
		if grid := g.sized(size, rule); grid.Area()*len(rule.Steps())/2 <= mostRelationships {
			b.large = append(b.large, p.soup(grid, usualShare))
		}
	}
	return b
}

func (g gridSpace) tested(rule life.Rule) string {
	if g.like.Surface != spaces.Plane {
		return "on every test board, across the edges of a " + g.like.Surface.String() + " too"
	}
	if rule.Needs().Reach > 1 {
		return "on every test board"
	}
	return "in every neighbourhood, at edges and corners too"
}

func (g gridSpace) smaller(board life.Snapshot, mistake life.Cell) (boards []life.Snapshot) {
	size := board.Extent().Size
	crop := func(left, top, width, height int) {
		grid := g.sized(life.Size{Width: min(width, size.Width), Height: min(height, size.Height)}, board.Rule)
		if min(width, height) < smallestSide || grid.Area() >= size.Area() {
			return
		}
		corner := life.Cell{X: min(max(0, left), size.Width-grid.Width), Y: min(max(0, top), size.Height-grid.Height)}
		boards = append(boards, life.Snapshot{Rule: board.Rule, Space: grid, Cells: board.Cells.Window(corner, grid.Size)})
	}
	for reach := 1; reach <= 3; reach++ {
		crop(mistake.X-reach, mistake.Y-reach, 2*reach+1, 2*reach+1)
	}
	if size.Area() > 2*testBoardSize.Area() {
		// The mistake may need its place, so these keep the top left.
		crop(0, 0, max(smallestSide, mistake.X+2), max(smallestSide, mistake.Y+2))
		crop(0, 0, size.Width*2/3, size.Height)
		crop(0, 0, size.Width, size.Height*2/3)
		return boards
	}
	for _, from := range []int{0, 1} {
		crop(from, 0, size.Width-1, size.Height)
		crop(0, from, size.Width, size.Height-1)
	}
	return boards
}

// draw puts the pictures side by side. A cell that has no state of the rule's is a question mark.
func (gridSpace) draw(t *Trial) string {
	titles, layers := []string{"before"}, []life.Cells{t.Before.Cells}
	if t.Got != nil {
		titles, layers = append(titles, "expected", "got"), append(layers, t.Expected, t.Got)
	}
	shown := t.shown()
	lines := [][]string{titles}
	for y := range shown.Height {
		rows := make([]string, len(layers))
		for x := range shown.Width {
			cell := shown.Corner.Plus(life.Cell{X: x, Y: y})
			for i, cells := range layers {
				if _, odd := t.unreadable[cell]; odd && titles[i] == "got" {
					rows[i] += "?"
				} else {
					rows[i] += symbolOf(cells.State(cell))
				}
			}
		}
		lines = append(lines, rows)
	}
	var picture strings.Builder
	if whole := t.Before.Extent(); shown != whole {
		fmt.Fprintf(&picture, "the part from %v of a board of %s\n", shown.Corner, whole.Size)
	}
	width := len("expected")
	for _, text := range slices.Concat(lines...) {
		width = max(width, len(text))
	}
	for _, line := range lines {
		for _, text := range line[:len(line)-1] {
			fmt.Fprintf(&picture, "%-*s", width+2, text)
		}
		picture.WriteString(line[len(line)-1] + "\n")
	}
	return picture.String()
}

func symbolOf(state life.State) string {
	if state == 1 {
		return "X"
	}
	return life.StateLetters(state)
}
