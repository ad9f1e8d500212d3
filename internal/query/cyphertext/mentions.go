package cyphertext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Mentions are the names and values in a script, each once and in order.
type Mentions struct {
	// Labels has the types of relationships too.
	Labels, Keys []string
	// Values are its texts and whole numbers. ValueOf has the first that a key is compared with or given.
	Values  []any
	ValueOf map[string]any
}

// farthestValue reaches from the key to the value in n.name STARTS WITH 'A'.
const farthestValue = 3

// MentionsIn errs on the side of too many.
func MentionsIn(statements []Statement) Mentions {
	m := Mentions{ValueOf: map[string]any{}}
	for _, statement := range statements {
		tokens, key, keyAt := statement.Tokens(), "", 0
		roles := tokens.Roles()
		for i, role := range roles {
			value, isValue := tokens.Value(i)
			switch continuesLabel := i > 1 && roles[i-2] == Label && strings.Contains("|&", tokens[i-1]); {
			case role == Label, role == Variable && continuesLabel:
				roles[i] = Label
				m.Labels = appendNew(m.Labels, tokens.Name(i))
			case role == Property:
				key, keyAt = tokens.Name(i), i
				m.Keys = appendNew(m.Keys, key)
			case tokens.IsString(i) && tokens.At(i-1) == "[" && tokens.Name(i-2) != "" && !tokens.Is(i-2, "IN") && value != "":
				key, keyAt = value.(string), i
				m.Keys = appendNew(m.Keys, key)
			case isValue:
				m.Values = appendNew(m.Values, value)
				if key != "" && i-keyAt <= farthestValue && m.ValueOf[key] == nil {
					m.ValueOf[key] = value
				}
			}
		}
	}
	return m
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Value is the text in quotes, or the whole number, that starts at a place. Each digit is a token.
func (t Tokens) Value(i int) (_ any, ok bool) {
	if t.IsString(i) {
		return t[i][1:max(1, len(t[i])-1)], true
	}
	isDigit := func(token string) bool { return len(token) == 1 && unicode.IsDigit(rune(token[0])) }
	if !isDigit(t.At(i)) || isDigit(t.At(i-1)) {
		return nil, false
	}
	end := i
	for isDigit(t.At(end)) {
		end++
	}
	number, err := strconv.ParseInt(strings.Join(t[i:end], ""), 10, 64)
	return number, err == nil
}
