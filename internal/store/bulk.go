package store

import (
	"context"
	"errors"
	"maps"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/bolt"
	"gol-neo4j/internal/life"
)

// inRanges runs a statement over all positions of a board, halving the batch when memory is short.
func (j *job) inRanges(ctx context.Context, statement cypher.Statement, size life.Size, extra params, advance func(int)) error {
	for first, batch := 0, cellsPerBatch; first < size.Area(); {
		count := min(batch, size.Area()-first)
		_, err := j.batch(ctx, statement, rangeParams(size, first, count, extra))
		switch {
		case errors.Is(err, bolt.ErrOutOfMemory) && count > 1:
			batch = count / 2
		case err != nil:
			return err
		default:
			first += count
			advance(count)
		}
	}
	return nil
}

func rangeParams(size life.Size, first, count int, extra params) params {
	values := params{"width": size.Width, "first": first, "last": first + count - 1}
	maps.Copy(values, extra)
	return values
}

// untilNoneLeft repeats a statement that takes a $limit and returns how many
// cells it dealt with, of which about expected are stored.
func (j *job) untilNoneLeft(ctx context.Context, task string, statement cypher.Statement, values params, expected int) error {
	for done, batch := 0, cellsPerBatch; ; {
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
			j.store.progress(task, done, max(done, expected))
		}
		if count < batch {
			return nil
		}
	}
}

// deleteCells removes the board's own cells, and returns the nodes that it left.
func (j *job) deleteCells(ctx context.Context) (left strangers, err error) {
	var found ownership
	err = j.store.write(ctx, func(t transaction) error {
		t.Slack = j.holder.Slack
		found, err = t.sortCells(ctx, j.node.name(), j.node)
		return err
	})
	if err != nil {
		return left, err
	}
	// The damaged ones go first, as it is the sound ones that show them to be ours.
	for ids := range slices.Chunk(found.damaged, cellsPerBatch) {
		if _, err := j.batch(ctx, cypher.CellsDiscard, params{"ids": ids}); err != nil {
			return left, err
		}
	}
	if found.sound > 0 {
		err = j.untilNoneLeft(ctx, "deleting "+j.node.name(), cypher.Delete, params{}, found.sound)
	}
	return found.strangers, err
}
