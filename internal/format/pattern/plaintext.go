package pattern

import (
	"bufio"
	"fmt"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// dblifeCommand says where the origin is, which placing the pattern makes moot.
var dblifeCommand = lazy.Regexp(`(?i)^(\d*[hjkl])*@!?$`)

// parsePlaintext reads .cells files, dblife and this program's own pictures.
func (f *file) parsePlaintext() error {
	f.framed = true
	err := f.measure(func(paint brush) error {
		y, started := int64(0), false
		for number, line := range textfile.Lines(f.text) {
			row := strings.TrimSpace(line)
			switch {
			case row == "":
				if started {
					y++
				}
				continue
			case isRow(row):
				width, err := f.paintRow(number, line, point{0, y}, paint)
				if err != nil {
					return err
				}
				y++
				f.frame = point{max(f.frame.x, width), y}
			}
			started = true
		}
		return nil
	})
	if err != nil {
		return err
	}
	return f.checkSpacesAreStray()
}

func isRow(line string) bool {
	return line != "" && line[0] != '!' && line[0] != '#' && (!strings.Contains(line, "@") || !dblifeCommand().MatchString(line))
}

// checkSpacesAreStray refuses a picture whose spaces may stand for dead cells,
// which is so if it has no dots and its rows are spaced differently.
func (f *file) checkSpacesAreStray() (suspicion error) {
	indent := -1
	for number, line := range textfile.Lines(f.text) {
		row := strings.TrimSpace(line)
		if !isRow(row) {
			continue
		}
		if strings.Contains(row, ".") {
			return nil
		}
		column := columnOf(line, row)
		if indent < 0 {
			indent = column
		}
		if suspicion == nil && (column != indent || strings.ContainsFunc(row, unicode.IsSpace)) {
			suspicion = f.invalid(number, column, "the spaces here may be dead cells or may be stray; write dead cells as dots")
		}
	}
	return suspicion
}

// hasLetters reports whether a picture may show states as this program prints them.
// With more of them, X is two states and some take two letters.
func (f *file) hasLetters() bool { return f.states > 2 && f.states <= 24 }

// paintRow reads one row of a picture, and returns how many cells it has.
func (f *file) paintRow(number int, line string, start point, paint brush) (width int64, err error) {
	// Digits in a row that has no live cell are more likely meant as cells than as counts.
	counted := f.counted && strings.ContainsAny(line, "Oo*Xx")
	var column int
	var count int64
	for _, symbol := range line {
		column++
		switch {
		case f.hasLetters() && symbol > 'A' && symbol < 'A'+rune(f.states-1):
			paint(start.plus(point{width, 0}), 1, life.State(symbol-'A'+1), noGaps)
			width++
		case symbol == '.' || symbol == 'O' || symbol == 'o' || symbol == '*' || symbol == 'X' || symbol == 'x':
			length := max(1, count)
			if symbol != '.' {
				paint(start.plus(point{width, 0}), length, 1, noGaps)
			}
			width, count = width+length, 0
		case counted && symbol >= '0' && symbol <= '9' && (symbol != '0' || count > 0) && count <= life.MaxSide:
			count = 10*count + int64(symbol-'0')
		case !unicode.IsSpace(symbol):
			return 0, f.invalid(number, column, "unexpected %q; write a dead cell as . and a live one as O, X or *", symbol)
		}
	}
	if count > 0 {
		return 0, f.invalid(number, column, "the row ends in a count; write a dead cell as . and a live one as O, X or *")
	}
	return width, nil
}

// writePlaintext draws the whole board. Its comments are for people: the format has no rule.
func writePlaintext(out *bufio.Writer, board life.Snapshot, shown life.Rect) {
	if !strings.Contains("\n"+board.Comments, "\n#N ") {
		fmt.Fprintf(out, "!Name: %s\n", board.Board)
	}
	writeComments(out, board, "!Name: ", "!Author: ", "!")
	fmt.Fprintf(out, "!Generation %d under %s\n", board.Generation, board.Describe().Phrase)
	for y := shown.Corner.Y; y < shown.Corner.Y+shown.Height; y++ {
		for x := shown.Corner.X; x < shown.Corner.X+shown.Width; x++ {
			symbol := byte('.')
			if board.Cells.Alive(life.Cell{X: x, Y: y}) {
				symbol = 'O'
			}
			out.WriteByte(symbol)
		}
		out.WriteByte('\n')
	}
}
