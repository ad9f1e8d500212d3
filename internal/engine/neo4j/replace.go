package neo4j

import (
	"context"
	"strings"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
)

// A board that replaces one of another shape is first built whole, as a draft
// with this suffix, which no user's board can have. One transaction then gives
// the old board the status "replacing". From there the way is only forward: the
// old cells are deleted and the draft's renamed, by whichever client comes first.
const draftSuffix = "~new"

func (c *creation) claimDraft(ctx context.Context, t transaction) error {
	draft := c.seed.Board + draftSuffix
	node, _, err := t.claimBoard(ctx, draft, c.now)
	if err != nil {
		return err
	}
	if inUse, err := t.isSuccessor(ctx, node); err != nil {
		return err
	} else if inUse {
		return ErrHalfReplaced
	}
	c.buildingAs = draft
	return t.commitUnfinished(ctx, draft, shapeProperties(c.now, c.id, layout.StatusBuilding))
}

// isSuccessor reports whether a locked board is a draft that has been promoted.
func (t transaction) isSuccessor(ctx context.Context, node boardNode) (bool, error) {
	name, isDraft := strings.CutSuffix(node.Name(), draftSuffix)
	if !isDraft {
		return false, nil
	}
	replaced, err := t.findBoard(ctx, name)
	return replaced.Status() == layout.StatusReplacing, unlessGone(err)
}

// promoteDraft condemns the old board. The new id ends other clients' runs on it.
func (c *creation) promoteDraft(ctx context.Context, t transaction) error {
	name := c.seed.Board
	if _, isNew, err := t.claimBoard(ctx, name, c.now); err != nil {
		return err
	} else if isNew { // the old board was deleted meanwhile
		if err := t.refuseObstacles(ctx, name, nil); err != nil {
			return err
		}
	}
	whole := c.whole()
	whole["status"] = layout.StatusBuilding
	if err := t.updateBoard(ctx, c.buildingAs, whole); err != nil {
		return err
	}
	if err := t.Exec(ctx, cypher.FenceRaise, params{"board": name, "lanes": 1}); err != nil {
		return err
	}
	// Only a release that can read the draft may go on from here.
	format := max(layout.SecondFormat, layout.Of(c.now).Format())
	condemned := params{"id": c.id, "status": layout.StatusReplacing, "formatVersion": format}
	return c.conclude(ctx, t, condemned)
}

// completeReplacement finishes the replacement of a board, if one is under way.
func (s *Store) completeReplacement(ctx context.Context, name string) error {
	replacing := func(node boardNode) bool { return node.Status() == layout.StatusReplacing }
	// This raises the fence again, should someone have tidied it away.
	err := s.write(ctx, func(t transaction) error {
		if node, err := t.lockBoard(ctx, name); err != nil || !replacing(node) {
			return unlessGone(err)
		}
		return t.commitUnfinished(ctx, name, params{})
	})
	if err != nil {
		return withoutDoubt(err)
	}
	return s.runJob(ctx, name, replacing, func(j *fencedJob) error {
		var draft boardNode
		err := s.write(ctx, func(t transaction) (err error) {
			draft, err = t.findBoard(ctx, name+draftSuffix)
			return unlessGone(err)
		})
		switch {
		case err != nil:
			return err
		case draft["seedGeneration"] == nil:
			return layout.Damaged(name, "it was being replaced, and %q, which was to take its place, is gone", name+draftSuffix)
		case draft.Status() != layout.StatusMoving:
			if _, err := j.deleteCells(ctx); err != nil {
				return err
			}
		}
		names := params{"board": name, "draft": draft.Name()}
		if err := j.untilNoneLeft(ctx, "replacing "+name, cypher.CellsMove, names, draft.Area()); err != nil {
			return err
		}
		return j.finish(ctx, name, func(node boardNode) bool { return !replacing(node) }, func(t transaction) error {
			return t.Exec(ctx, cypher.BoardSucceed, names)
		})
	})
}
