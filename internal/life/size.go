package life

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"

	"gol-neo4j/internal/text/english"
)

// MaxSide bounds either side of a board. Rows are padded to whole words, so a
// taller, thinner board would take far more memory than its area suggests.
const MaxSide = 4_000_000

// Size is a board's width and height in cells.
type Size struct{ Width, Height int }

var sizeSyntax = regexp.MustCompile(`^\s*(\d+)\s*[xX×]\s*(\d+)\s*$`)

// ParseSize reads "WxH".
func ParseSize(text string) (Size, error) {
	match := sizeSyntax.FindStringSubmatch(text)
	if match == nil {
		return Size{}, Invalidf("size %q is not WIDTHxHEIGHT; write it like 40x30", text)
	}
	width, errWidth := strconv.Atoi(match[1])
	height, errHeight := strconv.Atoi(match[2])
	if errWidth != nil || errHeight != nil {
		return Size{}, Invalidf("size %s is over the limit of %s cells a side; choose a smaller one", text, english.Thousands(MaxSide))
	}
	return Size{width, height}, nil
}

// Check refuses a size that is empty or over the limit.
func (s Size) Check(limit Limit) error {
	switch {
	case s.Width < 1 || s.Height < 1:
		return Invalidf("a %s board has no cells; the smallest size is 1x1", s)
	case s.Width > MaxSide || s.Height > MaxSide:
		return Invalidf("a %s board is over the limit of %s cells a side; choose a smaller size", s, english.Thousands(MaxSide))
	case int64(s.Width)*int64(s.Height) > limit.Cells:
		return Invalidf(
			"a %s board is over the limit of %s cells %s; choose a smaller size",
			s,
			english.Thousands(limit.Cells),
			limit.Where,
		)
	}
	return nil
}

// Area is the number of cells.
func (s Size) Area() int { return s.Width * s.Height }

// Contains reports whether c lies on a board of this size.
func (s Size) Contains(c Cell) bool {
	return c.X >= 0 && c.X < s.Width && c.Y >= 0 && c.Y < s.Height
}

// Position numbers the cells row by row, from 0.
func (s Size) Position(c Cell) int { return c.Y*s.Width + c.X }

// CellAt is the inverse of [Size.Position].
func (s Size) CellAt(position int) Cell { return Cell{position % s.Width, position / s.Width} }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// Border yields the cells that lie within so many of an edge, row by row.
func (s Size) Border(depth int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := range s.Height {
			isMiddleRow := y >= depth && y < s.Height-depth
			for x := 0; x < s.Width; x++ {
				if isMiddleRow && x == depth {
					x = max(x, s.Width-depth)
				}
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}
