package neo4j

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
)

// LooseCells counts the cells that have a coordinate but no board, and gives the
// size of the grid that they reach across.
func (s *Store) LooseCells(ctx context.Context) (count int, reach life.Size, err error) {
	return s.cellsNaming(ctx, nil)
}

func (s *Store) cellsNaming(ctx context.Context, board any) (count int, reach life.Size, err error) {
	rows, err := s.Client.Query(ctx, cypher.CellsLoose, params{"board": board})
	if err != nil {
		return 0, life.Size{}, err
	}
	side := func(last any) int {
		value, _ := last.(float64)
		return int(min(max(0, value), life.MaxSide)) + 1
	}
	return int(rows[0][0].(int64)), life.Size{Width: side(rows[0][1]), Height: side(rows[0][2])}, nil
}

// Adopt makes some cells a board, in one transaction, if they are a whole plane under
// Conway's rule: those that have its name already, or else the loose ones. Their present
// state becomes its seed.
func (s *Store) Adopt(ctx context.Context, name string) (life.Snapshot, error) {
	if err := life.CheckName(name); err != nil {
		return life.Snapshot{}, err
	}
	orphans, err := s.Orphans(ctx)
	if err != nil {
		return life.Snapshot{}, err
	}
	var named any
	if slices.Contains(orphans, name) {
		named = name
	}
	count, size, err := s.cellsNaming(ctx, named)
	switch {
	case err != nil:
		return life.Snapshot{}, err
	case count == 0:
		return life.Snapshot{}, life.Refusef(ErrNotAdoptable, "there is nothing to adopt: no Cell has a point coordinate and no board")
	case count != size.Area():
		return life.Snapshot{}, notAGrid("there are %s where %s has %s", english.Thousands(count), size, english.Thousands(size.Area()))
	}
	if err := size.Check(layout.Limit()); err != nil {
		return life.Snapshot{}, err
	}
	if err := s.EnsureSchema(ctx); err != nil {
		return life.Snapshot{}, err
	}
	board := life.Snapshot{Board: name, Rule: rules.Conway(), Space: spaces.NewGrid(spaces.Plane, size)}
	id := uuid.NewString()
	err = s.write(ctx, func(t transaction) error { return t.adopt(ctx, &board, id, named == nil) })
	return board, err
}

func (t transaction) adopt(ctx context.Context, board *life.Snapshot, id string, areLoose bool) error {
	node, isNew, err := t.claimBoard(ctx, board.Board, *board)
	switch {
	case err != nil:
		return err
	case node.ID() == id: // an earlier attempt's COMMIT landed after all
		return nil
	case !isNew:
		return life.BoardError(board.Board, life.ErrBoardExists)
	}
	if areLoose {
		if err := t.nameLooseCells(ctx, board.Board); err != nil {
			return err
		}
	}
	found, err := layout.Of(*board).Inspect(ctx, t.Tx, node)
	if err != nil {
		return err
	}
	if !found.Whole() {
		return notAGrid("%s", strings.Join(found.List(), ", "))
	}
	board.Cells = found.Cells
	return t.commitBoard(ctx, board.Board, withLastWrite(wholeProperties(*board, *board, id), id, history.Start(*board).LastWrite))
}

func (t transaction) nameLooseCells(ctx context.Context, name string) error {
	if err := t.refuseObstacles(ctx, name, nil); err != nil {
		return err
	}
	err := t.Exec(ctx, cypher.CellsAdopt, params{"board": name})
	if errors.Is(err, bolt.ErrConstraint) {
		return notAGrid("two have the same coordinate")
	}
	return err
}

func notAGrid(format string, args ...any) error {
	return life.Refusef(
		ErrNotAdoptable,
		"the cells that have no board are not a whole grid (%s), so they were left as they are",
		fmt.Sprintf(format, args...),
	)
}
