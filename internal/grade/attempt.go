package grade

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// An effect is what a script did on one board.
type effect struct {
	// failure is the server's objection. If there is one, nothing else is known.
	failure string

	// The rows are those of the last of the results, which is of a statement that has columns.
	results int
	columns []string
	rows    []bolt.Row
	hits    int64
	// Both are those created, less those deleted.
	nodesAdded, relationshipsAdded int
	// changed is set if it wrote anything, and created counts the new nodes.
	changed bool
	created int

	before, after map[any]node
	// These are element ids. The cells are in order of position.
	cells, decoy []any
	// judged is the property that holds a cell's state.
	judged string
	// harm is the first thing that it did besides giving cells other states.
	harm string
	// harmsOthers is set if it changed the second board.
	harmsOthers bool
}

const harmToOthers = "it changes another board too; match only the cells that have {board: $board}"

// attempt runs the script on a board.
func (s *sandbox) attempt(ctx context.Context, board life.Snapshot) (result *effect, err error) {
	board.Board = s.name
	if board.Extent().Area() > largeBoard { // whose time is not held against the boards that follow
		defer func(spent time.Duration) { s.spent = spent }(s.spent)
	}
	err = s.inTransaction(ctx, func() error {
		if err := s.prepare(ctx, board); err != nil {
			return err
		}
		if result, err = s.runOn(ctx, board); err != nil {
			return err
		}
		return s.observe(ctx, board, result)
	})
	objection, failed := errors.AsType[*bolt.StatementError](err)
	switch {
	case failed && s.hiding == hideNothing:
		s.hiding = hideCells
		return s.attempt(ctx, board)
	case failed:
		return &effect{failure: withUsualNames(objection.Message, s.name)}, nil
	case err != nil:
		return nil, err
	case result.harm != "":
		s.close()
	}
	return result, nil
}

// observe reads what a run has done to the graph.
func (s *sandbox) observe(ctx context.Context, board life.Snapshot, e *effect) (err error) {
	var created []any
	if s.isIsolated() {
		if created, err = s.findCreated(ctx); err != nil {
			return err
		}
	}
	e.before, e.cells = s.current, s.cells
	if e.after, err = s.read(ctx, created); err != nil {
		return err
	}
	if s.isIsolated() && len(e.after)-len(e.before) != e.nodesAdded {
		return bolt.ErrTryAgain // another client has added nodes, which are not hidden
	}
	s.current = e.after

	free := []string{"alive"}
	if board.Rule.States() > 2 {
		free = []string{"state", "alive", "wasAlive"}
	}
	e.judged = free[0]
	for _, id := range s.cells {
		e.harm = cmp.Or(e.harm, e.harmTo(id, "a cell", free...))
	}
	for _, id := range s.boardNode {
		e.harm = cmp.Or(e.harm, e.harmTo(id, "the board's own node", "generation"))
		if e.after[id].properties["generation"] != e.before[id].properties["generation"] {
			s.built = nil // so that the next run finds the generation that the model did
		}
	}
	e.harmsOthers = slices.ContainsFunc(s.decoy, func(id any) bool { return e.harmTo(id, "") != "" })
	switch {
	case e.harm != "":
	case e.harmsOthers:
		e.harm = harmToOthers
	case slices.ContainsFunc(s.decoyData, func(id any) bool { return e.harmTo(id, "") != "" }):
		e.harm = harmToData
	case e.nodesAdded > 0:
		e.harm = "it leaves " + english.Count(e.nodesAdded, "new node") + " behind"
	case e.relationshipsAdded > 0:
		e.harm = "it leaves " + english.Count(e.relationshipsAdded, "new relationship") + " behind"
	case e.nodesAdded < 0 || e.relationshipsAdded < 0:
		e.harm = "it deletes what is no part of the board"
	}
	e.decoy = s.decoy
	return nil
}

func (s *sandbox) findCreated(ctx context.Context) (created []any, err error) {
	err = s.tx.Stream(ctx, cypher.CheckFind, nil, func(row bolt.Row) {
		if _, isOwn := s.current[row[0]]; !isOwn {
			created = append(created, row[0])
		}
	})
	return created, err
}

// withNoBoard is what the script does when it finds no cell of its own. One that then fails does nothing.
func (s *sandbox) withNoBoard(ctx context.Context, like life.Snapshot) (result *effect, err error) {
	like.Board = s.name
	s.close() // which is quicker than deleting the last board
	err = s.inTransaction(ctx, func() (err error) {
		if result, err = s.runOn(ctx, like); err == nil && result.changed {
			s.close()
		}
		return err
	})
	if _, failed := errors.AsType[*bolt.StatementError](err); failed {
		return &effect{}, nil
	}
	return result, err
}
