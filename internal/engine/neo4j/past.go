package neo4j

import (
	"context"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// lastWriteOf is unknown if a release that keeps no past has made or replaced the board.
func lastWriteOf(b boardNode) life.LastWrite {
	generation, known := b["pastUntil"].(int64)
	if !known || b.Text("pastOf") != b.ID() {
		return history.NoLastWrite()
	}
	return life.LastWrite{
		GenerationDigest: life.GenerationDigest{
			Generation: generation,
			Digest:     b.Text("pastDigest"),
		},
		ShapeDigest:  b.Text("pastShape"),
		EdgesDigest:  b.Text("pastWiring"),
		Checkpointed: b.Number("pastCheckpointed"),
	}
}

// withLastWrite adds the last write to the properties of a board.
func withLastWrite(properties params, id string, last life.LastWrite) params {
	properties["pastOf"] = id
	properties["pastUntil"] = last.Generation
	properties["pastDigest"] = last.Digest
	properties["pastShape"] = last.ShapeDigest
	properties["pastWiring"] = last.EdgesDigest
	properties["pastCheckpointed"] = last.Checkpointed
	properties["pastRevision"] = nil // or an imported Perspective would take each change for one made elsewhere
	return properties
}

// writePast is [transaction.updateBoard] with checkpoints, in the same round trip.
func (t transaction) writePast(ctx context.Context, name, id string, properties params, discardFrom int64, added []life.Checkpoint) error {
	if discardFrom == history.DiscardNothing && len(added) == 0 {
		return t.updateBoard(ctx, name, properties)
	}
	checkpoints := make([]params, len(added))
	for i, c := range added {
		latest := params{"cells": c.Cells, "wiring": c.EdgesDigest, "points": nil, "states": nil, "exact": !c.Rounded}
		if c.Edges != nil {
			latest["edges"] = c.Edges
		}
		if c.Shape != nil {
			latest["shape"] = c.Shape
		}
		first := params{
			"left":       c.PreviousReached.Generation,
			"leftDigest": c.PreviousReached.Digest,
			"found":      c.DigestBeforeEdit,
			"elsewhere":  c.Elsewhere,
		}
		checkpoints[i] = params{"generation": c.Generation, "first": first, "latest": latest}
	}
	return t.Exec(
		ctx,
		cypher.PastWrite,
		params{"board": name, "id": id, "properties": properties, "discardFrom": discardFrom, "checkpoints": checkpoints},
	)
}

// replacePast gives a board a whole past, in place of any that its name has had.
func (t transaction) replacePast(ctx context.Context, name, id string, properties params, checkpoints []life.Checkpoint) error {
	if err := t.Exec(ctx, cypher.PastForget, params{"board": name}); err != nil {
		return err
	}
	return t.writePast(ctx, name, id, properties, history.DiscardNothing, checkpoints)
}

// readPast takes the board with its cells.
func (t transaction) readPast(ctx context.Context, last life.LastWrite, now life.Snapshot) (past life.Past, err error) {
	past = life.Past{Now: now, LastWrite: last}
	if past.Seed, err = layout.Of(now).ReadSeed(ctx, t.Tx); err != nil || last == history.NoLastWrite() {
		return past, err
	}
	err = t.Stream(ctx, cypher.PastShape, params{"board": now.Board}, func(row bolt.Row) { past.FirstShape, _ = row[0].([]byte) })
	if err != nil {
		return past, err
	}
	stored := layout.Of(now)
	err = t.Stream(ctx, cypher.PastRead, params{"board": now.Board}, func(row bolt.Row) {
		node := boardNode(row[0].(map[string]any))
		c := life.Checkpoint{
			Generation: node.Number(
				"generation",
			),
			PreviousReached:  history.NoLastWrite().GenerationDigest,
			DigestBeforeEdit: node.Text("found"),
			Elsewhere:        node["elsewhere"] == true,
			Rounded:          node["exact"] != true,
			EdgesDigest:      node.Text("wiring"),
		}
		c.Cells, _ = node["cells"].([]byte) // the timeline finds out what cannot be read
		c.Edges, _ = node["edges"].([]byte)
		c.Shape, _ = node["shape"].([]byte)
		if left, known := node["left"].(int64); known {
			c.PreviousReached = life.GenerationDigest{Generation: left, Digest: node.Text("leftDigest")}
		}
		if cells, gone, ok := stored.CellsFromBloom(node); ok {
			c.Cells, c.NumberedAsNow, c.Gone = history.Pack(cells), true, gone
			if node["found"] == nil {
				c.DigestBeforeEdit = life.Digest(cells)
			}
		}
		past.Checkpoints = append(past.Checkpoints, c)
	})
	return past, err
}

func (e *engine) Past(ctx context.Context) (past life.Past, err error) {
	err = e.view(ctx, func(t transaction, board life.Snapshot) error {
		if board, err = e.readCells(ctx, t, board); err == nil {
			past, err = t.readPast(ctx, lastWriteOf(e.node), board)
		}
		return err
	})
	return past, err
}

func (c *boardTx) Past(ctx context.Context) (life.Past, error) {
	return c.readPast(ctx, lastWriteOf(c.node), c.began)
}

// CheckPast replays a board's timeline, and counts the stretches that contradict their
// records. With mend it marks them as unknown.
func (s *Store) CheckPast(ctx context.Context, name string, mend bool) (broken int, err error) {
	e := s.open(name, tick.Auto)
	err = e.view(ctx, func(t transaction, board life.Snapshot) error {
		if board, err = t.readCells(ctx, board); err != nil {
			return err
		}
		past, err := t.readPast(ctx, lastWriteOf(e.node), board)
		if err != nil {
			return err
		}
		if !mend {
			t.Close() // so that a long replay holds nobody up
		}
		timeline, err := history.Read(ctx, past, s.options.Reference)
		if err == nil {
			broken, past, err = timeline.Verify(ctx)
		}
		if err != nil || !mend || broken == 0 {
			return err
		}
		if err := t.replacePast(
			ctx,
			name,
			e.id,
			withLastWrite(params{}, e.id, past.LastWrite),
			past.Checkpoints,
		); err != nil {
			return err
		}
		return t.Commit(ctx)
	})
	return broken, err
}

// CountStrayPast counts the checkpoints and spans that have outlived their board, or that of one name. With mend it deletes them.
func (s *Store) CountStrayPast(ctx context.Context, name string, mend bool) (strays int, err error) {
	toDelete := 0
	if mend {
		toDelete = layout.CellsPerBatch
	}
	for {
		var found int
		err = s.write(ctx, func(t transaction) error {
			rows, err := t.Run(ctx, cypher.PastStrays, params{"board": name, "limit": toDelete})
			if err != nil {
				return err
			}
			found = int(rows[0][0].(int64))
			return t.Commit(ctx)
		})
		strays = max(strays, found)
		if err != nil || !mend || found <= toDelete {
			return strays, err
		}
	}
}
