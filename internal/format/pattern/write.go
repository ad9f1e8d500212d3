package pattern

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// WriteRLE writes a board with its size, position, rule, topology, generation and comments.
func WriteRLE(w io.Writer, board life.Snapshot) error {
	return write(w, board, func(out *bufio.Writer, grid *spaces.Grid) error {
		drawn, err := asGollyDraws(board, grid)
		if err == nil {
			writePosition(out, drawn, grid)
			writeRLE(out, drawn, grid)
		}
		return err
	})
}

// WriteBareRLE leaves out the position and the generation.
func WriteBareRLE(w io.Writer, board life.Snapshot) error {
	return write(w, board, func(out *bufio.Writer, grid *spaces.Grid) error {
		drawn, err := asGollyDraws(board, grid)
		if err == nil {
			writeRLE(out, drawn, grid)
		}
		return err
	})
}

// WritePlaintext writes a part of a board as a .cells picture.
func WritePlaintext(w io.Writer, board life.Snapshot, part life.Rect) error {
	return writeTwoStates(w, board, func(out *bufio.Writer, _ *spaces.Grid) error {
		writePlaintext(out, board, part)
		return nil
	})
}

// WriteLife106 writes the coordinates of a board's live cells.
func WriteLife106(w io.Writer, board life.Snapshot) error {
	return writeTwoStates(w, board, func(out *bufio.Writer, grid *spaces.Grid) error {
		writeLife106(out, board, grid)
		return nil
	})
}

// A writer need not check its writes, as a bufio.Writer keeps the first error for Flush. The endless plane has no grid.
type writer func(*bufio.Writer, *spaces.Grid) error

func writeTwoStates(w io.Writer, board life.Snapshot, body writer) error {
	if board.Rule.States() > 2 {
		return life.Unsupportedf("this format has two states, and rule %s has %d; use RLE or JSON", board.Rule, board.Rule.States())
	}
	return write(w, board, body)
}

func write(w io.Writer, board life.Snapshot, body writer) error {
	grid, err := gridOf(board, "a pattern file")
	if err != nil {
		return err
	}
	if !withinReach(board.Extent()) {
		return tooLongToRead("2^55 cells from the origin")
	}
	out := bufio.NewWriter(&limitedWriter{Writer: w})
	if err := body(out, grid); err != nil {
		return err
	}
	return out.Flush()
}

func withinReach(box life.Rect) bool {
	return max(-box.Corner.X, -box.Corner.Y, box.Corner.X+box.Width, box.Corner.Y+box.Height) <= life.FarthestRead
}

// writePosition lets Golly continue the same run.
func writePosition(out *bufio.Writer, board life.Snapshot, grid *spaces.Grid) {
	position := board.Extent().Corner
	if grid != nil {
		position = life.Cell{}.Minus(board.Extent().Middle())
	}
	fmt.Fprintf(out, "#CXRLE Pos=%d,%d Gen=%d", position.X, position.Y, board.Generation)
	if seed := board.SeedOfChance(); seed != nil {
		fmt.Fprintf(out, " RandomSeed=%d", *seed)
	}
	if hasLiveBackground(board.Rule, board.Generation) {
		out.WriteString(" " + backgroundMark)
	}
	if board.StopsAtEdge && board.WatchEdge {
		out.WriteString(" " + stopsAtEdgeMark)
	}
	out.WriteByte('\n')
}

const stopsAtEdgeMark = "StopsAtEdge=1"

func writeRLE(out *bufio.Writer, board life.Snapshot, grid *spaces.Grid) {
	writeComments(out, board, "#N ", "#O ", "#C ")
	frame, rule := board.Extent(), board.Describe().Rule
	if grid != nil {
		rule += ":" + grid.String()
	}
	fmt.Fprintf(out, "x = %d, y = %d, rule = %s\n", frame.Width, frame.Height, rule)

	const lineLength = 70
	column := 0
	put := func(count int, symbol string) {
		if count == 0 {
			return
		}
		if count > 1 {
			symbol = strconv.Itoa(count) + symbol
		}
		column += len(symbol)
		if column > lineLength {
			out.WriteByte('\n')
			column = len(symbol)
		}
		out.WriteString(symbol)
	}
	symbol := func(state life.State) string { return "bo"[state : state+1] }
	if board.Rule.States() > 2 {
		symbol = life.StateLetters
	}
	var next life.Cell // just after the last cell
	var running life.State
	run := 0
	for cell, state := range board.Cells.Occupied() {
		if cell = cell.Minus(frame.Corner); cell != next || state != running {
			put(run, symbol(running))
			run = 0
			if cell.Y > next.Y {
				put(cell.Y-next.Y, "$")
				next.X = 0
			}
			put(cell.X-next.X, symbol(0))
		}
		run, running, next = run+1, state, life.Cell{X: cell.X + 1, Y: cell.Y}
	}
	put(run, symbol(running))
	put(1, "!")
	out.WriteByte('\n')
}
