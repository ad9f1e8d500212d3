package graphfile

import (
	"cmp"
	"html"
	"iter"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
)

// gmlTokens yields each word, quoted text and bracket, with the offset of its end.
func gmlTokens(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for rest := strings.TrimLeftFunc(text, unicode.IsSpace); rest != ""; rest = strings.TrimLeftFunc(rest, unicode.IsSpace) {
			length := 1
			switch rest[0] {
			case '#':
				_, rest, _ = strings.Cut(rest, "\n")
				continue
			case '"':
				length = strings.IndexByte(rest[1:], '"') + 2
			case '[', ']':
			default:
				length = strings.IndexFunc(rest, func(r rune) bool { return r == '[' || r == ']' || unicode.IsSpace(r) })
			}
			if length < 0 {
				length = len(rest)
			}
			token := rest[:length]
			if rest = rest[length:]; !yield(token, len(text)-len(rest)) {
				return
			}
		}
	}
}

// gml reads the nodes and edges, and skips all else.
type gml struct {
	*reader
	// open are the lists that have not been closed, and key the word that waits for its value.
	open      []string
	key       string
	values    attributes
	graphs    int
	direction graphbuild.Direction
}

var errGMLBrackets = life.Invalidf("the brackets of this GML file do not match; check that it is whole")

func (r *reader) readGML() error {
	r.usualKey, r.listsNodes = "label", true
	g := &gml{reader: r, direction: gmlDirection(r.text)}
	r.IsDigraph = g.direction == graphbuild.OneWay
	for token, offset := range gmlTokens(r.text) {
		if err := g.take(token); err != nil {
			return r.at(r.lineAt(offset), err)
		}
	}
	if len(g.open) > 0 {
		return r.at(r.lineAt(len(r.text)), errGMLBrackets)
	}
	return nil
}

// gmlDirection looks ahead for the graph's own, since the order of a list is free.
func gmlDirection(text string) graphbuild.Direction {
	var depth int
	var previous string
	for token := range gmlTokens(text) {
		switch {
		case token == "[":
			depth++
		case token == "]":
			depth--
		case depth == 1 && strings.EqualFold(previous, "directed"):
			return directionOf(token, graphbuild.Mutual)
		}
		previous = token
	}
	return graphbuild.Mutual
}

// within reports whether the innermost open list is one of the graph's own.
func (g *gml) within(kind string) bool {
	return len(g.open) == 2 && strings.EqualFold(g.open[0], "graph") && strings.EqualFold(g.open[1], kind)
}

func (g *gml) take(token string) error {
	key := g.key
	g.key = ""
	switch {
	case token == "[" && key == "", token == "]" && (key != "" || len(g.open) == 0):
		return errGMLBrackets
	case token == "[":
		return g.openList(key)
	case token == "]":
		return g.closeList()
	case key == "":
		g.key = token
	case len(g.values) == maxAttributes:
		return errTooWide
	case len(g.open) == 2:
		g.values = append(g.values, attribute{key, html.UnescapeString(strings.Trim(token, `"`))})
	}
	return nil
}

func (g *gml) openList(key string) error {
	if len(g.open) == 0 && strings.EqualFold(key, "graph") {
		g.graphs++
	}
	g.open = append(g.open, key)
	switch {
	case g.graphs > 1:
		return errSecondGraph
	case len(g.open) > maxDepth:
		return errTooDeep
	case len(g.open) == 2:
		g.values = g.values[:0]
	}
	return nil
}

func (g *gml) closeList() (err error) {
	switch {
	case g.within("node"):
		err = g.node(cmp.Or(g.values.get("id"), g.values.get("label")), g.values)
	case g.within("edge"):
		direction := directionOf(g.values.get("directed"), g.direction)
		err = g.edge(g.values.get("source"), g.values.get("target"), direction, g.values.without("source", "target", "directed"))
	}
	g.open = g.open[:len(g.open)-1]
	return err
}
