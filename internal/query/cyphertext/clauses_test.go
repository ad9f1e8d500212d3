package cyphertext_test

import (
	"strings"
	"testing"

	"gol-neo4j/internal/query/cyphertext"
)

func TestTiesAreBrokenWhereverRowsAreOrderedOrCut(t *testing.T) {
	for text, want := range map[string]string{
		"RETURN 1": "RETURN 1",
		"WITH a ORDER BY a.limit, a STARTS WITH 'x' DESC SKIP 1 LIMIT 2 RETURN a": "WITH a ORDER BY a.limit, a STARTS WITH 'x' DESC , rand() SKIP 1 LIMIT 2 RETURN a",
		"RETURN COLLECT { RETURN b ORDER BY f(b) } AS limit ORDER BY limit":       "RETURN COLLECT { RETURN b ORDER BY f(b) , rand() } AS limit ORDER BY limit, rand() ",
		"WITH a ORDER BY a WITH a LIMIT 3 RETURN a":                               "WITH a ORDER BY a , rand() WITH a ORDER BY rand() LIMIT 3 RETURN a",
	} {
		if got := (cyphertext.Statement{Text: text}).WithTiesBrokenAtRandom().Text; strings.ReplaceAll(got, "\n", "") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheOpeningCommentStopsBeforeTheAnswer(t *testing.T) {
	for script, want := range map[string]string{
		"// q.cypher\r\n// Who?\r\n//\r\n// And why?\r\nRETURN 1 // so": "Who?\n\nAnd why?",
		"/*\n * Who?\n */\n\n// use DISTINCT\nRETURN 1":                 "Who?",
		"RETURN 1 // so": "",
	} {
		if got := cyphertext.OpeningComment(script); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
