package store

import (
	"context"
	"fmt"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/bolt"
	"gol-neo4j/internal/life"
)

// FormatVersion is the version of the graph that this program reads and writes.
const FormatVersion = 1

// The statuses of a board that is not whole.
const (
	statusBuilding  = "building"
	statusDeleting  = "deleting"
	statusReplacing = "replacing" // by its draft
	statusMoving    = "moving"    // of a draft whose cells are being renamed
)

// slackPerCell stretches time-outs for a statement that may touch every cell.
const slackPerCell = 30 * time.Microsecond

// boardNode is the properties of a LifeBoard node. Anyone can edit those, so
// nothing is assumed about their types.
type boardNode map[string]any

func (b boardNode) text(key string) string {
	value, _ := b[key].(string)
	return value
}

func (b boardNode) number(key string) int64 {
	value, _ := b[key].(int64)
	return value
}

func (b boardNode) name() string   { return b.text("name") }
func (b boardNode) id() string     { return b.text("id") }
func (b boardNode) status() string { return b.text("status") }
func (b boardNode) ready() bool    { return b.status() == life.StatusReady }

// halfBuilt reports whether this program marked the board as unfinished. A
// status that it does not know proves nothing.
func (b boardNode) halfBuilt() bool {
	return b.status() == statusBuilding || b.status() == statusDeleting || b.status() == statusMoving
}

func (b boardNode) wrong(property string) error {
	return &PropertyError{b.name(), property, b[property]}
}

func (b boardNode) area() int {
	return int(min(max(0, b.number("width")*b.number("height")), Limit().Cells))
}

// describe gives the board as a snapshot that has no cells yet.
func (b boardNode) describe() (life.Snapshot, error) {
	rule, err := life.ParseRule(b.text("rule"))
	if err != nil {
		return life.Snapshot{}, b.wrong("rule")
	}
	topology, err := life.ParseTopology(b.text("topology"))
	switch {
	case err != nil || topology.Check(rule, Limit()) != nil:
		return life.Snapshot{}, b.wrong("topology")
	case int64(topology.Width) != b.number("width"):
		return life.Snapshot{}, b.wrong("width")
	case int64(topology.Height) != b.number("height"):
		return life.Snapshot{}, b.wrong("height")
	}
	generation, ok := b["generation"].(int64)
	if !ok || generation < 0 {
		return life.Snapshot{}, b.wrong("generation")
	}
	return life.Snapshot{
		Board: b.name(), Rule: rule, Space: topology, Generation: generation, WatchEdge: b["watchEdge"] == true,
	}, nil
}

// shapeProperties are those that a board has from the moment its name is claimed.
func shapeProperties(seed life.Snapshot, id, status string) params {
	properties := layoutOf(seed).properties()
	properties["id"], properties["status"] = id, status
	properties["rule"], properties["generation"] = seed.Rule.String(), seed.Generation
	return properties
}

// wholeProperties declare a board whole, at now.
func wholeProperties(seed, now life.Snapshot, id string) params {
	positions := make([]int, 0, seed.Cells.Population())
	for cell := range seed.Cells.Live() {
		positions = append(positions, seed.Space.Bounds().Position(cell))
	}
	properties := shapeProperties(now, id, life.StatusReady)
	properties["seed"], properties["seedGeneration"] = positions, seed.Generation
	properties["watchEdge"], properties["seedWatchEdge"] = now.WatchEdge, seed.WatchEdge
	properties["revision"], properties["receipts"] = 0, []string{}
	return properties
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
	case node.name() == "":
		return nil, life.BoardError(name, life.ErrNoBoard)
	case node.number("formatVersion") != FormatVersion:
		return nil, fmt.Errorf("board %q %w: version %v, where this program knows %d",
			name, ErrFormatVersion, node["formatVersion"], FormatVersion)
	}
	t.Slack = max(t.Slack, time.Duration(node.area())*slackPerCell)
	return node, nil
}

// List describes every board, ordered by name.
func (s *Store) List(ctx context.Context) ([]life.Summary, error) {
	rows, err := s.Client.Query(ctx, cypher.BoardList, nil)
	if err != nil {
		return nil, err
	}
	summaries := make([]life.Summary, len(rows))
	for i, row := range rows {
		node := boardNode(row[0].(map[string]any))
		summaries[i] = life.Summary{
			Board: node.name(), Width: int(node.number("width")), Height: int(node.number("height")),
			Rule: node.text("rule"), Topology: node.text("topology"),
			Generation: node.number("generation"), Population: int(row[1].(int64)),
			Status: node.text("status"), FormatVersion: int(node.number("formatVersion")),
		}
	}
	return summaries, nil
}
