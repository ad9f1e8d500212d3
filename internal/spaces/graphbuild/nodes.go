package graphbuild

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
)

// Nodes are a table of them, from a file or a query. Its first column is the key, and the others are attributes.
type Nodes struct {
	keys   *Rows
	names  []string
	values [][]string // by node, and then by attribute
}

// NewNodes starts a table that must stay within the limit.
func NewNodes(name string, limit life.Limit) *Nodes {
	return &Nodes{keys: &Rows{Builder: New(name, Options{}, limit)}}
}

// Columns takes the header. A query's n.share is the attribute share.
func (n *Nodes) Columns(names []string) error {
	for _, name := range names[1:] {
		if name = variable.ReplaceAllString(name, ""); name != "" && slices.Contains(n.names, name) {
			return life.Invalidf("%s has two columns named %.40q; give each its own name", n.keys.Name, name)
		}
		n.names = append(n.names, name)
	}
	return nil
}

var variable = regexp.MustCompile(`^\w+\.`)

// Row takes one node. A null, or empty text, is a value that it lacks.
func (n *Nodes) Row(values []any) error {
	number, err := n.keys.node(values[0])
	if err != nil {
		return err
	}
	texts := make([]string, len(n.names))
	for i, value := range values[1:] {
		if value != nil {
			texts[i] = fmt.Sprint(value)
		}
	}
	if int(number) == len(n.values) {
		n.values = append(n.values, texts)
	} else if !slices.Equal(texts, n.values[number]) {
		return life.Invalidf("%s has the node %.80q twice, with other values; keep one", n.keys.Name, n.keys.Keys[number])
	}
	return nil
}

// Queried has a graph that the nodes join remember the types of their keys.
func (n *Nodes) Queried() { n.keys.noteOrigin() }

// Describe gives a graph's nodes their attributes, and lists the keys that it lacks.
func (n *Nodes) Describe(g *spaces.Graph) (_ *spaces.Graph, unknown []string) {
	attributes := spaces.Attributes{}
	for number, key := range n.keys.Keys {
		if own, found := keyIn(g, key); found {
			key = own
		} else {
			unknown = append(unknown, key)
		}
		for i, name := range n.names {
			attributes.Set(name, key, n.values[number][i])
		}
	}
	delete(attributes, "")
	return g.WithMore(attributes), unknown
}

// keyIn allows for pandas, which writes 2 as 2.0 in a column that has a gap.
func keyIn(g *spaces.Graph, key string) (own string, found bool) {
	for _, form := range []string{key, strings.TrimSuffix(key, ".0")} {
		if cell, err := g.Find(form); err == nil {
			return g.Keys[cell.X], true
		}
	}
	return "", false
}

// Join gives a graph the attributes, and any nodes that it lacks.
func (n *Nodes) Join(source *Source) error {
	g, lone := n.Describe(source.Graph)
	name, count := n.keys.Name, len(n.keys.Keys)
	switch {
	case count == 0:
		return life.Invalidf("%s has no nodes; check that it is whole", name)
	case len(lone) == count && len(n.names) > 0:
		const unrelated = "%s has no node of %s: its first key is %.80q, and the graph has keys like %.80q; put the keys in its first column"
		return life.Invalidf(unrelated, name, source.Name, lone[0], g.Keys[0])
	}
	note := fmt.Sprintf("%s: read as %s", name, english.Count(count, "node"))
	if len(lone) > 0 {
		edges := g.Adjacency()
		g = spaces.NewGraph(spaces.GraphParts{
			Keys: slices.Concat(g.Keys, lone), Layout: Layout, Kind: edges.EdgeKind, Edges: slices.Clone(edges.Edges()),
			Origin: g.Origin, Attributes: g.Attributes(),
		})
		note += fmt.Sprintf("; it adds %s with no edge, such as %.80q", english.Thousands(len(lone)), lone[0])
	}
	if g.CopiedAt == "" {
		g.Origin = n.keys.origin
	}
	source.Graph, source.Notes = g, append(source.Notes, note)
	return life.CheckGraphSize(float64(g.Area()), 0, n.keys.Limit)
}
