package neo4j

import (
	"context"

	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

func (e *engine) SnapshotWithEdges(ctx context.Context) (now life.Snapshot, err error) {
	err = e.view(ctx, func(t transaction, board life.Snapshot) error {
		if !e.node.HasOwnEdges() {
			if board.Space, err = layout.Of(board).ReadEdges(ctx, t.Tx); err != nil {
				return err
			}
		}
		now, err = e.readCells(ctx, t, board)
		return err
	})
	return now, err
}

// Neighbours reads the stored relationships of some cells: for each cell, the
// cell at the other end of each. It takes no lock.
func (s *Store) Neighbours(ctx context.Context, board life.Snapshot, cells []life.Cell) (map[life.Cell][]life.Cell, error) {
	return layout.Of(board).ReadNeighbours(ctx, s.Client, cells)
}

func (c *boardTx) ReadEdges(ctx context.Context) (board life.Snapshot, err error) {
	board = c.board
	if err := spaces.CheckRewirable(board); err != nil {
		return board, err
	}
	if c.edges, err = layout.Of(board).ReadEdges(ctx, c.Tx); err != nil {
		return board, err
	}
	board.Space, board.WatchEdge = c.edges, false
	return c.readCells(ctx, board)
}

// rewire stores the edges of want, which ReadEdges or a change to it has given.
func (c *boardTx) rewire(ctx context.Context, want life.Snapshot) error {
	edges, err := spaces.EdgesOf(want)
	if err != nil {
		return err
	}
	want.Space, want.Recording = edges, c.board.Recording
	if err := layout.Of(want).WriteEdges(ctx, c.Tx, c.edges.Adjacency(), edges.Adjacency()); err != nil {
		return err
	}
	c.edges = edges
	want.Space = spaces.Simplest(want)
	properties := layout.Of(want).Properties()
	properties["seedWatchEdge"] = false
	if err := c.updateBoard(ctx, want.Board, properties); err != nil {
		return err
	}
	c.board.Space = want.Space
	c.board, err = c.readCells(ctx, c.board)
	return err
}
