package layout

import (
	"fmt"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// The statuses of a board that is not whole.
const (
	StatusBuilding  = "building"
	StatusDeleting  = "deleting"
	StatusReplacing = "replacing" // by its draft
	StatusMoving    = "moving"    // of a draft whose cells are being renamed
)

// BoardNode is the properties of a LifeBoard node. Anyone can edit those, so
// nothing is assumed about their types.
type BoardNode map[string]any

// Text is empty for a property that is not text.
func (b BoardNode) Text(key string) string {
	value, _ := b[key].(string)
	return value
}

// Number is 0 for a property that is no whole number.
func (b BoardNode) Number(key string) int64 {
	value, _ := b[key].(int64)
	return value
}

// Name is the one that users give.
func (b BoardNode) Name() string { return b.Text("name") }

// ID changes when the board is replaced.
func (b BoardNode) ID() string { return b.Text("id") }

// Status says whether a job is under way.
func (b BoardNode) Status() string { return b.Text("status") }

// Ready reports whether the board is whole.
func (b BoardNode) Ready() bool { return b.Status() == life.StatusReady }

// HalfBuilt reports whether this program marked the board as unfinished. A
// status that it does not know proves nothing.
func (b BoardNode) HalfBuilt() bool {
	return b.Status() == StatusBuilding || b.Status() == StatusDeleting || b.Status() == StatusMoving
}

func (b BoardNode) edgeKind() life.EdgeKind {
	return life.EdgeKind{Directed: b["directed"] == true, Weighted: b["weighted"] == true}
}

// Wrong is the error of a property that cannot be right.
func (b BoardNode) Wrong(property string) error {
	return &PropertyError{b.Name(), property, b[property]}
}

// Area is about how many cells the board has, for time-outs and progress.
func (b BoardNode) Area() int {
	area := max(0, b.Number("width")*b.Number("height"), b.Number("nodes"), b.Number("edges")/4)
	return int(min(area, Limit().Cells))
}

// Describe gives the board as a snapshot that has no cells yet, nor any edges.
func (b BoardNode) Describe() (life.Snapshot, error) {
	rule, err := b.rule()
	if err != nil {
		return life.Snapshot{}, b.Wrong("rule")
	}
	space, err := b.space(rule)
	if err != nil {
		return life.Snapshot{}, err
	}
	if !b.HasOwnEdges() {
		rule = b.reopened(rule)
	}
	generation, ok := b["generation"].(int64)
	if !ok || generation < 0 {
		return life.Snapshot{}, b.Wrong("generation")
	}
	var randomSeed int64
	if rule.Needs().Chance {
		if randomSeed, ok = b["randomSeed"].(int64); !ok {
			return life.Snapshot{}, b.Wrong("randomSeed")
		}
	}
	return life.Snapshot{
		Board: b.Name(), Rule: rule, Space: space, Generation: generation, RandomSeed: uint64(randomSeed),
		WatchEdge: b["watchEdge"] == true, StopsAtEdge: b["stopsAtEdge"] == true, Recording: b["recording"] == true,
		Comments: b.Text("comments"),
	}, nil
}

// rule is what the stored spelling means in the board's format version.
func (b BoardNode) rule() (life.Rule, error) {
	if table, err := b.table(); table != nil || err != nil {
		return table, err
	}
	rule, err := rules.Parse(b.Text("rule"))
	if err == nil && b.Number("formatVersion") == ThirdFormat && b.edgeKind().Weighted {
		rule = rules.FromVersion3(rule)
	}
	return rule, err
}

// origin is that of a graph.
func (b BoardNode) origin() spaces.Origin {
	origin := spaces.Origin{CopiedAt: b.Text("copiedAt"), IntegerKeys: b["integerKeys"] == true}
	keys, _ := b["textKeys"].([]any)
	for _, key := range keys {
		origin.TextKeys = append(origin.TextKeys, fmt.Sprint(key))
	}
	slices.Sort(origin.TextKeys)
	return origin
}

// reopened gives a plain grid's rule its open ranges back. An openRule that does not
// close to the rule was left by an earlier board, or by an edit, and means nothing.
func (b BoardNode) reopened(rule life.Rule) life.Rule {
	open, err := rules.Parse(b.Text("openRule"))
	if err != nil || rules.CheckCounts(open) != nil || !life.SameRule(rules.Closed(open), rule) {
		return rule
	}
	return open
}

func (b BoardNode) grid(rule life.Rule) (life.Space, error) {
	grid, err := spaces.ParseGrid(b.Text("topology"))
	var space life.Space = grid
	if b.HasOwnEdges() {
		space = grid.Rewire(nil)
	}
	switch {
	case err != nil || space.Check(rule, Limit()) != nil:
		return nil, b.Wrong("topology")
	case int64(grid.Width) != b.Number("width"):
		return nil, b.Wrong("width")
	case int64(grid.Height) != b.Number("height"):
		return nil, b.Wrong("height")
	}
	return space, nil
}
