package layout

import (
	"context"
	"slices"
	"strings"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// Findings are a board's graph as it was found.
type Findings struct {
	Damage
	// Cells have the states that could be read.
	Cells life.Cells
	// The unsound cells are those that are missing, or have a bad state or wrong relationships.
	unsound, missing life.Cells
	// toJoin are the relationships that the unsound cells should have.
	toJoin []relationship
}

// Inspect compares the stored graph with what the board should be.
func (l Layout) Inspect(ctx context.Context, tx *bolt.Tx, node BoardNode) (Findings, error) {
	space := l.board.Space
	found, err := l.space.inspect(ctx, tx, &inspector{
		Layout: l, node: node, seen: space.NewCanvas(), cells: space.NewCanvas(), unsound: space.NewCanvas(),
	})
	if err != nil {
		return found, err
	}
	if found.WrongTable, err = l.isTableWrong(ctx, tx); err != nil {
		return found, err
	}
	misnumbered, err := l.misnumbered(ctx, tx)
	found.WrongNumbers = len(misnumbered)
	return found, err
}

// Mend makes the unsound cells, and all of their relationships, afresh. It fails
// unless the board is then whole.
func (l Layout) Mend(ctx context.Context, tx *bolt.Tx, node BoardNode, found Findings) error {
	if err := l.sendCells(ctx, tx, cypher.CellsMend, found.unsound.Live()); err != nil {
		return err
	}
	if err := l.states.write(ctx, tx, l, found.unsound, found.Cells); err != nil {
		return err
	}
	if err := l.sendPairs(ctx, tx, cypher.GraphJoin, found.toJoin); err != nil {
		return err
	}
	if err := l.renumber(ctx, tx); err != nil {
		return err
	}
	if found.WrongTable {
		if err := l.WriteTable(ctx, tx); err != nil {
			return err
		}
	}
	after, err := l.Inspect(ctx, tx, node)
	if err == nil && !after.Whole() {
		return Damaged(l.board.Board, "mending would leave %s", strings.Join(after.List(), ", "))
	}
	return err
}

// An inspector looks at one stored cell after another.
type inspector struct {
	Layout
	node   BoardNode
	damage Damage

	neighbours           neighboursFunc
	seen, cells, unsound life.Canvas
	unreached            []life.Cell // the later end of each relationship that is absent
	expected             []life.Cell // reused from cell to cell
}

// run takes the neighbours that each cell should have, or nil if any within the board are right.
func (i *inspector) run(ctx context.Context, tx *bolt.Tx, neighbours neighboursFunc) (Findings, error) {
	i.neighbours = neighbours
	if err := tx.Stream(ctx, cypher.CellsInspect, params{"board": i.board.Board}, i.visit); err != nil {
		return Findings{}, err
	}
	missing := i.board.Space.NewCanvas()
	for position := range i.fixed.Area() {
		if cell := i.fixed.CellAt(position); !i.seen.Alive(cell) {
			i.damage.MissingCells++
			i.unsound.Put(cell, 1)
			missing.Put(cell, 1)
		}
	}
	i.damage.AllCellsMissing = i.damage.MissingCells > 0 && i.damage.MissingCells == i.fixed.Area()
	for _, other := range i.unreached {
		if i.seen.Alive(other) {
			i.damage.MissingRelationships++
		}
	}
	return Findings{Damage: i.damage, Cells: i.cells.Cells(), unsound: i.unsound.Cells(), missing: missing.Cells()}, nil
}

func (i *inspector) visit(row bolt.Row) {
	cell, onBoard := i.space.cellAt(row[0])
	switch {
	case !onBoard:
		i.damage.StrayCells++
		return
	case i.seen.Alive(cell):
		i.damage.DoubledCells++
		return
	}
	i.seen.Put(cell, 1)
	alive, isBoolean := row[1].(bool)
	if !isBoolean {
		i.damage.BadStates++
	}
	state, isKnown := i.states.stateOf(alive, row[3], row[4])
	if !isKnown {
		i.damage.UnknownStates++
	}
	i.cells.Put(cell, state)
	isRightlyJoined := i.compareNeighbours(cell, row[2].([]any))
	if !isBoolean || !isKnown || !isRightlyJoined {
		i.unsound.Put(cell, 1)
	}
}

// compareNeighbours counts each fault between two cells at the earlier one.
func (i *inspector) compareNeighbours(cell life.Cell, coordinates []any) (right bool) {
	right = true
	if i.neighbours != nil {
		i.expected = i.neighbours(i.expected[:0], cell)
	}
	for _, coordinate := range coordinates {
		other, onBoard := i.space.cellAt(coordinate)
		at := slices.Index(i.expected, other)
		switch {
		case !onBoard:
			i.damage.ForeignRelationships++
			right = false
		case at >= 0:
			i.expected = slices.Delete(i.expected, at, at+1)
		case i.neighbours != nil:
			if life.CompareCells(cell, other) <= 0 {
				i.damage.ExtraRelationships++
			}
			right = false
		}
	}
	for _, other := range i.expected {
		if life.CompareCells(cell, other) <= 0 {
			i.unreached = append(i.unreached, other)
		}
	}
	return right && len(i.expected) == 0
}
