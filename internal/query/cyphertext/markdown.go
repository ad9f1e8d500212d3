package cyphertext

import (
	"slices"
	"strings"
)

// FromMarkdown keeps only what lies in a page's fenced blocks of Cypher, or else in those that
// name no language, or else in all. Lines keep their numbers, and each block ends a statement.
func FromMarkdown(page string) (script string, found bool) {
	for _, languages := range [][]string{{"cypher", "cql", "cyp"}, {""}, nil} {
		var kept strings.Builder
		inBlock, wanted := false, false
		for line := range strings.Lines(page) {
			trimmed := strings.TrimSpace(line)
			switch {
			case strings.HasPrefix(trimmed, "```") || strings.HasPrefix(trimmed, "~~~"):
				language := strings.ToLower(strings.Trim(trimmed, "`~ "))
				inBlock = !inBlock
				wanted = inBlock && (languages == nil || slices.Contains(languages, language))
				found = found || wanted
				kept.WriteString(";\n")
			case wanted:
				kept.WriteString(line)
			default:
				kept.WriteString("\n")
			}
		}
		if found {
			return kept.String(), true
		}
	}
	return "", false
}
