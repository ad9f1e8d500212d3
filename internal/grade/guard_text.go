package grade

import (
	"slices"
	"strings"

	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/text/lazy"
)

// mostNames bounds the labels, types and keys that a statement can add to a database. They
// outlive a rollback, and a database has room for only so many.
const mostNames = 500

// harmlessFunction matches Cypher's own namespaces, and those of APOC that only compute. Others
// can run text that no plan shows, make keys, or call other hosts.
var harmlessFunction = lazy.Regexp(
	`(?i)^(?:point|(?:local)?(?:date|time|datetime)|duration|vector|coll|string|apoc\.(?:agg|bitwise|coll|math|node|number|text))\.`,
)

func countNames(statements []cyphertext.Statement) error {
	names := map[string]bool{}
	for _, statement := range statements {
		tokens := statement.Tokens()
		for i := range tokens {
			if names[tokens.Name(i)] = true; len(names) > mostNames {
				return refuse("it has over %d different names; write it more briefly", mostNames)
			}
		}
	}
	return nil
}

func vetText(tokens cyphertext.Tokens) error {
	for i := range tokens {
		called := calledAt(tokens, i)
		switch {
		case tokens.Is(i, "CALL") && calledAt(tokens, i+1) != "":
			return uncontained("calls a procedure")
		case strings.Contains(called, ".") && !harmlessFunction().MatchString(called):
			return uncontained("calls the plugin's function " + called)
		case tokens.Is(i, "LOAD", "CSV"):
			return uncontained("uses LOAD CSV")
		case tokens.Is(i, "TERMINATE", "TRANSACTION"), tokens.Is(i, "TERMINATE", "TRANSACTIONS"):
			return uncontained("is an administration command")
		case tokens.Is(i, "$", "("), tokens.Is(i, "$all", "("), tokens.Is(i, "$any", "("):
			return uncontained("makes a label or a type from a value")
		case tokens.Is(i, "SET") && setsComputedKey(tokens[i+1:]):
			return uncontained("makes a property's key from a value")
		}
	}
	return nil
}

// calledAt is the whole name of the function or procedure whose call starts at a place, if one does.
func calledAt(tokens cyphertext.Tokens, i int) string {
	if tokens.At(i-1) == "." && tokens.At(i-2) != "." {
		return ""
	}
	var parts []string
	for ; tokens.Name(i) != ""; i += 2 {
		parts = append(parts, tokens.Name(i))
		if tokens.At(i+1) == "(" {
			return strings.Join(parts, ".")
		}
		if tokens.At(i+1) != "." {
			break
		}
	}
	return ""
}

var clausesWithLists = []string{"WITH", "RETURN", "MATCH", "CREATE", "REMOVE", "DELETE", "SET"}

// setsComputedKey is given what follows a SET, and looks for an item such as node[key] = 1.
func setsComputedKey(tokens cyphertext.Tokens) bool {
	depth, inTarget := 0, true
	for i, token := range tokens {
		depth += cyphertext.Nesting(token)
		// A word that follows a sign, or STARTS or ENDS, is part of an expression.
		mayStartClause := i > 0 && !strings.Contains("=,+-*/<>", tokens[i-1]) && !tokens.Is(i-1, "STARTS") && !tokens.Is(i-1, "ENDS")
		switch {
		case depth < 0:
			return false
		case depth > 0:
		case mayStartClause && slices.ContainsFunc(clausesWithLists, func(clause string) bool { return tokens.Is(i, clause) }):
			return false
		case token == ",":
			inTarget = true
		case token == "=" && inTarget:
			isSpelledOut := tokens.At(i-3) == "[" && tokens.IsString(i-2)
			if tokens.At(i-1) == "]" && !isSpelledOut {
				return true
			}
			inTarget = false
		}
	}
	return false
}
