package cyphertext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gol-neo4j/internal/text/lazy"
)

// token matches what may hide a semicolon or a parameter, and else a word or one character.
var token = lazy.Regexp(
	`(?s)^(?://[^\n]*|/\*.*?(?:\*/|$)|'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|\$?` + "`[^`]*`?" + `|\$?[\pL\pN_]+|.)`,
)

// nextToken spares the expression the numbers and brackets of which an exported board is made.
func nextToken(text string) string {
	if strings.IndexByte("0123456789[], \n", text[0]) >= 0 {
		return text[:1]
	}
	return token().FindString(text)
}

func isBlank(token string) bool {
	return strings.HasPrefix(token, "//") || strings.HasPrefix(token, "/*") || strings.TrimSpace(token) == ""
}

// Tokens are a statement's words, strings and signs, without its comments and spacing.
type Tokens []string

// The server reads such an escape anywhere, even in a keyword, before it reads anything else.
var unicodeEscape = lazy.Regexp(`\\\\|\\u[0-9a-fA-F]{4}`)

// Tokens gives them as the server would see them.
func (s Statement) Tokens() (tokens Tokens) {
	text := unicodeEscape().ReplaceAllStringFunc(s.Text, func(escape string) string {
		if code, err := strconv.ParseUint(escape[2:], 16, 16); err == nil {
			return string(rune(code))
		}
		return escape
	})
	for text != "" {
		next := nextToken(text)
		if text = text[len(next):]; !isBlank(next) {
			tokens = append(tokens, next)
		}
	}
	return tokens
}

// At is empty beyond either end.
func (t Tokens) At(i int) string {
	if i < 0 || i >= len(t) {
		return ""
	}
	return t[i]
}

// Is reports whether these tokens, in any case, stand at a place, and are no property's name.
func (t Tokens) Is(i int, words ...string) bool {
	for n, word := range words {
		if !strings.EqualFold(t.At(i+n), word) {
			return false
		}
	}
	return t.At(i-1) != "." || t.At(i-2) == "."
}

// Has reports whether they stand anywhere.
func (t Tokens) Has(words ...string) bool {
	for i := range t {
		if t.Is(i, words...) {
			return true
		}
	}
	return false
}

// Name is the word at a place, without any backticks. It is empty for any other token.
func (t Tokens) Name(i int) string {
	first, _ := utf8.DecodeRuneInString(t.At(i))
	if unicode.IsLetter(first) || first == '_' || first == '`' {
		return strings.Trim(t[i], "`")
	}
	return ""
}

// IsString reports whether the token at a place is text in quotes.
func (t Tokens) IsString(i int) bool { return t.At(i) != "" && (t[i][0] == '\'' || t[i][0] == '"') }

// Nesting is 1 for a token that opens a bracket, -1 for one that closes it, and else 0.
func Nesting(token string) int {
	switch token {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}

// OrdersItsRows reports whether the last RETURN has an ORDER BY.
func (t Tokens) OrdersItsRows() bool {
	depth, returns, ordered := 0, false, false
	for i, token := range t {
		switch depth += Nesting(token); {
		case depth > 0:
		case t.Is(i, "RETURN"):
			returns, ordered = true, false
		case t.Is(i, "ORDER", "BY"):
			ordered = returns
		}
	}
	return ordered
}

// Renamed is the statement's text with another label wherever one follows a colon, or is a whole string.
func (s Statement) Renamed(label, other string) string {
	return s.rewritten(func(t Tokens, i int) string {
		switch next := t.At(i); {
		case t.At(i-1) == ":" && t.Name(i) == label:
			return other
		case next == "'"+label+"'" || next == `"`+label+`"`:
			return "'" + other + "'"
		}
		return t.At(i)
	})
}
