// Package rows prints rows as they arrive, as a table, as CSV or as JSON. Start at [Printer].
package rows

import (
	"bufio"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/text/textfile"
)

// A Printer takes the results of one statement after another.
type Printer interface {
	// Columns starts a result.
	Columns([]string) error
	Row([]any) error
	// Flush ends a result, and Close the last.
	Flush() error
	Close() error
}

// A column's width is that of its first rows, so that the rest need not be held back.
const sampleRows, widestColumn = 200, 120

type table struct {
	out     *bufio.Writer
	held    [][]string
	widths  []int
	printed bool
	// lone is a result's one value, while that is all that it has, if it is text.
	lone string
}

// Table lines up the columns, with an empty line between results. A result that is one text is printed as its lines.
func Table(w io.Writer) Printer { return &table{out: bufio.NewWriter(w)} }

func (t *table) Columns(names []string) error {
	t.widths = nil
	if len(names) == 0 {
		return nil
	}
	if t.printed {
		t.out.WriteByte('\n')
	}
	t.printed = true
	return t.Row(asValues(names))
}

func asValues(names []string) []any {
	values := make([]any, len(names))
	for i, name := range names {
		values[i] = name
	}
	return values
}

func (t *table) Row(values []any) error {
	cells := make([]string, len(values))
	for i, value := range values {
		if text, isText := value.(string); isText {
			cells[i] = textfile.Escape(text)
		} else {
			cells[i] = cyphertext.Literal(value)
		}
	}
	if t.held, t.lone = append(t.held, cells), ""; len(values) == 1 && len(t.held) == 2 && t.widths == nil {
		t.lone, _ = values[0].(string)
	}
	if len(t.held) < sampleRows {
		return nil
	}
	return t.Flush()
}

func (t *table) Flush() error {
	if lines := textfile.WithLineFeeds(t.lone); strings.Contains(lines, "\n") {
		t.held[1][0] = textfile.EscapeLines(strings.TrimSuffix(lines, "\n"))
	}
	if t.widths == nil && len(t.held) > 0 {
		t.widths = make([]int, len(t.held[0]))
		for _, cells := range t.held {
			for i, cell := range cells {
				t.widths[i] = min(widestColumn, max(t.widths[i], ansi.StringWidth(cell)))
			}
		}
	}
	for _, cells := range t.held {
		for i, cell := range cells {
			t.out.WriteString(cell)
			if i < len(cells)-1 {
				t.out.WriteString(strings.Repeat(" ", 2+max(0, t.widths[i]-ansi.StringWidth(cell))))
			}
		}
		t.out.WriteByte('\n')
	}
	t.held, t.lone = nil, ""
	return t.out.Flush()
}

func (t *table) Close() error { return t.Flush() }
