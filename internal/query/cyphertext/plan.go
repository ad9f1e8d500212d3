package cyphertext

import (
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// A Plan is the server's drawing of one.
type Plan string

// Operators joins the names of its operators.
func (p Plan) Operators() string { return p.column("Operator") }

// Details joins theirs, without any spaces. A subquery within an expression shows only there.
func (p Plan) Details() string { return p.column("Details") }

var (
	unlabelledLeaf = lazy.Regexp(
		`AllNodesScan|AllRelationshipsScan|Relationship(?:Types?Scan|\w*Index|By)|NodeBy\w*IdSeek|FromCountStore`,
	)
	nestedQuery = lazy.Regexp(`MATCH|Nested`)
)

// FindsUnlabelled reports whether it may come upon a node that has lost its labels, other than by a relationship from one that has not.
func (p Plan) FindsUnlabelled() bool {
	return unlabelledLeaf().MatchString(p.Operators()) || nestedQuery().MatchString(p.Details())
}

// column joins all that stands under a heading of a plan's table, without its spaces.
func (p Plan) column(heading string) string {
	return strings.Join(strings.Fields(strings.Join(p.cells(heading), "")), "")
}

// cells lists what stands under a heading, line by line. It goes by where the heading
// is, since a cell may wrap, and may hold the bar that parts the columns.
func (p Plan) cells(heading string) (cells []string) {
	start, end := -1, -1
	for line := range strings.Lines(string(p)) {
		if start < 0 && strings.HasPrefix(line, "| Operator") {
			if start = strings.Index(line, "| "+heading); start >= 0 {
				end = start + 1 + strings.Index(line[start+1:], "|")
			}
			continue
		}
		if letters := []rune(line); start >= 0 && len(letters) > end && letters[0] == '|' {
			cells = append(cells, strings.TrimRight(string(letters[start+2:end]), " "))
		}
	}
	return cells
}
