package cyphertext

import (
	"fmt"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// ParamCommand is the [Statement.Command] of a line that sets parameters.
const ParamCommand = ":param"

var (
	commandName = lazy.Regexp(`^:([a-zA-Z][\w-]*)`)
	// Within a statement, a colon at the start of a line may as well come before a label.
	sureCommand = lazy.Regexp(`^:(?:params?|use)[ \t{]`)
)

// isCommand reports whether the colon at a place starts a line of Browser's.
func isCommand(text string, at int, betweenStatements bool) bool {
	if betweenStatements {
		return commandName().MatchString(text[at:])
	}
	return sureCommand().MatchString(text[at:]) && strings.HasSuffix(strings.TrimRight(text[:at], " \t"), "\n")
}

// readCommand reads up to a semicolon or the end of the line, once all brackets are closed.
func readCommand(text string) (command Statement, read string) {
	name := commandName().FindString(text)
	if name == ":auto" { // what follows it is an ordinary statement
		return Statement{}, name
	}
	var tokens []string
	at, depth, last := len(name), 0, ""
	for at < len(text) {
		next := nextToken(text[at:])
		awaitsValue := last == ">" || last == ":" || last == "" && strings.HasPrefix(strings.TrimSpace(text[at:]), "{")
		if depth <= 0 && (next == ";" || next == "\n" && !awaitsValue) {
			break
		}
		if !isBlank(next) {
			last = next
		}
		tokens = append(tokens, next)
		at += len(next)
		depth += Nesting(next)
	}
	argument := strings.TrimSpace(strings.Join(tokens, ""))
	if name != ":param" && name != ":params" || argument == "" || argument == "clear" {
		return Statement{Command: strings.TrimSpace(name + " " + argument)}, text[:at]
	}
	return Statement{Command: ParamCommand, Text: "RETURN " + asMap(tokens)}, text[:at]
}

// asMap rewrites x => 1, x: 1, {x: 1} or {"x": 1} as a map in Cypher.
func asMap(tokens Tokens) string {
	var text strings.Builder
	for i, token := range tokens {
		next := i + 1
		for next < len(tokens) && isBlank(tokens[next]) {
			next++
		}
		switch {
		case isBlank(token):
			token = " "
		case token == "=" && tokens.At(i+1) == ">":
			token = ":"
		case token == ">" && tokens.At(i-1) == "=":
			token = ""
		case tokens.IsString(i) && (tokens.At(next) == ":" || tokens.At(next) == "=" && tokens.At(next+1) == ">"):
			token = name(token[1:max(1, len(token)-1)])
		}
		text.WriteString(token)
	}
	entries := strings.TrimSpace(text.String())
	if strings.HasPrefix(entries, "{") {
		return entries
	}
	return "{" + entries + "}"
}

// SkipNote tells a user that a command other than :param does nothing here. For anything else it is empty.
func (s Statement) SkipNote() string {
	switch {
	case s.Command == "" || s.Command == ParamCommand:
		return ""
	case strings.HasPrefix(s.Command, ":use"):
		return fmt.Sprintf("line %d: %.60s was skipped; NEO4J_DATABASE chooses the database", s.Line, s.Command)
	}
	return fmt.Sprintf("line %d: %.60s was skipped, since only Neo4j Browser knows it", s.Line, s.Command)
}

// ParamsSet names those that a line of :param sets.
func (s Statement) ParamsSet() (names []string) {
	tokens, depth := s.Tokens(), 0
	for i, token := range tokens {
		if depth += Nesting(token); depth == 1 && tokens.At(i+1) == ":" && s.Command == ParamCommand {
			names = append(names, tokens.Name(i))
		}
	}
	return names
}
