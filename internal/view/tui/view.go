package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// The status line, the two edges of the frame, and the line of keys.
const reservedLines, reservedColumns = 4, 2

const (
	bold  = "1"
	faint = "2"
	green = "32"
	amber = "33"
)

// viewport is the part of the board that is shown. A character is about twice as
// tall as it is wide, so a square cell is either two characters or half of one.
type viewport struct {
	corner life.Cell
	size   life.Size
	large  bool
}

func (s *screen) room() (columns, lines int) {
	window := s.window
	if window.Area() == 0 {
		window = life.Size{Width: 80, Height: 24}
	}
	return max(1, window.Width-reservedColumns), max(1, window.Height-reservedLines)
}

// shown is the board as a bitmap, of which the viewport may hold only a part.
func (s *screen) shown() life.Bitmap {
	if s.followsPattern() {
		return s.zoomedOut()
	}
	columns, lines := s.room()
	return s.drawing().Bitmap(life.Size{Width: columns, Height: 2 * lines})
}

func (s *screen) viewport() viewport {
	board := s.shown().Size()
	columns, lines := s.room()
	if 2*board.Width <= columns && board.Height <= lines {
		return viewport{size: board, large: true}
	}
	size := life.Size{Width: min(board.Width, columns), Height: min(board.Height, 2*lines)}
	return viewport{size: size, corner: life.Cell{
		X: min(max(0, s.centre.X-size.Width/2), board.Width-size.Width),
		Y: min(max(0, s.centre.Y-size.Height/2), board.Height-size.Height),
	}}
}

// pan moves the view by an eighth of itself, from where it really is.
func (s *screen) pan(dx, dy int) {
	seen := s.seen()
	if s.followsPattern() {
		s.centre = s.centre.Plus(life.Cell{X: dx * max(1, seen.Width/8), Y: dy * max(1, seen.Height/8)})
		s.fitting, s.following = false, false
		return
	}
	v := s.viewport()
	s.centre = v.corner.Plus(life.Cell{X: v.size.Width/2 + dx*max(1, v.size.Width/8), Y: v.size.Height/2 + dy*max(1, v.size.Height/8)})
}

// middleOfLife is where a view that cannot show everything starts.
func middleOfLife(cells life.Cells) life.Cell {
	var sum life.Cell
	for cell := range cells.Occupied() {
		sum = sum.Plus(cell)
	}
	population := max(1, cells.Population())
	return life.Cell{X: sum.X / population, Y: sum.Y / population}
}

func (s *screen) View() tea.View {
	lines := []string{s.status(), s.picture(), s.footer()}
	if s.window.Width > 0 {
		lines[0], lines[2] = ansi.Truncate(lines[0], s.window.Width, "…"), ansi.Truncate(lines[2], s.window.Width, "…")
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen = true
	return view
}

func (s *screen) status() string {
	board := s.Result.Board
	return strings.Join([]string{
		s.paint(bold, board.Board),
		"generation " + s.paint(bold, english.Thousands(board.Generation)),
		"population " + s.paint(bold, english.Thousands(board.Cells.Population())),
		s.terminal.Verdict(s.Result.Advanced),
		s.pace(),
	}, s.paint(faint, " · "))
}

func (s *screen) pace() string {
	switch {
	case s.paused:
		return s.paint(amber, "paused")
	case s.Delay == 0:
		return "no delay"
	}
	return s.Delay.String()
}

func (s *screen) footer() string {
	if s.note != "" {
		return s.paint(amber, strings.Join(strings.Fields(s.note), " "))
	}
	keys := "q quit · space pause · n step · +/- speed"
	board := s.shown().Size()
	v := s.viewport()
	if s.followsPattern() {
		keys += s.roamingKeys()
	} else if v.size != board {
		keys += fmt.Sprintf(" · arrows pan (at %d,%d of %s)", v.corner.X, v.corner.Y, board)
	}
	return s.paint(faint, keys)
}

// picture draws the viewport in a frame, which is dashed where the board goes on.
func (s *screen) picture() string {
	v := s.viewport()
	cells := s.shown()
	board := cells.Size()
	side := func(goesOn bool, dashed, solid string) string {
		if goesOn || s.followsPattern() {
			return dashed
		}
		return solid
	}
	columns := v.size.Width
	if v.large {
		columns *= 2
	}
	left := s.paint(faint, side(v.corner.X > 0, "┊", "│"))
	right := s.paint(faint, side(v.corner.X+v.size.Width < board.Width, "┊", "│"))

	lines := []string{s.paint(faint, "╭"+strings.Repeat(side(v.corner.Y > 0, "┈", "─"), columns)+"╮")}
	for _, row := range s.rows(v, cells.Window(v.corner, v.size)) {
		lines = append(lines, left+row+right)
	}
	bottom := side(v.corner.Y+v.size.Height < board.Height, "┈", "─")
	return strings.Join(append(lines, s.paint(faint, "╰"+strings.Repeat(bottom, columns)+"╯")), "\n")
}

func (s *screen) paint(style, text string) string {
	if !s.terminal.Colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[m"
}
