package graphfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// table is an edge list. It is read only once five questions are answered, by the user or by
// the file itself: its separator (table_separator.go), its header (table_header.go), its two
// ends (columns.go), whether NA is a node, and which way its edges act (package graphbuild).
type table struct {
	*reader
	fit
	ends
	// lines are empty before the first row. tails has what was cut from each, if anything.
	lines, tails []string
	// header is nil if there is none.
	header []string
	// labels name the columns as attributes: by the header, or else by number.
	labels []string

	// What the file says of itself.
	direction             graphbuild.Direction
	isKONECT, thirdWeighs bool
	// prefixes keep apart two sets of nodes that may have the same ids.
	prefixes [2]string

	wholeKeys, decimalComma bool
	values                  attributes // reused from row to row
}

func (r *reader) readTable() (err error) {
	if r.Options.Key != "" {
		return life.Invalidf(
			"%s is a table of edges, whose nodes have no attributes; use %s in place of %s",
			r.Name,
			life.Field("columns"),
			life.Field("key"),
		)
	}
	r.takesNull = true
	t := &table{reader: r}
	if t.lines, err = r.tableLines(); err != nil || startOf(r.text) == "\n" {
		return err
	}
	for _, settle := range []func() error{t.findStart, t.findSeparator, t.findHeader, t.findEnds, t.surveyValues} {
		if err := settle(); err != nil {
			return err
		}
	}
	var last row
	err = t.eachDataRow(func(next row) error {
		last = next
		return t.take(next)
	})
	return cmp.Or(err, t.checkForTotal(last))
}

// findStart clears the lines before the first row, and takes in what SNAP, KONECT and Excel say there. If the
// user names the columns, the first row is the one that has those names, even under a title or in a comment.
func (t *table) findStart() (err error) {
	header := t.namedHeader()
	for i, line := range t.lines {
		line = strings.TrimSpace(line)
		if separator, found := strings.CutPrefix(line, "sep="); found && len(separator) == 1 {
			t.separator = separator[0]
		} else if i >= header && line != "" && !isComment(line) {
			break
		}
		t.takeBanner(line)
		t.lines[i] = ""
	}
	if t.tails = cutTails(t.lines); t.Options.Separator != "" {
		t.separator, err = parseSeparator(t.Options.Separator)
	}
	return err
}

var tableBanner = lazy.Regexp(`^(?:# (Undirected|Directed) graph|% (sym|asym|bip) ([a-z]+))`)

func (t *table) takeBanner(line string) {
	match := tableBanner().FindStringSubmatch(line)
	if match == nil {
		return
	}
	if t.isKONECT = match[2] != ""; t.isKONECT {
		t.separator, t.thirdWeighs = ' ', match[3] != "unweighted"
	}
	switch match[1] + match[2] {
	case "Undirected", "sym":
		t.direction = graphbuild.Mutual
	case "Directed", "asym":
		t.direction = graphbuild.OneWay
	default: // each of its two sides counts from 1
		t.prefixes = [2]string{"left-", "right-"}
	}
}

func (t *table) findEnds() (err error) {
	rows := t.first
	if t.header != nil {
		rows = rows[1:]
	}
	if t.isKONECT && t.Options.Columns == "" {
		t.ends = ends{source: 0, target: 1}
	} else if t.ends, err = t.endsOf(t.header, t.width, rows); err != nil {
		return err
	}
	for column := range max(t.width, 3) {
		t.labels = append(t.labels, strconv.Itoa(column+1))
	}
	for column, name := range t.header {
		t.labels[column] = cmp.Or(columnType().ReplaceAllString(name, ""), t.labels[column])
	}
	t.ReadAs = fmt.Sprintf("a table, with the columns %s and %s", asTyped(t.labels[t.source]), asTyped(t.labels[t.target]))
	if t.thirdWeighs {
		t.labels[2] = "weight"
	}
	if weight := t.weightColumn(t.header, t.width); weight == t.source || weight == t.target {
		return life.Invalidf("%s: column %.40s cannot hold both nodes and weights; give each end a column of its own", t.Name, t.weightName)
	} else if weight >= 0 {
		t.labels[weight] = t.weightName
	}
	if t.header != nil {
		t.prefixes = idSpaces(t.header[t.source], t.header[t.target])
	}
	return nil
}

// eachDataRow leaves out the header and any comments.
func (t *table) eachDataRow(visit func(row) error) error {
	return t.eachRow(t.lines, t.separator, func(r row) error {
		isHeader := t.header != nil &&
			(r.line == t.first[0].line || r.quoted == t.first[0].quoted && slices.Equal(r.fields, t.first[0].fields))
		switch {
		case isHeader: // files may have been joined, and so have it again
			return nil
		case r.isMarked() && t.header != nil && r.count != t.first[0].count:
			return life.Invalidf("after a header this is a row, but it has other columns; remove it, or move it to the top")
		case r.isMarked() && t.header == nil && r.count != t.first[0].count:
			return nil
		case r.isMarked() && t.header == nil:
			return life.Invalidf("this line may be a comment or an edge; remove it, or if it is an edge, give the table a header")
		case t.header != nil && len(r.fields) > len(t.header):
			return life.Invalidf("this row has more fields than the header; put a value that has the separator in it in quotes")
		}
		return visit(r)
	})
}

// key is one end of a row, or empty if that is missing.
func (t *table) key(r row, column int) string {
	key, target := r.field(column), column
	if column == t.source {
		target = t.target
	}
	switch {
	// Where names go bare, a value is in quotes so that it is taken as it stands.
	case r.isQuoted(column) && t.header != nil && t.first[0].quoted == 0:
	case t.isNull(key, r.field(t.source), r.field(target)):
		return ""
	case t.wholeKeys:
		key = strings.TrimSuffix(key, ".0")
	}
	switch key = textfile.UnguardFormula(key); {
	case key == "":
		return ""
	case column == t.source:
		return t.prefixes[0] + key
	}
	return t.prefixes[1] + key
}

func (t *table) take(r row) error {
	if r.field(t.source) == "" {
		return life.Invalidf("this row has no source; fill it in, or remove the row")
	}
	values := t.valuesOf(r)
	direction := t.direction
	if kind := values.get("type"); len(kind) >= len("directed") { // Gephi's
		direction = directionOf(kind, direction)
	}
	source := t.key(r, t.source)
	for column := t.target; column <= t.lastTarget(r); column++ {
		if err := t.edgeOrNode(source, t.key(r, column), direction, values); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) valuesOf(r row) attributes {
	t.values = t.values[:0]
	for column, text := range r.fields {
		if column == t.source || column >= t.target && column <= t.lastTarget(r) {
			continue
		}
		if t.decimalComma && isNumber(text) {
			text = strings.Replace(text, ",", ".", 1)
		}
		t.values = append(t.values, attribute{t.labels[column], text})
	}
	if t.tails != nil {
		t.values = append(t.values, tailValues(t.tails[r.line-1])...)
	}
	return t.values
}

var totalSyntax = lazy.Regexp(
	`(?i)^(?:(?:grand )?(?:totals?|sum|count|gesamt|summe)\b[^\pL]*\d[^\pL]*|(?:total:? )?\(?\d+ (?:rows?|edges|links|lines)\)?)$`)

// checkForTotal looks at the last row, if that is the only one to name its source.
func (t *table) checkForTotal(last row) error {
	number, found := t.Number(last.field(t.source))
	isTotal := totalSyntax().MatchString(strings.Join(last.fields, " ")) && last.quoted&1 == t.first[0].quoted&1
	if isTotal && found && int(number) >= len(t.Keys)-2 && last.line > t.first[0].line {
		return t.invalid(last.line, "this line may be a total, or an edge; remove it, or if it is an edge, move it up")
	}
	return nil
}
