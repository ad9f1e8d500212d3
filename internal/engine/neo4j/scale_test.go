package neo4j_test

import (
	"sync"
	"testing"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/server/localdb"
)

// quickly is for boards on which the naive stepper would take too long.
func quickly(board life.Snapshot, generations int64) life.Snapshot {
	stepper := memory.NewStepper(board)
	stepper.Step(generations)
	board.Cells, board.Generation = stepper.Cells(), board.Generation+generations
	return board
}

// hits profiles the statements of a tick, on a board that holds the gun.
func hits(t *testing.T, server *lifetest.Server, board string) map[cypher.Statement]int64 {
	t.Helper()
	counts := map[cypher.Statement]int64{}
	for _, statement := range []cypher.Statement{cypher.BoardLock, cypher.CellsLive, cypher.TickSparse, cypher.TickDense, cypher.Tick, cypher.ASCII} {
		counts[statement] = server.Hits(t, statement.Text(), "board", board, "birth", []int{3}, "survival", []int{2, 3}, "generations", 1)
	}
	return counts
}

// BenchmarkClassicAgainstTheArticle reports, as article/ours, how many times as fast the baseline is.
func BenchmarkClassicAgainstTheArticle(b *testing.B) {
	server, s := open(b)
	server.Wipe(b)
	board := lifetest.Gun(b, 100)
	lifetest.Create(b, s, board)
	session := server.Session(b)
	timed := func(statement string) time.Duration {
		started := time.Now()
		result, err := session.Run(b.Context(), statement, map[string]any{"board": board.Board, "birth": []int{3}, "survival": []int{2, 3}})
		lifetest.Must(b, err)
		_, err = result.Consume(b.Context())
		lifetest.Must(b, err)
		return time.Since(started)
	}
	for range 50 { // to warm the server
		timed(cypher.Tick.Text())
		timed(lifetest.ArticleTick)
	}
	var ours, article time.Duration
	for b.Loop() {
		ours += timed(cypher.Tick.Text())
		article += timed(lifetest.ArticleTick)
	}
	b.ReportMetric(article.Seconds()/ours.Seconds(), "article/ours")
}

// One test, since the large board is dear to build.
func TestTheLargestBoardOfAuraFree(t *testing.T) {
	lifetest.NeedSoak(t)
	server, s := open(t)
	server.Empty(t)
	small, large := lifetest.Gun(t, 40), lifetest.Gun(t, 316)
	lifetest.Create(t, s, small)
	alone := hits(t, server, small.Board)
	if alone[cypher.TickSparse] > 50*36 || alone[cypher.CellsLive] > 5*36 {
		t.Errorf("36 live cells cost %v", alone)
	}
	ours := server.Hits(t, cypher.Tick.Text(), "board", small.Board, "birth", []int{3}, "survival", []int{2, 3})
	if theirs := server.Hits(t, lifetest.ArticleTick); ours > theirs {
		t.Errorf("the classic tick takes %d hits and the article's %d, so it is no fair baseline", ours, theirs)
	}
	follows := func(t *testing.T, board life.Snapshot) {
		lifetest.Must(t, s.Create(t.Context(), board, true))
		areas := int64(board.Extent().Area()/small.Extent().Area() + 1)
		for statement, got := range hits(t, server, board.Board) {
			most := alone[statement] * 12 / 10
			if statement == cypher.Tick || statement == cypher.TickDense || statement == cypher.ASCII {
				most *= max(1, areas-1)
			}
			if got > most {
				t.Errorf("%s took %d hits on %s, and %d on 40x40 alone", statement, got, board.Extent().Size, alone[statement])
			}
		}
	}
	t.Run("hits follow the population straight after a build", func(t *testing.T) { follows(t, large) })
	t.Run("and beside a much larger board", func(t *testing.T) { follows(t, small) })
	t.Run("and when planned anew on stale statistics", func(t *testing.T) {
		server.Query(t, "CALL db.clearQueryCaches()")
		follows(t, small)
	})

	soup := lifetest.Soup(t, ":P316,316", 0.35)
	soup.Board = large.Board
	lifetest.Must(t, s.Create(t.Context(), soup, true))
	t.Run("and on fresh statistics beside a crowded board", func(t *testing.T) {
		server.Query(t, "CALL db.prepareForReplanning()")
		follows(t, small)
	})
	t.Run("a soup ticks, prints and is deleted within 250 MiB", func(t *testing.T) {
		lifetest.AssertSame(t, lifetest.Advance(t, s.Open(soup.Board), 1), quickly(soup, 1))
		want := quickly(soup, 4)
		lifetest.AssertSame(t, lifetest.Advance(t, s.OpenWith(soup.Board, tick.Dense), 3), want)
		_, text, err := s.Picture(t.Context(), soup.Board)
		lifetest.Must(t, err)
		if text != lifetest.Picture(want.Cells) {
			t.Error("the picture is not the board")
		}
		lifetest.Must(t, s.Delete(t.Context(), soup.Board))
		if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 1601 {
			t.Errorf("%d nodes are left, want the small board's 1,601", nodes)
		}
		server.Empty(t)
	})
}

func TestShortOfMemoryALeanerWayIsFound(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server := lifetest.StartServer(t, func(s *localdb.Server) {
		s.Settings = map[string]string{"db.memory.transaction.max": "6m"}
	})
	sent := map[cypher.Statement]int{}
	var counting sync.Mutex
	s := connect(t, server, neo4j.Options{Hooks: neo4j.Hooks{Sending: func(statement cypher.Statement, _ map[string]any) {
		counting.Lock()
		defer counting.Unlock()
		sent[statement]++
	}}})
	seed := lifetest.Soup(t, ":T120,120", 0.15)
	engine := lifetest.Create(t, s, seed)
	lifetest.AssertSame(t, lifetest.Advance(t, engine, 20), quickly(seed, 20))
	if sent[cypher.TickDense] != 1 || sent[cypher.TickSparse] == 0 || sent[cypher.CellsBuild] <= 5 {
		t.Errorf("want one try of the dense tick, then the sparse one, and a build in smaller batches; sent %v", sent)
	}

	// With nothing leaner to turn to, it gives up rather than retrying.
	assertIs(t, step(t, s.OpenWith(seed.Board, tick.Dense), 1), bolt.ErrOutOfMemory)
	if sent[cypher.TickDense] != 2 {
		t.Errorf("the dense tick was sent %d times", sent[cypher.TickDense])
	}
	lifetest.Must(t, s.Delete(t.Context(), seed.Board))
}
