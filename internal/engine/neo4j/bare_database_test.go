package neo4j_test

import (
	"errors"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
)

// These tests drop the indexes, which empties the server's cache of plans. The name of
// their file makes them run first, while there are none to lose.

func TestARefusedBuildRemovesItself(t *testing.T) {
	lifetest.NeedSoak(t)
	server, s := open(t)
	server.Wipe(t)
	// The second batch of cells will break this stranger's constraint.
	server.Query(t, `CREATE CONSTRAINT guest FOR (c:Cell) REQUIRE c.coordinate IS UNIQUE`)
	server.Query(t, `CREATE (:Cell {coordinate: point({x: 79, y: 79})})`)
	defer server.Wipe(t)

	err := s.Create(t.Context(), lifetest.Board(t, ":P80,80"), false)
	if err == nil || !strings.Contains(err.Error(), "the partly built board was removed") {
		t.Fatalf("got %v", err)
	}
	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 1 {
		t.Errorf("%d nodes are stored, want only the stranger", nodes)
	}
}

func TestRacingBuildersMakeOneBoard(t *testing.T) {
	server, s := open(t)
	for range lifetest.Rounds(1, 2) {
		server.Wipe(t) // so that they race for the indexes too
		seed := lifetest.Soup(t, ":P20,20", 0.4)
		var builders errgroup.Group
		var winners atomic.Int32
		for range 5 {
			builder := connect(t, server, neo4j.Options{})
			builders.Go(func() error {
				err := builder.Create(t.Context(), seed, false)
				if err == nil {
					winners.Add(1)
				} else if !errors.Is(err, life.ErrBoardExists) {
					return err
				}
				return step(t, builder.Open(seed.Board), 1)
			})
		}
		lifetest.Must(t, builders.Wait())
		if winners.Load() != 1 {
			t.Fatalf("%d builders think that they made the board", winners.Load())
		}
		assertWhole(t, s, seed.Board)
		lifetest.AssertSame(t, lifetest.Read(t, s.Open(seed.Board)), lifetest.Naive(seed, 5))
	}
}

// Every first board finds indexes that were sampled when empty. A scan and a seek
// then both look free, and a hint without SEEK leaves the choice to chance.
func TestEveryStatementIsValidAndScansNoCellsOnAnEmptyDatabasesStatistics(t *testing.T) {
	server, s := open(t)
	server.Wipe(t)
	lifetest.Must(t, s.EnsureSchema(t.Context(), rules.WireWorld{}))
	server.Query(t, cypher.SchemaSpanOpen.Text())
	server.Query(t, "CALL db.prepareForReplanning()")
	server.Query(t, cypher.SetupCells.Text(), "board", "first", "width", 5, "first", 0, "last", 24)
	server.Query(t, "CALL db.clearQueryCaches()")
	seek, scan := regexp.MustCompile(`IndexSeek.*:(Cell|LifeSpan)\(`), regexp.MustCompile(`IndexScan.*:(Cell|LifeSpan)\(`)
	for _, statement := range statements(t) {
		hints := strings.Count(statement.Code(), "USING INDEX")
		plan := server.Plan(t, statement.Text(), "limit", 1, "board", "first") // which also shows that it is valid
		if hints == 0 {
			continue
		}
		if strings.Count(statement.Code(), "USING INDEX SEEK") != hints {
			t.Errorf("%s has a hint that allows a scan", statement)
		}
		if scan.MatchString(plan) || !seek.MatchString(plan) {
			t.Errorf("%s is planned as\n%s", statement, plan)
		}
	}
}

// Creating an index empties the cache too, so the later tests are given all of them now.
func TestEveryIndexComesOnline(t *testing.T) {
	lifetest.NeedSoak(t)
	server, s := open(t)
	lifetest.Must(t, s.EnsureSchema(t.Context(), rules.WireWorld{}))
	seed := lifetest.Board(t, ":P2,2")
	lifetest.Create(t, s, seed)
	_, _, err := s.Record(t.Context(), seed.Board, true)
	lifetest.Must(t, err)
	if online := len(server.Query(t, "SHOW RANGE INDEXES YIELD state WHERE state = 'ONLINE'")); online != 5 {
		t.Errorf("%d indexes are online", online)
	}
}
