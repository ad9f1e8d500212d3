package config

import (
	"errors"
	"strings"

	"github.com/joho/godotenv"

	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

const (
	caveatComment   = "the value was cut at ' #', which starts a comment; if that is part of it, put the value in single quotes"
	caveatBackslash = "a backslash in double quotes is an escape; to keep it, use single quotes"
	caveatDollar    = "its $ was taken literally, since variables are filled in only in an address"
	caveatExpanded  = "its variables were filled in"
)

// Unicode's noncharacters stand in for what godotenv would misread.
const maskBackslash, maskQuote, maskHash, maskNothing = "\uFDD0", "\uFDD1", "\uFDD2", "\uFDD3"

var (
	// godotenv takes any quote after a backslash as escaped, and expands a password's $ to nothing.
	maskEscapes = strings.NewReplacer(`\\`, `\`+maskBackslash, `\"`, `\`+maskQuote, `\$`, `\$`, `$`, `\$`)
	unmask      = strings.NewReplacer(maskBackslash, `\`, maskQuote, `"`, maskHash, "#", maskNothing, "")

	comment = lazy.Regexp(`[\s\p{Zs}]#.*$`)
)

// parseValue has godotenv read what follows the = of one line. Its own errors
// quote the text, which may be a password, so they are not passed on.
func parseValue(raw string) (value, caveat string, err error) {
	text := strings.TrimSpace(raw)
	var masked string
	switch {
	case strings.HasPrefix(text, "“"), strings.HasPrefix(text, "‘"):
		return "", "", errors.New("is in typographic quotes; use straight ones")
	case strings.HasPrefix(text, "'"):
		masked = strings.ReplaceAll(text, `\`, maskBackslash)
	case strings.HasPrefix(text, `"`):
		masked = maskEscapes.Replace(text)
	default:
		// godotenv would cut at the last comment sign, and miss one that has no value before it.
		masked = maskNothing + comment().ReplaceAllStringFunc(maskEscapes.Replace(raw), func(rest string) string {
			return " #" + strings.ReplaceAll(rest, "#", maskHash)
		})
	}
	parsed, err := godotenv.Unmarshal("value=" + masked + "\n")
	if err != nil || len(parsed) != 1 {
		return "", "", errors.New(
			"has a quote that is not closed at the end of the value; close it, or use the other kind of quote around it",
		)
	}
	value = unmask.Replace(parsed["value"])
	if strings.HasPrefix(masked, maskNothing) {
		value = strings.TrimSpace(value)
	}
	if textfile.Garbled(value) {
		return "", "", errors.New("cannot be read as text; save the file as UTF-8")
	}
	return value, caveatFor(raw, value), nil
}

// caveatFor says how a value may differ from what its writer meant.
func caveatFor(raw, value string) string {
	text := strings.TrimSpace(raw)
	quoted := strings.HasPrefix(text, `"`)
	switch {
	case strings.HasPrefix(text, "'"):
		return ""
	case strings.Count(value, "$") > strings.Count(text, `\$`):
		return caveatDollar
	case quoted && !strings.HasPrefix(text, `"`+value+`"`):
		return caveatBackslash
	case !quoted && comment().MatchString(raw):
		return caveatComment
	}
	return ""
}

// variables are what an address may use: the environment, and over that a file's earlier lines.
type variables map[string]string

var variable = lazy.Regexp(`\$\{[^}]*\}|\$\w+`)

func variablesOf(environ []string) variables {
	known := variables{}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		known[name] = strings.TrimRight(value, "\r\n")
	}
	return known
}

// expand leaves a variable that has no value as it is, for [checkURI] to refuse.
func (v variables) expand(text string) string {
	return variable().ReplaceAllStringFunc(text, func(reference string) string {
		if value := v[strings.Trim(reference, "${}")]; value != "" {
			return value
		}
		return reference
	})
}
