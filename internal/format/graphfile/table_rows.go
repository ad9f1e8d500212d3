package graphfile

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
)

// A row is one record of a table.
type row struct {
	line int
	// fields leave out any that are empty at the end, and count has those too.
	fields []string
	count  int
	// quoted has a bit for each of the first fields that is in quotes.
	quoted uint64
}

func (r row) field(column int) string {
	if column < len(r.fields) {
		return r.fields[column]
	}
	return ""
}

func (r row) isQuoted(column int) bool { return r.quoted>>column&1 == 1 }

// isMarked reports whether it starts as a comment does.
func (r row) isMarked() bool { return !r.isQuoted(0) && r.fields[0] != "" && isComment(r.fields[0]) }

var errOpenQuote = life.Invalidf("a quote is not closed, or has text after it; close it, and double any quote within")

// eachRow hands over each row that has any fields, and says where any fault is. A separator of ' ' stands
// for any blanks. [io.EOF] ends it early.
func (r *reader) eachRow(lines []string, separator byte, visit func(row) error) error {
	rows := splitRows(lines, separator)
	if slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, `"`) }) {
		rows = parseRows(lines, separator)
	}
	for next, err := range rows {
		if err == nil && len(next.fields) > 0 {
			err = visit(next)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return r.at(next.line, err)
		}
	}
	return nil
}

// splitRows is parseRows for lines that have no quotes. It is several times as fast, and most large tables have none.
func splitRows(lines []string, separator byte) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		var room []string
		for i, line := range lines {
			if separator == ' ' {
				line = strings.ReplaceAll(line, "\t", " ")
			}
			if room = room[len(room):]; cap(room) < 8 {
				room = make([]string, 0, 256)
			}
			r := row{line: i + 1}
			for more := true; more; r.count++ {
				var field string
				if separator == ' ' {
					line = strings.TrimLeftFunc(line, unicode.IsSpace)
				}
				field, line, more = cutAt(line, separator)
				if room = append(room, strings.TrimSpace(field)); room[r.count] != "" {
					r.fields = slices.Clip(room)
				}
			}
			if !yield(r, nil) {
				return
			}
		}
	}
}

func cutAt(text string, separator byte) (before, after string, found bool) {
	if at := strings.IndexByte(text, separator); at >= 0 {
		return text[:at], text[at+1:], true
	}
	return text, "", false
}

func parseRows(lines []string, separator byte) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		text := strings.Join(lines, "\n")
		if separator == ' ' {
			text = strings.ReplaceAll(text, "\t", " ")
		}
		records := csv.NewReader(strings.NewReader(text))
		records.Comma, records.FieldsPerRecord, records.TrimLeadingSpace = rune(separator), -1, separator != '\t'
		// A quote may stand within a word, as in 5" disk, unless others enclose fields.
		records.LazyQuotes = !strings.HasPrefix(text, `"`) && !strings.Contains(text, "\n\"") &&
			!strings.Contains(text, string(rune(separator))+`"`) && !strings.Contains(text, string(rune(separator))+` "`)
		for {
			fields, err := records.Read()
			if fault, ok := errors.AsType[*csv.ParseError](err); ok {
				yield(row{line: fault.StartLine}, errOpenQuote)
			}
			if err != nil || !yield(newRow(fields, records, lines), nil) {
				return
			}
		}
	}
}

// newRow drops the blanks around a field, unless they are within its quotes.
func newRow(fields []string, records *csv.Reader, lines []string) row {
	r := row{count: len(fields)}
	r.line, _ = records.FieldPos(0)
	for i, field := range fields {
		if line, column := records.FieldPos(i); strings.HasPrefix(lines[line-1][column-1:], `"`) {
			fields[i] = strings.ReplaceAll(field, keptReturn, "\r")
			r.quoted |= 1 << i
		} else {
			fields[i] = strings.TrimSpace(field)
		}
		if fields[i] != "" {
			r.fields = fields[:i+1]
		}
	}
	return r
}

var (
	// ruling is the line that Markdown and SQL shells draw under a header.
	ruling = lazy.Regexp(`^[-+|: ]*---[-+|: ]*$`)
	// tuples are how NetworkX writes the nodes of a grid.
	tuples = lazy.Regexp(`^(\([^()"]*\)) (\([^()"]*\))`)
)

// tableLines have no blanks outside their quotes that encoding/csv would refuse.
func (r *reader) tableLines() ([]string, error) {
	lines := strings.Split(r.text, "\n")
	for i, line := range lines {
		switch bare := strings.TrimSpace(line); {
		case len(line) > maxPiece:
			return nil, r.at(i+1, tooLong("this line"))
		case len(line) > maxAttributes && len(line)-len(withoutSeparators.Replace(line)) > maxAttributes:
			return nil, r.at(i+1, errTooWide)
		case strings.Contains(bare, "---") && ruling().MatchString(bare):
			lines[i] = ""
		case strings.HasPrefix(bare, "(") && strings.Contains(bare, ") ("):
			lines[i] = tuples().ReplaceAllString(bare, `"$1" "$2"`)
		case strings.Count(bare, `"`)%2 == 0 && strings.HasSuffix(bare, `"`) && !strings.HasSuffix(line, "\"\t"):
			lines[i] = strings.TrimLeft(line[:strings.LastIndex(line, `"`)+1], " ")
		case strings.HasPrefix(bare, `"`):
			lines[i] = strings.TrimLeft(line, " ")
		}
	}
	return lines, nil
}

var withoutSeparators = strings.NewReplacer(",", "", ";", "", "|", "", "\t", "", " ", "")

// keptReturn stands for a carriage return within quotes, which would be taken for a line's end. No text has it.
const keptReturn = "\x00"

var inQuotes = lazy.Regexp(`"[^"]*"`)

// keepReturns is for a text whose lines have not been given LF yet. If they have it already, a CR is part of a key.
func keepReturns(text string) string {
	firstLine, _, hasLF := strings.Cut(text, "\n")
	if !hasLF || strings.Contains(firstLine, "\r") || !strings.Contains(text, "\r") || strings.Contains(text, keptReturn) {
		return text
	}
	return inQuotes().ReplaceAllStringFunc(text, strings.NewReplacer("\r", keptReturn).Replace)
}
