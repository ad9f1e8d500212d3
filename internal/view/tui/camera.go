package tui

import (
	"fmt"

	"gol-neo4j/internal/life"
)

// camera is how an endless board is kept in view.
type camera struct {
	fitting, following bool
	// zoom is how many cells share a side of one on the screen.
	zoom int
}

func (s *screen) followsPattern() bool { return s.drawing().FollowsPattern() }

// aim moves the view after a frame or a key.
func (s *screen) aim() {
	columns, lines := s.room()
	box := s.Result.Board.Extent()
	switch {
	case box.Width == 0:
	case s.following:
		s.centre = middleOfNearest(s.Result.Board.Cells, s.centre)
		s.zoom = 1
	case s.fitting:
		// It stays still for as long as the pattern is in view.
		if seen := s.seen(); seen.Union(box) != seen || s.zoom == 0 {
			s.centre = box.Middle()
			s.zoom = 1 + max(box.Width/columns, box.Height/(2*lines))
		}
	}
}

func (s *screen) seen() life.Rect {
	columns, lines := s.room()
	return life.Around(s.centre, life.Size{Width: columns * max(1, s.zoom), Height: 2 * lines * max(1, s.zoom)})
}

// zoomedOut is the part that is seen, with the lowest state of the cells that share a place.
func (s *screen) zoomedOut() life.Bitmap {
	seen, zoom := s.seen(), max(1, s.zoom)
	canvas := life.NewBitmapCanvas(life.Size{Width: seen.Width / zoom, Height: seen.Height / zoom})
	for cell, state := range s.Result.Board.Cells.Occupied() {
		at := cell.Minus(seen.Corner)
		if at = (life.Cell{X: at.X / zoom, Y: at.Y / zoom}); seen.Holds(cell) && !canvas.Alive(at) {
			canvas.Put(at, state)
		}
	}
	return canvas.Bitmap()
}

func (s *screen) roamingKeys() string {
	corner := s.seen().Corner
	keys := fmt.Sprintf(" · 0 fit · f follow (at %d,%d", corner.X, corner.Y)
	if s.zoom > 1 {
		keys += fmt.Sprint(", 1:", s.zoom)
	}
	return keys + ")"
}

// middleOfNearest is that of the group of cells that is nearest to a place.
func middleOfNearest(cells life.Cells, place life.Cell) life.Cell {
	distance := func(a, b life.Cell) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
	var group life.Rect
	for cell := range cells.Occupied() {
		if group.Width == 0 || distance(cell, place) < distance(group.Corner, place) {
			group = life.Around(cell, life.Size{Width: 1, Height: 1})
		}
	}
	const shipSize = 12
	nearest := group.Corner
	for cell := range cells.Occupied() {
		if distance(cell, nearest) <= shipSize {
			group = group.Union(life.Around(cell, life.Size{Width: 1, Height: 1}))
		}
	}
	return group.Middle()
}
