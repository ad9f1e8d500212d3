package neo4j

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/server/bolt"
)

// ErrOwnTick means that a user's tick did what its grading had not shown. Its batch was rolled back.
var ErrOwnTick = errors.New("its batch was rolled back")

// sendOwn looks for harm that depends on this board, and so could not show on a test board.
func (c *boardTx) sendOwn(ctx context.Context, batch tick.Batch) error {
	audit := func() ([]bolt.Row, error) { return c.Run(ctx, cypher.BoardAudit, params{"board": c.board.Board}) }
	before, err := audit()
	for i := int64(0); i < batch.Repeats && err == nil; i++ {
		err = c.tickOwn(ctx, batch)
	}
	if err != nil {
		return err
	}
	switch after, err := audit(); {
	case err != nil:
		return err
	case len(after) == 0 || !reflect.DeepEqual(before[0][0], after[0][0]):
		return fmt.Errorf("%s changed the board's own node, so %w", batch.Own, ErrOwnTick)
	case !reflect.DeepEqual(before[0][1], after[0][1]):
		return fmt.Errorf("%s added or removed properties or labels of the cells, so %w", batch.Own, ErrOwnTick)
	}
	return nil
}

func (c *boardTx) tickOwn(ctx context.Context, batch tick.Batch) error {
	var nodes, relationships int
	for _, statement := range batch.Own.Statements {
		summary, err := c.Try(ctx, statement.Text, batch.Params, bolt.Sink{})
		if objection, failed := errors.AsType[*bolt.StatementError](err); failed {
			return fmt.Errorf("%s failed, so %w: %s", batch.Own, ErrOwnTick, statement.Explain(objection.Message, 0))
		} else if err != nil {
			return err
		}
		nodes += summary.NodesAdded
		relationships += summary.RelationshipsAdded
	}
	if nodes != 0 || relationships != 0 {
		return fmt.Errorf("%s left %+d nodes and %+d relationships, so %w", batch.Own, nodes, relationships, ErrOwnTick)
	}
	if c.board.Rule.States() == 2 {
		return nil
	}
	// It need only set state, as someone might by hand.
	return layout.Of(c.board).SettleStates(ctx, c.Tx)
}
