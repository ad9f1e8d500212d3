package graphfile

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
)

// ReadNodes takes a table with a header, whose first column is the key and whose others are attributes.
func ReadNodes(from io.Reader, name string, limit life.Limit) (*graphbuild.Nodes, error) {
	text, err := readText(from, name)
	if err != nil {
		return nil, err
	}
	if f := formatOf(text); f != nil {
		return nil, life.Unsupportedf("%s is %s, and nodes are listed in a table; save them as CSV", name, f.name)
	}
	t := &table{reader: newReader(name, text, graphbuild.Options{}, limit)}
	rows, err := t.nodeRows()
	if err != nil {
		return nil, err
	}
	header, marks := rows[0].fields, make([]decimalMarks, len(rows[0].fields))
	for column := range header {
		header[column] = columnType().ReplaceAllString(header[column], "")
		for i := 1; i < len(rows) && column > 0; i++ {
			marks[column].note(rows[i].line, strings.TrimSuffix(rows[i].field(column), "%"))
		}
		err = cmp.Or(err, t.checkMarks(marks[column], header[column]))
	}
	nodes := graphbuild.NewNodes(name, limit)
	if err = cmp.Or(err, nodes.Columns(header)); err != nil {
		return nil, err
	}
	for _, r := range rows[1:] {
		values := []any{textfile.UnguardFormula(r.fields[0])}
		for column := 1; column < len(r.fields); column++ {
			text := r.fields[column]
			if marks[column].comma.isDecimal && !marks[column].point.isDecimal {
				text = strings.Replace(text, ",", ".", 1)
			}
			values = append(values, text)
		}
		if err := nodes.Row(values); err != nil {
			return nil, t.at(r.line, err)
		}
	}
	return nodes, nil
}

// nodeRows start with the header.
func (t *table) nodeRows() (rows []row, err error) {
	if t.lines, err = t.tableLines(); err == nil {
		err = t.findStart()
	}
	if err == nil && t.separator == 0 {
		t.separator, err = t.separatorOfHeader()
	}
	if err != nil {
		return nil, err
	}
	const mostColumns = 1000
	err = t.eachRow(t.lines, t.separator, func(r row) error {
		switch {
		case len(r.fields) > mostColumns:
			return life.Invalidf("this is over the limit of %s columns; keep those that the rule needs", english.Thousands(mostColumns))
		case rows == nil:
		case slices.Equal(r.fields, rows[0].fields): // files may have been joined
			return nil
		case len(rows) == 1 && len(rows[0].fields) == 1 && len(r.fields) > 1:
			return life.Invalidf(
				"this row has more fields than %.40q above it, which may be a title; start with the header",
				rows[0].fields[0],
			)
		case len(r.fields) > len(rows[0].fields):
			return life.Invalidf("this row has more fields than the header; put a value that has the separator in it in quotes")
		}
		rows = append(rows, r)
		return nil
	})
	return rows, cmp.Or(err, t.checkNodeHeader(rows))
}

// separatorOfHeader takes the one that parts the first line, since a name seldom has any in it.
func (t *table) separatorOfHeader() (byte, error) {
	var found []byte
	for _, separator := range []byte(strings.TrimSuffix(separators, " ")) {
		if first := t.fitOf(separator).first; first != nil && len(first[0].fields) > 1 {
			found = append(found, separator)
		}
	}
	if len(found) > 1 {
		found = slices.DeleteFunc(found, func(separator byte) bool { return !t.fitOf(separator).isEven() })
		if len(found) != 1 {
			return 0, life.Invalidf("%s has several separators in its header; put names that have one in quotes", t.Name)
		}
	}
	if blanks := t.fitOf(' '); found == nil && blanks.isEven() && isNumber(blanks.first[len(blanks.first)-1].field(1)) {
		return ' ', nil
	}
	return append(found, ',')[0], nil
}

func (t *table) checkNodeHeader(rows []row) error {
	if len(rows) == 0 {
		return life.Invalidf("%s has no nodes; check that it is whole", t.Name)
	}
	header := rows[0]
	if slices.ContainsFunc(header.fields[1:], func(name string) bool { return isNumber(strings.TrimSuffix(name, "%")) }) {
		return t.invalid(header.line, "this has a number, so it is no header; add one that names the key and each attribute")
	}
	// pandas and R number the rows in a first column that has no name.
	if header.fields[0] == "" && len(rows) > 1 && !slices.ContainsFunc(rows[1:], func(r row) bool { return !isNumber(r.fields[0]) }) {
		return t.invalid(header.line, "the first column has no name, and may be row numbers or keys; remove it, or name it")
	}
	return nil
}
