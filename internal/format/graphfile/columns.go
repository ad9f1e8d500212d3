package graphfile

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
)

// This file finds which columns of a table, or which members of a record, are an edge's ends.

// ends are those columns, from 0. If the table fans out, each column after the target is one more.
type ends struct {
	source, target int
	fansOut        bool
}

func (e ends) lastTarget(r row) int {
	if e.fansOut {
		return max(e.target, len(r.fields)-1)
	}
	return e.target
}

// endsOf is given the first rows. The header may be nil.
func (r *reader) endsOf(header []string, width int, rows []row) (ends, error) {
	const mostOffered = 200
	r.Names.Columns = make([]string, min(width, mostOffered))
	copy(r.Names.Columns, header)
	if r.Options.Columns != "" {
		e, err := chosenEnds(r.Options.Columns, header, width)
		return e, r.inFile(err)
	}
	if e, found := usualEnds(header, rows); found {
		return e, nil
	}
	if isMatrix(header, width, rows) {
		return ends{}, life.Invalidf("%s looks like a matrix; save the graph as a list of edges, or if it is one, name its columns", r.Name)
	}
	var others []int
	for column := range width {
		if width == 2 || column != r.weightColumn(header, width) {
			others = append(others, column)
		}
	}
	if isIndexed := len(others) > 2 && header != nil && header[others[0]] == ""; isIndexed {
		others = others[1:]
	}
	if listsNodes := header != nil && strings.EqualFold(header[others[0]], "id"); len(others) == 2 && !listsNodes {
		return ends{source: others[0], target: others[1]}, nil
	}
	return ends{}, r.askForEnds(header, others, rows)
}

// weightColumn is -1 if there is none.
func (r *reader) weightColumn(header []string, width int) int {
	column := findColumn(r.weightName, header)
	switch {
	case r.Options.DropsWeights() || column >= width:
		return -1
	case header == nil && width == 3 && strings.EqualFold(r.Options.Weight, "weight"): // NetworkX gives the number no name
		return 2
	}
	return max(-1, column)
}

// isMatrix recognises a square of numbers whose rows start with the columns' names, or that has an empty diagonal.
func isMatrix(header []string, width int, rows []row) bool {
	isLabelled, isBare := header != nil && len(rows) == min(width-1, 99), len(rows) == min(width, 100)
	for i, r := range rows {
		isLabelled = isLabelled && r.fields[0] == header[i+1] && isNumber(r.field(width-1))
		isBare = isBare && isNumber(r.field(i)) && strings.Trim(r.field(i), "0.") == ""
	}
	return width > 2 && (isLabelled || isBare)
}

// endNames are those that people and programs give the two columns, the surest first.
var endNames = [][2]string{
	{"source", "target"},
	{"source", "destination"},
	{"source", "dest"},
	{"src", "dst"},
	{"src", "dest"},
	{"src", "tgt"},
	{"origin", "destination"},
	{"from", "to"},
	{"start", "end"},
}

var (
	// The import tool of Neo4j writes personId:START_ID(Person) and weight:float.
	notInName  = lazy.Regexp(`^.*:(?:(start|end)_id)|\(.*\)|[^a-z0-9]`)
	idSpace    = lazy.Regexp(`(?i):(?:START|END)_ID\((.+)\)`)
	columnType = lazy.Regexp(`(?i):(?:int|long|float|double|short|byte)$`)
	// endSuffix may follow both of the usual names, as in source_id and FromNodeId.
	endSuffix = lazy.Regexp(`(?:node|vertex|subreddit|user)?(?:id|name)?$`)
	// numberedName is one of a pair such as node1 and node2, or R's V1 and V2.
	numberedName = lazy.Regexp(`^(node|nodeid|id|numericid|vertex|v|x)\d+$`)
	timeSyntax   = lazy.Regexp(`^(?:(?:1[6-9]|20)\d\d$|\d+[-/:]\d+)`)
)

func simplified(name string) string {
	return notInName().ReplaceAllString(strings.ToLower(name[:min(len(name), 100)]), "$1")
}

// usualEnds finds the two columns by their names, unless the rows below put those in doubt.
func usualEnds(header []string, rows []row) (_ ends, found bool) {
	header = header[:min(len(header), 1000)]
	whole, bare := make([]string, len(header)), make([]string, len(header))
	for i, name := range header {
		whole[i] = simplified(name)
		bare[i] = endSuffix().ReplaceAllString(whole[i], "")
	}
	for _, pair := range endNames {
		for _, names := range [][]string{whole, bare} {
			e := ends{source: slices.Index(names, pair[0]), target: slices.Index(names, pair[1])}
			// Who, Whom, Start, End may be two people and two times.
			if e.source >= 0 && e.target >= 0 && (e.source < 2 || len(rows) == 0 || !timeSyntax().MatchString(rows[0].field(e.source))) {
				return e, true
			}
		}
	}
	for source, name := range whole {
		stem, isFirst := strings.CutSuffix(name, "1")
		isLikeAKey := slices.ContainsFunc(rows, func(r row) bool { return numberedName().MatchString(simplified(r.field(source))) })
		target := slices.Index(whole, stem+"2")
		if isFirst && target >= 0 && numberedName().MatchString(name) && !slices.Contains(whole, stem+"3") && !isLikeAKey {
			return ends{source: source, target: target}, true
		}
	}
	return ends{}, false
}

// idSpaces gives the prefixes of the two ends' keys, if those count separately.
func idSpaces(source, target string) (prefixes [2]string) {
	for i, name := range []string{source, target} {
		if match := idSpace().FindStringSubmatch(name); match != nil {
			prefixes[i] = match[1] + ":"
		}
	}
	if prefixes[0] == prefixes[1] {
		return [2]string{}
	}
	return prefixes
}

// findColumn takes a number from 1, or a name.
func findColumn(wanted string, header []string) int {
	if number, err := strconv.Atoi(wanted); err == nil {
		return number - 1
	}
	if exact := slices.Index(header, wanted); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(header, func(name string) bool { return strings.EqualFold(columnType().ReplaceAllString(name, ""), wanted) })
}

// splitColumns reads SOURCE,TARGET. PowerShell turns the comma into a space.
func splitColumns(option string) []string {
	names, _ := csv.NewReader(strings.NewReader(option)).Read() // none is refused, like any number but two
	if len(names) == 1 {
		return strings.Fields(option)
	}
	for i := range names {
		names[i] = strings.TrimSpace(names[i])
	}
	return names
}

// columnNames are those in --columns that are not numbers.
func (r *reader) columnNames() (names []string) {
	for _, name := range splitColumns(r.Options.Columns) {
		if !isNumber(strings.TrimSuffix(name, "+")) {
			names = append(names, name)
		}
	}
	return names
}

// chosenEnds finds the columns that --columns names, in a table of some width.
func chosenEnds(option string, header []string, width int) (e ends, err error) {
	names := splitColumns(option)
	if len(names) != 2 {
		return e, life.Invalidf("the columns are two names or numbers; write them like Source,Target or 1,2")
	}
	if number, fansOut := strings.CutSuffix(names[1], "+"); fansOut && isNumber(number) {
		names[1], e.fansOut = number, true
	}
	for i, column := range []*int{&e.source, &e.target} {
		*column = findColumn(names[i], header)
		switch {
		case *column >= 0 && *column < width:
		case header == nil:
			return e, life.Invalidf("there is no column %.40q; give a header's names, or numbers from 1 to %d", names[i], width)
		default:
			return e, life.Invalidf("there is no column %.40q; give two of %s", names[i], listOf(header))
		}
	}
	if e.source == e.target {
		return e, life.Invalidf("one column is named twice; name two")
	}
	return e, nil
}
