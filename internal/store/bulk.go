package store

import (
	"context"
	"errors"
	"maps"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// heartbeatEvery keeps the lock's connection from being dropped as idle.
const heartbeatEvery = 5 * time.Second

// bulkJob creates or deletes a board's cells in many transactions, while holder
// keeps the board's lock. A batch is never repeated after a lost connection,
// which could double its relationships; the caller starts over instead.
type bulkJob struct {
	holder    *transaction
	board     string
	heartbeat time.Time
}

func (j *bulkJob) write(ctx context.Context, statement cypher.Statement, values params) ([][]any, error) {
	if j.heartbeat.IsZero() {
		j.heartbeat = time.Now()
	}
	if time.Since(j.heartbeat) > heartbeatEvery {
		// This also ends the job if the lock has been lost.
		if err := j.holder.exec(ctx, cypher.ServerDescribe, nil); err != nil {
			return nil, err
		}
		j.heartbeat = time.Now()
	}
	values["board"] = j.board
	return j.holder.store.write(ctx, statement, values)
}

// inRanges runs a statement over all positions of a board, halving the batch when memory is short.
func (j *bulkJob) inRanges(ctx context.Context, statement cypher.Statement, size life.Size, extra params, advance func(int)) error {
	for first, batch := 0, cellsPerBatch; first < size.Area(); {
		count := min(batch, size.Area()-first)
		values := params{"width": size.Width, "first": first, "last": first + count - 1}
		maps.Copy(values, extra)
		_, err := j.write(ctx, statement, values)
		switch {
		case errors.Is(err, ErrOutOfMemory) && count > 1:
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

func (j *bulkJob) createCells(ctx context.Context, seed life.Snapshot) error {
	wires := wiringOf(seed)
	done, total := 0, 2*wires.Area()+seed.Cells.Population()
	advance := func(by int) {
		done += by
		j.holder.store.progress("building "+j.board, done, total)
	}
	if err := j.inRanges(ctx, cypher.SetupCells, wires.Size, nil, advance); err != nil {
		return err
	}
	steps := params{"steps": positionList(wires.forwardSteps())}
	if err := j.inRanges(ctx, cypher.SetupNeighbours, wires.Size, steps, advance); err != nil {
		return err
	}
	for pairs := range inBatches(wires.seams()) {
		if _, err := j.write(ctx, cypher.SetupSeams, params{"pairs": pairs}); err != nil {
			return err
		}
	}
	for cells := range inBatches(positions(seed.Cells.Live())) {
		if _, err := j.write(ctx, cypher.Seed, params{"cells": cells}); err != nil {
			return err
		}
		advance(len(cells))
	}
	return nil
}

// deleteCells removes all of the board's cells, of which about expected are stored.
func (j *bulkJob) deleteCells(ctx context.Context, expected int) error {
	for done, batch := 0, cellsPerBatch; ; {
		rows, err := j.write(ctx, cypher.Delete, params{"limit": batch})
		if errors.Is(err, ErrOutOfMemory) && batch > 1 {
			batch /= 2
			continue
		}
		if err != nil {
			return err
		}
		deleted := int(rows[0][0].(int64))
		done += deleted
		if deleted < batch {
			expected = done
		}
		if done > 0 {
			j.holder.store.progress("deleting "+j.board, done, max(done, expected))
		}
		if deleted < batch {
			return nil
		}
	}
}
