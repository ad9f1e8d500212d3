package neo4j_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/view/bloom"
)

// movesElsewhere are what people do to a board without the program.
func movesElsewhere(server *lifetest.Server) map[string]lifetest.Move {
	return map[string]lifetest.Move{
		"edit by hand": func(m *lifetest.Model) {
			cells := server.Query(
				m.T,
				"MATCH (c:Cell {board: $b}) RETURN toInteger(c.coordinate.x) AS x, toInteger(c.coordinate.y) AS y ORDER BY x, y",
				"b",
				m.Now().Board,
			)
			if _, isGraph := m.Now().Space.(*spaces.Graph); isGraph {
				cell := m.AnyCell()
				server.Query(
					m.T,
					"MATCH (c:Cell {board: $b, key: $key}) SET c.alive = true",
					"b",
					m.Now().Board,
					"key",
					m.Now().Space.(*spaces.Graph).Keys[cell.X],
				)
				*m.Now() = m.Now().With(life.Edit{Cell: cell, State: 1})
			} else if len(cells) > 0 {
				at := cells[m.Random.IntN(len(cells))]
				server.Query(
					m.T,
					"MATCH (c:Cell {board: $b, coordinate: point({x: $x, y: $y})}) SET c.alive = true",
					"b",
					m.Now().Board,
					"x",
					at[0],
					"y",
					at[1],
				)
				*m.Now() = m.Now().With(life.Edit{Cell: life.Cell{X: int(at[0].(int64)), Y: int(at[1].(int64))}, State: 1})
			}
		},
		"tick in Bloom": func(m *lifetest.Model) {
			if !lifetest.IsEndless(*m.Now()) {
				server.Query(m.T, bloom.Phrases(lifetest.Read(m.T, m.Runner().Engine))[1].Cypher)
				m.Ticked(1)
			}
		},
	}
}

func TestEveryGenerationShownIsTheOneThatWasStored(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server := shared.Get(t)
	faults := []lifetest.Fault{lifetest.CutBefore, lifetest.CutDuring, lifetest.CutAfter}
	s := through(t, server, func(r lifetest.Request) lifetest.Fault {
		if r.Number%173 == 0 || r.IsCommit() && r.Number%11 == 0 {
			return faults[r.Number%3]
		}
		return lifetest.Pass
	})
	lifetest.PastIsKept(
		t,
		lifetest.Model{Boards: s, Reference: memory.NewStepper},
		lifetest.KindsOfBoard,
		lifetest.Rounds(5, 12),
		movesElsewhere(server),
		func(m *lifetest.Model) {
			assertWhole(m.T, s, m.Now().Board)
		},
	)
}

func TestTheFamilyTreeStaysTrue(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server, s := open(t)
	since := map[string]int64{} // when each board's tree begins
	lifetest.PastIsKept(
		t,
		lifetest.Model{Boards: s, Reference: memory.NewStepper},
		lifetest.KindsOfBoard,
		lifetest.Rounds(3, 6),
		movesElsewhere(server),
		func(m *lifetest.Model) {
			now := m.Now()
			if _, recorded := since[now.Board]; !recorded {
				_, _, err := s.Record(t.Context(), now.Board, true)
				lifetest.Must(m.T, err)
				since[now.Board] = now.Generation
			}
			since[now.Board] = min(since[now.Board], now.Generation)
			// The present is left out, as an edit by hand reaches the tree with the next change.
			first := int(since[now.Board] - m.Pages[0].Generation)
			pages := m.Pages[first : len(m.Pages)-1]
			for _, place := range m.SomePages() {
				i := place - first
				if i < 0 || i >= len(pages) {
					continue
				}
				page := pages[i]
				rows := server.Query(m.T, `MATCH (c:Cell)-[:LIVED]->(s:LifeSpan {board: $b}) WHERE s.born <= $g < coalesce(s.died, $g + 1)
				WITH s, [c] + [(s)<-[:PARENT_OF]-(p)<-[:LIVED]-(d) WHERE p.born < s.born <= coalesce(p.died, s.born) | d] AS cells
				RETURN [c IN cells | coalesce(c.key, '[' + toInteger(c.coordinate.x) + ',' + toInteger(c.coordinate.y) + ']')], s.born = $g, COUNT { (s)<-[:PARENT_OF]-() }`,
					"b", now.Board, "g", page.Generation)
				got, want := map[string]string{}, map[string]string{}
				for _, row := range rows {
					var names []string
					for _, name := range row[0].([]any) {
						names = append(names, name.(string))
					}
					if got[names[0]] += "alive"; row[1] == true && i > 0 && len(names) > 1 || int(row[2].(int64)) != len(names)-1 {
						got[names[0]] += fmt.Sprint(slices.Sorted(slices.Values(names[1:])))
					}
				}
				for cell := range page.Cells.Live() {
					if want[nameOf(page, cell)] = "alive"; i > 0 && m.Next(pages[i-1]).Cells.Alive(cell) {
						want[nameOf(page, cell)] += parentsOf(pages[i-1], cell)
					}
				}
				if !maps.Equal(got, want) {
					m.T.Fatalf("at generation %d the tree has\n%v, want\n%v", page.Generation, got, want)
				}
			}
		},
	)
}

func nameOf(board life.Snapshot, cell life.Cell) string {
	if graph, isGraph := board.Space.(*spaces.Graph); isGraph {
		return graph.Keys[cell.X]
	}
	return cell.String()
}

// parentsOf lists the live neighbours of a cell that is about to be born.
func parentsOf(before life.Snapshot, cell life.Cell) string {
	var names []string
	around := before.Surroundings(cell)
	around.Neighbours = lifetest.Neighbours(before, cell)
	for _, neighbour := range rules.Causes(before.Rule, around) {
		names = append(names, nameOf(before, neighbour.Cell))
	}
	if len(names) == 0 || before.Cells.Alive(cell) {
		return ""
	}
	return fmt.Sprint(slices.Compact(slices.Sorted(slices.Values(names))))
}

func TestRewindsAreSafeBesideOtherWriters(t *testing.T) {
	t.Parallel()
	server, s := open(t)
	seed := lifetest.Soup(t, ":T12,12", 0.4)
	lifetest.Advance(t, lifetest.Create(t, s, seed), 2)
	var clients sync.WaitGroup
	for i := range 4 {
		runner := &sim.Runner{Engine: connect(t, server, neo4j.Options{}).Open(seed.Board), Reference: memory.NewStepper}
		clients.Go(func() {
			for range 10 {
				var err error
				if i == 0 {
					_, err = runner.Rewind(t.Context(), 2)
				} else {
					_, err = runner.Run(t.Context(), sim.Goal{Generations: 2})
				}
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	clients.Wait()
	now := lifetest.Read(t, s.Open(seed.Board))
	lifetest.AssertSame(t, now, lifetest.Naive(seed, now.Generation))
	before := now.Generation - 1
	got, err := (&sim.Runner{Engine: s.Open(seed.Board), Reference: memory.NewStepper}).At(t.Context(), &before)
	lifetest.Must(t, err)
	lifetest.AssertSame(t, got, lifetest.Naive(seed, before))
}

func TestRecordingCountsTheRoomThatIsLeft(t *testing.T) {
	server := shared.Get(t)
	server.Empty(t)
	var notices []string
	s := connect(t, server, neo4j.Options{
		Quota: &neo4j.Quota{Name: "Tiny", Nodes: 1000, Relationships: 200},
		Hooks: neo4j.Hooks{Notice: func(message string) { notices = append(notices, message) }},
	})
	blinker := lifetest.Board(t, ":P5,5", "", "", ".XXX")
	lifetest.Create(t, s, blinker)
	_, _, err := s.Record(t.Context(), blinker.Board, true)
	lifetest.Must(t, err)
	// 72 join the cells, 3 lead to their spans and 1 to a checkpoint. A birth takes 4 of the other 124.
	if want := "Tiny has room for about 31 births: at 2 a generation, that is 15 generations"; !strings.Contains(
		fmt.Sprint(notices),
		want,
	) {
		t.Errorf("got %q, want %q", notices, want)
	}
}
