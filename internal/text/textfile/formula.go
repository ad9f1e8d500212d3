package textfile

import (
	"regexp"
	"strings"
)

var (
	// An apostrophe is marked too, or two texts could become one.
	formulaStart = regexp.MustCompile(`^[\s\p{Zs}]*[-=+@'＝＋－＠]`)
	negative     = regexp.MustCompile(`^-\d+$`)
)

// GuardFormula puts an apostrophe before a field of CSV that a spreadsheet would take for a formula.
func GuardFormula(field string) string {
	if formulaStart.MatchString(field) && !negative.MatchString(field) {
		return "'" + field
	}
	return field
}

// UnguardFormula takes that apostrophe off.
func UnguardFormula(field string) string {
	if rest, found := strings.CutPrefix(field, "'"); found && formulaStart.MatchString(rest) {
		return rest
	}
	return field
}
