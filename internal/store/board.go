package store

import (
	"context"
	"fmt"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// FormatVersion is the version of the graph that this program reads and writes.
const FormatVersion = 1

// The statuses of a board that is not whole.
const (
	statusBuilding = "building"
	statusDeleting = "deleting"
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

func (b boardNode) name() string { return b.text("name") }
func (b boardNode) id() string   { return b.text("id") }
func (b boardNode) ready() bool  { return b.text("status") == life.StatusReady }

func (b boardNode) area() int {
	return int(min(max(0, b.number("width")*b.number("height")), life.Neo4jLimit().Cells))
}

// describe gives the board as a snapshot that has no cells yet.
func (b boardNode) describe() (life.Snapshot, error) {
	rule, err := life.ParseRule(b.text("rule"))
	if err != nil {
		return life.Snapshot{}, damaged(b.name(), "its rule is %v", b["rule"])
	}
	topology, err := life.ParseTopology(b.text("topology"))
	if err != nil || topology.Check(rule, life.Neo4jLimit()) != nil ||
		int64(topology.Width) != b.number("width") || int64(topology.Height) != b.number("height") {
		return life.Snapshot{}, damaged(b.name(), "its topology is %v and its size %vx%v", b["topology"], b["width"], b["height"])
	}
	generation, ok := b["generation"].(int64)
	if !ok || generation < 0 {
		return life.Snapshot{}, damaged(b.name(), "its generation is %v", b["generation"])
	}
	return life.Snapshot{
		Board: b.name(), Rule: rule, Topology: topology, Generation: generation, WatchEdge: b["watchEdge"] == true,
	}, nil
}

// shapeProperties are those that a board has from the moment its name is claimed.
func shapeProperties(seed life.Snapshot, id, status string) params {
	return params{
		"id": id, "formatVersion": FormatVersion, "status": status,
		"width": seed.Topology.Width, "height": seed.Topology.Height,
		"rule": seed.Rule.String(), "topology": seed.Topology.String(), "generation": seed.Generation,
	}
}

// publish declares a board whole, at its seed.
func (t *transaction) publish(ctx context.Context, seed life.Snapshot, id string) error {
	positions := make([]int, 0, seed.Cells.Population())
	for cell := range seed.Cells.Live() {
		positions = append(positions, seed.Topology.Position(cell))
	}
	properties := shapeProperties(seed, id, life.StatusReady)
	properties["seed"], properties["seedGeneration"] = positions, seed.Generation
	properties["watchEdge"], properties["seedWatchEdge"] = seed.WatchEdge, seed.WatchEdge
	properties["revision"], properties["receipts"] = 0, []string{}
	return t.commitBoard(ctx, seed.Board, properties)
}

// commitBoard sets properties of a board's node and ends the transaction.
func (t *transaction) commitBoard(ctx context.Context, name string, properties params) error {
	if err := t.exec(ctx, cypher.BoardUpdate, params{"board": name, "properties": properties}); err != nil {
		return err
	}
	return t.commit(ctx)
}

// lockBoard waits for a board's lock and reads its node.
func (t *transaction) lockBoard(ctx context.Context, name string) (boardNode, error) {
	return t.findBoard(ctx, cypher.BoardLock, name)
}

func (t *transaction) findBoard(ctx context.Context, statement cypher.Statement, name string) (boardNode, error) {
	rows, err := t.run(ctx, statement, params{"board": name})
	if err != nil {
		return nil, err
	}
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
	t.slack = time.Duration(node.area()) * slackPerCell
	return node, nil
}

// List describes every board, ordered by name.
func (s *Store) List(ctx context.Context) ([]life.Summary, error) {
	rows, err := s.query(ctx, cypher.BoardList, nil)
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
