package pattern

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/textfile"
)

// parseLife reads Life 1.05, which has blocks of pictures, and Life 1.06, which
// has coordinates. Each line shows which it is, so a wrong header does no harm.
func (f *file) parseLife() error {
	f.origin = &point{}
	return f.measure(func(paint brush) (err error) {
		var row point // where the current block's next row starts
		for number, whole := range textfile.Lines(f.text) {
			line := strings.TrimSpace(whole)
			switch {
			case line == "":
			case line[0] == '#':
				row, err = f.parseLifeDirective(number, whole, row)
			case strings.ContainsRune("+-0123456789", rune(line[0])):
				var cell point
				if cell, err = f.parsePair(number, whole, line); err == nil {
					paint(cell, 1, 1, noGaps)
				}
			default:
				_, err = f.paintRow(number, whole, row, paint)
				row.y++
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (f *file) parseLifeDirective(number int, whole string, row point) (point, error) {
	line := strings.TrimSpace(whole)
	if len(line) < 3 {
		return row, nil
	}
	// A word such as #Pulsar or #Rotor is a comment.
	rest := strings.TrimSpace(line[2:])
	isWord := len(rest) == len(line)-2 && !strings.ContainsRune("+-0123456789", rune(rest[0]))
	switch {
	case hasPrefixFold(line, "#P") && !isWord:
		return f.parsePair(number, whole, rest)
	case hasPrefixFold(line, "#R") && (!isWord || strings.Contains(rest, "/")):
		return row, f.setRule(number, columnOf(whole, rest), rest)
	}
	return row, nil
}

func (f *file) parsePair(number int, whole, text string) (point, error) {
	column := columnOf(whole, text)
	split := strings.IndexFunc(text, unicode.IsSpace)
	if split < 0 {
		return point{}, f.invalid(number, column, "%.30q is not a position; write two numbers, x and y, with a space between", text)
	}
	return f.parsePoint(number, column, text[:split], strings.TrimSpace(text[split:]))
}

// writeLife106 counts from the middle of a grid, as Golly does.
func writeLife106(out *bufio.Writer, board life.Snapshot, grid *spaces.Grid) {
	var middle life.Cell
	if grid != nil {
		middle = board.Extent().Middle()
	}
	out.WriteString("#Life 1.06\n")
	for cell := range board.Cells.Live() {
		fmt.Fprintf(out, "%d %d\n", cell.X-middle.X, cell.Y-middle.Y)
	}
}
