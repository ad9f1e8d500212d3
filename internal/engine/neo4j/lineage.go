package neo4j

import (
	"context"
	"math"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// A board's recording is true while it is recorded, and false while its spans are being deleted.

func spanIndex() index {
	return index{"LifeSpan", []any{"board", "open"}, false, cypher.SchemaSpanOpen}
}

// Record starts or stops keeping the family tree of a board's births. Stopping deletes it.
func (s *Store) Record(ctx context.Context, name string, on bool) (board life.Snapshot, was bool, err error) {
	e := s.open(name, tick.Auto)
	if board, err = e.Snapshot(ctx); err == nil && on {
		err = s.ensureIndexes(ctx, []index{spanIndex()})
	}
	was = board.Recording
	for done := false; err == nil && !done; {
		err = e.Update(ctx, func(tx life.Tx, _ life.Snapshot) (err error) {
			done, err = tx.(*boardTx).record(ctx, on)
			board = tx.(*boardTx).board
			return err
		})
	}
	if err == nil && on && !was {
		err = s.explainRecordingCost(ctx, board)
	}
	return board, was, err
}

// explainRecordingCost goes by the births of the next few generations.
func (s *Store) explainRecordingCost(ctx context.Context, board life.Snapshot) error {
	const sample = 30
	parents := tick.UsualParents(board)
	s.notice("each birth stores a node and about %s, and ticks take several times as long", english.Count(parents+1, "relationship"))
	quota := s.options.Quota
	if quota == nil {
		return nil
	}
	stepper, births := s.options.Reference(board), 0
	for range sample {
		before := stepper.Cells()
		stepper.Step(1)
		births += len(slices.DeleteFunc(slices.Collect(stepper.Cells().Live()), before.Alive))
	}
	var stored usage
	err := s.read(ctx, func(t transaction) (err error) {
		stored, err = t.countAll(ctx)
		return err
	})
	if err != nil || births == 0 {
		return err
	}
	room := max(0, min(quota.Nodes-stored.Nodes, (quota.Relationships-stored.Relationships)/(parents+1)))
	s.notice(
		"beside what is stored, %s has room for about %s: at %s a generation, that is %s",
		quota.Name,
		english.Count(room, "birth"),
		english.Thousands((births+sample-1)/sample),
		english.Count(sample*room/births, "generation"),
	)
	return nil
}

// record takes one step towards a state, of as many as it takes to delete an earlier tree.
func (c *boardTx) record(ctx context.Context, on bool) (done bool, err error) {
	if on && c.board.Recording || !on && c.node["recording"] == nil {
		return true, nil
	}
	if err := c.beginWriting(ctx); err != nil {
		return false, err
	}
	rows, err := c.Run(ctx, cypher.LineageClear, params{"board": c.board.Board, "limit": layout.CellsPerBatch})
	if err != nil {
		return false, err
	}
	done = rows[0][0].(int64) < layout.CellsPerBatch
	c.board.Recording = done && on
	c.properties["formatVersion"] = max(layout.SecondFormat, layout.Of(c.board).Format())
	c.properties["recording"] = c.board.Recording
	switch {
	case c.board.Recording:
		c.recorder.Checkpoint(c.board) // so that a rewind never starts from before the tree does
		err = c.syncLineage(ctx)
	case done:
		c.properties["formatVersion"] = layout.Of(c.board).Format()
		c.properties["recording"] = nil
	}
	return done, err
}

func (c *boardTx) lineageParams() params {
	return params{"board": c.board.Board, "id": c.node.ID(), "from": c.board.Generation}
}

// syncLineage brings the tree up to date with cells that were set, not ticked.
func (c *boardTx) syncLineage(ctx context.Context) error {
	if !c.board.Recording {
		return nil
	}
	statements := []cypher.Statement{cypher.LineageSync}
	if c.treeAt > c.board.Generation {
		statements = slices.Insert(statements, 0, cypher.LineageRewind)
		if c.board.Rule.Needs().Chance {
			statements = slices.Insert(statements, 0, cypher.LineageUninfect)
		}
	}
	c.treeAt, c.treeIsStale = c.board.Generation, false
	for _, statement := range statements {
		if err := c.Exec(ctx, statement, c.lineageParams()); err != nil {
			return err
		}
	}
	return nil
}

// Descents implements [life.FamilyTree], as does the next.
func (c *boardTx) Descents(ctx context.Context, cells []life.Cell) ([]life.Descent, error) {
	return layout.Of(c.board).ReadDescents(ctx, c.Tx, cells)
}

func (c *boardTx) RestoreDescents(ctx context.Context, descents []life.Descent) error {
	return layout.Of(c.board).WriteDescents(ctx, c.Tx, descents)
}

// restartLineage follows a skip. A recorded board skips only in a rewind to before its tree
// began, so all that is lost is what that rewind has just ticked.
func (c *boardTx) restartLineage(ctx context.Context) error {
	if !c.board.Recording {
		return nil
	}
	if err := c.Exec(ctx, cypher.LineageClear, params{"board": c.board.Board, "limit": math.MaxInt32}); err != nil {
		return err
	}
	return c.syncLineage(ctx)
}

// warnOfQuota speaks once, when a recording has filled most of a database that has a quota.
func (e *engine) warnOfQuota(ctx context.Context, t transaction) error {
	quota := e.store.options.Quota
	if quota == nil || e.warned {
		return nil
	}
	stored, err := t.countAll(ctx)
	e.warned = err == nil && !quota.allows(usage{Nodes: stored.Nodes * 4 / 3, Relationships: stored.Relationships * 4 / 3})
	if e.warned {
		e.store.notice(
			"recording has brought the database to %s nodes and %s relationships, and %s allows %s and %s; turning it off frees them",
			english.Thousands(
				stored.Nodes,
			),
			english.Thousands(stored.Relationships),
			quota.Name,
			english.Thousands(quota.Nodes),
			english.Thousands(quota.Relationships),
		)
	}
	return err
}
