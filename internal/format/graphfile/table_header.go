package graphfile

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gol-neo4j/internal/life"
)

// headerWithin is how many lines may come before a header, which leaves room for a title.
const headerWithin = 20

var errTitle = life.Invalidf("this line is not like the rows below it, so it may be a title or a count; " +
	"remove it, or start it with # to make it a comment")

// namedHeader is the index of the first line that has the names of --columns, or else 0. It makes that line no comment.
func (t *table) namedHeader() int {
	names := t.columnNames()
	for i, line := range t.lines[:min(len(t.lines), headerWithin)] {
		lacks := func(name string) bool {
			return !regexp.MustCompile(
				`(?i)(?:^|[\s,;|"#%])` + regexp.QuoteMeta(strings.ToValidUTF8(name, "")) + `(?:[\s,;|"]|$)`,
			).MatchString(
				line,
			)
		}
		if names != nil && !slices.ContainsFunc(names, lacks) {
			t.lines[i] = strings.TrimLeft(line, "#% ")
			return i
		}
	}
	return 0
}

func (t *table) findHeader() error {
	isHeader, err := t.startsWithHeader()
	if isHeader {
		t.header = slices.Clone(t.first[0].fields)
		t.header = append(t.header, make([]string, max(0, min(t.first[0].count, t.width)-len(t.header)))...)
		t.width = len(t.header)
	}
	return err
}

func (t *table) startsWithHeader() (bool, error) {
	first := t.first[0]
	_, isUsual := usualEnds(first.fields, t.first[1:])
	switch {
	case t.columnNames() != nil && t.Options.Header == nil, isUsual && t.Options.Header == nil:
		return true, nil
	case t.Options.Header != nil && !*t.Options.Header, t.isKONECT:
		return false, nil
	case !isUsual && t.hasHeaderBelow():
		return false, t.at(first.line, errTitle)
	case t.Options.Header != nil, first.fields[0] == "" && len(first.fields) > 2: // R and pandas give their row numbers no name
		return true, nil
	case len(t.first) == 1:
		return false, nil
	}
	s, err := t.surveyRows()
	switch {
	case err != nil:
		return false, err
	case s.fitsCounts:
		return false, t.invalid(first.line, "this line may be the counts of nodes and edges, or an edge; "+
			"remove it, or if it is an edge, give the table a header")
	case s.endComesAgain:
		return false, nil
	case len(first.fields) == 1:
		return false, t.at(first.line, errTitle)
	}
	allNumbers := true
	for column, name := range first.fields {
		areNumbers := s.numbers[column] > 0 && s.texts[column] == 0
		if areNumbers && name != "" && !isNumber(name) && !slices.Contains(nullWords, name) {
			return true, nil
		}
		allNumbers = allNumbers && areNumbers && isNumber(name)
	}
	if allNumbers {
		return false, nil
	}
	return false, askAboutHeader(t.first)
}

// hasHeaderBelow looks only for names that are unlikely to be those of two nodes.
func (t *table) hasHeaderBelow() bool {
	return slices.ContainsFunc(t.first[1:min(len(t.first), headerWithin)], func(r row) bool {
		e, found := usualEnds(r.fields, nil)
		return found && simplified(r.fields[e.source]+r.fields[e.target]) == "sourcetarget"
	})
}

// A survey is what the rows below the first say about it.
type survey struct {
	// numbers and texts count the values in each column.
	numbers, texts []int
	endComesAgain  bool
	// fitsCounts is set if it could be "NODES EDGES", "NODES NODES EDGES" or the count of edges alone.
	fitsCounts bool
}

func (t *table) surveyRows() (survey, error) {
	first := t.first[0]
	s := survey{numbers: make([]int, t.width), texts: make([]int, t.width)}
	e, err := chosenEnds(t.Options.Columns, nil, t.width)
	if err != nil { // it shows later, if any were chosen
		e = ends{source: 0, target: 1}
	}
	ownEnds := []string{norm.NFC.String(first.field(e.source)), norm.NFC.String(first.field(e.target))}
	rows, highest := 0, 0.0
	edgeCount, _ := strconv.Atoi(first.fields[len(first.fields)-1]) // if it is one
	err = t.eachRow(t.lines, t.separator, func(r row) error {
		if r.line == first.line || r.isMarked() {
			return nil
		}
		if rows++; s.endComesAgain && rows > edgeCount {
			return io.EOF
		}
		for column, text := range r.fields {
			switch {
			case text == "" || slices.Contains(nullWords, text):
				continue
			case isNumber(text):
				s.numbers[column]++
				if value, _ := strconv.ParseFloat(text, 64); column < 2 { // one with a comma is 0
					highest = max(highest, value)
				}
			default:
				s.texts[column]++
			}
			if column == e.source || column == e.target {
				s.endComesAgain = s.endComesAgain || slices.Contains(ownEnds, norm.NFC.String(text))
			}
		}
		return nil
	})
	s.fitsCounts = areCounts(first.fields, rows, highest)
	return s, err
}

// areCounts is given how many rows follow, and the highest number of a node in them.
func areCounts(fields []string, rows int, highest float64) bool {
	nodes, err := strconv.ParseFloat(fields[0], 64)
	if err != nil || fields[len(fields)-1] != strconv.Itoa(rows) {
		return false
	}
	isShaped := len(fields) == 2 && rows > 1 || len(fields) == 3 && fields[0] == fields[1]
	return len(fields) == 1 || isShaped && nodes >= highest
}
