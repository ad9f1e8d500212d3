package cyphertext

import (
	"fmt"
	"slices"
	"strings"
)

// A Role is what a name stands for. It is told from the tokens around it, with no grammar,
// which is enough for advice and for finding copies.
type Role int

// The roles. Signs, numbers, strings and parameters have NoRole.
const (
	NoRole Role = iota
	Keyword
	Function
	Variable
	Property
	// Label is also that of a relationship's type.
	Label
)

var keywords = strings.Fields(`all and any as asc ascending by call case collect contains count create delete desc descending
	detach distinct else end ends exists false filter finish foreach in index is let limit match merge next none not null
	offset on optional or order profile remove return scan seek set shortest single skip starts then true union unwind
	using when where with xor yield`)

// Roles has one for each token.
func (t Tokens) Roles() []Role {
	roles := make([]Role, len(t))
	var open []bool // for each open bracket, whether it is a map's
	for i, token := range t {
		switch Nesting(token) {
		case 1:
			open = append(open, token == "{" && (t.At(i+2) == ":" || t.At(i+1) == "."))
		case -1:
			open = open[:max(0, len(open)-1)]
		}
		inMap := len(open) > 0 && open[len(open)-1]
		switch {
		case t.Name(i) == "":
		case t.At(i-1) == "." && t.At(i-2) != "." && t.At(i+1) != "(", inMap && t.At(i+1) == ":":
			roles[i] = Property
		case t.At(i-1) == ":" && t.At(i-2) != ":" && !inMap:
			roles[i] = Label
		case slices.Contains(keywords, strings.ToLower(token)):
			roles[i] = Keyword
		case t.At(i+1) == "(", t.At(i+1) == "." && t.At(i+3) == "(":
			roles[i] = Function
		default:
			roles[i] = Variable
		}
	}
	return roles
}

// Essence is the same for two scripts that differ only in the names of their variables, the
// case of their keywords, and their quotes, spacing and comments.
func Essence(statements []Statement) string {
	var essence []string
	for _, statement := range statements {
		if statement.Command != "" {
			continue
		}
		tokens, variables := statement.Tokens(), map[string]int{}
		for i, role := range tokens.Roles() {
			word := tokens[i]
			switch {
			case role == Keyword, role == Function:
				word = strings.ToLower(word)
			case role == Variable:
				if variables[tokens.Name(i)] == 0 {
					variables[tokens.Name(i)] = len(variables) + 1
				}
				word = fmt.Sprint("#", variables[tokens.Name(i)])
			case role != NoRole:
				word = tokens.Name(i)
			case tokens.IsString(i):
				word = "'" + word[1:max(1, len(word)-1)]
			}
			essence = append(essence, word)
		}
		essence = append(essence, ";")
	}
	return strings.Join(essence, " ")
}
