package neo4j

import (
	"context"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// MissingIndexes names the indexes and constraints that [Store.MendSchema] would create or wait for.
func (s *Store) MissingIndexes(ctx context.Context) ([]string, error) {
	rules, err := s.storedRules(ctx)
	if err != nil {
		return nil, err
	}
	pending, err := s.indexesNotOnline(ctx, requiredIndexes(rules...))
	var names []string
	for _, missing := range pending {
		names = append(names, missing.String())
	}
	return names, err
}

// MendSchema creates the indexes that the stored boards lack.
func (s *Store) MendSchema(ctx context.Context) error {
	rules, err := s.storedRules(ctx)
	if err != nil {
		return err
	}
	return s.EnsureSchema(ctx, rules...)
}

func (s *Store) storedRules(ctx context.Context) (stored []life.Rule, err error) {
	boards, err := s.List(ctx)
	for _, board := range boards {
		if rule, err := rules.Parse(board.Rule); err == nil {
			stored = append(stored, rule)
		} else if board.FormatVersion == layout.LatestFormat {
			stored = append(stored, &rules.Table{Name: board.Rule})
		}
	}
	return stored, err
}

// Orphans lists the names of boards that have cells but no node of their own.
func (s *Store) Orphans(ctx context.Context) ([]string, error) {
	rows, err := s.Client.Query(ctx, cypher.CellsOrphaned, nil)
	var names []string
	for _, row := range rows {
		names = append(names, row[0].(string))
	}
	return names, err
}

// Inspection is the state of a board's graph.
type Inspection struct {
	layout.Damage
	// HasOwnEdges is set if any relationships within the board are right.
	HasOwnEdges bool
}

// Inspect compares a board's graph with the one that set-up would build.
func (s *Store) Inspect(ctx context.Context, name string) (result Inspection, err error) {
	e := s.open(name, tick.Auto)
	err = e.view(ctx, func(t transaction, board life.Snapshot) error {
		found, err := layout.Of(board).Inspect(ctx, t.Tx, e.node)
		result = Inspection{found.Damage, e.node.HasOwnEdges()}
		if err == nil {
			_, err = layout.Of(board).ReadSeed(ctx, t.Tx)
		}
		return err
	})
	return result, err
}

// Repair mends a board whose damage is [layout.Damage.Repairable]. Cells keep their
// state, and missing ones come back dead. A board with no cell left is built
// again from its seed.
func (s *Store) Repair(ctx context.Context, name string) error {
	var seed *life.Snapshot
	err := s.write(ctx, func(t transaction) error {
		node, board, err := s.open(name, tick.Auto).enter(ctx, t)
		if err != nil {
			return err
		}
		found, err := layout.Of(board).Inspect(ctx, t.Tx, node)
		switch {
		case err != nil || found.Whole():
			return err
		case !found.Repairable():
			return layout.Damaged(name, "there is no telling which of its cells are the right ones")
		case found.AllCellsMissing:
			board, err = layout.Of(board).ReadSeed(ctx, t.Tx)
			seed = &board
			return err
		}
		if err := layout.Of(board).Mend(ctx, t.Tx, node, found); err != nil {
			return err
		}
		return t.Commit(ctx)
	})
	if err == nil && seed != nil {
		return s.Create(ctx, *seed, true)
	}
	return err
}
