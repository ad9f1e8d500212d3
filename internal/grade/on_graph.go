package grade

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/query/rows"
	"gol-neo4j/internal/text/english"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
)

type graphSpace struct{ graph *spaces.Graph }

// OnGraph grades on soups on one graph.
func OnGraph(graph *spaces.Graph) TestSpace { return graphSpace{graph} }

// standIn is a small graph in place of one that is too large. It has hubs, leaves and a lone node.
func standIn(board life.Snapshot) *spaces.Graph {
	const nodes = 200
	parts := spaces.GraphParts{Layout: graphbuild.Layout, Kind: board.Describe().EdgeKind}
	random := rand.New(rand.NewPCG(26, 2))
	for node := range nodes {
		parts.Keys = append(parts.Keys, strconv.Itoa(node))
		for earlier := 1; earlier < node; earlier++ {
			if random.IntN(earlier+node) < 5 {
				ends := [2]int32{int32(earlier), int32(node)}
				from := random.IntN(2)
				parts.Edges = append(parts.Edges, life.Edge{A: ends[from], B: ends[1-from], Weight: float64(random.IntN(4))})
			}
		}
	}
	graph, own := spaces.NewGraph(parts), board.Traits()
	traits := life.Traits{Attribute: own.Attribute}
	for node := range nodes {
		if own.Limits != nil {
			traits.Limits = append(traits.Limits, float64(node%5)/4)
		}
		if own.Immune != nil {
			traits.Immune = append(traits.Immune, node%7 == 0)
		}
	}
	return spaces.OwnGraph(life.Snapshot{Space: graph}.WithTraits(traits))
}

func (g graphSpace) check(rule life.Rule) error {
	if len(g.graph.Adjacency().Edges()) > trialLimit.Relationships {
		return life.Invalidf(
			"the graph is over the limit of %s edges %s; use a smaller one",
			english.Thousands(trialLimit.Relationships),
			trialLimit.Where,
		)
	}
	return g.graph.Check(rule, trialLimit)
}

func (g graphSpace) boards(rule life.Rule) (b testBoards) {
	p := newPainter(rule)
	b.small = append([]life.Snapshot{p.board(g.graph, nil), p.board(g.graph, []life.Cell{{}})}, p.soups(g.graph)...)
	if g.graph.Area() < 200 { // where one soup shows few neighbourhoods
		b.small = append(b.small, p.soups(g.graph)...)
	}
	b.measured = p.soup(g.graph, 0.3)
	return b
}

func (graphSpace) tested(life.Rule) string { return "on every soup that was tried on this graph" }

// smaller keeps the mistake's neighbours, and then leaves out one cell after another.
func (graphSpace) smaller(board life.Snapshot, mistake life.Cell) (boards []life.Snapshot) {
	graph := spaces.OwnGraph(board)
	add := func(keeps func(number int) bool) {
		if part := subgraph(board, graph, keeps); part.Extent().Area() > 0 && part.Extent().Area() < graph.Area() {
			boards = append(boards, part)
		}
	}
	near := slices.Concat([]int32{int32(mistake.X)}, graph.Adjacency().Neighbours(mistake.X), graph.Adjacency().Targets(mistake.X))
	add(func(number int) bool { return slices.Contains(near, int32(number)) })
	add(func(number int) bool { return number < graph.Area()/2 })
	add(func(number int) bool { return number >= graph.Area()/2 })
	for left := range min(graph.Area(), 40) {
		add(func(number int) bool { return number != left })
	}
	return boards
}

func subgraph(board life.Snapshot, graph *spaces.Graph, keeps func(number int) bool) life.Snapshot {
	parts := spaces.GraphParts{Kind: graph.Adjacency().EdgeKind, Attributes: graph.Attributes()}
	numbers := map[int32]int32{}
	var states []life.State
	for number, key := range graph.Keys {
		if keeps(number) {
			numbers[int32(number)] = int32(len(parts.Keys))
			parts.Keys, parts.Places = append(parts.Keys, key), append(parts.Places, graph.Places()[number])
			states = append(states, board.Cells.State(life.Cell{X: number}))
		}
	}
	for _, edge := range graph.Adjacency().Edges() {
		a, hasA := numbers[edge.A]
		if b, hasB := numbers[edge.B]; hasA && hasB {
			parts.Edges = append(parts.Edges, life.Edge{A: a, B: b, Weight: edge.Weight})
		}
	}
	part, _ := spaces.NewGraph(parts).Under(board.Rule) // the whole graph has its traits
	return life.Snapshot{Rule: board.Rule, Space: part, Cells: life.BitmapOf(part.Bounds(), states)}
}

// draw lists the cells, each with its neighbours.
func (graphSpace) draw(t *Trial) string {
	var picture strings.Builder
	table, words := rows.Table(&picture), rules.WordsOf(t.Before.Rule).States
	columns := []string{"cell", "before", "neighbours"}
	if t.Got != nil {
		columns = slices.Insert(columns, 2, "expected", "got")
	}
	_ = table.Columns(columns) // a builder takes any write
	shown := t.shown()
	for number := range shown.Width {
		cell := shown.Corner.Plus(life.Cell{X: number})
		row := []any{t.Before.Space.Label(cell), words[t.Before.Cells.State(cell)]}
		if t.Got != nil {
			row = append(row, words[t.Expected.State(cell)], cmp.Or(t.unreadable[cell], words[t.Got.State(cell)]))
		}
		var neighbours []string
		for _, neighbour := range t.Before.Surroundings(cell).Neighbours {
			neighbours = append(neighbours, t.Before.Space.Label(neighbour.Cell))
		}
		_ = table.Row(append(row, cmp.Or(strings.Join(neighbours, " "), "none")))
	}
	_ = table.Close()
	if more := t.Before.Extent().Width - shown.Width; more > 0 {
		fmt.Fprintf(&picture, "and %s\n", english.Count(more, "more cell"))
	}
	return picture.String()
}
