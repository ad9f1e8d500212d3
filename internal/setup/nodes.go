package setup

import (
	"context"
	"io"
	"slices"

	"gol-neo4j/internal/format/graphfile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
)

var errNodesNeedGraph = life.Refusef(
	life.ErrUnsupported, "%s, %s, %s and %s name a graph's nodes, and a grid has none; use %s, or leave them out",
	fieldNodes, fieldNodesQuery, fieldImmune, fieldImmuneFile, fieldGraph)

// describesNodes reports whether the request gives them attributes or immunity.
func (r Request) describesNodes() bool { return r.NodesName+r.NodesQuery != "" || r.namesImmune() }

func (r Request) namesImmune() bool { return r.Immune != nil || r.ImmuneName != "" }

// openNodes gives nil if the request has no table of them.
func (r Request) openNodes(ctx context.Context, from Sources) (*graphbuild.Nodes, error) {
	switch {
	case r.NodesName != "":
		return readFrom(ctx, from, r.NodesName, from.Nodes, func(file io.Reader, name string) (*graphbuild.Nodes, error) {
			return graphfile.ReadNodes(file, name, life.MemoryLimit())
		})
	case r.NodesQuery == "":
		return nil, nil
	}
	const name = "the nodes query"
	nodes := graphbuild.NewNodes(name, life.MemoryLimit())
	statement, err := cyphertext.One(r.NodesQuery, name)
	if err == nil {
		err = from.Query(ctx, name, statement, nodes)
	}
	nodes.Queried()
	return nodes, err
}

// withNodes gives a board that is there already the request's attributes and immunity.
func (r Request) withNodes(board life.Snapshot) (_ life.Snapshot, err error) {
	graph := spaces.OwnGraph(board)
	switch {
	case !r.describesNodes():
		return board, nil
	case graph == nil:
		return board, errNodesNeedGraph
	case r.Nodes != nil:
		var unknown []string
		if graph, unknown = r.Nodes.Describe(graph); unknown != nil {
			return board, life.Invalidf("board %q has no node %.80q; leave that out, or read the graph anew", board.Board, unknown[0])
		}
	}
	board.Space, err = r.withImmune(graph)
	return board, err
}

func (r Request) withImmune(graph *spaces.Graph) (*spaces.Graph, error) {
	if !r.namesImmune() {
		return graph, nil
	}
	immune, err := listedKeys(graph, r.Immune, r.ImmuneFile)
	if err != nil {
		return nil, err
	}
	return graph.WithImmune(immune), nil
}

// checkImmunity refuses what the user has asked for and cannot have. A file or a board may have any states of its own.
func (r Request) checkImmunity(board life.Snapshot) error {
	if r.namesImmune() && !board.Rule.Needs().Weights {
		return knowsNoImmunity(board.Rule)
	}
	for _, cell := range board.Traits().ImmuneCells() {
		state := board.Cells.State(cell)
		if state != 0 && state != rules.Recovered && (r.namesImmune() || r.namesCells() || r.Nodes != nil) {
			return life.Invalidf("node %s is both a seed and immune; make it one or the other", board.Space.Label(cell))
		}
	}
	return nil
}

func knowsNoImmunity(rule life.Rule) error {
	return life.Unsupportedf("rule %s counts neighbours, and knows no immunity; choose one such as threshold:30%% or sir:0.1", rule)
}

// ToggleImmunity takes a node's immunity, or else gives it that, and with it state 0.
func ToggleImmunity(board life.Snapshot, node life.Cell) (life.Snapshot, error) {
	graph, err := spaces.GraphOf(board, "immunity")
	if err != nil {
		return board, err
	}
	if !board.Rule.Needs().Weights {
		return board, knowsNoImmunity(board.Rule)
	}
	immune := board.Traits().ImmuneCells()
	if board.Traits().IsImmune(node.X) {
		immune = slices.DeleteFunc(immune, func(cell life.Cell) bool { return cell == node })
	} else {
		immune, board = append(immune, node), board.With(life.Edit{Cell: node})
	}
	board.Space, err = graph.WithImmune(life.NewBitmap(graph.Bounds(), immune...)).Under(board.Rule)
	return board, err
}

// soupAmong is [Random] on the cells of a graph that are not immune.
func soupAmong(immune []bool, amount string, seed uint64) (life.Cells, error) {
	var open, live []life.Cell
	for number, isImmune := range immune {
		if !isImmune {
			open = append(open, life.Cell{X: number})
		}
	}
	if open == nil {
		return nil, life.Invalidf("every node is immune, so none can be a seed; name fewer")
	}
	soup, err := Random(life.Size{Width: len(open), Height: 1}, amount, seed)
	if err != nil {
		return nil, err
	}
	for cell := range soup.Live() {
		live = append(live, open[cell.X])
	}
	return life.NewBitmap(life.Size{Width: len(immune), Height: 1}, live...), nil
}
