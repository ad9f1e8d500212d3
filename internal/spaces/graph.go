package spaces

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/text/unicode/norm"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
)

// Place is a point of a drawing, where y runs down.
type Place struct{ X, Y float64 }

// Graph is a [life.Wired] space of cells that have keys. They are numbered in the order of
// [CompareKeys], and number n is Cell{X: n}.
type Graph struct {
	Keys []string
	// Outlines are those of a tiling's tiles. A network has none.
	Outlines [][]Place
	Origin
	// normal has the keys that are not in NFC, by their spelling in it.
	normal    func() map[string]string
	places    func() []Place
	ranks     func() []int32
	adjacency *life.Adjacency
	// attributes leave out those that have become the adjacency's traits.
	attributes Attributes
}

// GraphParts are a graph's cells in any order, with edges by that order.
type GraphParts struct {
	Keys []string
	// Places must all differ. If there are none, Layout finds some when they are first needed.
	Places     []Place
	Layout     func(*life.Adjacency) []Place
	Outlines   [][]Place
	Kind       life.EdgeKind
	Edges      []life.Edge
	Origin     Origin
	Attributes Attributes
}

// NewGraph takes over the parts, and numbers the cells.
func NewGraph(parts GraphParts) *Graph {
	keys := parts.Keys
	order := orderOf(keys, digitsIn)
	numbers := placesIn(order)
	for i, e := range parts.Edges {
		parts.Edges[i].A, parts.Edges[i].B = numbers[e.A], numbers[e.B]
	}
	adjacency := life.NewAdjacency(len(keys), parts.Kind, parts.Edges)
	places, layout := inOrder(parts.Places, order), parts.Layout
	keys = inOrder(keys, order)
	return &Graph{
		ranks: sync.OnceValue(func() []int32 { return placesIn(orderOf(keys, func(string) int { return 0 })) }),
		Keys:  keys, Outlines: inOrder(parts.Outlines, order), adjacency: adjacency, Origin: parts.Origin, attributes: parts.Attributes,
		normal: sync.OnceValue(func() map[string]string { return byNormalForm(keys) }),
		places: sync.OnceValue(func() []Place {
			if places == nil {
				return layout(adjacency.Plain())
			}
			return places
		}),
	}
}

// Places are where the cells are drawn. The first call may have to lay the graph out, which is slow.
func (g *Graph) Places() []Place { return g.places() }

func (*Graph) String() string { return life.GraphTopology }

// Bounds is one row.
func (g *Graph) Bounds() life.Size { return life.Size{Width: len(g.Keys), Height: 1} }

// Number is the rank of a cell's key in byte order.
func (g *Graph) Number(cell life.Cell) int { return int(g.ranks()[cell.X]) }

// Area is the number of cells.
func (g *Graph) Area() int { return len(g.Keys) }

// Contains reports whether a cell has that number.
func (g *Graph) Contains(cell life.Cell) bool { return g.Bounds().Contains(cell) }

// Label is a cell's key, in quotes.
func (g *Graph) Label(cell life.Cell) string { return fmt.Sprintf("%.80q", g.Keys[cell.X]) }

// Find is the cell that has this key, however its accents are encoded.
func (g *Graph) Find(key string) (life.Cell, error) {
	number, found := slices.BinarySearchFunc(g.Keys, key, CompareKeys)
	if !found {
		normal := norm.NFC.String(key)
		number, found = slices.BinarySearchFunc(g.Keys, cmp.Or(g.normal()[normal], normal), CompareKeys)
	}
	if !found {
		return life.Cell{}, life.Invalidf(
			"the graph has no cell with the key %.80q; keys must match exactly, as %s does",
			key,
			g.Label(life.Cell{X: min(number, len(g.Keys)-1)}),
		)
	}
	return life.Cell{X: number}, nil
}

// Key is a cell's key.
func (g *Graph) Key(cell life.Cell) any { return g.Keys[cell.X] }

// Describe counts the nodes and edges.
func (g *Graph) Describe(rule life.Rule) life.Description {
	return life.Description{
		Rule: rule.String(), Surface: g.String(), Nodes: g.Area(), Edges: len(g.adjacency.Edges()), EdgeKind: g.adjacency.EdgeKind,
		Phrase: fmt.Sprintf("%s on a graph of %s", rule, g.Counts()),
	}
}

// Counts are its size in words, such as "3 nodes and 2 directed edges".
func (g *Graph) Counts() string {
	noun := "edge"
	switch {
	case g.adjacency.Directed && g.adjacency.Weighted:
		noun = "directed, weighted edge"
	case g.adjacency.Directed:
		noun = "directed edge"
	case g.adjacency.Weighted:
		noun = "weighted edge"
	}
	return english.Count(g.Area(), "node") + " and " + english.Count(len(g.adjacency.Edges()), noun)
}

// Fingerprint has any direction and weights, and then every key after its length.
func (g *Graph) Fingerprint() []byte {
	fingerprint := []byte(g.String())
	if kind := g.adjacency.EdgeKind; !kind.IsPlain() {
		fingerprint = fmt.Append(fingerprint, kind.Directed, kind.Weighted)
	}
	for _, key := range g.Keys {
		fingerprint = binary.AppendVarint(fingerprint, int64(len(key)))
		fingerprint = append(fingerprint, key...)
	}
	return fingerprint
}

// Check refuses a rule that depends on directions, and a graph over the limit.
func (g *Graph) Check(rule life.Rule, limit life.Limit) error {
	switch {
	case rule.Needs().Compass:
		return noCompass(rule, "a graph")
	case len(rule.Steps()) != len(rules.Moore.Steps()):
		return life.Unsupportedf("rule %s picks neighbours by their direction, and a graph has only edges; leave out the last letter", rule)
	case rule.Needs().Attribute != g.adjacency.Traits.Attribute:
		return needsAttributes(rule, "this graph")
	}
	edges := g.adjacency.Edges()
	return cmp.Or(life.CheckGraphSize(float64(g.Area()), float64(len(edges)), limit), rules.CheckWeights(rule, edges))
}

// Neighbours are the cells whose edges lead to this one.
func (g *Graph) Neighbours(to []life.Neighbour, cell life.Cell, _ []life.Cell) []life.Neighbour {
	for i, number := range g.adjacency.Neighbours(cell.X) {
		to = append(to, life.Neighbour{Cell: life.Cell{X: int(number)}, Weight: g.adjacency.NeighbourWeight(cell.X, i)})
	}
	return to
}

// Extent is the row of all its cells.
func (g *Graph) Extent(life.Cells) life.Rect { return life.Rect{Size: g.Bounds()} }

// Scale counts the edges.
func (g *Graph) Scale(steps []life.Cell, _ life.Cells) life.Scale { return scaleOf(g.adjacency, steps) }

// NewCanvas is a bitmap of one row.
func (g *Graph) NewCanvas() life.Canvas { return life.NewBitmapCanvas(g.Bounds()) }

// Adjacency says who the neighbours are.
func (g *Graph) Adjacency() *life.Adjacency { return g.adjacency }

// Rewire keeps the cells and their drawing.
func (g *Graph) Rewire(adjacency *life.Adjacency) life.Wired {
	rewired := *g
	rewired.adjacency = adjacency
	return &rewired
}
