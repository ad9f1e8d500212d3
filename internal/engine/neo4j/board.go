package neo4j

import (
	"context"
	"fmt"
	"maps"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/server/bolt"
)

type boardNode = layout.BoardNode

// shapeProperties are those that a board has from the moment its name is claimed.
func shapeProperties(seed life.Snapshot, id, status string) params {
	properties := layout.Of(seed).Properties()
	properties["id"], properties["status"] = id, status
	properties["generation"] = seed.Generation
	return properties
}

// wholeProperties declare a board whole, at now.
func wholeProperties(seed, now life.Snapshot, id string) params {
	properties := shapeProperties(now, id, life.StatusReady)
	maps.Copy(properties, layout.Of(seed).SeedProperties())
	properties["watchEdge"] = now.WatchEdge
	properties["stopsAtEdge"], properties["comments"] = nil, nil
	if now.StopsAtEdge {
		properties["stopsAtEdge"] = true
	}
	if now.Comments != "" {
		properties["comments"] = now.Comments
	}
	properties["revision"] = 0
	properties["receipts"] = []string{}
	return properties
}

// TrialProperties are those of the node of a board on which a user's statement is tried.
func TrialProperties(board life.Snapshot) bolt.Params {
	return shapeProperties(board, board.Board, life.StatusReady)
}

// readCells returns board with its cells as they are now stored.
func (t transaction) readCells(ctx context.Context, board life.Snapshot) (life.Snapshot, error) {
	return layout.Of(board).ReadCells(ctx, t.Tx)
}

func (t transaction) updateBoard(ctx context.Context, name string, properties params) error {
	return t.Exec(ctx, cypher.BoardUpdate, params{"board": name, "properties": properties})
}

// commitBoard sets properties of a board's node and ends the transaction.
func (t transaction) commitBoard(ctx context.Context, name string, properties params) error {
	if err := t.updateBoard(ctx, name, properties); err != nil {
		return err
	}
	return t.Commit(ctx)
}

func lockName(board string) string { return fmt.Sprintf("board %q", board) }

// lockBoard waits for a board's lock and reads its node. Any earlier transaction
// on the board has then ended, and the node shows how.
func (t transaction) lockBoard(ctx context.Context, name string) (boardNode, error) {
	rows, err := t.Lock(ctx, lockName(name), cypher.BoardLock, params{"board": name})
	if err != nil {
		return nil, err
	}
	t.Settle()
	return t.boardIn(rows, name)
}

// findBoard reads a board's node without its lock.
func (t transaction) findBoard(ctx context.Context, name string) (boardNode, error) {
	rows, err := t.Run(ctx, cypher.BoardRead, params{"board": name})
	if err != nil {
		return nil, err
	}
	return t.boardIn(rows, name)
}

func (t transaction) boardIn(rows []bolt.Row, name string) (boardNode, error) {
	var node boardNode
	if len(rows) > 0 {
		node, _ = rows[0][0].(map[string]any)
	}
	switch {
	case node.Name() == "":
		return nil, life.BoardError(name, life.ErrNoBoard)
	case !layout.KnowsFormat(int(node.Number("formatVersion"))):
		return nil, fmt.Errorf("board %q %w: version %v, where this program knows up to %d",
			name, ErrFormatVersion, node["formatVersion"], layout.LatestFormat)
	}
	t.Slack = max(t.Slack, time.Duration(node.Area())*layout.SlackPerCell)
	rule, err := rules.Parse(node.Text("rule"))
	if err == nil && rule.Needs().Reach > 1 {
		t.Slack = max(t.Slack, time.Duration(min(node.Area()*len(rule.Steps())/8, life.MostEdges))*layout.SlackPerCell)
	}
	return node, nil
}

// List describes every board, ordered by name.
func (s *Store) List(ctx context.Context) ([]life.Summary, error) {
	rows, err := s.Client.Query(ctx, cypher.BoardList, params{"most": layout.MostCounted})
	if err != nil {
		return nil, err
	}
	summaries := make([]life.Summary, len(rows))
	for i, row := range rows {
		node := boardNode(row[0].(map[string]any))
		summaries[i] = node.Summary(int(row[1].(int64)))
		summaries[i].Status = node.StatusWith(usage{Nodes: int(row[2].(int64)), Relationships: int(row[3].(int64))})
	}
	return summaries, nil
}

// Names lists those of the boards, which is far quicker than [Store.List].
func (s *Store) Names(ctx context.Context) (names []string, err error) {
	rows, err := s.Client.Query(ctx, cypher.BoardNames, nil)
	for _, row := range rows {
		names = append(names, row[0].(string))
	}
	return names, err
}

// IsNamed reports whether a board, or any cell, has this name.
func (s *Store) IsNamed(ctx context.Context, name string) (bool, error) {
	rows, err := s.Client.Query(ctx, cypher.BoardNamed, params{"board": name})
	return err == nil && rows[0][0] == true, err
}
