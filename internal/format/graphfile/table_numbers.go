package graphfile

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// thousands could be a fraction or a whole number, as 2,5 and 0.125 could not.
	thousands   = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	wholeNumber = regexp.MustCompile(`^-?\d+(?:\.0)?$`)
)

// surveyValues finds the weights' decimal mark, and whether all keys are whole numbers. pandas
// writes those as 2.0 in a column that has a gap.
func (t *table) surveyValues() error {
	weight := slices.IndexFunc(t.labels, func(label string) bool { return strings.EqualFold(label, t.weightName) })
	wholeKeys := strings.Contains(t.text, ".0")
	if !wholeKeys && weight < 0 {
		return nil
	}
	isDecimal, doubtful := map[byte]bool{}, map[byte]row{}
	err := t.eachDataRow(func(r row) error {
		for _, column := range [...]int{t.source, t.target} {
			wholeKeys = wholeKeys && (t.key(r, column) == "" || wholeNumber.MatchString(r.field(column)))
		}
		text := r.field(max(0, weight))
		switch at := strings.IndexAny(text, ".,"); {
		case weight < 0 || at < 0 || !isNumber(text):
		case len(text)-at == len(",234") && thousands.MatchString(text):
			doubtful[text[at]] = r
		default:
			isDecimal[text[at]] = true
		}
		return nil
	})
	t.wholeKeys, t.decimalComma = wholeKeys, isDecimal[',']
	if isDecimal[','] && !isDecimal['.'] {
		delete(doubtful, ',')
	} else if !isDecimal[','] && (isDecimal['.'] || t.separator != ';') { // beside semicolons, a point often groups thousands
		delete(doubtful, '.')
	}
	for _, mark := range []byte(",.") {
		if r, found := doubtful[mark]; found && err == nil {
			return t.invalid(r.line, "the weight %s may be a fraction, or have a mark for thousands; "+
				"save the weights with no such marks, and a fraction with another decimal, as in %[1]s0", r.field(weight))
		}
	}
	return err
}
