package lifetest

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/internal/server/localdb"
)

// Session opens a plain driver session, as another program would.
func (s *Server) Session(tb testing.TB) neo4j.SessionWithContext {
	tb.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.driver == nil {
		var err error
		s.driver, err = connect(s.URI, localdb.Username, s.Password)
		Must(tb, err)
	}
	session := s.driver.NewSession(context.Background(), neo4j.SessionConfig{})
	tb.Cleanup(func() { _ = session.Close(context.Background()) })
	return session
}

func (s *Server) hangUp() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.driver != nil {
		_ = s.driver.Close(context.Background())
		s.driver = nil
	}
}

// Query runs a statement as someone at Neo4j Browser would. Parameters come as name, value pairs.
func (s *Server) Query(tb testing.TB, statement string, params ...any) (rows [][]any) {
	tb.Helper()
	rows, _ = s.run(tb, statement, params)
	return rows
}

// Refuses runs a statement that must fail with these words.
func (s *Server) Refuses(tb testing.TB, statement, words string, params ...any) {
	tb.Helper()
	if _, _, err := s.try(tb, statement, params); !strings.Contains(fmt.Sprint(err), words) {
		tb.Errorf("got %v, want a failure that says %q", err, words)
	}
}

func (s *Server) run(tb testing.TB, statement string, pairs []any) ([][]any, neo4j.ResultSummary) {
	tb.Helper()
	rows, summary, err := s.try(tb, statement, pairs)
	Must(tb, err)
	return rows, summary
}

func (s *Server) try(tb testing.TB, statement string, pairs []any) (rows [][]any, summary neo4j.ResultSummary, err error) {
	params := map[string]any{}
	for i := 0; i < len(pairs); i += 2 {
		params[fmt.Sprint(pairs[i])] = pairs[i+1]
	}
	ctx, session := context.Background(), s.Session(tb)
	defer session.Close(ctx)
	result, err := session.Run(ctx, statement, params)
	if err != nil {
		return nil, nil, err
	}
	for result.Next(ctx) {
		rows = append(rows, result.Record().Values)
	}
	summary, err = result.Consume(ctx)
	return rows, summary, err
}

// Count runs a statement that returns one number.
func (s *Server) Count(tb testing.TB, statement string, params ...any) int {
	tb.Helper()
	return int(s.Query(tb, statement, params...)[0][0].(int64))
}

// Hits runs a statement under PROFILE and adds up its database hits. The plan
// goes to the test's log, to explain a failure.
func (s *Server) Hits(tb testing.TB, statement string, params ...any) int64 {
	tb.Helper()
	_, summary := s.run(tb, "PROFILE "+statement, params)
	var hits int64
	var operators strings.Builder
	for plans := []neo4j.ProfiledPlan{summary.Profile()}; len(plans) > 0; plans = append(plans[1:], plans[0].Children()...) {
		hits += plans[0].DbHits()
		if plans[0].DbHits() > 0 {
			fmt.Fprintf(&operators, "\n%8d %s %v", plans[0].DbHits(), plans[0].Operator(), plans[0].Arguments()["Details"])
		}
	}
	title, _, _ := strings.Cut(statement, "\n")
	tb.Log(title, operators.String())
	return hits
}

// Plan returns a statement's plan as the server draws it, without running it.
// The driver's own tree repeats one child of a fork in place of the other.
func (s *Server) Plan(tb testing.TB, statement string, params ...any) string {
	tb.Helper()
	_, summary := s.run(tb, "EXPLAIN "+statement, params)
	drawing, _ := summary.Plan().Arguments()["string-representation"].(string)
	return drawing
}

// HoldLock locks a board, as a stuck client would, until release is called or the test ends.
func (s *Server) HoldLock(tb testing.TB, board string) (release func()) {
	tb.Helper()
	ctx := context.Background()
	tx, err := s.Session(tb).BeginTransaction(ctx)
	Must(tb, err)
	result, err := tx.Run(ctx, "MATCH (b:LifeBoard {name: $board}) SET b.held = true", map[string]any{"board": board})
	Must(tb, err)
	_, err = result.Consume(ctx)
	Must(tb, err)
	return func() { Must(tb, tx.Rollback(ctx)) }
}

// Empty deletes every node, and keeps the indexes.
func (s *Server) Empty(tb testing.TB) {
	tb.Helper()
	s.Query(tb, "MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS")
}

// Wipe leaves the database as it was when new.
func (s *Server) Wipe(tb testing.TB) {
	tb.Helper()
	s.Empty(tb)
	for _, row := range s.Query(tb, "SHOW CONSTRAINTS YIELD name") {
		s.Query(tb, fmt.Sprintf("DROP CONSTRAINT `%s`", row[0]))
	}
	for _, row := range s.Query(tb, "SHOW RANGE INDEXES YIELD name") {
		s.Query(tb, fmt.Sprintf("DROP INDEX `%s`", row[0]))
	}
}
