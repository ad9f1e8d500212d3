// Package rulefile reads Golly's .rule files, and finds them by name. Start at [Read], and then at [Library].
package rulefile

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// A line is one of a file, without its comment.
type line struct {
	number int
	text   string
}

// A file is one being read.
type file struct {
	source   string
	sections map[string][]line
}

func (f *file) fault(at line, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", f.source, at.number, life.Invalidf(format, args...))
}

var ruleHeading = lazy.Regexp(`(?m)^[ \t]*@RULE\b`)

// StartIn is where a rule starts in a text, such as a pattern that has its own after it, or -1.
func StartIn(text string) int {
	if !strings.Contains(text, "@RULE") {
		return -1
	}
	return append(ruleHeading().FindStringIndex(text), -1)[0]
}

// Read takes a file that has a @TABLE or a @TREE. Its faults are [life.ErrInvalid], and say where they are.
func Read(from io.Reader, source string) (*rules.Table, error) {
	text, err := textfile.Unpack(from, textfile.MaxText)
	if err != nil {
		return nil, life.Invalidf("%s: %v", source, err)
	}
	return Parse(textfile.WithLineFeeds(text), source)
}

// Parse is [Read] for a text whose lines end in LF. Anything before its first heading is passed over.
func Parse(text, source string) (table *rules.Table, err error) {
	f := &file{source: source, sections: map[string][]line{}}
	body := f.split(text)
	heading := append(f.sections["@RULE"], line{number: 1})[0]
	name := strings.TrimSpace(strings.TrimPrefix(heading.text, "@RULE"))
	switch {
	case !rules.IsTableName(name):
		return nil, f.fault(heading, "a rule file opens with @RULE and a name of letters, digits, '_' and '-'; add or correct that line")
	case body == "@TABLE":
		table, err = f.readTable(f.sections[body])
	case body == "@TREE":
		table, err = f.readTree(f.sections[body])
	default:
		return nil, f.fault(heading, "it has neither a @TABLE nor a @TREE, so it says nothing of what cells do; use a file that has one")
	}
	if err != nil {
		return nil, err
	}
	table.Name, table.Colours = name, f.readColours(table.StateCount)
	return table, nil
}

// split sorts the lines by section, each after its heading, and says whether a table or a tree comes first.
func (f *file) split(text string) (body string) {
	var section string
	for number, whole := range textfile.Lines(text) {
		code, _, _ := strings.Cut(whole, "#")
		if code = strings.TrimSpace(code); strings.HasPrefix(code, "@") {
			if section = strings.Fields(code)[0]; f.sections[section] != nil {
				section = "" // only the first of a kind counts
			}
			if body == "" && (section == "@TABLE" || section == "@TREE") {
				body = section
			}
		}
		if code != "" && section != "" {
			f.sections[section] = append(f.sections[section], line{number, code})
		}
	}
	return body
}

// setting reads a line such as n_states:8 or num_states=8.
func (l line) setting() (key, value string) {
	at := strings.IndexAny(l.text, ":=")
	if at < 0 {
		return "", ""
	}
	return strings.ToLower(strings.TrimSpace(l.text[:at])), strings.TrimSpace(l.text[at+1:])
}

func (f *file) countOfStates(at line, text string) (int, error) {
	states, err := strconv.Atoi(text)
	if err != nil || states < 2 || states > life.MaxStates {
		return 0, f.fault(at, "the number of states is %.20q, and must be from 2 to 256; correct it", text)
	}
	return states, nil
}

// numbers are those with which a line starts.
func (l line) numbers() (numbers []int) {
	for field := range strings.FieldsSeq(strings.ReplaceAll(l.text, ",", " ")) {
		number, err := strconv.Atoi(field)
		if err != nil {
			break
		}
		numbers = append(numbers, number)
	}
	return numbers
}
