package config

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

const maxFileSize = 1 << 20

// assignment also takes the prefixes of sh, cmd, PowerShell and a YAML list.
var assignment = lazy.Regexp(`^(?i:export\s+|set\s+|\$env:|-\s+)?(\w+)(?:[\s\p{Zs}]*([=:])(.*)|\s.*)?$`)

// readFile picks the settings out of a file that may be another program's too.
func readFile(path, name string, environ []string) (source, error) {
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
	found, known := newSource(name), variablesOf(environ)
	for number, line := range textfile.Lines(text) {
		place := fmt.Sprintf("%s:%d", name, number)
		if err := found.readLine(place, strings.TrimSpace(line), known); err != nil {
			return source{}, fmt.Errorf("%s: %w", place, err)
		}
	}
	return found, nil
}

// readLine takes a setting from a line, and notes its value for the addresses in later lines.
func (s *source) readLine(place, line string, known variables) error {
	if strings.HasPrefix(line, "#") || strings.HasPrefix(line, ";") || strings.HasPrefix(line, "//") {
		return nil
	}
	match := assignment().FindStringSubmatch(line)
	if match == nil {
		if textfile.Garbled(line) && strings.Contains(strings.ToUpper(strings.ReplaceAll(line, "\x00", "")), "NEO4J") {
			return textfile.ErrGarbled
		}
		s.suspect(place, line)
		return nil
	}
	name, key := match[1], strings.ToUpper(match[1])
	value, caveat, err := parseValue(match[3])
	if match[2] == "" {
		err = errors.New("has no = after it; write KEY=value")
	}
	if err == nil {
		expanded := value
		if caveat == caveatDollar {
			expanded = known.expand(value)
		}
		known[name] = expanded
		if isAddress(key) && expanded != value {
			value, caveat = expanded, caveatExpanded
		}
	}
	switch {
	case err != nil && isOurs(key):
		return fmt.Errorf("%s %w", key, err)
	case err != nil || !isKnown(key):
		s.suspect(place, line) // another program's key is its own business, unless it names a server
	default:
		s.set(key, value, caveat)
	}
	return nil
}
