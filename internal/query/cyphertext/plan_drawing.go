package cyphertext

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"gol-neo4j/internal/text/lazy"
)

var totalHits = lazy.Regexp(`Total database accesses: \d+`)

// Within draws it again in so many columns: each operator with its rows and database hits, or else
// the rows that are expected, and then its details. A plan that has no table is left as it is.
func (p Plan) Within(width int) string {
	const widestOperator = 50 // a deeper tree loses its left side
	lines := p.lines()
	if len(lines) == 1 {
		return strings.TrimSpace(string(p))
	}
	last := len(lines[0]) - 1
	widths := make([]int, last)
	for _, line := range lines {
		for i := range widths {
			widths[i] = min(max(widths[i], len(line[i])), widestOperator)
		}
	}
	var text strings.Builder
	for _, line := range lines {
		left := fmt.Appendf(nil, "%-*s  ", widths[0], line[0][max(0, len(line[0])-widths[0]):])
		for i := 1; i < last; i++ {
			left = fmt.Appendf(left, "%*s  ", widths[i], line[i])
		}
		details := strings.ReplaceAll(ansi.Wrap(line[last], width-len(left), ""), "\n", "\n"+strings.Repeat(" ", len(left)))
		text.WriteString(strings.TrimRight(string(left)+details, " ") + "\n")
	}
	if total := totalHits().FindStringSubmatch(string(p)); total != nil {
		text.WriteString(total[0] + " db hits")
	}
	return strings.TrimSpace(text.String())
}

// lines are the headings, and then each operator and each fork, with its counts and its details.
func (p Plan) lines() [][]string {
	headings := []string{"Rows", "DB Hits"}
	if p.cells("DB Hits") == nil {
		headings = []string{"Estimated Rows"}
	}
	headings = slices.Concat([]string{"Operator"}, headings, []string{"Details"})
	columns, lines := make([][]string, len(headings)), [][]string{nil}
	for i, heading := range headings {
		columns[i], lines[0] = p.cells(heading), append(lines[0], strings.ToLower(heading))
	}
	last := len(headings) - 1
	for at, operator := range columns[0] {
		line := make([]string, len(headings))
		for i, cells := range columns {
			if at < len(cells) && strings.Trim(cells[at], "-") != "" { // or it is a rule between two operators
				line[i] = strings.TrimSpace(cells[at])
			}
		}
		if strings.ContainsAny(operator, `+\`) {
			lines = append(lines, line)
		} else if line[last] != "" { // the server has wrapped it, perhaps within a word
			lines[len(lines)-1][last] += continuation(columns[last][at-1], columns[last][at])
		}
	}
	return lines
}

// continuation puts back the space at which the line before was cut, unless that was full.
func continuation(before, rest string) string {
	const fullLine = 100
	if utf8.RuneCountInString(before) < fullLine {
		return " " + rest
	}
	return rest
}
