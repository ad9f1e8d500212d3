package grade

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
)

// A dataset is a teacher's graph, or a part of one.
type dataset struct {
	nodes []bolt.Node
	links []link
}

// A link is a relationship, with its ends by their places among the nodes.
type link struct {
	from, to int
	bolt.Relationship
}

// datasetOf puts what was read in an order that does not depend on the server's ids.
func datasetOf(read map[any]node) (d dataset) {
	texts := map[any]string{}
	for id, n := range read {
		texts[id] = cyphertext.Literal(bolt.Node{Labels: n.labels, Props: n.properties})
	}
	ids := slices.SortedFunc(maps.Keys(read), func(a, b any) int { return strings.Compare(texts[a], texts[b]) })
	places := map[any]int{}
	for place, id := range ids {
		places[id], d.nodes = place, append(d.nodes, bolt.Node{Labels: read[id].labels, Props: read[id].properties})
	}
	for place, id := range ids {
		for _, r := range read[id].relationships {
			d.links = append(d.links, link{place, places[r.end], bolt.Relationship{Type: r.kind, Props: r.properties}})
		}
	}
	slices.SortFunc(d.links, func(a, b link) int {
		if order := cmp.Or(a.from-b.from, a.to-b.to); order != 0 {
			return order
		}
		return strings.Compare(cyphertext.Literal(a.Relationship), cyphertext.Literal(b.Relationship))
	})
	return d
}

func (d dataset) size() testSize { return testSize{len(d.nodes), "node", "graph"} }

// withNodes keeps those at some places, in that order, and the relationships among them.
func (d dataset) withNodes(kept []int) (part dataset) {
	places := map[int]int{}
	for place, old := range kept {
		places[old], part.nodes = place, append(part.nodes, d.nodes[old])
	}
	for _, l := range d.links {
		from, hasFrom := places[l.from]
		if to, hasTo := places[l.to]; hasFrom && hasTo {
			part.links = append(part.links, link{from, to, l.Relationship})
		}
	}
	return part
}

// withLinks keeps the relationships at some places, in that order.
func (d dataset) withLinks(kept []int) dataset {
	part := dataset{nodes: d.nodes}
	for _, place := range kept {
		part.links = append(part.links, d.links[place])
	}
	return part
}

// withKeys keeps only some properties.
func (d dataset) withKeys(keys []string) dataset {
	only := func(properties map[string]any) map[string]any {
		properties = maps.Clone(properties)
		maps.DeleteFunc(properties, func(key string, _ any) bool { return !slices.Contains(keys, key) })
		return properties
	}
	part := dataset{slices.Clone(d.nodes), slices.Clone(d.links)}
	for i, n := range part.nodes {
		part.nodes[i].Props = only(n.Props)
	}
	for i, l := range part.links {
		part.links[i].Props = only(l.Props)
	}
	return part
}

// shuffled is the same graph, to be created in another order.
func (d dataset) shuffled(seed uint64) dataset {
	random := rand.New(rand.NewPCG(seed, 35))
	return d.withLinks(random.Perm(len(d.links))).withNodes(random.Perm(len(d.nodes)))
}

// parts are the same every time. Each node and each relationship is missing from at least one.
func (d dataset) parts() []dataset {
	random := rand.New(rand.NewPCG(35, 0))
	nodes, links := random.Perm(len(d.nodes)), random.Perm(len(d.links))
	tenths := func(places []int, from, to int) []int { return places[len(places)*from/10 : len(places)*to/10] }
	parts := []dataset{
		d.withLinks(tenths(links, 0, 5)), d.withLinks(tenths(links, 5, 10)), d.withLinks(tenths(links, 2, 10)),
		d.withLinks(tenths(links, 4, 6)), d.withLinks(nil),
		d.withNodes(tenths(nodes, 0, 5)), d.withNodes(tenths(nodes, 5, 10)), d.withNodes(tenths(nodes, 2, 10)),
		d.withNodes(tenths(nodes, 0, 8)),
	}
	const mostTypes = 6
	types := d.names().types
	for i := 0; i < min(len(types), mostTypes) && len(types) > 1; i++ {
		parts = append(parts, dataset{d.nodes, slices.DeleteFunc(slices.Clone(d.links), func(l link) bool { return l.Type == types[i] })})
	}
	return parts
}

type dataNames struct{ labels, types, keys []string }

func (d dataset) names() dataNames {
	var n dataNames
	for _, node := range d.nodes {
		n.labels, n.keys = append(n.labels, node.Labels...), slices.AppendSeq(n.keys, maps.Keys(node.Props))
	}
	for _, l := range d.links {
		n.types, n.keys = append(n.types, l.Type), slices.AppendSeq(n.keys, maps.Keys(l.Props))
	}
	distinct := func(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
	return dataNames{distinct(n.labels), distinct(n.types), distinct(n.keys)}
}

// lines are the same for two graphs that are alike, but for the direction of some types.
func (d dataset) lines(literal func(any) string, undirected []string) (lines []string) {
	texts, alike := make([]string, len(d.nodes)), map[string]int{}
	for i, n := range d.nodes {
		texts[i] = literal(n)
		alike[texts[i]]++
	}
	around := make([][]string, len(d.nodes))
	for _, l := range d.links {
		from, arrow, to := texts[l.from], "->", texts[l.to]
		if slices.Contains(undirected, l.Type) {
			from, arrow, to = min(from, to), "-", max(from, to)
		}
		line := from + "-" + literal(l.Relationship) + arrow + to
		lines, around[l.from], around[l.to] = append(lines, line), append(around[l.from], line), append(around[l.to], line)
	}
	for i, text := range texts {
		// Twins can be told apart only by their relationships.
		if alike[text] > 1 && around[i] != nil {
			text += " in " + strings.Join(slices.Sorted(slices.Values(around[i])), ", ")
		}
		lines = append(lines, text)
	}
	return lines
}

// create is a statement that makes it.
func (d dataset) create() string {
	var patterns []string
	for i, n := range d.nodes {
		n.Props = asCode(n.Props).(map[string]any)
		inside := cyphertext.Literal(n)[len("("):]
		if inside[0] == '{' {
			inside = " " + inside
		}
		patterns = append(patterns, fmt.Sprintf("(n%d%s", i+1, inside))
	}
	for _, l := range d.links {
		l.Props = asCode(l.Props).(map[string]any)
		patterns = append(patterns, fmt.Sprintf("(n%d)-%s->(n%d)", l.from+1, cyphertext.Literal(l.Relationship), l.to+1))
	}
	return "CREATE " + strings.Join(patterns, ",\n  ")
}

// asCode puts a call in place of each time, for which Cypher has no literal.
func asCode(value any) any {
	switch value := value.(type) {
	case map[string]any:
		entries := map[string]any{}
		for key, item := range value {
			entries[key] = asCode(item)
		}
		return entries
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = asCode(item)
		}
		return items
	}
	if function := bolt.Constructor(value); function != "" {
		return cyphertext.Code(function + "('" + cyphertext.Literal(value) + "')")
	}
	return value
}

// blueprint has the parameters of [cypher.CheckGraph].
func (d dataset) blueprint() bolt.Params {
	nodes, links := make([]any, len(d.nodes)), make([]any, len(d.links))
	for i, n := range d.nodes {
		nodes[i] = []any{append([]string{}, n.Labels...), n.Props}
	}
	for i, l := range d.links {
		links[i] = []any{l.from, l.to, l.Type, l.Props}
	}
	return bolt.Params{"nodes": nodes, "relationships": links}
}
