package neo4j_test

import (
	"errors"
	"testing"

	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/sim"
)

func TestDamageIsCountedAndRepaired(t *testing.T) {
	server, s := open(t)
	const at = `MATCH (c:Cell {board: $b, coordinate: point({x: 0, y: 0})}), (d:Cell {board: $b, coordinate: point({x: 1, y: 0})}) `
	for harm, want := range map[string]layout.Damage{
		at + `DETACH DELETE c`:                      {MissingCells: 1},
		at + `SET c.alive = 'yes' REMOVE d.alive`:   {BadStates: 2},
		at + `MATCH (c)-[r]-(d) DELETE r`:           {MissingRelationships: 1},
		at + `CREATE (d)-[:NEIGHBOUR_OF]->(c)`:      {ExtraRelationships: 1},
		at + `CREATE (c)-[:NEIGHBOUR_OF]->(c)`:      {ExtraRelationships: 1},
		at + `CREATE (c)-[:NEIGHBOUR_OF]->(:Guest)`: {ForeignRelationships: 1},

		`MATCH (c:Cell {board: $b}) DETACH DELETE c`:                                 {MissingCells: 25, AllCellsMissing: true},
		`CREATE (:Cell {board: $b, coordinate: point({x: 9, y: 9}), alive: true})`:   {StrayCells: 1},
		`CREATE (:Cell {board: $b, coordinate: point({x: 0.5, y: 0}), alive: true})`: {StrayCells: 1},
		`CREATE (:Cell {board: $b, coordinate: 'here', alive: false})`:               {StrayCells: 1},
	} {
		t.Run(harm, func(t *testing.T) {
			seed := lifetest.Board(t, ":C5,5", "", "", ".XXX")
			lifetest.Create(t, s, seed)
			server.Query(t, harm, "b", seed.Board)
			got, err := s.Inspect(t.Context(), seed.Board)
			lifetest.Must(t, err)
			if got.Damage != want {
				t.Fatalf("got %+v, want %+v", got, want)
			}
			if _, _, err := s.Picture(t.Context(), seed.Board); err != nil {
				assertIs(t, err, layout.ErrDamaged)
			}
			if !want.Repairable() {
				assertIs(t, s.Repair(t.Context(), seed.Board), layout.ErrDamaged)
				return
			}
			lifetest.Must(t, s.Repair(t.Context(), seed.Board))
			assertWhole(t, s, seed.Board)
			lifetest.AssertSame(t, lifetest.Advance(t, s.Open(seed.Board), 3), lifetest.Naive(seed, 3))
		})
	}
}

func TestADamagedBoardNodeIsAnErrorAndCanBeReplaced(t *testing.T) {
	server, s := open(t)
	for _, harm := range []string{
		"SET b.rule = 7", "SET b.topology = 'P99999999,99999999'", "SET b.width = -1", "SET b.generation = 'x'",
		"REMOVE b.height", "SET b.seed = [999]", "SET b.seed = 'x'", "REMOVE b.seedGeneration",
	} {
		seed := lifetest.Soup(t, ":P4,4", 0.5)
		engine := lifetest.Create(t, s, seed)
		server.Query(t, "MATCH (b:LifeBoard {name: $b}) SET b.receipts = 5 "+harm, "b", seed.Board)
		_, errInspect := s.Inspect(t.Context(), seed.Board)
		_, errReset := sim.Reset(t.Context(), engine)
		if !errors.Is(errInspect, layout.ErrDamaged) || !errors.Is(errReset, layout.ErrDamaged) {
			t.Errorf("%s: got %v and %v", harm, errInspect, errReset)
		}
		_, err := s.List(t.Context())
		lifetest.Must(t, errors.Join(err, s.Create(t.Context(), seed, true)))
		assertWhole(t, s, seed.Board)
	}
}

func TestAdopt(t *testing.T) {
	server, s := open(t)
	want := lifetest.Board(t, ":P5,4", "", ".XXX")
	const corner = `MATCH (c:Cell {coordinate: point({x: 0, y: 0})}) `
	for _, harm := range []string{
		corner + `DETACH DELETE c`,
		corner + `SET c.alive = 1`,
		corner + `SET c.coordinate = point({x: 1, y: 0})`,
		corner + `SET c.coordinate = point({x: -1, y: 0})`,
		corner + `SET c.coordinate = point({latitude: 0, longitude: 0})`,
		corner + `MATCH (c)-[r]-() WITH r LIMIT 1 DELETE r`,
		corner + `MATCH (c)--(d) CREATE (d)-[:NEIGHBOUR_OF]->(c)`,
		corner + `CREATE (c)-[:NEIGHBOUR_OF]->(:Guest)`,
		`MATCH (c:Cell) DETACH DELETE c`,
	} {
		server.Empty(t)
		server.FollowTheArticle(t, want)
		server.Query(t, harm)
		_, err := s.Adopt(t.Context(), want.Board)
		if !errors.Is(err, life.ErrInvalid) || server.Count(t, `MATCH (n) WHERE n:LifeBoard OR n.board IS NOT NULL RETURN count(n)`) != 0 {
			t.Errorf("%s: got %v, or something was changed", harm, err)
		}
	}

	server.Empty(t)
	server.FollowTheArticle(t, want)
	server.Query(t, `MATCH (c:Cell) SET c.mine = true CREATE (:Cell {name: 'no coordinate'})`)
	got, err := s.Adopt(t.Context(), want.Board)
	lifetest.Must(t, err)
	lifetest.AssertSame(t, got, want)
	lifetest.AssertSame(t, lifetest.Advance(t, s.Open(want.Board), 1), lifetest.Naive(want, 1))
	if kept := server.Count(
		t,
		`MATCH (c:Cell {board: $b}) WHERE c.mine RETURN count(c)`,
		"b",
		want.Board,
	); kept != 20 ||
		countCells(t, server, want.Board) != 20 {
		t.Errorf("%d of the 20 nodes were adopted in place", kept)
	}
}
