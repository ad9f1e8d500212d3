package grade

import (
	"slices"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
)

// commonObjects are built-in patterns, the commonest first.
var commonObjects = []string{"block", "blinker", "glider", "beehive", "loaf", "boat", "tub", "toad", "beacon", "eater"}

// plotSide holds any of them, with room enough that two never touch.
const plotSide = 6

// ash has objects of the first few kinds, each kind several times where there is room, and in any orientation.
func (p *painter) ash(space life.Bounded, kinds int) life.Snapshot {
	var live []life.Cell
	plots := life.Size{Width: space.Bounds().Width / plotSide, Height: space.Bounds().Height / plotSide}
	for plot := range plots.Area() {
		// Counting down gives the latest kinds, which no earlier board has, a second plot.
		object, _ := pattern.Named(commonObjects[kinds-1-plot%min(kinds, 4)]) // they are built in
		for range p.random.IntN(4) {
			object = object.Turned()
		}
		corner := plots.CellAt(plot)
		cells, _ := object.At(space.Bounds(), life.Cell{X: corner.X * plotSide, Y: corner.Y * plotSide}) // it fits
		live = slices.AppendSeq(live, cells.Live())
	}
	return p.board(space, live)
}
