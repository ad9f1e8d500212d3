package graphfile

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"gol-neo4j/internal/life"
)

// separators are in the order in which they are offered. Blanks come last.
const separators = ",;|\t "

// separatorNames are what a user may type in place of those.
var separatorNames = []string{"comma", "semicolon", "bar", "tab", "space"}

// A fit is what one separator makes of a table.
type fit struct {
	separator byte
	// first are the first rows, of which one may be the header. No row has more fields than width.
	first []row
	width int
	// odd is the first row that has another number of fields than the first, or else has line 0.
	odd row
	err error
}

func (f fit) isEven() bool { return f.err == nil && f.odd.line == 0 && f.width >= 2 }

// fitOf stops early if the separator is only being tried, and does not suit. Lines that could be comments have no say.
func (t *table) fitOf(separator byte) fit {
	const sampled = 100
	f := fit{separator: separator}
	sameCount, sameFilled := true, true
	f.err = t.eachRow(t.lines, separator, func(r row) error {
		if r.isMarked() && f.first != nil {
			return nil
		}
		if len(f.first) < sampled {
			f.first = append(f.first, r)
		}
		if top := &f.first[0]; len(f.first) == 2 && top.count > 1 && top.quoted == 1<<top.count-1 && r.count == top.count+1 &&
			r.isQuoted(0) {
			top.count, top.fields = r.count, slices.Insert(top.fields, 0, "") // R's write.table has no name for its row numbers
		}
		f.width = max(f.width, len(r.fields))
		sameCount, sameFilled = sameCount && r.count == f.first[0].count, sameFilled && len(r.fields) == len(f.first[0].fields)
		if !sameCount && !sameFilled && f.odd.line == 0 {
			f.odd = r
		}
		if t.separator == 0 && len(f.first) == sampled && !f.isEven() {
			return io.EOF
		}
		return nil
	})
	return f
}

func (t *table) findSeparator() (err error) {
	if t.separator != 0 {
		if t.fit = t.fitOf(t.separator); t.err == nil && t.width < 2 {
			return life.Invalidf("%s has no line with two names that %q parts; choose another separator", t.Name, t.separator)
		}
		return t.err
	}
	var even, possible []fit
	for i := 0; i < len(separators) && (separators[i] != ' ' || even == nil); i++ {
		if separators[i] != ' ' && strings.IndexByte(t.text, separators[i]) < 0 {
			continue
		}
		f := t.fitOf(separators[i])
		if err = cmp.Or(err, f.err); f.isEven() {
			even = append(even, f)
		}
		if f.width >= 2 && (f.separator != ' ' || possible == nil || possible[0].separator == '\t') {
			possible = append(possible, f)
		}
	}
	if possible == nil {
		return cmp.Or(err, life.Invalidf("%s has no line with two names; part them with a comma, semicolon, tab or space", t.Name))
	}
	rows := possible[0].first
	switch hasTitle := len(rows[0].fields) == 1 && len(rows[len(rows)-1].fields) > 1; {
	case len(even) == 1 && (even[0].separator != ' ' || !hasTitle):
		t.fit = even[0]
		return nil
	case len(even) > 1:
		return askForSeparator(even)
	case hasTitle && t.Options.Header == nil:
		return t.at(rows[0].line, errTitle)
	}
	return cmp.Or(possible[0].err, askForSeparator(possible))
}

func parseSeparator(text string) (byte, error) {
	if at := slices.Index(separatorNames, strings.ToLower(strings.Replace(text, `\t`, "tab", 1))); at >= 0 {
		return separators[at], nil
	}
	if len(text) != 1 || strings.ContainsAny(text, "\"\r\n\x00") || text[0] >= utf8.RuneSelf {
		return 0, life.Invalidf("separator %.20q is not one character; give one such as ';', or tab or space", text)
	}
	return text[0], nil
}
