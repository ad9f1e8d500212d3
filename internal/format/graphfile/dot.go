package graphfile

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/english"
)

// maxDOTEdges bounds what a few lines such as {a b c} -- {d e f} may stand for.
const maxDOTEdges = 1_000_000

// dot reads Graphviz's language. Several graphs in a file, as Maven appends them, make one.
type dot struct {
	*reader
	dotScanner
	// A node or an edge may be given its values in several statements.
	nodeValues map[string]attributes
	edges      []dotEdge
	listed     int

	// The graph that is being read.
	isDirected, isStrict bool
	edgeAt               map[dotEdgeName]int
}

type dotEdge struct {
	from, to   string
	isDirected bool
	values     attributes
}

// dotEdgeName tells an edge that is named again: by its ends in a strict graph, and else by those and its key.
type dotEdgeName struct{ from, to, key string }

// dotScope is a graph or a subgraph, with its own defaults and all of its nodes.
type dotScope struct {
	parent     *dotScope
	depth      int
	node, edge attributes
	members    map[string]bool
	subgraphs  map[string]*dotScope
}

func newDOTScope(parent *dotScope) *dotScope {
	scope := &dotScope{parent: parent, members: map[string]bool{}, subgraphs: map[string]*dotScope{}}
	if parent != nil {
		scope.depth = parent.depth + 1
	}
	return scope
}

func (s *dotScope) defaults() (node, edge attributes) {
	if s.parent != nil {
		node, edge = s.parent.defaults()
	}
	return overlay(node, s.node), overlay(edge, s.edge)
}

func (r *reader) readDOT() error {
	if len(r.text) > maxPiece {
		return life.Invalidf("%s is over the limit of %d MiB for DOT; save the graph as GraphML or an edge list", r.Name, maxPiece>>20)
	}
	d := &dot{reader: r, nodeValues: map[string]attributes{}}
	d.source = strings.ReplaceAll(r.text, "\u00a0\n", "\n")
	for d.advance(); !d.atEnd(); {
		d.graph()
	}
	if d.fault != nil {
		return r.at(1+strings.Count(d.source[:d.faultOffset], "\n"), d.fault)
	}
	return r.inFile(d.handOver())
}

func (d *dot) handOver() error {
	for _, id := range d.Keys {
		// Graphviz draws a node that has no label, or the label \N, by its id.
		values := d.nodeValues[id]
		if label := values.get("label"); label == `\N` || label == "" && d.Options.Key == "label" {
			values = append(attributes{{"label", id}}, values...)
		}
		if err := d.node(id, values); err != nil {
			return err
		}
	}
	for _, edge := range d.edges {
		if strings.Contains(edge.values.get("style"), "invis") {
			continue
		}
		from, to, direction := edge.asDrawn()
		if err := d.edge(from, to, direction, edge.values); err != nil {
			return err
		}
	}
	return nil
}

func (e dotEdge) asDrawn() (from, to string, direction graphbuild.Direction) {
	switch dir := e.values.get("dir"); {
	case dir == "back":
		return e.to, e.from, graphbuild.OneWay
	case dir == "both", dir == "none", dir != "forward" && !e.isDirected:
		return e.from, e.to, graphbuild.Mutual
	}
	return e.from, e.to, graphbuild.OneWay
}

func (d *dot) graph() {
	d.isStrict, d.edgeAt = d.accept("strict"), map[dotEdgeName]int{}
	if d.isDirected = d.accept("digraph"); !d.isDirected {
		d.expect("graph")
	}
	d.IsDigraph = d.IsDigraph || d.isDirected
	if d.atName() {
		d.name()
	}
	d.body(newDOTScope(nil))
}

func (d *dot) body(scope *dotScope) {
	if scope.depth > maxDepth {
		d.fail(errTooDeep)
	}
	for d.expect("{"); !d.atEnd() && !d.sees("}"); d.accept(";") {
		d.statement(scope)
	}
	d.expect("}")
}

func (d *dot) statement(scope *dotScope) {
	switch {
	case d.accept("node"):
		scope.node = overlay(scope.node, d.attributeLists())
	case d.accept("edge"):
		scope.edge = overlay(scope.edge, d.attributeLists())
	case d.accept("graph"):
		d.attributeLists()
	default:
		d.chain(scope)
	}
}

// chain reads a -> b, c -> {d e}, or just one of those groups.
func (d *dot) chain(scope *dotScope) {
	arrow := "--"
	if d.isDirected {
		arrow = "->"
	}
	isSubgraph := !d.atName()
	named := []iter.Seq[string]{d.group(scope)}
	for d.accept(arrow) {
		named = append(named, d.group(scope))
	}
	// A subgraph has gained any members that it is given again later in the statement.
	var groups [][]string
	for _, ids := range named {
		groups = append(groups, slices.Sorted(ids))
	}
	own := d.attributeLists()
	if len(groups) == 1 && !isSubgraph {
		for _, id := range groups[0] {
			d.nodeValues[id] = overlay(d.nodeValues[id], own)
		}
	}
	_, usual := scope.defaults()
	values := overlay(usual, own)
	for i, targets := range groups[1:] {
		if d.listed += len(groups[i]) * len(targets); d.listed > maxDOTEdges {
			d.fail(
				life.Invalidf("it is over the limit of %s edges for DOT; save the graph as an edge list", english.Thousands(maxDOTEdges)),
			)
			return
		}
		for _, from := range groups[i] {
			for _, to := range targets {
				d.join(dotEdge{from, to, d.isDirected, values}, own)
			}
		}
	}
}

// group gives the nodes of a list or a subgraph. A graph's own attribute, as in rankdir=LR, has none.
func (d *dot) group(scope *dotScope) iter.Seq[string] {
	if d.sees("{") || d.sees("subgraph") {
		return maps.Keys(d.subgraph(scope).members)
	}
	var ids []string
	for more := true; more; more = d.accept(",") {
		id := d.name()
		if d.accept("=") {
			d.name()
			break
		}
		for d.accept(":") { // a port
			d.name()
		}
		d.mention(id, scope)
		ids = append(ids, id)
	}
	return slices.Values(ids)
}

// subgraph may open one of the same name again.
func (d *dot) subgraph(parent *dotScope) *dotScope {
	scope := newDOTScope(parent)
	if d.accept("subgraph") && d.atName() {
		name := d.name()
		scope = cmp.Or(parent.subgraphs[name], scope)
		parent.subgraphs[name] = scope
	}
	d.body(scope)
	return scope
}

func (d *dot) mention(id string, scope *dotScope) {
	if _, known := d.nodeValues[id]; !known {
		d.nodeValues[id], _ = scope.defaults()
		_, err := d.Node(id)
		d.fail(err)
	}
	for ; scope.parent != nil; scope = scope.parent {
		scope.members[id] = true
	}
}

func (d *dot) join(edge dotEdge, own attributes) {
	name := dotEdgeName{from: edge.from, to: edge.to}
	if !d.isDirected && name.from > name.to {
		name.from, name.to = name.to, name.from
	}
	if !d.isStrict {
		name.key = own.get("key")
	}
	if at, repeated := d.edgeAt[name]; repeated {
		d.edges[at].values = overlay(d.edges[at].values, own)
		return
	}
	if d.isStrict || name.key != "" {
		d.edgeAt[name] = len(d.edges)
	}
	d.edges = append(d.edges, edge)
}

func (d *dot) attributeLists() (values attributes) {
	for d.accept("[") {
		for d.atName() {
			name := d.name()
			d.expect("=")
			values = overlay(values, attributes{{name, d.name()}})
			_ = d.accept(",") || d.accept(";")
		}
		d.expect("]")
	}
	return values
}

// overlay returns values with later ones in their place. It keeps no more than a drawing could use.
func overlay(values, later attributes) attributes {
	const most = 50
	for _, value := range later {
		if others := values.without(value.name); len(others) < most {
			values = append(others, value)
		}
	}
	return values
}
