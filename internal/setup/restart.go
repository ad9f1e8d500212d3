package setup

import (
	"cmp"
	"fmt"
	"slices"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// GivesCells reports whether the request says which cells are alive.
func (r Request) GivesCells() bool {
	return r.Random != "" || r.Cells != nil || r.Pattern != nil || r.namesCells()
}

// Restart makes a board at generation 0 from another. It has the other's space, rule and
// cells, where the request gives none.
func (r Request) Restart(original life.Snapshot, limit life.Limit) (board life.Snapshot, err error) {
	if original, err = r.withNodes(original); err != nil {
		return board, err
	}
	if r.GivesCells() {
		original.Cells = original.Space.NewCanvas().Cells()
	}
	shape := Request{Board: r.Board, Size: r.Size, Rule: r.Rule, Topology: r.Topology, table: r.table}
	if board, err = shape.reshape(original, limit); err == nil && r.GivesCells() {
		board, err = r.Reseed(board)
	}
	if err != nil {
		return board, err
	}
	return r.withRandomSeed(board), r.checkImmunity(board)
}

// Reseed gives a board the request's live cells, in place of its own.
func (r Request) Reseed(board life.Snapshot) (_ life.Snapshot, err error) {
	switch {
	case r.Random != "":
		board.Cells, err = Soup(board.Space, r.Random, r.RandomSeed)
	case r.Cells != nil:
		board.Cells, err = r.listedOn(board)
	default:
		board.Cells, err = r.namedOn(board)
	}
	if err == nil && isGraph(board) && board.Rule.Resting() != 0 {
		board = withEmptyCellsAtRest(board)
	}
	return board, err
}

func (r Request) listedOn(board life.Snapshot) (life.Cells, error) {
	if isGraph(board) {
		return nil, life.Invalidf("a graph's cells have keys, and no positions; name them with %s", fieldAlive)
	}
	listed, err := r.listedCells()
	canvas := board.Space.NewCanvas()
	for _, cell := range listed {
		if _, err := board.Space.Find(cell.String()); err != nil {
			return nil, err
		}
		canvas.Put(cell, 1)
	}
	return canvas.Cells(), err
}

func (r Request) namedOn(board life.Snapshot) (life.Cells, error) {
	graph := spaces.OwnGraph(board)
	if graph == nil {
		return nil, life.Invalidf("only a graph's cells have keys; name a grid's with %s", fieldCells)
	}
	return listedKeys(graph, r.Alive, r.AliveFile)
}

// reshape keeps a board's own edges under a new rule. A new size or surface makes a plain grid.
func (r Request) reshape(original life.Snapshot, limit life.Limit) (board life.Snapshot, err error) {
	if OwnEdges(original) == nil || r.Size+r.Topology != "" || rules.NamesGrid(r.Rule) {
		if r.Pattern, err = pattern.FromBoard(original); err != nil {
			return board, err
		}
		return r.Build(limit)
	}
	if r.table != nil {
		return board, noTableOn(r.table, "a board that has edges of its own")
	}
	board = life.Snapshot{Board: r.Board, Space: original.Space, Cells: original.Cells}
	board, err = withRule(board, cmp.Or(r.Rule, original.Rule.String()), limit)
	for _, state := range original.Cells.Occupied() {
		if err == nil && int(state) >= board.Rule.States() {
			err = tooManyStates(fmt.Sprintf("board %q", original.Board), state, board.Rule)
		}
	}
	if err == nil && !slices.Equal(board.Rule.Steps(), original.Rule.Steps()) {
		err = life.Invalidf(
			"rule %s has other neighbours than board %q, which is rewired; name a surface too, to start from a plain grid",
			board.Rule,
			original.Board,
		)
	}
	if err == nil && isGraph(board) && original.Rule.Resting() == 0 {
		board = withEmptyCellsAtRest(board)
	}
	return board, err
}

// withEmptyCellsAtRest makes a graph the wire under WireWorld, as a new board does.
func withEmptyCellsAtRest(board life.Snapshot) life.Snapshot {
	var edits []life.Edit
	resting := board.Rule.Resting()
	for number := range board.Extent().Area() {
		if cell := (life.Cell{X: number}); board.Cells.State(cell) == 0 {
			edits = append(edits, life.Edit{Cell: cell, State: resting})
		}
	}
	return board.With(edits...)
}

// Soups gives the cells that the request would make on a board's space, for any random seed.
func (r Request) Soups(board life.Snapshot) func(randomSeed uint64) (life.Cells, error) {
	return func(randomSeed uint64) (life.Cells, error) {
		soup, err := Request{Random: r.Random, RandomSeed: randomSeed}.Reseed(board)
		return soup.Cells, err
	}
}
