package neo4j

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/wait"
)

// lanes is how many batches run side by side. Each takes a core, and its share of the server's memory.
const lanes = 2

// createCells builds a board's cells as they now are. A large one goes in stripes side
// by side, which share no node and so no lock, and are then joined.
func (j *fencedJob) createCells(ctx context.Context, board life.Snapshot, task string) error {
	size := layout.Of(board).Usage()
	total := size.Nodes + size.Relationships
	stripes := min(lanes, 1+total/layout.PartsPerBatch)
	builder := layout.Of(board).Builder(stripes)
	var done atomic.Int64
	sender := func(ctx context.Context, lane int) layout.Sender {
		return func(values params, parts int) error {
			_, err := j.batchIn(ctx, lane, layout.Of(board).BuildStatement(), values)
			if err == nil {
				wait.Report(ctx, task, min(int(done.Add(int64(parts))), total), total)
			}
			return err
		}
	}
	group, together := errgroup.WithContext(ctx)
	for lane := range stripes {
		group.Go(func() error { return builder.Build(lane, sender(together, lane)) })
	}
	err := group.Wait()
	for lane := 1; lane < stripes && err == nil; lane++ {
		err = builder.Join(lane, sender(ctx, lane))
	}
	return err
}
