package render

import (
	"io"

	"gol-neo4j/internal/life"
)

// longestShown is the longest side of an endless board's pattern that is drawn whole.
const longestShown = 1000

// endlessStyle draws the part of the endless plane where the pattern is.
type endlessStyle struct{ lattice }

func (endlessStyle) clip(_ life.Snapshot, window life.Rect) (life.Rect, error) { return window, nil }

func (endlessStyle) shown(board life.Snapshot) life.Rect {
	extent := board.Extent()
	if max(extent.Width, extent.Height) <= longestShown {
		return extent
	}
	return life.Around(life.Crowded(board.Cells), life.Size{Width: 100, Height: life.TileSide})
}

func (endlessStyle) json(w io.Writer, d Drawing, period int64, withCells bool) error {
	return latticeJSON(w, d, `,"origin":`+d.Board.Extent().Corner.String(), period, withCells)
}

// Following fixes the window of a drawing that follows its pattern, on where its pattern goes in so many
// generations, for as long as that can be drawn whole. The stepper starts at the board.
func (d Drawing) Following(stepper life.Stepper, generations int64) Drawing {
	box := d.Shown()
	for range min(generations, 4*longestShown) {
		stepper.Step(1)
		wider := box.Union(stepper.Cells().Box())
		if max(wider.Width, wider.Height) > longestShown {
			break
		}
		box = wider
	}
	d.Window = life.Around(box.Middle(), life.Size{Width: box.Width + 2, Height: box.Height + 2})
	return d
}
