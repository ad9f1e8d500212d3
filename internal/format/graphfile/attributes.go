package graphfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/lazy"
)

type attribute struct{ name, text string }

// attributes are the values of one node or edge.
type attributes []attribute

// get is empty for one that is missing. Case matters only if two names differ in nothing else.
func (a attributes) get(name string) string {
	for _, value := range a {
		if value.name == name {
			return value.text
		}
	}
	for _, value := range a {
		if strings.EqualFold(value.name, name) {
			return value.text
		}
	}
	return ""
}

// without leaves out those that are a format's own.
func (a attributes) without(names ...string) attributes {
	return slices.DeleteFunc(slices.Clone(a), func(value attribute) bool { return slices.Contains(names, value.name) })
}

// nameList has the first few names of attributes that a file has, for messages.
type nameList struct{ names []string }

func (t *nameList) add(name string) {
	const most = 20
	if len(t.names) < most && !slices.Contains(t.names, name) {
		t.names = append(t.names, name)
	}
}

// firstOf gives the file's own spelling of the first of some names that it has.
func (t *nameList) firstOf(wanted ...string) string {
	for _, name := range wanted {
		if at := slices.IndexFunc(t.names, func(own string) bool { return strings.EqualFold(own, name) }); at >= 0 {
			return t.names[at]
		}
	}
	return ""
}

func (t *nameList) describe() string {
	if len(t.names) == 0 {
		return "they have no attributes, so leave it out"
	}
	return "choose one of " + listOf(t.names)
}

func listOf(names []string) string {
	typed := make([]string, min(len(names), 20))
	for i := range typed {
		typed[i] = asTyped(names[i])
	}
	return strings.Join(typed, ", ")
}

// plainWord leaves the length to its caller, since a counted class of letters is slow to compile.
var plainWord = lazy.Regexp(`^[\pL\pN_.:-]+$`)

// asTyped puts a name in quotes if a shell would need them.
func asTyped(name string) string {
	if utf8.RuneCountInString(name) <= 40 && plainWord().MatchString(name) {
		return name
	}
	return fmt.Sprintf("%.40q", name)
}

var numberSyntax = lazy.Regexp(`^\s*[-+]?(?:\d[\d.,]*|\.\d+)(?:[eE][-+]?\d+)?\s*$`)

func isNumber(text string) bool {
	// The first two tests spare most texts the expression.
	if strings.Trim(text, "0123456789.") == "" {
		return strings.Trim(text, ".") != ""
	}
	return text[0] <= '9' && numberSyntax().MatchString(text)
}

// directionOf reads the word with which a format states one.
func directionOf(word string, otherwise graphbuild.Direction) graphbuild.Direction {
	switch strings.ToLower(word) {
	case "directed", "true", "1":
		return graphbuild.OneWay
	case "undirected", "mutual", "false", "0":
		return graphbuild.Mutual
	}
	return otherwise
}

// onlyValue is for a format whose edges have one number, with no name. Any usual name picks it.
func (r *reader) onlyValue(fields []string) attributes {
	if len(fields) == 0 {
		return nil
	}
	if name := r.weightName; name == "3" || strings.EqualFold(name, "value") {
		return attributes{{name, fields[0]}}
	}
	return attributes{{"weight", fields[0]}}
}
