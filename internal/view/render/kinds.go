package render

import (
	"image/color"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// Draw picks the way in which a board is drawn.
func Draw(board life.Snapshot) Drawing {
	switch space := board.Space.(type) {
	case *spaces.Graph:
		return Drawing{Board: board, style: &graphStyle{graph: space}}
	case spaces.Endless:
		return Drawing{Board: board, style: endlessStyle{}}
	}
	return Drawing{Board: board, style: gridStyle{}}
}

// FollowsPattern reports whether the part that is drawn moves with the pattern, as on the endless plane with no window.
func (d Drawing) FollowsPattern() bool {
	_, isEndless := d.style.(endlessStyle)
	return isEndless && d.Window.Empty()
}

// cellAt gives the cell that is drawn a step from another, if there is one.
func (d Drawing) cellAt(from, step life.Cell) (life.Cell, bool) {
	switch space := d.Board.Space.(type) {
	case spaces.Grid:
		return space.Look(from, step)
	case *spaces.Rewired:
		return space.Look(from, step)
	}
	return from.Plus(step), true
}

// hasPositions is false for a graph, whose cells have no rows or columns around them.
func (d Drawing) hasPositions() bool {
	_, isGraph := d.style.(*graphStyle)
	return !isGraph
}

// laterColours are for the states above 0 of a rule that has more than two. They are Golly's, where it has the rule.
func laterColours(rule life.Rule) color.Palette {
	switch rule.(type) {
	case rules.WireWorld:
		return color.Palette{color.RGBA{0, 128, 255, 255}, color.RGBA{255, 255, 255, 255}, color.RGBA{255, 128, 0, 255}}
	case rules.Outbreak:
		infectious, recovered, exposed := color.RGBA{255, 80, 70, 255}, color.RGBA{90, 150, 220, 255}, color.RGBA{255, 200, 60, 255}
		return color.Palette{infectious, recovered, exposed}[:rule.States()-1]
	case rules.LargerThanLife:
		return gradient(rule.States()-1, 255, 0)
	}
	return gradient(rule.States()-1, 0, 255)
}
