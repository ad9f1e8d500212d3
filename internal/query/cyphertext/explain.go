package cyphertext

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

var (
	position = lazy.Regexp(`\(line (\d+), column (\d+) \(offset: \d+\)\)`)
	// A list of all that the grammar would have taken helps nobody.
	keywordList = lazy.Regexp(`: expected (?:[^\n]*?, ){3}[^\n]*?( \(line \d+, column)`)
	sqlComment  = lazy.Regexp(`(?m)(?:^|[^)\]<\s])[ \t]*--+[ \t]*(?:$|[^(>\s])|[ \t]--[ \t]*[\pL\pN]`)
)

// Explain makes a server's objection easier to read: its position is one in the script, and a
// common cause is named. The server was sent so many lines before the statement.
func (s Statement) Explain(message string, linesBefore int) string {
	if !position().MatchString(message) {
		return message
	}
	message = position().ReplaceAllStringFunc(keywordList().ReplaceAllString(message, "$1"), func(found string) string {
		match := position().FindStringSubmatch(found)
		line, _ := strconv.Atoi(match[1]) // both are digits
		column, _ := strconv.Atoi(match[2])
		if line = max(1, line-linesBefore); line == 1 {
			column += s.Column - 1
		}
		return fmt.Sprintf("(line %d, column %d)", line+s.Line-1, column)
	})
	if advice := cmp.Or(s.adviceOnQuotes(), s.adviceFromSQL(), s.adviceOnSemicolon(message)); advice != "" {
		first, rest, _ := strings.Cut(message, "\n")
		return strings.TrimSpace(first + "; " + advice + "\n" + rest)
	}
	return message
}

func (s Statement) adviceFromSQL() string {
	tokens := s.Tokens()
	switch {
	case tokens.Has("-", "-") && sqlComment().MatchString(s.Text):
		return "a comment in Cypher starts with //, not with --"
	case tokens.Has("GROUP", "BY"):
		return "Cypher has no GROUP BY: in WITH or RETURN, an aggregate such as count groups by the other columns"
	case tokens.Is(0, "SELECT"), tokens.Is(0, "UPDATE"):
		return "this is SQL; Cypher finds nodes with MATCH, and then has RETURN or SET"
	}
	return ""
}

func (s Statement) adviceOnQuotes() string {
	if slices.ContainsFunc(s.Tokens(), func(token string) bool { return strings.Contains("‘’‚“”„«»", token) }) {
		return `it has curly quotes, as Word makes them; Cypher takes only the straight ' and "`
	}
	return ""
}

// runTogether matches what the server says of two statements that were sent as one.
var runTogether = lazy.Regexp(`WITH is required between|RETURN can only be used at the end|already (?:declared|defined)|not defined`)

// adviceOnSemicolon looks for a line that starts afresh after a clause that can end a statement.
func (s Statement) adviceOnSemicolon(message string) string {
	depth, line, startsLine, last := 0, s.Line, false, ""
	for rest := s.Text; rest != "" && runTogether().MatchString(message); {
		next := nextToken(rest)
		rest = rest[len(next):]
		if line += strings.Count(next, "\n"); isBlank(next) {
			startsLine = startsLine || next == "\n"
			continue
		}
		word := strings.ToUpper(next)
		if depth += Nesting(next); depth == 0 && slices.Contains(clauses, word) {
			reads := word == "MATCH" || word == "UNWIND" || word == "OPTIONAL"
			if startsLine && (last == "RETURN" && word != "UNION" || reads && slices.Contains(updatingClauses, last)) {
				return fmt.Sprintf("a semicolon is missing, if a new statement starts on line %d", line)
			}
			last = word
		}
		startsLine = false
	}
	return ""
}

var (
	updatingClauses = []string{"CREATE", "MERGE", "SET", "REMOVE", "DELETE", "FOREACH"}
	clauses         = append([]string{"MATCH", "OPTIONAL", "UNWIND", "WITH", "CALL", "RETURN", "UNION"}, updatingClauses...)
)
