package cyphertext

import (
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// EachRowPrefixLines is how many lines the server is sent before the user's own, in an [EachRow].
const EachRowPrefixLines = 1

// EachRow is a user's statement, made to run once for each of $rows, as row.
type EachRow struct {
	Text string
	// Counts is set if Text returns for how many rows the statement got to its end.
	Counts bool
	// Alone only has row defined before it. It is for planning.
	Alone string

	lines int
}

var cypherOptions = lazy.Regexp(`(?i)^CYPHER(?:\s+\d+\b)?(?:\s+\w+\s*=\s*\w+)*`)

// ForEachRow keeps each word of the statement on its line and in its column.
func (s Statement) ForEachRow() EachRow {
	options := cypherOptions().FindString(s.Text)
	own := notNewline().ReplaceAllString(options, " ") + s.Text[len(options):]
	start := strings.Join(strings.Fields(options), " ") + " UNWIND $rows AS row"
	each := EachRow{Alone: start + "\n" + own, lines: strings.Count(own, "\n") + 1}
	work, isSingle := withoutResult(own)
	if each.Counts = isSingle; isSingle {
		each.Text = start + " CALL (row) {\n" + work + "\nRETURN count(*) AS `ends reached` } RETURN sum(sign(`ends reached`))"
	} else {
		each.Text = start + " CALL (row) {\n" + own + "\n} FINISH"
	}
	return each
}

var notNewline = lazy.Regexp(`[^\n]`)

// withoutResult cuts off any closing RETURN or FINISH. A union has several ends.
func withoutResult(text string) (work string, isSingle bool) {
	depth, end, previous := 0, len(text), ""
	for at := 0; at < len(text); {
		next := nextToken(text[at:])
		depth += Nesting(next)
		switch word := strings.ToUpper(next); {
		case depth > 0 || slices.Contains([]string{".", ":", "AS"}, previous):
		case word == "UNION":
			return text, false
		case word == "RETURN", word == "FINISH":
			end = at
		}
		if at += len(next); !isBlank(next) {
			previous = strings.ToUpper(next)
		}
	}
	return text[:end], true
}

// IsAboutOwnText reports whether an objection to Text speaks only of what the user wrote.
func (e EachRow) IsAboutOwnText(message string) bool {
	match := position().FindStringSubmatch(message)
	if match == nil || aboutSubquery().MatchString(message) {
		return false
	}
	line, _ := strconv.Atoi(match[1]) // it is digits
	return line > EachRowPrefixLines && line <= EachRowPrefixLines+e.lines
}

var aboutSubquery = lazy.Regexp(`CALL ?[{(]|[sS]ubquer|outer scope|imported`)

// FieldsOf lists the names by which a map in a variable is read: x.name, x['name'] and x {.name}. It follows x AS y.
func (t Tokens) FieldsOf(variable string) (fields []string) {
	names := []string{variable}
	for i := range t {
		if !slices.Contains(names, t.Name(i)) || t.At(i-1) == "." {
			continue
		}
		switch {
		case t.At(i+1) == "." && t.Name(i+2) != "":
			fields = append(fields, t.Name(i+2))
		case t.At(i+1) == "[" && t.IsString(i+2) && t.At(i+3) == "]":
			fields = append(fields, strings.Trim(t[i+2], `'"`))
		case t.Is(i+1, "AS"):
			names = append(names, t.Name(i+2))
		case t.At(i+1) == "{":
			for at := i + 1; at < len(t) && t[at] != "}"; at++ {
				if (t[at] == "{" || t[at] == ",") && t.At(at+1) == "." && t.Name(at+2) != "" {
					fields = append(fields, t.Name(at+2))
				}
			}
		}
	}
	return fields
}
