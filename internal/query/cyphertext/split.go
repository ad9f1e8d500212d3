// Package cyphertext handles Cypher as text: it splits a user's script into
// statements, and writes values as literals. Start at [Split] and [Literal].
package cyphertext

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// MaxText is the most Cypher in one statement, or in a file that is graded.
const MaxText = 1 << 20

// Statement is one statement of a script.
type Statement struct {
	// Text has no closing semicolon, and starts with its first word.
	Text string
	// Line and Column say where it starts, from 1.
	Line, Column int
	// Parameters names those that it uses.
	Parameters []string
	// InTransactions is set if it commits in batches, with CALL { } IN TRANSACTIONS.
	InTransactions bool
	// Command is set for a line of Neo4j Browser's, such as :use. For [ParamCommand], Text
	// is a statement that returns the parameters as one map.
	Command string
}

// Read splits the script in r, which may be at most limit bytes long.
func Read(r io.Reader, source string, limit int) ([]Statement, error) {
	text, err := ReadText(r, source, limit)
	if err != nil {
		return nil, err
	}
	return Split(text, source)
}

// ReadText is the first half of [Read].
func ReadText(r io.Reader, source string, limit int) (string, error) {
	text, err := textfile.Read(r, limit)
	_, isBinary := errors.AsType[textfile.BinaryError](err)
	switch {
	case errors.Is(err, textfile.ErrTooLong):
		return "", life.Invalidf("%s is over the limit of %d MiB of Cypher; split it", source, limit>>20)
	case errors.Is(err, textfile.ErrGarbled):
		return "", life.Invalidf("%s:1:1: %v", source, err)
	case isBinary:
		return "", life.Invalidf("cannot read %s: %v; save the Cypher as plain text", source, err)
	case err != nil:
		return "", life.Invalidf("cannot read %s: %v; check the path", source, err)
	}
	return text, nil
}

// Split cuts text at the semicolons that are in no string, quoted name or comment. A line of
// Browser's needs none.
func Split(text, source string) (statements []Statement, err error) {
	text = textfile.WithLineFeeds(text)
	var current Statement
	var previous string // the last token that counts
	start, end, line, column := -1, 0, 1, 1
	finish := func() {
		if start >= 0 {
			current.Text = text[start:end]
			statements = append(statements, current)
		}
		start = -1
	}
	for at := 0; at < len(text); {
		next := nextToken(text[at:])
		switch {
		case strings.HasPrefix(next, "/*") && !strings.HasSuffix(next[2:], "*/"):
			return nil, life.Invalidf("%s:%d:%d: this comment is never closed; end it with */", source, line, column)
		case isBlank(next):
		case textfile.Garbled(next):
			return nil, life.Invalidf("%s:%d:%d: %v", source, line, column, textfile.ErrGarbled)
		case next == ";":
			finish()
		case next == ":" && isCommand(text, at, start < 0):
			finish()
			var command Statement
			if command, next = readCommand(text[at:]); command.Command != "" {
				command.Line, command.Column = line, column
				statements = append(statements, command)
			}
		default:
			end = at + len(next)
			if start < 0 {
				start, current = at, Statement{Line: line, Column: column}
			}
			if strings.EqualFold(next, "TRANSACTIONS") && (strings.EqualFold(previous, "IN") || strings.EqualFold(previous, "CONCURRENT")) {
				current.InTransactions = true
			}
			previous = next
			if name, isParameter := strings.CutPrefix(next, "$"); isParameter && name != "" {
				current.Parameters = append(current.Parameters, strings.Trim(name, "`"))
			}
		}
		at += len(next)
		if strings.Contains(next, "\n") {
			line += strings.Count(next, "\n")
			column = 1
		}
		column += utf8.RuneCountInString(next[strings.LastIndex(next, "\n")+1:])
	}
	finish()
	if !slices.ContainsFunc(statements, func(s Statement) bool { return s.Command == "" }) {
		if slices.ContainsFunc(statements, func(s Statement) bool { return s.Command == ParamCommand }) {
			return nil, life.Invalidf("%s has only :param, which lasts for one run; put it before the statements that use it", source)
		}
		return nil, life.Invalidf("%s holds no statement; check that it was saved whole", source)
	}
	return statements, nil
}

// One reads a text that must be a single statement.
func One(text, source string) (Statement, error) {
	statements, err := Split(text, source)
	if err != nil {
		return Statement{}, err
	}
	if len(statements) > 1 { // of which one may be a line of Browser's
		return Statement{}, life.Invalidf("%s takes one statement; join several with UNION", source)
	}
	return statements[0], nil
}

// Uses reports whether any of the statements uses one of the parameters.
func Uses(statements []Statement, parameters ...string) bool {
	return slices.ContainsFunc(statements, func(s Statement) bool {
		return slices.ContainsFunc(s.Parameters, func(name string) bool { return slices.Contains(parameters, name) })
	})
}

var modePrefix = lazy.Regexp(`(?i)^((?:CYPHER(?:\s+\d+\b)?(?:\s+\w+\s*=\s*\w+)*\s+)?)(EXPLAIN|PROFILE)\b`)

// WithoutMode has spaces in place of any EXPLAIN or PROFILE, which it gives in capitals.
func (s Statement) WithoutMode() (text, mode string) {
	match := modePrefix().FindStringSubmatch(s.Text)
	if match == nil {
		return s.Text, ""
	}
	return match[1] + strings.Repeat(" ", len(match[2])) + s.Text[len(match[0]):], strings.ToUpper(match[2])
}
