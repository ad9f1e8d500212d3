package layout

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"sync"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/spaces"
)

// Of picks the layout of a board.
func Of(board life.Snapshot) Layout {
	l := Layout{board: board, states: twoStates{}}
	if board.Rule.States() > 2 {
		l.states = manyStates{board.Rule}
	}
	if bounded, ok := board.Space.(life.Bounded); ok {
		l.fixed = bounded.Bounds()
	}
	switch space := board.Space.(type) {
	case spaces.Grid:
		l.space = gridLayout{space, board.Rule.Steps()}
	case *spaces.Rewired:
		l.space = rewiredLayout{gridLayout{space.Grid, board.Rule.Steps()}, space.Adjacency()}
	case *spaces.Graph:
		l.space = &graphLayout{Graph: space, attributes: sync.OnceValue(space.Properties)}
	case spaces.Endless:
		l.space = endlessLayout{board}
	}
	return l
}

// Allocator is for one transaction on the board.
func (l Layout) Allocator(tx *bolt.Tx, reference life.Reference, limit life.Limit) Allocator {
	if l.HasFixedCells() {
		return fixedCells{}
	}
	return &allocator{tx: tx, reference: reference, limit: limit}
}

// Settle makes the stored cells what they were read as, before the first write of a transaction.
func (l Layout) Settle(ctx context.Context, tx *bolt.Tx, editedByHand bool) (err error) {
	if states, ok := l.states.(manyStates); ok {
		err = states.settle(ctx, tx, l.board.Board, editedByHand)
	}
	if err != nil || !editedByHand {
		return err
	}
	return l.renumber(ctx, tx)
}

func (l Layout) isPlainGrid() bool {
	_, isPlain := l.space.(gridLayout)
	return isPlain
}

// HasKeys reports whether the board's cells have the property key.
func (l Layout) HasKeys() bool {
	_, isGraph := l.space.(*graphLayout)
	return isGraph
}

// ownProperties are those that only some boards' cells have: a key, an outline, a number and attributes.
func (l Layout) ownProperties(cell life.Cell) []any {
	var properties [4]any
	if l.isNumbered() {
		properties[2] = life.NumberOf(l.board.Space, cell)
	}
	if graph, ok := l.space.(*graphLayout); ok {
		properties[0], properties[1] = graph.Keys[cell.X], graph.outline(cell.X)
		if attributes := graph.attributes()[cell.X]; attributes != nil {
			properties[3] = attributes
		}
	}
	count := len(properties)
	for count > 0 && properties[count-1] == nil {
		count--
	}
	return properties[:count]
}

// WriteScript writes the statements that create the board's cells. A plain grid has the
// lesson's, which are short, and any other board those with which it is built.
func (l Layout) WriteScript(ctx context.Context, script *Script) error {
	if values := l.tableParams(); values != nil {
		script.Put(cypher.TableBuild, values)
	}
	if grid, ok := l.space.(gridLayout); ok && !l.isNumbered() {
		return cmp.Or(l.scriptGrid(ctx, script, grid), l.states.script(ctx, script, l))
	}
	return l.scriptParts(ctx, script)
}

// canDraw reports whether Neo4j can draw the board as lines of text.
func (l Layout) canDraw() bool {
	switch l.space.(type) {
	case gridLayout, rewiredLayout:
		return l.board.Rule.States() == 2 && l.fixed.Width <= WidestPicture
	}
	return false
}

// SameGraph reports whether two boards always have the same nodes, with the same properties, and relationships.
func SameGraph(a, b life.Snapshot) bool {
	_, isPlain := a.Space.(spaces.Grid)
	return isPlain && a.Space == b.Space && slices.Equal(a.Rule.Steps(), b.Rule.Steps()) &&
		(a.Rule.States() > 2) == (b.Rule.States() > 2) && a.Rule.Needs().Chance == b.Rule.Needs().Chance
}

// LargestSquare is the side, below a limit, of the largest board like this one that fits. Only a plain grid has one.
func LargestSquare(like life.Snapshot, limit int, fits func(Usage) bool) (side int, isPlain bool) {
	grid, isPlain := like.Space.(spaces.Grid)
	if !isPlain {
		return 0, false
	}
	return sort.Search(limit, func(below int) bool {
		like.Space = spaces.NewGrid(grid.Surface, life.Size{Width: below + 1, Height: below + 1})
		return !fits(Of(like).Usage())
	}), true
}

// HasOwnEdges reports whether the board's neighbours have to be read.
func (b BoardNode) HasOwnEdges() bool {
	return b.Text("topology") == life.GraphTopology || b["rewired"] == true
}

// space has no edges yet, and a graph no cells.
func (b BoardNode) space(rule life.Rule) (life.Space, error) {
	if !b.HasOwnEdges() && !life.SameRule(rules.Closed(rule), rule) {
		return nil, b.Wrong("rule")
	}
	switch b.Text("topology") {
	case life.GraphTopology:
		return spaces.NewGraph(spaces.GraphParts{Kind: b.edgeKind(), Origin: b.origin()}), nil
	case life.EndlessTopology:
		if (spaces.Endless{}).Check(rule, Limit()) != nil {
			return nil, b.Wrong("rule")
		}
		return spaces.Endless{}, nil
	}
	return b.grid(rule)
}

// Usage is what the board holds when whole, if that can be told.
func (b BoardNode) Usage() Usage {
	board, err := b.Describe()
	if _, isPlain := board.Space.(spaces.Grid); err == nil && isPlain {
		return Of(board).Usage()
	}
	return Usage{int(b.Number("nodes")), int(b.Number("edges"))}
}

// MostCounted is how many of a board's cells a list looks at, so that it stays quick.
const MostCounted = 100_000

// StatusWith is the status of a board of which so much was counted.
func (b BoardNode) StatusWith(counted Usage) string {
	board, err := b.Describe()
	whole := b.Usage()
	_, isPlain := board.Space.(spaces.Grid)
	switch {
	case !b.Ready() || !KnowsFormat(int(b.Number("formatVersion"))):
		return b.Status()
	case err != nil:
		return life.StatusDamaged
	case !spaces.IsBounded(board): // whose cells come and go
		if counted.Nodes == 0 && whole.Nodes > 0 {
			return life.StatusDamaged
		}
	case counted.Nodes < min(whole.Nodes, MostCounted), isPlain && whole.Nodes < MostCounted && counted != whole:
		return life.StatusDamaged
	}
	return life.StatusReady
}

// Summary describes a board of any version, whole or not.
func (b BoardNode) Summary(population int) life.Summary {
	summary := life.Summary{
		Board: b.Name(), Status: b.Status(), FormatVersion: int(b.Number("formatVersion")),
		Rule: b.Text("rule"), Topology: b.Text("topology"), Rewired: b["rewired"] == true,
		Width: int(b.Number("width")), Height: int(b.Number("height")),
		Generation: b.Number("generation"), Population: population,
	}
	if summary.Topology == life.GraphTopology {
		if rule, err := b.rule(); err == nil {
			summary.Rule = rule.String()
		}
		summary.Nodes = int(b.Number("nodes"))
		summary.Edges = int(b.Number("edges"))
		summary.Directed, summary.Weighted = b.edgeKind().Directed, b.edgeKind().Weighted
	}
	return summary
}
