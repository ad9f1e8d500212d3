package lifetest

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
)

const pictureLetters = ".XBCDEFGHIJKLMNOPQRSTUVW"

// Board makes a snapshot from a rule with its grid, such as B3/S23:T8,6, and
// rows of X and dots that are drawn from the top left.
func Board(tb testing.TB, ruleAndGrid string, rows ...string) life.Snapshot {
	tb.Helper()
	rule, topology, err := spaces.ParseRuleAndGrid(ruleAndGrid)
	if err != nil || topology == nil {
		tb.Fatalf("%q is no rule with a grid: %v", ruleAndGrid, err)
	}
	canvas := life.NewBitmapCanvas(topology.Size)
	for y, row := range rows {
		for x, symbol := range row {
			canvas.Put(life.Cell{X: x, Y: y}, life.State(max(0, strings.IndexRune(pictureLetters, symbol))))
		}
	}
	return life.Snapshot{Board: UniqueName(), Rule: rule, Space: *topology, Cells: canvas.Bitmap()}
}

// Picture draws a grid as the program prints it.
func Picture(of life.Cells) string {
	cells, isGrid := of.(life.Bitmap)
	box := of.Box()
	if !isGrid {
		return fmt.Sprintf(
			"in %s\n%s",
			box,
			Picture(of.Window(box.Corner, life.Size{Width: min(box.Width, 100), Height: min(box.Height, 100)})),
		)
	}
	var picture strings.Builder
	for position := range cells.Size().Area() {
		cell := cells.Size().CellAt(position)
		picture.WriteByte(pictureLetters[min(int(cells.State(cell)), len(pictureLetters)-1)])
		if cell.X == cells.Size().Width-1 {
			picture.WriteByte('\n')
		}
	}
	return picture.String()
}

// AssertSame fails unless both boards have the same rule, topology, generation and cells.
func AssertSame(tb testing.TB, got, want life.Snapshot) {
	tb.Helper()
	if life.SameRule(got.Rule, want.Rule) && reflect.DeepEqual(partsOf(got.Space), partsOf(want.Space)) && got.SameState(want) {
		return
	}
	draw := func(board life.Snapshot) string {
		if board.Extent().Area() > 10_000 {
			return english.Count(board.Cells.Population(), "live cell") + "\n"
		}
		return Picture(board.Cells)
	}
	tb.Fatalf("got %s:%s at generation %d\n%swant %s:%s at generation %d\n%s",
		got.Rule, got.Space, got.Generation, draw(got), want.Rule, want.Space, want.Generation, draw(want))
}

// Must ends the test if err is not nil.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// partsOf is what to compare of a space. A graph holds a function, and so never equals another.
func partsOf(space life.Space) any {
	if g, ok := space.(*spaces.Graph); ok {
		return []any{g.Keys, g.Places(), g.Outlines, g.Adjacency()}
	}
	return space
}
