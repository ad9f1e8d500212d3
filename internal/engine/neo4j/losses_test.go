package neo4j_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/view/bloom"
)

func TestAStrangerThatNamesABoardIsNeverTouched(t *testing.T) {
	t.Parallel()
	server, s := open(t)
	for _, properties := range []string{"coordinate: 'e4'", "alive: true", "coordinate: point({latitude: 1, longitude: 1}), alive: false", "coordinate: point({x: 90, y: 0})"} {
		seed := lifetest.Soup(t, ":P4,4", 0.5)
		arrive := func() { server.Query(t, "CREATE (:Cell {board: $b, guest: true, "+properties+"})", "b", seed.Board) }
		assertKept := func() {
			t.Helper()
			if kept := server.Count(t, "MATCH (c:Cell {board: $b, guest: true}) DELETE c RETURN count(*)", "b", seed.Board); kept != 1 {
				t.Fatalf("the stranger with %s is gone", properties)
			}
		}
		arrive()
		assertIs(t, s.Create(t.Context(), seed, true), neo4j.ErrStrangers)
		assertIs(t, s.Delete(t.Context(), seed.Board), life.ErrNoBoard)
		assertKept()

		lifetest.Create(t, s, seed)
		arrive()
		assertIs(t, s.Create(t.Context(), named(seed.Board, lifetest.Board(t, ":P3,3")), true), neo4j.ErrStrangers)
		assertIs(t, s.Repair(t.Context(), seed.Board), layout.ErrDamaged)
		lifetest.Must(t, s.Delete(t.Context(), seed.Board))
		assertKept()
		assertNothingLeft(t, server, seed.Board)
	}
}

func TestAJobThatHasLostItsLockWritesNoMore(t *testing.T) {
	t.Parallel()
	server, direct := open(t)
	for statement, job := range map[cypher.Statement]func(*neo4j.Store, life.Snapshot) error{
		cypher.CellsBuild: func(s *neo4j.Store, seed life.Snapshot) error { return s.Create(t.Context(), seed, false) },
		cypher.Delete: func(s *neo4j.Store, seed life.Snapshot) error {
			lifetest.Create(t, direct, seed)
			return s.Delete(t.Context(), seed.Board)
		},
	} {
		seed := lifetest.Soup(t, ":P9,9", 0.5)
		rival := named(seed.Board, lifetest.Soup(t, ":P4,4", 0.3))
		// The batch with the statement is lost, and the rival takes over before it is sent again.
		var lost, overtaken atomic.Bool
		var proxy *lifetest.Proxy
		proxy = lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
			if r.Has(statement.Text()) && !lost.Swap(true) {
				proxy.CutAll()
				return lifetest.CutBefore
			}
			if lost.Load() && !overtaken.Swap(true) {
				if err := direct.Create(t.Context(), rival, false); err != nil {
					t.Error(err)
				}
			}
			return lifetest.Pass
		})
		assertIs(t, job(connect(t, server, neo4j.Options{URI: proxy.URI}), seed), life.ErrBoardReplaced)
		lifetest.AssertSame(t, lifetest.Read(t, direct.Open(seed.Board)), rival)
		assertWhole(t, direct, seed.Board)
	}
}

func TestAReplacementLeavesOneWholeBoardWhereverItIsKilled(t *testing.T) {
	t.Parallel()
	server, direct := open(t)
	outcomes := map[string]int{}
	for last, reached := int32(0), true; reached; last++ {
		old := lifetest.Soup(t, ":P4,4", 0.5)
		next := named(old.Board, lifetest.Soup(t, ":T5,3", 0.4))
		lifetest.Create(t, direct, old)
		// Nothing gets through after so many COMMITs, as if the client had been killed.
		var commits atomic.Int32
		ctx, kill := context.WithCancel(t.Context())
		var proxy *lifetest.Proxy
		proxy = lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
			if r.IsCommit() && commits.Add(1) > last || ctx.Err() != nil {
				kill()
				proxy.CutAll()
				return r.Refuse("Neo.ClientError.Security.Unauthorized")
			}
			return lifetest.Pass
		})
		reached = connect(t, server, neo4j.Options{URI: proxy.URI}).Create(ctx, next, true) != nil
		kill()

		found := lifetest.Read(t, direct.Open(old.Board))
		outcomes[found.Space.String()]++
		lifetest.AssertSame(t, found, map[bool]life.Snapshot{true: old, false: next}[found.Space == old.Space])
		assertWhole(t, direct, old.Board)
		lifetest.Must(t, direct.Delete(t.Context(), old.Board))
		assertNothingLeft(t, server, old.Board)
	}
	if outcomes["P4,4"] < 4 || outcomes["T5,3"] < 4 {
		t.Errorf("the boards that were left: %v", outcomes)
	}
}

func TestAnInterruptedReplacementKeepsTheOldBoardInUse(t *testing.T) {
	t.Parallel()
	server, direct := open(t)
	old := lifetest.Soup(t, ":P6,6", 0.5)
	engine := lifetest.Create(t, direct, old)
	ctx, cancel := context.WithCancel(t.Context())
	err := before(t, server, cypher.CellsBuild, func() {
		lifetest.Must(t, step(t, engine, 1))
		cancel()
	}).Create(ctx, named(old.Board, lifetest.Soup(t, ":T5,3", 0.4)), true)
	if assertIs(t, err, context.Canceled); !strings.Contains(err.Error(), "was kept") {
		t.Errorf("got %v", err)
	}
	lifetest.AssertSame(t, lifetest.Advance(t, engine, 1), lifetest.Naive(old, 2))
}

func TestEveryTickAgreesOnADamagedGraph(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server, s := open(t)
	const at = `MATCH (c:Cell {board: $b, coordinate: point({x: 1, y: 1})}), (d:Cell {board: $b, coordinate: point({x: 2, y: 2})}) `
	for harm, refusal := range map[string]string{
		`CREATE (c)-[:NEIGHBOUR_OF]->(:Cell {alive: true})`:             "",
		`CREATE (c)-[:NEIGHBOUR_OF]->(:Cell {board: 'x', alive: true})`: "",
		`CREATE (c)-[:NEIGHBOUR_OF]->(:Guest {board: $b, alive: true})`: "",
		`CREATE (c)-[:NEIGHBOUR_OF]->(d), (d)-[:NEIGHBOUR_OF]->(d)`:     "",
		`REMOVE d:Cell`:  "",
		`REMOVE d.alive`: "has lost its property alive",
		`MATCH (e:Cell {board: $b, coordinate: point({x: 2, y: 1})}) REMOVE e.alive`: "the cell at [2,1] has lost",
		`MATCH (e:Cell {board: $b, coordinate: point({x: 2, y: 1})}) REMOVE e:Cell`:  "",
		`SET c.alive = 'true'`:                    `in the cell at [1,1], alive is the text "true"`,
		`SET c.alive = 1`:                         `in the cell at [1,1], alive is 1`,
		`SET c.alive = [true]`:                    `in the cell at [1,1], alive is [true]`,
		`SET d.coordinate = point({x: 70, y: 2})`: `[70,2], which is not on the board`,
	} {
		results := map[string]bool{}
		for _, way := range []string{"classic", "sparse", "dense", "Bloom"} {
			seed := lifetest.Board(t, ":P5,5", "", "", ".XXX")
			lifetest.Create(t, s, seed)
			server.Query(t, at+harm, "b", seed.Board)
			if strategy, isBloom := tick.ParseStrategy(way); isBloom != nil && refusal == "" {
				server.Query(t, bloom.Phrases(seed)[1].Cypher)
			} else if isBloom != nil {
				server.Refuses(t, bloom.Phrases(seed)[1].Cypher, "Tick did nothing")
			} else if err := step(t, s.OpenWith(seed.Board, strategy), 1); (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
				t.Errorf("%s, %s: got %v, want %q", harm, way, err, refusal)
			}
			results[fmt.Sprint(server.Query(t, `MATCH (b:LifeBoard {name: $b}), (n {board: $b}) WHERE n.alive <> false
				RETURN b.generation, n.coordinate.x AS x, n.coordinate.y AS y, n.alive ORDER BY x, y`, "b", seed.Board))] = true
		}
		if len(results) != 1 {
			t.Errorf("%s: the results differ: %v", harm, results)
		}
	}
}

func TestAPictureIsRightOrRefused(t *testing.T) {
	t.Parallel()
	server, s := open(t)
	for _, place := range []string{"point({x: 7, y: 1})", "point({x: -1, y: 1})", "point({x: 3.5, y: 1})", "point({x: 0, y: 9})", "'here'", "null"} {
		seed := lifetest.Board(t, ":P5,5", "", "..X")
		lifetest.Create(t, s, seed)
		server.Query(t, "MATCH (c:Cell {board: $b, coordinate: point({x: 0, y: 1})}) SET c.coordinate = "+place, "b", seed.Board)
		if _, text, err := s.Picture(t.Context(), seed.Board); !errors.Is(err, layout.ErrDamaged) && text != lifetest.Picture(seed.Cells) {
			t.Errorf("with a cell at %s: got %v and\n%s", place, err, text)
		}
	}
}
