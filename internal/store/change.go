package store

import (
	"context"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// change is a transaction on a locked board. It implements [life.Tx].
type change struct {
	transaction
	planner *planner
	board   life.Snapshot
	dirty   bool
	batch   Batch
}

func (c *change) Pace(remaining int64) int64 { return c.planner.pace(c.board, remaining) }

func (c *change) Step(ctx context.Context, n int64) (life.Snapshot, error) {
	strategy, expected, err := c.planner.choose(c.board, n)
	if err != nil {
		return life.Snapshot{}, err
	}
	values := params{"board": c.board.Board, "birth": c.board.Rule.Birth.List(), "survival": c.board.Rule.Survival.List()}
	repeats := n
	if strategy != Classic {
		values["generations"], repeats = n, 1
	}
	c.dirty = true
	slack, started := c.Slack, time.Now()
	c.Slack += 4 * expected
	for range repeats {
		if err := c.Exec(ctx, strategy.statement(), values); err != nil {
			return life.Snapshot{}, err
		}
	}
	c.Slack = slack
	elapsed := time.Since(started)
	c.batch = Batch{Statement: strategy.statement(), Generations: c.batch.Generations + n, Elapsed: c.batch.Elapsed + elapsed}

	before := c.board
	c.board.Generation += n
	if c.board, err = c.readCells(ctx, c.board); err != nil {
		return life.Snapshot{}, err
	}
	c.planner.learn(before, c.board, elapsed)
	return c.board, nil
}

func (c *change) Set(ctx context.Context, edits []life.Edit) (life.Snapshot, error) {
	return c.become(ctx, c.board.Cells.With(edits))
}

func (c *change) Reset(ctx context.Context) (life.Snapshot, error) {
	seed, err := c.readSeed(ctx, c.board)
	if err != nil {
		return life.Snapshot{}, err
	}
	c.board.Generation, c.board.WatchEdge = seed.Generation, seed.WatchEdge
	return c.become(ctx, seed.Cells)
}

func (c *change) Renumber(generation int64) { c.board.Generation, c.dirty = generation, true }

func (c *change) EdgeReached() { c.board.WatchEdge, c.dirty = false, true }

func (c *change) become(ctx context.Context, wanted life.Grid) (life.Snapshot, error) {
	c.dirty = true
	err := c.writeCells(ctx, c.board.Board, c.board.Cells, wanted)
	if err != nil {
		return life.Snapshot{}, err
	}
	if c.board, err = c.readCells(ctx, c.board); err != nil {
		return life.Snapshot{}, err
	}
	for cell := range c.board.Cells.Diff(wanted).Live() {
		return life.Snapshot{}, damaged(c.board.Board, "cell %v cannot be set", cell)
	}
	return c.board, nil
}

// readSeed returns board as it was when it was made.
func (t transaction) readSeed(ctx context.Context, board life.Snapshot) (life.Snapshot, error) {
	rows, err := t.Run(ctx, cypher.BoardSeed, params{"board": board.Board})
	if err != nil {
		return life.Snapshot{}, err
	}
	size := board.Topology.Size
	stored, hasSeed := rows[0][0].([]any)
	generation, hasGeneration := rows[0][1].(int64)
	if !hasSeed {
		return life.Snapshot{}, &PropertyError{board.Board, "seed", rows[0][0]}
	}
	if !hasGeneration {
		return life.Snapshot{}, &PropertyError{board.Board, "seedGeneration", rows[0][1]}
	}
	canvas := life.NewCanvas(size)
	for _, value := range stored {
		position, ok := value.(int64)
		if !ok || position < 0 || position >= int64(size.Area()) {
			return life.Snapshot{}, &PropertyError{board.Board, "seed", stored}
		}
		canvas.Set(size.CellAt(int(position)), true)
	}
	board.Cells, board.Generation, board.WatchEdge = canvas.Grid(), generation, rows[0][2] == true
	return board, nil
}
