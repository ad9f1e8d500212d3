package neo4j_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

func TestGraphHasOneRelationshipPerDirectionSeen(t *testing.T) {
	lifetest.NeedSoak(t)
	server, s := open(t)
	for rule, want := range map[string]int{
		":P40,40": 6162, ":P1,1": 0, ":P1,4": 3, ":T5,4": 80, ":T1,1": 8, ":C3,3": 38, "B2/S34H:P3,3": 16, "B1/S1V:T3,3": 18,
	} {
		seed := lifetest.Board(t, rule)
		lifetest.Create(t, s, seed)
		if cells, got := countCells(
			t,
			server,
			seed.Board,
		), countRelationships(
			t,
			server,
			seed.Board,
		); cells != seed.Extent().Area() ||
			got != want {
			t.Errorf("%s has %d cells and %d relationships, want %d and %d", rule, cells, got, seed.Extent().Area(), want)
		}
		assertWhole(t, s, seed.Board)
	}
}

func TestPictureIsDrawnByNeo4j(t *testing.T) {
	_, s := open(t)
	for _, grid := range []string{":P13,7", ":P1,1", ":P1,12"} {
		seed := lifetest.Soup(t, grid, 0.5)
		lifetest.Create(t, s, seed)
		board, text, err := s.Picture(t.Context(), seed.Board)
		lifetest.Must(t, err)
		lifetest.AssertSame(t, board, seed)
		if want := lifetest.Picture(seed.Cells); text != want {
			t.Errorf("got\n%swant\n%s", text, want)
		}
	}
}

func TestEveryStrategyFollowsTheGraphAndLeavesStrangersAlone(t *testing.T) {
	server, s := open(t)
	for _, strategy := range []tick.Strategy{tick.Classic, tick.Sparse, tick.Dense} {
		t.Run(strategy.String(), func(t *testing.T) {
			seed := lifetest.Board(t, ":P5,5", "", "", ".XX.")
			lifetest.Create(t, s, seed)
			server.Query(t, `MATCH (c:Cell {board: $b, coordinate: point({x: 3, y: 2})}) SET c.alive = true`, "b", seed.Board)
			server.Query(
				t,
				`MATCH (:Cell {board: $b, coordinate: point({x: 2, y: 1})})-[r]-(:Cell {coordinate: point({x: 2, y: 2})}) DELETE r`,
				"b",
				seed.Board,
			)
			// With three live neighbours, this stranger would be born if it were ours.
			server.Query(t, `CREATE (dead:Cell {guest: $b, alive: false}) WITH dead
				MATCH (c:Cell {board: $b, alive: true}) CREATE (c)-[:NEIGHBOUR_OF]->(dead)`, "b", seed.Board)

			want := lifetest.Board(t, ":P5,5", "", "", "..X", "..X")
			want.Generation = 1
			lifetest.AssertSame(t, lifetest.Advance(t, s.OpenWith(seed.Board, strategy), 1), want)
			if alive := server.Count(t, `MATCH (c:Cell {guest: $b, alive: true}) RETURN count(c)`, "b", seed.Board); alive != 0 {
				t.Error("a stranger's state changed")
			}
		})
	}
}

func TestReplaceAndDeleteTouchNothingElse(t *testing.T) {
	server, s := open(t)
	ours, other := lifetest.Soup(t, ":P6,6", 0.5), lifetest.Soup(t, ":P6,6", 0.4)
	other.Board = ours.Board + "2"
	lifetest.Create(t, s, ours)
	lifetest.Create(t, s, other)
	server.Query(
		t,
		`CREATE (:Cell {guest: $b, alive: true})-[:NEIGHBOUR_OF]->(:Cell {guest: $b}), (:Chess {guest: $b, board: $b})`,
		"b",
		ours.Board,
	)
	server.Query(t, `MATCH (c:Cell {board: $b, coordinate: point({x: 0, y: 0})}) REMOVE c.alive`, "b", ours.Board)
	server.Query(t, `MATCH (c:Cell {board: $b, coordinate: point({x: 1, y: 0})}) REMOVE c.coordinate`, "b", ours.Board)

	for _, grid := range []string{":P6,6", ":P6,6", ":T4,4"} {
		next := lifetest.Soup(t, grid, 0.2)
		next.Board = ours.Board
		lifetest.Must(t, s.Create(t.Context(), next, true))
		assertWhole(t, s, ours.Board)
	}
	lifetest.Must(t, s.Delete(t.Context(), ours.Board))

	assertIs(t, s.Delete(t.Context(), ours.Board), life.ErrNoBoard)
	if left := countCells(t, server, ours.Board); left != 0 {
		t.Errorf("%d cells are left", left)
	}
	if guests := server.Count(t, `MATCH (n {guest: $b}) RETURN count(n) + sum(COUNT { (n)-->() })`, "b", ours.Board); guests != 4 {
		t.Errorf("%d of the stranger's 3 nodes and 1 relationship are left", guests)
	}
	lifetest.AssertSame(t, lifetest.Read(t, s.Open(other.Board)), other)
	assertWhole(t, s, other.Board)
}

func TestReplacingTheSameShapeIsOneTransaction(t *testing.T) {
	server, s := open(t)
	seed, next := lifetest.Soup(t, ":T9,9", 0.5), lifetest.Soup(t, "B36/S23:T9,9", 0.2)
	next.Board = seed.Board
	lifetest.Create(t, s, seed)
	var commits atomic.Int32
	proxy := lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
		if r.IsCommit() {
			commits.Add(1)
		}
		return lifetest.Pass
	})
	lifetest.Must(t, connect(t, server, neo4j.Options{URI: proxy.URI}).Create(t.Context(), next, true))
	lifetest.AssertSame(t, lifetest.Read(t, s.Open(seed.Board)), next)
	if commits.Load() != 1 {
		t.Errorf("it took %d commits", commits.Load())
	}
}

func TestAnotherFormatIsListedAndOtherwiseRefused(t *testing.T) {
	server, s := open(t)
	seed := lifetest.Soup(t, ":P4,4", 0.5)
	engine := lifetest.Create(t, s, seed)
	server.Query(t, `MATCH (b:LifeBoard {name: $b}) SET b.formatVersion = 99`, "b", seed.Board)

	assertIs(t, step(t, engine, 1), neo4j.ErrFormatVersion)
	assertIs(t, s.Create(t.Context(), seed, true), neo4j.ErrFormatVersion)
	assertIs(t, s.Delete(t.Context(), seed.Board), neo4j.ErrFormatVersion)
	assertIs(t, s.Repair(t.Context(), seed.Board), neo4j.ErrFormatVersion)
	boards, err := s.List(t.Context())
	lifetest.Must(t, err)
	if !slices.ContainsFunc(boards, func(b life.Summary) bool { return b.Board == seed.Board && b.FormatVersion == 99 }) {
		t.Errorf("it is not listed in %v", boards)
	}
	server.Query(t, `MATCH (b:LifeBoard {name: $b}) SET b.formatVersion = 1`, "b", seed.Board)
	lifetest.AssertSame(t, lifetest.Read(t, engine), seed)
}

// The statement is what format 1 stores, written out, so that no later release can drift from it.
func TestFormat1StillOpens(t *testing.T) {
	server, s := open(t)
	seed := lifetest.Board(t, "B1/S:P3,1", "X")
	seed.Generation = 5
	server.Query(t, `CREATE (:LifeBoard {name: $b, id: 'x', formatVersion: 1, status: 'ready', width: 3, height: 1, rule: 'B1/S',
			topology: 'P3,1', generation: 6, seed: [0], seedGeneration: 5, watchEdge: false, seedWatchEdge: false, revision: 1, receipts: ['y/1']}),
		(:Cell {board: $b, coordinate: point({x: 0, y: 0}), alive: false})-[:NEIGHBOUR_OF]->
		(:Cell {board: $b, coordinate: point({x: 1, y: 0}), alive: true})-[:NEIGHBOUR_OF]->
		(:Cell {board: $b, coordinate: point({x: 2, y: 0}), alive: false})`, "b", seed.Board)
	assertWhole(t, s, seed.Board)
	engine := s.Open(seed.Board)
	lifetest.AssertSame(t, lifetest.Advance(t, engine, 1), lifetest.Naive(seed, 2))
	lifetest.AssertSame(t, lifetest.Reset(t, engine), seed)
}

func TestCellsWhoseBoardNodeIsGoneAreClearedOnlyByDelete(t *testing.T) {
	server, s := open(t)
	seed := lifetest.Soup(t, ":P4,4", 0.5)
	lifetest.Create(t, s, seed)
	server.Query(t, `MATCH (b:LifeBoard {name: $b}) DELETE b`, "b", seed.Board)

	assertIs(t, s.Create(t.Context(), seed, true), neo4j.ErrOrphans)
	orphans, err := s.Orphans(t.Context())
	lifetest.Must(t, err)
	if !slices.Contains(orphans, seed.Board) || countCells(t, server, seed.Board) != 16 {
		t.Fatalf("the cells are not listed in %v, or not all there", orphans)
	}
	lifetest.Must(t, s.Delete(t.Context(), seed.Board))
	lifetest.AssertSame(t, lifetest.Read(t, lifetest.Create(t, s, seed)), seed)
}

func TestAnInterruptedBuildIsNeverTakenForWhole(t *testing.T) {
	server, s := open(t)
	seed := lifetest.Soup(t, ":P30,30", 0.3)
	ctx, cancel := context.WithCancel(t.Context())
	builder := connect(t, server, neo4j.Options{Hooks: neo4j.Hooks{Sending: func(statement cypher.Statement, _ map[string]any) {
		if statement == cypher.CellsBuild {
			cancel()
		}
	}}})
	assertIs(t, builder.Create(ctx, seed, false), context.Canceled)
	if _, err := s.Open(seed.Board).Snapshot(t.Context()); !errors.Is(err, life.ErrNoBoard) {
		assertIs(t, err, neo4j.ErrHalfBuilt)
	}
	lifetest.AssertSame(t, lifetest.Read(t, lifetest.Create(t, s, seed)), seed)
	assertWhole(t, s, seed.Board)
}

func TestQuota(t *testing.T) {
	server := shared.Get(t)
	server.Empty(t)
	var notices []string
	s := connect(t, server, neo4j.Options{
		Quota: &neo4j.Quota{Name: "Tiny", Nodes: 1000, Relationships: 400},
		Hooks: neo4j.Hooks{Notice: func(message string) {
			if strings.Contains(message, "Tiny") {
				notices = append(notices, message)
			}
		}},
	})
	kept, replaced := lifetest.Soup(t, ":P5,5", 0.5), lifetest.Soup(t, ":P9,9", 0.5) // 72 and 272 relationships
	lifetest.Create(t, s, kept)
	lifetest.Create(t, s, replaced)

	larger := lifetest.Board(t, ":P10,10") // 342
	larger.Board = replaced.Board
	err := s.Create(t.Context(), larger, true)
	assertIs(t, err, life.ErrInvalid)
	if !strings.Contains(err.Error(), "127 nodes and 414 relationships") || !strings.Contains(err.Error(), "fits is 9x9") {
		t.Errorf("got %v", err)
	}
	lifetest.AssertSame(t, lifetest.Read(t, s.Open(replaced.Board)), replaced)

	// So is one that fits only in place of the old.
	smaller := named(replaced.Board, lifetest.Soup(t, ":T6,6", 0.5)) // 144
	assertIs(t, s.Create(t.Context(), smaller, true), neo4j.ErrNoRoom)
	lifetest.AssertSame(t, lifetest.Read(t, s.Open(replaced.Board)), replaced)

	// With nothing to lose, the server gets to decide.
	lifetest.Create(t, s, lifetest.Board(t, ":P10,10"))
	if len(notices) != 1 || !strings.Contains(notices[0], "fits is 4x4") {
		t.Errorf("got notices %q", notices)
	}
}

func TestAuraFreeHolds316x316(t *testing.T) {
	server := shared.Get(t)
	server.Empty(t)
	small := lifetest.Board(t, ":P2,2")
	s := connect(t, server, neo4j.Options{Quota: neo4j.AuraFree()})
	lifetest.Create(t, s, small)
	tooLarge := lifetest.Board(t, ":P317,317")
	tooLarge.Board = small.Board
	if err := s.Create(t.Context(), tooLarge, true); !strings.Contains(fmt.Sprint(err), "fits is 316x316") {
		t.Errorf("got %v", err)
	}
}
