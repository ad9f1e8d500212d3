package config

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/joho/godotenv"

	"gol-neo4j/internal/textfile"
)

const maxFileSize = 1 << 20

const (
	caveatComment   = "the value was cut at ' #', which starts a comment; if that is part of it, put the value in single quotes"
	caveatBackslash = "a backslash in double quotes is an escape; to keep it, use single quotes"
	caveatDollar    = "its $ was taken literally, since variables are not expanded"
)

// assignment also takes the prefixes of sh, cmd and PowerShell.
var assignment = regexp.MustCompile(`^(?i:export\s+|set\s+|\$env:)?(\w+)(?:[\s\p{Zs}]*([=:])(.*)|\s.*)?$`)

// readFile picks our keys out of a settings file and ignores every other line.
func readFile(path, name string) (source, error) {
	file, err := os.Open(path)
	var text string
	if err == nil {
		defer file.Close()
		text, err = textfile.Read(file, maxFileSize)
	}
	if errors.Is(err, textfile.ErrTooLong) {
		return nil, fmt.Errorf("%s is over 1 MiB, so it is no settings file; check the path", name)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings: %w; check the path", err)
	}
	settings := source{}
	for number, line := range textfile.Lines(text) {
		match := assignment.FindStringSubmatch(strings.TrimSpace(line))
		if match == nil || !slices.Contains(keys(), strings.ToUpper(match[1])) {
			continue
		}
		key := strings.ToUpper(match[1])
		value, caveat, problem := parseValue(match[3])
		if match[2] == "" {
			problem = "has no = after it; write KEY=value"
		}
		switch {
		case problem != "":
			return nil, fmt.Errorf("%s:%d: %s %s", name, number, key, problem)
		case value == "":
			delete(settings, key)
		default:
			settings[key] = Setting{Value: value, Source: name, Caveat: caveat}
		}
	}
	return settings, nil
}

var (
	comment     = regexp.MustCompile(`[\s\p{Zs}]#.*$`)
	wholeQuoted = regexp.MustCompile(`^('[^']*'|"(?:[^"\\]|\\.)*")\s*(#.*)?$`)
)

// parseValue leaves quotes and escapes to godotenv, but works around two things:
// it drops what follows a $, and its errors quote the text, which may be secret.
func parseValue(raw string) (value, caveat, problem string) {
	text := strings.TrimSpace(raw)
	quoted := wholeQuoted.FindStringSubmatch(text)
	switch {
	case quoted != nil && text[0] == '\'':
		return strings.Trim(quoted[1], "'"), "", ""
	case quoted != nil:
		text = quoted[1]
		if strings.Contains(text, `\`) {
			caveat = caveatBackslash
		}
	case strings.HasPrefix(text, "'") || strings.HasPrefix(text, `"`):
		return "", "", "has a quote that is not closed at the end of the value; close it, or use the other kind of quote around it"
	case strings.HasPrefix(text, "“") || strings.HasPrefix(text, "‘"):
		return "", "", "is in typographic quotes; use straight ones"
	case comment.MatchString(raw):
		text, caveat = strings.TrimSpace(comment.ReplaceAllString(raw, "")), caveatComment
	}
	if strings.Contains(strings.ReplaceAll(text, `\$`, ""), "$") {
		caveat = caveatDollar
	}
	const dollar = "\uE000" // from the private use area
	hidden := strings.NewReplacer(`\\`, `\\`, `\$`, dollar, `$`, dollar).Replace(text)
	if quoted == nil {
		return strings.ReplaceAll(hidden, dollar, "$"), caveat, ""
	}
	// The full stop keeps godotenv from trimming an escaped quote off the end.
	parsed, err := godotenv.Unmarshal("VALUE=" + strings.TrimSuffix(hidden, `"`) + `."`)
	if err != nil {
		return "", "", "cannot be read; put the value in single quotes"
	}
	return strings.ReplaceAll(strings.TrimSuffix(parsed["VALUE"], "."), dollar, "$"), caveat, ""
}
