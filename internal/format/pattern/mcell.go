package pattern

import (
	"slices"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

var mcellLine = lazy.Regexp(`^[\s\p{Zs}]*#([A-Za-z]+)[\s\p{Zs}]*`)

// mcellField is the first line that has some keyword.
type mcellField struct {
	value        string
	line, column int
}

// parseMCell reads the files of Mirek's Cellebration.
func (f *file) parseMCell() error {
	fields := map[string]mcellField{}
	for number, line := range textfile.Lines(f.text) {
		keyword, rest := splitMCell(line)
		if _, seen := fields[keyword]; !seen {
			fields[keyword] = mcellField{strings.TrimSpace(rest), number, len(line) - len(rest) + 1}
		}
	}
	rule, game, grid := fields["RULE"], fields["GAME"], ""
	games := []string{"", "life", "generations", "larger than life", "special rules", "user dll"}
	if golly, found := fields["GOLLY"]; found {
		rule = golly
	} else if !slices.Contains(games, strings.ToLower(game.value)) && !f.AnyRule {
		return f.unsupported(
			game.line,
			game.column,
			"MCell's game %.40q is not supported; only its Life, Generations and Larger than Life are",
			game.value,
		)
	}
	if board, found := fields["BOARD"]; found {
		size, err := life.ParseSize(board.value)
		if err != nil && !f.AnyGrid {
			return f.at(board.line, board.column, err)
		}
		surface := spaces.Plane
		if fields["WRAP"].value == "1" {
			surface = spaces.Torus
		}
		grid = ":" + spaces.NewGrid(surface, size).String()
	}
	if strings.Contains(rule.value, ":") {
		grid = ""
	}
	if err := f.setRule(max(1, rule.line), max(1, rule.column), rule.value+grid); err != nil {
		return err
	}
	f.framed = true
	if err := f.measure(f.paintMCell); err != nil || f.Grid == nil {
		return err
	}
	// MCell centres the cells themselves, and rounds the other way than RLE.
	board := extent(f.Grid.Size)
	f.origin = new(board.plus(point{1, 1}).minus(f.live.size()).half().minus(f.live.start).minus(board.half()))
	if f.live.size().x >= board.x || f.live.size().y >= board.y {
		f.origin = nil
	}
	return nil
}

func splitMCell(line string) (keyword, rest string) {
	match := mcellLine().FindStringSubmatch(line[:min(len(line), 256)])
	if match == nil {
		return "", line
	}
	return strings.ToUpper(match[1]), line[len(match[0]):]
}

// paintMCell reads runs like those of RLE, but whose high states start with a to j.
func (f *file) paintMCell(paint brush) error {
	var at point
	for number, line := range textfile.Lines(f.text) {
		keyword, runs := splitMCell(line)
		if keyword != "L" {
			continue
		}
		var count int64
		var high int
		for i, symbol := range runs {
			column, length := len(line)-len(runs)+i+1, max(1, count)
			switch {
			case unicode.IsSpace(symbol):
				continue
			case symbol >= '0' && symbol <= '9' && count <= life.MaxSide:
				count = 10*count + int64(symbol-'0')
				continue
			case symbol >= 'a' && symbol <= 'j' && i+1 < len(runs) && unicode.IsUpper(rune(runs[i+1])):
				high = 24 * int(symbol-'a'+1)
				continue
			case symbol == '$':
				at = point{0, at.y + length}
			case symbol == '.':
				at.x += length
			case symbol >= 'A' && symbol <= 'X':
				state, err := f.stateOf(number, column, high+int(symbol-'A'+1))
				if err != nil {
					return err
				}
				if state != 0 {
					paint(at, length, state, noGaps)
				}
				at.x += length
			default:
				return f.invalid(
					number,
					column,
					"unexpected %q; MCell's cells are . and the capitals A, B and so on, with $ for a new row",
					symbol,
				)
			}
			count, high = 0, 0
		}
	}
	return nil
}
