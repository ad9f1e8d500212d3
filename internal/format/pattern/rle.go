package pattern

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

var (
	rleHeaderStart = lazy.Regexp(`(?i)^(x|y|rule)[\s\p{Zs}]*=`)
	// The rule comes last and may hold commas, so the header cannot be split on them.
	rleHeaderRule  = lazy.Regexp(`(?i)\brule[\s\p{Zs}]*=(.*)$`)
	rleHeaderField = lazy.Regexp(`(?i)\b([xy])[\s\p{Zs}]*=[\s\p{Zs}]*(\d{1,18})\b`)
	rleRuleComment = lazy.Regexp(`^#[rR]\s+(\S*/\S*)$|^#r\s+([A-Za-z]\S*)$`)
	xrlePosition   = lazy.Regexp(`(?i)\bPos\s*=\s*([^,\s]*)\s*,\s*(\S*)`)
	xrleRandomSeed = lazy.Regexp(`(?i)\bRandomSeed\s*=\s*(\S*)`)
	xrleGeneration = lazy.Regexp(`(?i)\bGen\s*=\s*(\S*)`)
)

// longestHeader keeps regular expressions off megabytes of text.
const longestHeader = 4096

func (f *file) parseRLE() error {
	f.framed = true
	firstDataLine, hasHeader, err := f.parseRLEHeader()
	if err != nil {
		return err
	}
	return f.measure(func(paint brush) error {
		body := rleBody{file: f, paint: paint, hasHeader: hasHeader}
		return body.parse(firstDataLine)
	})
}

func (f *file) parseRLEHeader() (firstDataLine int, hasHeader bool, err error) {
	opening := true // as in Golly, #CXRLE counts only before any other line
	for number, whole := range textfile.Lines(f.text) {
		firstDataLine = number + 1
		line := strings.TrimSpace(whole)
		line = line[:min(len(line), longestHeader)]
		switch {
		case line == "":
			continue
		case opening && hasPrefixFold(line, "#CXRLE"):
			if err := f.parseXRLE(number, line); err != nil {
				return 0, false, err
			}
			continue
		case hasPrefixFold(line, "#r"):
			if match := rleRuleComment().FindStringSubmatch(line); match != nil {
				err = f.setRule(number, columnOf(whole, match[1]+match[2]), match[1]+match[2])
			}
		case line[0] == '#', line[0] == '!' && !hasHeader:
		case rleHeaderStart().MatchString(line):
			hasHeader = true
			err = f.parseRLESize(number, whole, line)
		default:
			return number, hasHeader, nil
		}
		opening = false
		if err != nil {
			return 0, false, err
		}
	}
	return firstDataLine, hasHeader, nil
}

var rleHeaderFiller = lazy.Regexp(`(?i)\b[xy][\s\p{Zs}]*=[\s\p{Zs}]*[-+?.\d]*|[\s\p{Zs},;]`)

func (f *file) parseRLESize(number int, whole, line string) error {
	if match := rleHeaderRule().FindStringSubmatchIndex(line); match != nil {
		rule := strings.Trim(strings.TrimSpace(line[match[2]:]), `,;"`)
		if err := f.setRule(number, columnOf(whole, rule), rule); err != nil {
			return err
		}
		line = line[:match[0]]
	}
	// Cells that share the header's line would otherwise be lost unnoticed.
	if rest := rleHeaderFiller().ReplaceAllString(line, ""); rest != "" {
		return f.invalid(
			number,
			columnOf(whole, rest),
			"%.20q does not belong in the header; it should be a line like x = 3, y = 3, rule = B3/S23",
			rest,
		)
	}
	for _, field := range rleHeaderField().FindAllStringSubmatch(line, -1) {
		length, _ := strconv.ParseInt(field[2], 10, 64) // 18 digits always fit
		if strings.EqualFold(field[1], "x") {
			f.frame.x = length
		} else {
			f.frame.y = length
		}
	}
	return nil
}

func (f *file) parseXRLE(number int, line string) error {
	f.markedBackground = f.markedBackground || strings.Contains(line, backgroundMark)
	f.StopsAtEdge = f.StopsAtEdge || strings.Contains(line, stopsAtEdgeMark)
	if match := xrlePosition().FindStringSubmatch(line); match != nil {
		origin, err := f.parsePoint(number, columnOf(line, match[0]), match[1], match[2])
		if err == nil {
			f.origin = &origin
		} else if !f.AnyPosition {
			return err
		}
	}
	if match := xrleRandomSeed().FindStringSubmatch(line); match != nil {
		seed, err := strconv.ParseUint(match[1], 10, 64)
		if err != nil {
			return f.invalid(number, columnOf(line, match[0]), "random seed %.30q is not a whole number; correct or remove it", match[1])
		}
		f.RandomSeed = &seed
	}
	if match := xrleGeneration().FindStringSubmatch(line); match != nil {
		return f.setGeneration(number, columnOf(line, match[0]), match[1])
	}
	return nil
}

// rleBody reads the runs of cells.
type rleBody struct {
	*file
	paint     brush
	hasHeader bool

	line, column      int
	at                point
	count             int64
	counting          bool
	highState         int // what the letter before this one adds to its state
	hasA, hasCapitals bool
}

func (b *rleBody) parse(firstLine int) error {
	for number, line := range textfile.Lines(b.text) {
		if number < firstLine || line == "" {
			continue
		}
		b.line, b.column = number, 0
	symbols:
		for i := 0; ; {
			if !b.counting {
				i += b.plainCells(line[i:])
			}
			if i == len(line) {
				break
			}
			symbol, size := utf8.DecodeRuneInString(line[i:])
			i, b.column = i+size, b.column+1
			switch {
			case symbol >= '0' && symbol <= '9':
				b.count = 10*b.count + int64(symbol-'0')
				b.counting = true
				if b.count > 2*life.FarthestRead {
					return b.fault("a run is longer than the limit of 2^56 cells; check the count")
				}
			case symbol == '#':
				break symbols
			case symbol == '!':
				b.afterCells = line[i:] + "\n" + textfile.LinesAfter(b.text, number)
				return nil
			case symbol >= 'p' && symbol <= 'y' && i < len(line) && line[i] >= 'A' && line[i] <= 'X':
				b.highState = 24 * int(symbol-'p'+1)
			case !unicode.IsSpace(symbol):
				if err := b.run(symbol); err != nil {
					return err
				}
			}
		}
	}
	if b.counting {
		return b.fault("the file ends in the middle of a run; check that it was saved whole")
	}
	return nil
}

func (b *rleBody) run(symbol rune) error {
	if b.counting && b.count == 0 {
		return b.fault("a run has a count of 0; remove it")
	}
	length := max(1, b.count)
	b.count, b.counting = 0, false
	if max(b.at.x, b.at.y) > farthest {
		return b.fault("the pattern is more than 2^60 cells across; check the counts")
	}
	if symbol == '$' {
		b.at = point{0, b.at.y + length}
		return nil
	}
	state, err := b.state(symbol)
	if state != 0 {
		b.paint(b.at, length, state, noGaps)
	}
	b.at.x += length
	return err
}

func (b *rleBody) state(symbol rune) (life.State, error) {
	switch {
	case symbol == 'b' || symbol == '.':
		return 0, nil
	case symbol == 'o':
		return 1, nil
	case b.highState > 0:
		state := b.highState + letterState(symbol)
		b.highState = 0
		return b.stateOf(b.line, b.column-1, state)
	case b.hasHeader && symbol >= 'p' && symbol <= 'y': // some programs colour live cells so
		return 1, nil
	case isStateLetter(unicode.ToUpper(symbol)) && letterState(symbol) < b.markedStates, b.states > 2 && isStateLetter(symbol):
		return b.stateOf(b.line, b.column, letterState(symbol))
	case b.states > 2: // in lower case, B would already have been taken for a dead cell
		return 0, b.fault("unexpected %q; the states of this rule are . and the capitals A, B and so on", symbol)
	case strings.ContainsRune("aABO", symbol):
		return b.capitalOfTwoStates(symbol)
	case b.hasHeader && isStateLetter(symbol):
		return b.stateOf(b.line, b.column, letterState(symbol))
	}
	return 0, b.unexpected(symbol)
}

func isStateLetter(symbol rune) bool { return symbol >= 'A' && symbol <= 'X' }

func letterState(letter rune) int { return int(unicode.ToUpper(letter)-'A') + 1 }

// capitalOfTwoStates takes B and O for b and o, unless an A shows that the letters are states.
func (b *rleBody) capitalOfTwoStates(symbol rune) (life.State, error) {
	isA := letterState(symbol) == 1
	b.hasA, b.hasCapitals = b.hasA || isA, b.hasCapitals || !isA
	switch {
	case b.hasA && b.hasCapitals && b.markedStates == 0:
		const several = "the cells have several states (A, B and so on), and the rule has only 2; name the pattern's own rule"
		return 0, b.unsupported(b.line, b.column, several)
	case symbol == 'B':
		return 0, nil
	}
	return 1, nil
}

func (b *rleBody) unexpected(symbol rune) error {
	if b.hasHeader {
		return b.fault("unexpected %q; RLE cells are b and o, with $ for a new row and ! at the end", symbol)
	}
	return b.fault(
		"unexpected %q; this is no pattern format that is supported (RLE, .cells, Life 1.05 or 1.06, MCell, macrocell, JSON)",
		symbol,
	)
}

func (b *rleBody) fault(format string, args ...any) error {
	return b.invalid(b.line, b.column, format, args...)
}
