package doctor

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

func (e *Examination) checkBoard(ctx context.Context, board life.Summary) {
	name, check := board.Board, "board "+board.Board
	damage, err := e.Store.Inspect(ctx, name)
	problems := strings.Join(damage.List(), ", ")
	repair := func() error { return e.Store.Repair(ctx, name) }
	_, isProperty := errors.AsType[*layout.PropertyError](err)
	byHand := fmt.Sprintf("correct those cells in Cypher; or save what can be read with 'gol-neo4j export -b %s FILE', "+
		"and only then run 'gol-neo4j delete %[1]s'", name)
	switch {
	case errors.Is(err, neo4j.ErrHalfBuilt):
		e.mend(check, "its build or deletion was interrupted", "removes it", func() error { return e.discard(ctx, name) })
	case errors.Is(err, layout.ErrDamaged) && !isProperty:
		e.add(check, Problem, err.Error(), byHand)
	case errors.Is(err, bolt.ErrLockTimeout) && board.Status != life.StatusReady && board.Status != life.StatusDamaged:
		e.add(check, Note, "another client is still "+board.Status+" it", "")
	case errors.Is(err, life.ErrNoBoard):
		e.add(check, Note, "was deleted during the examination", "")
	case err != nil:
		e.fail(check, err)
	case damage.Whole():
		e.add(check, OK, fmt.Sprintf("whole: %s at generation %d", board.Size(), board.Generation), "")
		e.checkPast(ctx, name)
	case damage.LostCells > 0:
		e.add(
			check,
			Problem,
			problems,
			fmt.Sprintf("nothing shows what their edges were; 'gol-neo4j rewire keep -b %s' accepts the graph as it is", name),
		)
	case !damage.Repairable():
		e.add(check, Problem, problems, byHand)
	case damage.AllCellsMissing:
		e.mend(check, "all of its cells are gone", "builds it again from its seed", repair)
	case damage.HasOwnEdges:
		e.mend(check, problems, "keeps the board's own relationships, with any missing or unreadable cell dead", repair)
	default:
		e.mend(check, problems, "restores the grid, with any missing or unreadable cell dead", repair)
		last := &e.findings[len(e.findings)-1]
		if !e.Repair && damage.ExtraRelationships+damage.MissingRelationships > 0 {
			last.Fix += fmt.Sprintf("; or keep your relationships with 'gol-neo4j rewire keep -b %s'", name)
		}
	}
}

func (e *Examination) discard(ctx context.Context, name string) error {
	if err := e.Store.Discard(ctx, name); err != nil {
		return err
	}
	if _, err := e.Store.Inspect(ctx, name); !errors.Is(err, life.ErrNoBoard) {
		return err
	}
	return nil
}
