package life

import (
	"fmt"
	"math/bits"
	"regexp"
	"strings"
)

// Rect is a part of a grid or of the endless plane.
type Rect struct {
	Corner Cell
	Size
}

func (r Rect) String() string { return fmt.Sprintf("%d,%d,%s", r.Corner.X, r.Corner.Y, r.Size) }

// Holds reports whether a cell lies in it.
func (r Rect) Holds(cell Cell) bool { return r.Contains(cell.Minus(r.Corner)) }

// Middle is the cell at its centre.
func (r Rect) Middle() Cell { return r.Corner.Plus(Cell{r.Width / 2, r.Height / 2}) }

// Around is the rectangle of a size that has a cell at its centre.
func Around(middle Cell, size Size) Rect {
	return Rect{middle.Minus(Cell{size.Width / 2, size.Height / 2}), size}
}

// Union is the smallest rectangle that holds both, of which either may be empty.
func (r Rect) Union(other Rect) Rect {
	if r.Width == 0 {
		return other
	}
	if other.Width == 0 {
		return r
	}
	corner := Cell{min(r.Corner.X, other.Corner.X), min(r.Corner.Y, other.Corner.Y)}
	return Rect{corner, Size{max(r.Corner.X+r.Width, other.Corner.X+other.Width) - corner.X, max(r.Corner.Y+r.Height, other.Corner.Y+other.Height) - corner.Y}}
}

// BoxOf is the bounding box of the cells that are not in state 0.
func BoxOf(cells Cells) (box Rect) {
	if tiles, ok := cells.(Tiles); ok {
		for corner, square := range tiles.Squares() {
			var rows, columns uint64
			for y := range TileSide {
				rows, columns = rows|min(1, square.occupiedIn(y))<<y, columns|square.occupiedIn(y)
			}
			first := Cell{bits.TrailingZeros64(columns), bits.TrailingZeros64(rows)}
			box = box.Union(Rect{corner.Plus(first), Size{bits.Len64(columns) - first.X, bits.Len64(rows) - first.Y}})
		}
		return box
	}
	for cell := range cells.Occupied() {
		box = box.Union(Rect{cell, Size{1, 1}})
	}
	return box
}

var rectSyntax = regexp.MustCompile(`^(-?\d+[, ]-?\d+)[, ](\S+)$`)

// ParseRect reads "X,Y,WxH".
func ParseRect(text string) (r Rect, err error) {
	match := rectSyntax.FindStringSubmatch(strings.ReplaceAll(strings.TrimSpace(text), ", ", ","))
	if match == nil {
		return r, Invalidf("window %.60q is not X,Y,WxH; write it like -20,-10,40x20", text)
	}
	if r.Corner, err = (Endless{}).Find(match[1]); err != nil {
		return r, err
	}
	if r.Size, err = ParseSize(match[2]); err != nil {
		return r, err
	}
	return r, r.Check(Limit{Cells: MemoryLimit().Cells, Where: "for a window"})
}

// Extent is the whole of a bounded board, and the bounding box of an endless one.
func (s Snapshot) Extent() Rect {
	if s.IsEndless() {
		return BoxOf(s.Cells)
	}
	return Rect{Size: s.Space.Bounds()}
}

// LongestShown is the longest side of an endless board's pattern that is drawn whole.
const LongestShown = 1000

// Shown is the part to draw: the board's window, or else its extent. Of a vast
// pattern on the endless plane, it is a screenful at the most crowded place.
func (s Snapshot) Shown() Rect {
	if s.Window.Width > 0 {
		return s.Window
	}
	extent := s.Extent()
	if !s.IsEndless() || max(extent.Width, extent.Height) <= LongestShown {
		return extent
	}
	var middle Cell
	most := 0
	for corner, square := range s.Cells.(Tiles).Squares() {
		if population := square.Population(); population > most {
			middle, most = corner.Plus(BoxOf(square).Middle()), population
		}
	}
	return Around(middle, Size{100, TileSide})
}

// Through returns the board as it is seen through a window, which may be empty for none.
func (s Snapshot) Through(window Rect) (Snapshot, error) {
	if s.Window = window; window.Width == 0 || s.IsEndless() {
		return s, nil
	}
	topology, err := s.Topology("a window")
	if err != nil {
		return s, err
	}
	corner := Cell{max(0, window.Corner.X), max(0, window.Corner.Y)}
	s.Window = Rect{corner, Size{min(topology.Width, window.Corner.X+window.Width) - corner.X, min(topology.Height, window.Corner.Y+window.Height) - corner.Y}}
	if min(s.Window.Width, s.Window.Height) < 1 {
		return s, Invalidf("window %s is off the %s board; positions count from 0", window, topology.Size)
	}
	return s, nil
}

// Cropped has only the cells that are in the board's window, if it has one.
func (s Snapshot) Cropped() Snapshot {
	if s.Window.Width > 0 {
		painter := NewPainter(s.Space)
		for cell, state := range s.Cells.Occupied() {
			if s.Window.Holds(cell) {
				painter.Put(cell, state)
			}
		}
		s.Cells = painter.Cells()
	}
	return s
}
