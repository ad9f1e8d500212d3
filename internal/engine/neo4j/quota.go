package neo4j

import (
	"context"
	"fmt"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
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

type usage = layout.Usage

func (q *Quota) allows(u usage) bool { return u.Nodes <= q.Nodes && u.Relationships <= q.Relationships }

func (t transaction) countAll(ctx context.Context) (usage, error) {
	rows, err := t.Run(ctx, cypher.DatabaseCount, nil)
	if err != nil {
		return usage{}, err
	}
	return usage{Nodes: int(rows[0][0].(int64)), Relationships: int(rows[0][1].(int64))}, nil
}

// checkQuota warns of a board that would not fit. A paid instance looks the same
// from outside, so the server is left to refuse it, unless finding out would
// cost the user the board that is being replaced, which is whole if precious.
func (c *creation) checkQuota(ctx context.Context, t transaction, old boardNode, precious bool) error {
	quota := c.store.options.Quota
	if quota == nil {
		return nil
	}
	stored, err := t.countAll(ctx)
	if err != nil {
		return err
	}
	wanted := layout.Of(c.now).Usage()
	// A build also needs a draft's node, and fences with their relationships.
	if quota.allows(stored.Plus(wanted).Plus(usage{Nodes: 1 + lanes, Relationships: lanes})) {
		return nil
	}
	if old != nil {
		// A half-built board has fewer than this, hence the floor.
		size := old.Usage()
		stored = usage{Nodes: max(1, stored.Nodes-size.Nodes), Relationships: max(0, stored.Relationships-size.Relationships)}
	}
	fits := quota.allows(stored.Plus(wanted))
	switch {
	case fits && precious:
		return fmt.Errorf("%s has no room for the new board beside the old one. %w", quota.Name, life.BoardError(old.Name(), ErrNoRoom))
	case precious:
		return fmt.Errorf("%s. %w", quota.explain(stored, c.now), life.BoardError(old.Name(), ErrNoRoom))
	case !fits:
		c.store.notice("%s. Trying anyway, in case this instance has no such limit", quota.explain(stored, c.now))
	}
	return nil
}

func (q *Quota) explain(stored usage, wanted life.Snapshot) string {
	total := stored.Plus(layout.Of(wanted).Usage())
	return fmt.Sprintf("the new board would bring the database to %s nodes and %s relationships, and %s allows %s and %s%s",
		english.Thousands(total.Nodes), english.Thousands(total.Relationships),
		q.Name, english.Thousands(q.Nodes), english.Thousands(q.Relationships), q.largestSquare(stored, wanted))
}

func (q *Quota) largestSquare(stored usage, like life.Snapshot) string {
	side, isGrid := layout.LargestSquare(like, q.Nodes, func(more usage) bool { return q.allows(stored.Plus(more)) })
	switch {
	case !isGrid:
		return ""
	case side == 0:
		return "; no board fits until something is deleted"
	}
	return fmt.Sprintf("; the largest square board that fits is %dx%[1]d", side)
}
