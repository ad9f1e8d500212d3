package graphfile

import (
	"cmp"
	"slices"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

var (
	// thousands could be a fraction or a whole number, as 2,5 and 0.125 could not.
	thousands   = lazy.Regexp(`^[1-9]\d{0,2}[.,]\d{3}$`)
	wholeNumber = lazy.Regexp(`^-?\d+(?:\.0)?$`)
)

// surveyValues finds the weights' decimal mark, and whether all keys are whole numbers. pandas
// writes those as 2.0 in a column that has a gap.
func (t *table) surveyValues() error {
	weight := slices.IndexFunc(t.labels, func(label string) bool { return strings.EqualFold(label, t.weightName) })
	wholeKeys := strings.Contains(t.text, ".0")
	if !wholeKeys && weight < 0 {
		return nil
	}
	var marks decimalMarks
	err := t.eachDataRow(func(r row) error {
		for _, column := range [...]int{t.source, t.target} {
			wholeKeys = wholeKeys && (t.key(r, column) == "" || wholeNumber().MatchString(r.field(column)))
		}
		if weight >= 0 {
			marks.note(r.line, r.field(weight))
		}
		return nil
	})
	t.wholeKeys, t.decimalComma = wholeKeys, marks.comma.isDecimal
	return cmp.Or(err, t.checkMarks(marks, "weight"))
}

// decimalMarks are what one column's numbers show of the comma and the point.
type decimalMarks struct{ comma, point markUse }

type markUse struct {
	isDecimal bool
	// doubtful is a number in which it could also part the thousands, on this line.
	doubtful string
	line     int
}

func (m *decimalMarks) note(line int, text string) {
	at, use := strings.IndexAny(text, ".,"), &m.point
	if at < 0 || !isNumber(text) {
		return
	}
	if text[at] == ',' {
		use = &m.comma
	}
	if len(text)-at == len(",234") && thousands().MatchString(text) {
		use.doubtful, use.line = text, line
	} else {
		use.isDecimal = true
	}
}

// checkMarks refuses a column whose other numbers leave one in doubt.
func (t *table) checkMarks(m decimalMarks, what string) error {
	if m.comma.isDecimal && !m.point.isDecimal {
		m.comma.doubtful = ""
	} else if !m.comma.isDecimal && (m.point.isDecimal || t.separator != ';') { // beside semicolons, a point often groups thousands
		m.point.doubtful = ""
	}
	for _, use := range []markUse{m.comma, m.point} {
		if use.doubtful != "" {
			return t.invalid(use.line, "the %.40s %s may be a fraction, or have a mark for thousands; "+
				"save the column with no such marks, and a fraction with another decimal, as in %[2]s0", what, use.doubtful)
		}
	}
	return nil
}
