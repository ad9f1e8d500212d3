package neo4j

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/wait"
)

type index struct {
	label      string
	properties []any
	unique     bool
	create     cypher.Statement
}

func (i index) String() string {
	kind := "index"
	if i.unique {
		kind = "uniqueness constraint"
	}
	return fmt.Sprintf("%s on %s%v", kind, i.label, i.properties)
}

func requiredIndexes(rules ...life.Rule) []index {
	required := []index{
		{"LifeBoard", []any{"name"}, true, cypher.SchemaBoardName},
		{"Cell", []any{"board", "coordinate"}, true, cypher.SchemaCellCoordinate},
		{"Cell", []any{"board", "alive"}, false, cypher.SchemaCellAlive},
	}
	if slices.ContainsFunc(rules, tick.HasStates) {
		return append(required, index{"Cell", []any{"board", "state"}, false, cypher.SchemaCellState})
	}
	return required
}

// indexesNotOnline lists the required indexes that are missing, failed or still being filled.
func (s *Store) indexesNotOnline(ctx context.Context, required []index) ([]index, error) {
	rows, err := s.Client.Query(ctx, cypher.SchemaList, nil)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Clone(required), func(want index) bool {
		return slices.ContainsFunc(rows, func(row []any) bool {
			properties, _ := row[1].([]any)
			return row[0] == want.label && slices.Equal(properties, want.properties) &&
				(row[2] == true || !want.unique) && row[3] == "ONLINE"
		})
	}), nil
}

// EnsureSchema creates the indexes and constraints that are missing for boards of these rules, and waits for them.
func (s *Store) EnsureSchema(ctx context.Context, rules ...life.Rule) error {
	return s.ensureIndexes(ctx, requiredIndexes(rules...))
}

func (s *Store) ensureIndexes(ctx context.Context, required []index) error {
	for giveUp := time.Now().Add(s.Client.Timeout()); ; {
		pending, err := s.indexesNotOnline(ctx, required)
		if err != nil || len(pending) == 0 {
			return err
		}
		if time.Now().After(giveUp) {
			return fmt.Errorf("the %v is not online after %s; SHOW INDEXES tells why", pending[0], s.Client.Timeout())
		}
		for _, missing := range pending {
			err := s.write(ctx, func(t transaction) error {
				if err := t.Exec(ctx, missing.create, nil); err != nil {
					return err
				}
				return t.Commit(ctx)
			})
			if errors.Is(err, bolt.ErrForbidden) && s.Client.CheckWritable(ctx) == nil {
				return newSchemaForbiddenError(pending)
			}
			if err != nil {
				return fmt.Errorf("creating the %v: %w", missing, withoutDoubt(err))
			}
		}
		if err := wait.Sleep(ctx, 50*time.Millisecond); err != nil {
			return err
		}
	}
}

// SchemaForbiddenError means that a user may write, but not create the indexes that a board needs.
type SchemaForbiddenError struct {
	// Statements create them, each on one line.
	Statements []string
}

func newSchemaForbiddenError(missing []index) error {
	forbidden := &SchemaForbiddenError{}
	for _, index := range missing {
		forbidden.Statements = append(forbidden.Statements, strings.ReplaceAll(index.create.Code(), "\n", " ")+";")
	}
	return forbidden
}

func (*SchemaForbiddenError) Error() string {
	return "this user may write, but may not create the constraints and indexes that a board needs"
}
