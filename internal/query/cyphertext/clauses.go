package cyphertext

import (
	"cmp"
	"slices"
	"strings"

	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// IsSchema reports whether it only makes, drops or waits for an index or a constraint.
func (s Statement) IsSchema() bool {
	t := Statement{Text: s.Text[:min(len(s.Text), 200)]}.Tokens()
	if t.Is(0, "CALL", "db", ".") {
		return strings.HasPrefix(t.At(3), "awaitIndex")
	}
	for i := 1; i <= 3 && t.Name(i) != "" && (t.Is(0, "CREATE") || t.Is(0, "DROP")); i++ {
		if (t.Is(i, "INDEX") || t.Is(i, "CONSTRAINT")) && t.At(i+1) != "=" {
			return true
		}
	}
	return false
}

// StartsByDeletingAll reports whether it opens as the article does, with MATCH (c:Cell) DETACH DELETE c, or without the label.
func (s Statement) StartsByDeletingAll() bool {
	t := s.Tokens()
	return t.Is(0, "MATCH", "(") && (t.Is(3, ":", "Cell", ")", "DETACH", "DELETE", t.At(2)) || t.Is(3, ")", "DETACH", "DELETE", t.At(2)))
}

var clauseStarts = strings.Fields(
	"CALL CREATE DELETE DETACH FINISH FOREACH INSERT MATCH MERGE OPTIONAL REMOVE RETURN SET UNION UNWIND WHERE WITH",
)

// startsClause leaves out an alias, and the WITH of STARTS WITH.
func (t Tokens) startsClause(i int, words ...string) bool {
	isPart := t.Is(i-1, "AS") || t.Is(i-1, "STARTS") || t.Is(i-1, "ENDS") || t.Is(i-1, "BY") ||
		strings.Contains(",:=<>+-/", cmp.Or(t.At(i-1), " "))
	return !isPart && t.At(i+1) != ":" && t.At(i+1) != "," && slices.ContainsFunc(words, func(word string) bool { return t.Is(i, word) })
}

// rewritten gives the text with what change makes of each token. It is given the place after the last one too.
func (s Statement) rewritten(change func(t Tokens, i int) string) string {
	var pieces Tokens
	for rest := s.Text; rest != ""; {
		next := nextToken(rest)
		pieces, rest = append(pieces, next), rest[len(next):]
	}
	tokens := slices.DeleteFunc(slices.Clone(pieces), isBlank)
	var text strings.Builder
	var i int
	for _, piece := range pieces {
		if !isBlank(piece) {
			piece = change(tokens, i)
			i++
		}
		text.WriteString(piece)
	}
	return text.String() + change(tokens, i)
}

// Respelled has another name in place of a label, a type or a key.
func (s Statement) Respelled(wrong, right string) Statement {
	var roles []Role
	s.Text = s.rewritten(func(t Tokens, i int) string {
		if i == 0 {
			roles = t.Roles()
		}
		if t.Name(i) == wrong && (roles[i] == Label || roles[i] == Property) {
			return name(right)
		}
		return t.At(i)
	})
	return s
}

// WithTiesBrokenAtRandom ends each ORDER BY with rand(), and puts one before any other SKIP or LIMIT.
// If its results then vary, the statement leaves them to chance.
func (s Statement) WithTiesBrokenAtRandom() Statement {
	type stage int
	const (
		unordered stage = iota
		ordering
		ordered
	)
	stages := []stage{unordered} // one for each open bracket
	s.Text = s.rewritten(func(t Tokens, i int) string {
		var before string
		here, cuts := &stages[len(stages)-1], t.startsClause(i, "SKIP", "OFFSET", "LIMIT")
		ends := i == len(t) || Nesting(t.At(i)) < 0 || t.startsClause(i, clauseStarts...)
		switch {
		case *here == ordering && (cuts || ends):
			before = "\n, rand() "
		case *here == unordered && cuts:
			before = "ORDER BY rand() "
		}
		switch {
		case t.Is(i, "ORDER", "BY"):
			*here = ordering
		case cuts:
			*here = ordered
		case ends:
			*here = unordered
		}
		if nesting := Nesting(t.At(i)); nesting > 0 {
			stages = append(stages, unordered)
		} else if nesting < 0 && len(stages) > 1 {
			stages = stages[:len(stages)-1]
		}
		return before + t.At(i)
	})
	return s
}

// MergedWithNoArrow lists the types of the relationships whose direction a MERGE leaves to chance.
func (s Statement) MergedWithNoArrow() (types []string) {
	t, merging := s.Tokens(), false
	for i := range t {
		if t.startsClause(i, clauseStarts...) {
			merging = t.Is(i, "MERGE")
		}
		if !merging || !t.Is(i, ")", "-", "[") {
			continue
		}
		end, colon := i+2, i+slices.Index(t[i:], ":")
		for depth := 1; depth > 0 && end < len(t); depth += Nesting(t.At(end)) {
			end++
		}
		if t.Is(end, "]", "-", "(") && colon > i && colon < end {
			types = append(types, t.Name(colon+1))
		}
	}
	return types
}

var fileName = lazy.Regexp(`^\S+\.(?:cypher|cql|cyp)\s*(?:\n|$)`)

// OpeningComment is the text of the comments at the top of a script, up to an empty line and without any name of its file.
func OpeningComment(script string) string {
	var lines []string
	for rest := strings.TrimSpace(textfile.WithLineFeeds(script)); strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*"); {
		comment := nextToken(rest)
		for line := range strings.SplitSeq(strings.TrimSuffix(comment[len("//"):], "*/"), "\n") {
			lines = append(lines, strings.TrimSpace(strings.TrimLeft(line, " \t*/")))
		}
		rest = strings.TrimLeft(strings.TrimPrefix(rest[len(comment):], "\n"), " \t")
	}
	return strings.TrimSpace(fileName().ReplaceAllString(strings.Join(lines, "\n"), ""))
}
