package layout

import (
	"context"
	"slices"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// An Allocator sees to it that a board has the cells that a transaction needs.
type Allocator interface {
	// Pace may shorten a batch of n generations.
	Pace(board life.Snapshot, n int64) int64
	// ForSteps makes those that n generations need, and ForCells those that an edit does.
	ForSteps(ctx context.Context, board life.Snapshot, n int64) error
	ForCells(ctx context.Context, board life.Snapshot, cells life.Cells) error
	// Release comes before the commit, and may add to the properties that the board's node is to get.
	Release(ctx context.Context, board life.Snapshot, properties bolt.Params) error
}

// fixedCells is the [Allocator] of a board whose cells are all there.
type fixedCells struct{}

func (fixedCells) Pace(_ life.Snapshot, n int64) int64                       { return n }
func (fixedCells) ForSteps(context.Context, life.Snapshot, int64) error      { return nil }
func (fixedCells) ForCells(context.Context, life.Snapshot, life.Cells) error { return nil }
func (fixedCells) Release(context.Context, life.Snapshot, params) error      { return nil }

// spareCells may lie unused, to save deleting a few in every tick.
const spareCells = 128

// allocatedCells marks those that an endless board has in the database.
type allocatedCells struct {
	// A lone cell was made by hand, and has no relationships yet. A held one has a family tree.
	joined, lone, held life.Cells
}

func (a allocatedCells) all() life.Cells { return with(a.joined, slices.Collect(a.lone.Live())) }

// with marks some more cells.
func with(marked life.Cells, more []life.Cell) life.Cells {
	edits := make([]life.Edit, len(more))
	for i, cell := range more {
		edits[i] = life.Edit{Cell: cell, State: 1}
	}
	return marked.With(edits)
}

func readAllocated(ctx context.Context, tx *bolt.Tx, board string) (allocatedCells, error) {
	rows, err := tx.Run(ctx, cypher.CellsAllocated, params{"board": board})
	if err != nil {
		return allocatedCells{}, err
	}
	var columns [3]life.TileCanvas
	for column, coordinates := range rows[0] {
		for _, coordinate := range coordinates.([]any) {
			if cell, ok := wholeCellAt(coordinate); ok {
				columns[column].Put(cell, 1)
			}
		}
	}
	return allocatedCells{columns[0].Tiles(), columns[1].Tiles(), columns[2].Tiles()}, nil
}

// An allocator is the [Allocator] of an endless board. It creates cells
// ahead of the pattern, and deletes those that it has left behind.
type allocator struct {
	tx        *bolt.Tx
	reference life.Reference
	limit     life.Limit

	ahead lookahead
	// Both are nil until cells have been needed.
	stored, held life.Cells
}

func (a *allocator) Pace(board life.Snapshot, n int64) int64 {
	a.ahead = lookAhead(board, a.reference, n, true)
	return a.ahead.generations
}

func (a *allocator) ForSteps(ctx context.Context, board life.Snapshot, n int64) error {
	if a.ahead.generations != n || !a.ahead.from.SameState(board) {
		a.ahead = lookAhead(board, a.reference, n, false)
	}
	return a.allocate(ctx, board, a.ahead.needed)
}

func (a *allocator) ForCells(ctx context.Context, board life.Snapshot, cells life.Cells) error {
	return a.allocate(ctx, board, cellsNeededFor(cells))
}

// allocate creates those of the needed cells that the board lacks, and joins up the lone ones.
func (a *allocator) allocate(ctx context.Context, board life.Snapshot, needed life.Tiles) error {
	found, err := readAllocated(ctx, a.tx, board.Board)
	if err != nil {
		return err
	}
	a.stored = found.all()
	a.held = found.held
	missing := slices.DeleteFunc(slices.Collect(needed.Live()), a.stored.Alive)
	if int64(a.stored.Population()+len(missing)) > a.limit.Cells {
		return life.Outgrown(board.Board, a.limit)
	}
	a.tx.Slack += SlackPerCell * 8 * time.Duration(len(missing))
	joined := found.joined
	lone := slices.Collect(found.lone.Live())
	for len(missing)+len(lone) > 0 {
		batch := missing[:min(len(missing), CellsPerBatch)]
		parts := partsToJoin(batch, lone, joined, board.Rule.Steps())
		if err := a.tx.Exec(ctx, cypher.CellsBuild, Of(board).buildParams(parts)); err != nil {
			return err
		}
		joined = with(joined, slices.Concat(batch, lone))
		a.stored = joined
		missing = missing[len(batch):]
		lone = nil
	}
	return nil
}

// partsToJoin create some cells. Those, and some lone ones, are joined to each other and to those that are joined already.
func partsToJoin(created, lone []life.Cell, joined life.Cells, steps []life.Cell) (parts []part) {
	for _, cell := range created {
		parts = append(parts, part{cell: cell})
	}
	own := with(life.Tiles{}, slices.Concat(created, lone))
	for cell := range own.Live() {
		for i, step := range steps {
			other, isForward := cell.Plus(step), i < len(steps)/2
			if own.Alive(other) && isForward || !own.Alive(other) && joined.Alive(other) {
				parts = append(parts, part{relationship: relationship{from: cell, to: other}, isRelationship: true})
			}
		}
	}
	return parts
}

// Release deletes what the pattern has left behind, once that is most of the cells.
// The gaps in a stream of gliders are as large as what the gliders need, and the next
// glider crosses them at once. Deleting and creating those costs far more than the tick.
func (a *allocator) Release(ctx context.Context, board life.Snapshot, properties params) error {
	if a.stored == nil {
		return nil
	}
	properties["nodes"] = a.stored.Population()
	needed := cellsNeededFor(board.Cells)
	spare := slices.DeleteFunc(slices.Collect(a.stored.Live()), func(cell life.Cell) bool {
		return needed.Alive(cell) || a.held.Alive(cell)
	})
	if len(spare) <= spareCells+2*needed.Population() {
		return nil
	}
	spare = spare[:min(len(spare), 4*CellsPerBatch)]
	properties["nodes"] = a.stored.Population() - len(spare)
	return Of(board).sendCells(ctx, a.tx, cypher.CellsRelease, slices.Values(spare))
}
