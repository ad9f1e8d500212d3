package cli

import (
	"slices"
	"strings"

	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// changeCount adds up what the statements did.
type changeCount struct {
	rows    int
	changes []bolt.Change
}

func (t *changeCount) add(changes []bolt.Change) {
	for _, change := range changes {
		at := slices.IndexFunc(t.changes, func(c bolt.Change) bool { return c.Noun == change.Noun && c.Verb == change.Verb })
		if at < 0 {
			t.changes = append(t.changes, change)
		} else {
			t.changes[at].Count += change.Count
		}
	}
}

func (t *changeCount) describe(statements int) string {
	parts := []string{english.Count(t.rows, "row")}
	if statements > 1 {
		parts[0] += " from " + english.Count(statements, "statement")
	}
	for _, change := range t.changes {
		parts = append(parts, english.Count(change.Count, change.Noun)+" "+change.Verb)
	}
	return strings.Join(parts, ", ")
}
