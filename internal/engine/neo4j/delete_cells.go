package neo4j

import (
	"context"
	"errors"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/wait"
)

// untilNoneLeft repeats a statement that takes a $limit and returns how many
// cells it dealt with, of which about expected are stored.
func (j *fencedJob) untilNoneLeft(ctx context.Context, task string, statement cypher.Statement, values params, expected int) error {
	for done, batch := 0, layout.CellsPerBatch; ; {
		values["limit"] = batch
		rows, err := j.batch(ctx, statement, values)
		if errors.Is(err, bolt.ErrOutOfMemory) && batch > 1 {
			batch /= 2
			continue
		}
		if err != nil {
			return err
		}
		count := int(rows[0][0].(int64))
		done += count
		if count < batch {
			expected = done
		}
		if done > 0 {
			wait.Report(ctx, task, done, max(done, expected))
		}
		if count < batch {
			return nil
		}
	}
}

// deleteCells removes the board's own cells, and returns the nodes that it left.
func (j *fencedJob) deleteCells(ctx context.Context) (left foreignCells, err error) {
	if j.node["recording"] != nil {
		if err := j.untilNoneLeft(ctx, "deleting the family tree of "+j.node.Name(), cypher.LineageClear, params{}, 0); err != nil {
			return left, err
		}
	}
	var found cellOwners
	err = j.store.write(ctx, func(t transaction) error {
		t.Slack = j.holder.Slack
		found, err = t.findOwners(ctx, j.node.Name(), j.node)
		return err
	})
	if err != nil {
		return left, err
	}
	// The damaged ones go first, as it is the sound ones that show them to be ours.
	for ids := range slices.Chunk(found.damaged, layout.CellsPerBatch) {
		if _, err := j.batch(ctx, cypher.CellsDiscard, params{"ids": ids}); err != nil {
			return left, err
		}
	}
	if found.sound > 0 {
		err = j.untilNoneLeft(ctx, "deleting "+j.node.Name(), cypher.Delete, params{}, found.sound)
	}
	return found.strangers, err
}
