package neo4j_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/localdb"
)

// The cap is of the order of Aura Free's, so every test here also shows that its work fits.
var shared = lifetest.Shared{Settings: map[string]string{"dbms.memory.transaction.total.max": "250m"}}

func TestMain(m *testing.M) {
	defer shared.Close()
	m.Run()
}

func connect(tb testing.TB, server *lifetest.Server, options neo4j.Options) *neo4j.Store {
	tb.Helper()
	if options.URI == "" {
		options.URI = server.URI
	}
	if options.Timeout == 0 {
		options.Timeout = 3 * time.Minute // other packages' servers compete for the processor
	}
	options.Username, options.Password = localdb.Username, server.Password
	options.Reference = memory.NewStepper
	s, err := neo4j.New(options)
	lifetest.Must(tb, err)
	tb.Cleanup(s.Close)
	return s
}

func open(tb testing.TB) (*lifetest.Server, *neo4j.Store) {
	tb.Helper()
	server := shared.Get(tb)
	return server, connect(tb, server, neo4j.Options{})
}

func assertIs(tb testing.TB, err, want error) {
	tb.Helper()
	if !errors.Is(err, want) {
		tb.Fatalf("got error %v, want %v", err, want)
	}
}

func step(tb testing.TB, engine life.Engine, n int64) error {
	return engine.Update(tb.Context(), func(tx life.Tx, _ life.Snapshot) error {
		_, err := tx.Step(tb.Context(), n, life.Replay{})
		return err
	})
}

func countCells(tb testing.TB, server *lifetest.Server, board string) int {
	tb.Helper()
	return server.Count(tb, "MATCH (c:Cell {board: $board}) RETURN count(c)", "board", board)
}

func countRelationships(tb testing.TB, server *lifetest.Server, board string) int {
	tb.Helper()
	return server.Count(tb, "MATCH (:Cell {board: $board})-[r:NEIGHBOUR_OF]->() RETURN count(r)", "board", board)
}

func assertWhole(tb testing.TB, s *neo4j.Store, board string) {
	tb.Helper()
	damage, err := s.Inspect(tb.Context(), board)
	lifetest.Must(tb, err)
	if !damage.Whole() {
		tb.Fatalf("board is damaged: %v", damage.List())
	}
}

// through connects by way of a faulty network.
func through(tb testing.TB, server *lifetest.Server, decide func(lifetest.Request) lifetest.Fault) *neo4j.Store {
	tb.Helper()
	return connect(tb, server, neo4j.Options{URI: lifetest.StartProxy(tb, server, 0, decide).URI})
}

// before returns a store that calls interfere just before it first sends a statement.
func before(tb testing.TB, server *lifetest.Server, statement cypher.Statement, interfere func()) *neo4j.Store {
	tb.Helper()
	interfere = sync.OnceFunc(interfere)
	return connect(tb, server, neo4j.Options{Hooks: neo4j.Hooks{Sending: func(sent cypher.Statement, _ map[string]any) {
		if sent == statement {
			interfere()
		}
	}}})
}

func named(name string, board life.Snapshot) life.Snapshot {
	board.Board = name
	return board
}

func assertNothingLeft(tb testing.TB, server *lifetest.Server, board string) {
	tb.Helper()
	if left := server.Query(
		tb,
		"MATCH (n) WHERE n.board STARTS WITH $b OR n.name STARTS WITH $b RETURN labels(n) LIMIT 5",
		"b",
		board,
	); len(
		left,
	) > 0 {
		tb.Fatalf("these are left: %v", left)
	}
}
