package neo4j

import (
	"context"
	"time"

	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// boardTx is a transaction on a locked board. It implements [life.Tx].
type boardTx struct {
	transaction
	planner  tick.Pacer
	recorder *history.Recorder
	cells    layout.Allocator

	// The board as the transaction found it.
	node  boardNode
	began life.Snapshot
	// editedByHand is set if it was not as the program had left it.
	editedByHand bool

	// The board as it now stands, and the properties that its node is to get.
	board      life.Snapshot
	properties params
	edges      life.Wired // as last read or written, or nil
	dirty      bool
	batch      Batch

	// The family tree has got to this generation, and is stale if cells were set by hand since.
	treeAt      int64
	treeIsStale bool
}

func (c *boardTx) Pace(remaining int64) int64 {
	return c.cells.Pace(c.board, c.planner.Pace(c.board, remaining))
}

func (c *boardTx) Step(ctx context.Context, n int64, expected life.Replay) (life.Snapshot, error) {
	batch, err := c.planner.Choose(c.board, n)
	if err != nil {
		return life.Snapshot{}, err
	}
	if err := c.prepare(ctx, n); err != nil {
		return life.Snapshot{}, err
	}
	if c.board.Recording {
		batch.Params["id"] = c.node.ID()
	}
	slack, started := c.Slack, time.Now()
	c.Slack += 4 * batch.Expected
	if err := c.send(ctx, batch, expected); err != nil {
		return life.Snapshot{}, err
	}
	c.Slack = slack
	elapsed := time.Since(started)
	c.batch = Batch{Statement: batch.Tick, Generations: c.batch.Generations + n, Elapsed: c.batch.Elapsed + elapsed}

	before := c.board
	c.board.Generation += n
	c.board.WatchEdge, c.board.EdgeAt = before.WatchEdge && expected.EdgeAt == 0, expected.EdgeAt
	if c.board, err = c.readCells(ctx, c.board); err != nil {
		return life.Snapshot{}, err
	}
	c.planner.Learn(before, c.board, elapsed)
	c.recorder.Stepped(c.board, expected.Cells != nil && c.board.Cells.Equal(expected.Cells))
	c.treeAt = c.board.Generation
	return c.board, nil
}

func (c *boardTx) send(ctx context.Context, batch tick.Batch, expected life.Replay) error {
	switch {
	case batch.Own != nil:
		return c.sendOwn(ctx, batch)
	case c.board.Recording:
		return layout.Of(c.board).TickRecorded(ctx, c.Tx, batch.Statement, batch.Params, expected.CheckEach)
	}
	for range batch.Repeats {
		if err := c.Exec(ctx, batch.Statement, batch.Params); err != nil {
			return err
		}
	}
	return nil
}

func (c *boardTx) Skip(ctx context.Context, n int64) (life.Snapshot, error) {
	if err := c.beginWriting(ctx); err != nil {
		return life.Snapshot{}, err
	}
	c.board.Generation += n
	c.recorder.Stepped(c.board, true)
	return c.board, c.restartLineage(ctx)
}

// beginWriting comes before any write. Whatever is committed takes in the edits that
// were made by hand, so they must not look new to the next transaction.
func (c *boardTx) beginWriting(ctx context.Context) error {
	if c.dirty {
		return nil
	}
	c.dirty = true
	if c.node.Text("firstShapeOf") != c.node.ID() {
		if c.recorder.Reshaped && c.node.Number("pastUntil") > c.node.Number("seedGeneration") {
			return life.BoardError(c.board.Board, ErrReshaped)
		}
		c.properties["firstShape"], c.properties["firstShapeOf"] = history.PackShape(c.board), c.node.ID()
	}
	if rules.WasRounded(c.board.Rule) && c.node["pastExact"] != true {
		c.recorder.Checkpoint(c.board) // which ends the part of the past that was computed from rounded weights
		c.properties["pastExact"] = true
	}
	if format := layout.Of(c.board).Format(); c.board.Rule.Needs().Weights && int64(format) != c.node.Number("formatVersion") {
		if err := c.updateBoard(ctx, c.board.Board, params{"formatVersion": format}); err != nil { // immunity was changed by hand
			return err
		}
	}
	return layout.Of(c.board).Settle(ctx, c.Tx, c.editedByHand)
}

// prepare makes the graph ready for n generations.
func (c *boardTx) prepare(ctx context.Context, n int64) error {
	if err := c.beginWriting(ctx); err != nil {
		return err
	}
	if c.treeIsStale {
		if err := c.syncLineage(ctx); err != nil {
			return err
		}
	}
	return c.cells.ForSteps(ctx, c.board, n)
}

func (c *boardTx) Write(ctx context.Context, want life.Snapshot) (life.Snapshot, error) {
	if err := c.write(ctx, want); err != nil {
		return life.Snapshot{}, err
	}
	c.recorder.Written(c.board)
	return c.board, c.syncLineage(ctx)
}

func (c *boardTx) write(ctx context.Context, want life.Snapshot) error {
	if err := c.beginWriting(ctx); err != nil {
		return err
	}
	c.board.Generation, c.board.WatchEdge = want.Generation, want.WatchEdge
	if c.edges != nil && want.Space != c.board.Space {
		if err := c.rewire(ctx, want); err != nil {
			return err
		}
	}
	if c.board.Cells.Equal(want.Cells) {
		return nil
	}
	if err := c.cells.ForCells(ctx, c.board, want.Cells); err != nil {
		return err
	}
	err := layout.Of(c.board).WriteCells(ctx, c.Tx, want.Cells)
	if err != nil {
		return err
	}
	if c.board, err = c.readCells(ctx, c.board); err != nil {
		return err
	}
	for cell := range c.board.Cells.Diff(want.Cells).Live() {
		return layout.Damaged(c.board.Board, "cell %s cannot be set", c.board.Space.Label(cell))
	}
	return nil
}

func (c *boardTx) Seed(ctx context.Context) (life.Snapshot, error) {
	return layout.Of(c.board).ReadSeed(ctx, c.Tx)
}
