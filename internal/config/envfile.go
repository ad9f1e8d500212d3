package config

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"gol-neo4j/internal/textfile"
)

const maxFileSize = 1 << 20

const (
	caveatComment   = "the value was cut at ' #', which starts a comment; if that is part of it, put the value in single quotes"
	caveatBackslash = "a backslash in double quotes is an escape; to keep it, use single quotes"
	caveatDollar    = "its $ was taken literally, since variables are not expanded"
)

// assignment also takes the prefixes of sh, cmd, PowerShell and a YAML list.
var assignment = regexp.MustCompile(`^(?i:export\s+|set\s+|\$env:|-\s+)?(\w+)(?:[\s\p{Zs}]*([=:])(.*)|\s.*)?$`)

// readFile picks the settings out of a file that may be another program's too.
func readFile(path, name string) (source, error) {
	file, err := os.Open(path)
	var text string
	if err == nil {
		defer file.Close()
		text, err = textfile.Read(file, maxFileSize)
	}
	if errors.Is(err, textfile.ErrTooLong) {
		return source{}, fmt.Errorf("%s is over 1 MiB, so it is no settings file; check the path", name)
	}
	if err != nil {
		return source{}, fmt.Errorf("cannot read the settings: %w; check the path", err)
	}
	found := newSource(name)
	for number, line := range textfile.Lines(text) {
		place := fmt.Sprintf("%s:%d", name, number)
		if err := found.readLine(place, strings.TrimSpace(line)); err != nil {
			return source{}, fmt.Errorf("%s: %w", place, err)
		}
	}
	return found, nil
}

func (s *source) readLine(place, line string) error {
	if strings.HasPrefix(line, "#") || strings.HasPrefix(line, ";") || strings.HasPrefix(line, "//") {
		return nil
	}
	match := assignment.FindStringSubmatch(line)
	if match == nil || !isKnown(strings.ToUpper(match[1])) {
		if match == nil && textfile.Garbled(line) && strings.Contains(strings.ToUpper(strings.ReplaceAll(line, "\x00", "")), "NEO4J") {
			return textfile.ErrGarbled
		}
		s.suspect(place, line)
		return nil
	}
	key := strings.ToUpper(match[1])
	value, caveat, problem := parseValue(match[3])
	switch {
	case match[2] == "":
		problem = "has no = after it; write KEY=value"
	case textfile.Garbled(value):
		problem = "cannot be read as text; save the file as UTF-8"
	}
	if problem != "" && !isOurs(key) {
		s.suspect(place, line) // another program's key is its own business, unless it names a server
		return nil
	}
	if problem != "" {
		return fmt.Errorf("%s %s", key, problem)
	}
	s.set(key, value, caveat)
	return nil
}

var (
	comment     = regexp.MustCompile(`[\s\p{Zs}]#.*$`)
	wholeQuoted = regexp.MustCompile(`^(?:'([^']*)'|"((?:[^"\\]|\\.)*)")\s*(?:#.*)?$`)
	escape      = regexp.MustCompile(`\\.`)
)

// parseValue expands no variable and quotes no text in a problem, which the
// libraries for this format both do.
func parseValue(raw string) (value, caveat, problem string) {
	text := strings.TrimSpace(raw)
	switch quoted := wholeQuoted.FindStringSubmatch(text); {
	case quoted != nil && text[0] == '\'':
		return quoted[1], "", ""
	case quoted != nil:
		text = quoted[2]
		if value = escape.ReplaceAllStringFunc(text, unescape); value != text {
			caveat = caveatBackslash
		}
	case strings.HasPrefix(text, "'") || strings.HasPrefix(text, `"`):
		return "", "", "has a quote that is not closed at the end of the value; close it, or use the other kind of quote around it"
	case strings.HasPrefix(text, "“") || strings.HasPrefix(text, "‘"):
		return "", "", "is in typographic quotes; use straight ones"
	default:
		if comment.MatchString(raw) {
			text, caveat = strings.TrimSpace(comment.ReplaceAllString(raw, "")), caveatComment
		}
		value = strings.NewReplacer(`\\`, `\\`, `\$`, `$`).Replace(text)
	}
	if strings.Contains(strings.ReplaceAll(text, `\$`, ""), "$") {
		caveat = caveatDollar
	}
	return value, caveat, ""
}

func unescape(escaped string) string {
	switch escaped {
	case `\n`:
		return "\n"
	case `\r`:
		return "\r"
	}
	return escaped[1:]
}
