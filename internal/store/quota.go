package store

import (
	"context"
	"fmt"
	"sort"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// Quota is how much a database may be allowed to hold.
type Quota struct {
	Name                 string
	Nodes, Relationships int
}

// AuraFree is the quota of Aura's free tier.
func AuraFree() *Quota {
	return &Quota{Name: "Aura Free", Nodes: 200_000, Relationships: 400_000}
}

// checkQuota warns of a board that would not fit. A paid instance looks the same
// from outside, so the server is left to refuse it, unless finding out would
// cost the user the board that is being replaced.
func (c *creation) checkQuota(ctx context.Context, t *transaction, old boardNode) error {
	quota := c.store.options.Quota
	if quota == nil {
		return nil
	}
	rows, err := t.run(ctx, cypher.DatabaseCount, nil)
	if err != nil {
		return err
	}
	nodes, relationships := int(rows[0][0].(int64)), int(rows[0][1].(int64))
	if replaced, err := old.describe(); err == nil && old.id() != c.id {
		// A half-built board has fewer than this, hence the floor.
		nodes = max(1, nodes-replaced.Topology.Area())
		relationships = max(0, relationships-wiringOf(replaced).relationships())
	}
	fits := func(w wiring) bool {
		return nodes+w.Area() <= quota.Nodes && relationships+w.relationships() <= quota.Relationships
	}
	wanted := wiringOf(c.seed)
	if fits(wanted) {
		return nil
	}
	side := sort.Search(quota.Nodes, func(below int) bool {
		return !fits(wiring{life.NewTopology(wanted.Surface, life.Size{Width: below + 1, Height: below + 1}), wanted.directions})
	})
	advice := fmt.Sprintf("the largest square board that fits is %dx%[1]d", side)
	if side == 0 {
		advice = "no board fits until something is deleted"
	}
	problem := fmt.Sprintf("a %s board would bring the database to %s nodes and %s relationships, and %s allows %s and %s; %s",
		wanted.Size, life.Thousands(nodes+wanted.Area()), life.Thousands(relationships+wanted.relationships()),
		quota.Name, life.Thousands(quota.Nodes), life.Thousands(quota.Relationships), advice)
	if old.ready() {
		return life.Invalidf("%s. Board %q was kept; if this instance has no such limit, delete the board first", problem, old.name())
	}
	c.store.notice("%s. Trying anyway, in case this instance has no such limit", problem)
	return nil
}
