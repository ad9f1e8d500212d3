package lifetest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/spaces/graphgen"
)

// MrHisClub is the half of the karate club that followed its instructor.
const MrHisClub = "0,1,2,3,4,5,6,7,8,10,11,12,13,16,17,19,21"

// Graph makes a board on a built-in graph. With no live keys, all cells are alive.
func Graph(tb testing.TB, name, rule, alive string) life.Snapshot {
	tb.Helper()
	source, err := graphgen.Generate(name, 1, life.MemoryLimit())
	Must(tb, err)
	request := setup.Request{Board: UniqueName(), Graph: source, Rule: rule, Random: "100%"}
	if alive != "" {
		request.Alive = []string{alive}
	}
	board, err := request.Build(life.MemoryLimit())
	Must(tb, err)
	return board
}

// LiveKeys lists those of a graph, in order.
func LiveKeys(board life.Snapshot) (keys []string) {
	for cell := range board.Cells.Live() {
		keys = append(keys, board.Space.(*spaces.Graph).Keys[cell.X])
	}
	return keys
}

// RandomGraph draws anything from lone nodes to a crowd, with or without direction and weights, under a rule with ranges.
func RandomGraph(tb testing.TB, random *rand.Rand) life.Snapshot {
	tb.Helper()
	builder := graphbuild.New("random", graphbuild.Options{
		Orientation: []graphbuild.Orientation{graphbuild.Undirected, graphbuild.Natural}[random.IntN(2)],
		Weight:      []string{"", graphbuild.NoWeight}[random.IntN(2)],
	}, life.MemoryLimit())
	nodes := 1 + random.IntN(30)
	for node := range nodes {
		_, err := builder.Node(strconv.Itoa(node))
		Must(tb, err)
	}
	for range random.IntN(1 + nodes*nodes/(1+random.IntN(8))) {
		from, to := int32(random.IntN(nodes)), int32(random.IntN(nodes))
		Must(tb, builder.Add(from, to, graphbuild.OneWay, builder.Weigh(from, to, fmt.Sprint(float64(random.IntN(30))/10))))
	}
	source, err := builder.Finish()
	Must(tb, err)
	most := source.Graph.Adjacency().MaxDegree()
	side := func() rules.Counts {
		low := random.IntN(most + 2)
		return rules.CountsIn(
			append(randomCounts(random, most).Ranges(), rules.Range{Low: low, High: []int{low + 1, rules.Open}[random.IntN(2)]})...)
	}
	return scatter(
		life.Snapshot{Board: UniqueName(), Rule: rules.Totalistic{Birth: side(), Survival: side()}, Space: source.Graph},
		random.Float64(),
		random,
	)
}

func (s Subject) karate(t *testing.T) {
	for _, c := range []struct {
		rule, alive string
		populations []int
		end         string
	}{
		{"B1+/S0+", "0", []int{1, 17, 26, 34, 34}, ""},
		{"B2+/S0+", "0,33", []int{2, 6, 12, 25, 28, 28}, "[0 1 2 3 7 8 9 12 13 14 15 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33]"},
		{"B/S4+", "", []int{34, 16, 11, 10, 10}, "[0 1 2 3 7 8 13 30 32 33]"},
		{"B3/S23", MrHisClub, []int{17, 9, 2, 0, 0}, ""},
	} {
		engine := Create(t, s, Graph(t, "karate", c.rule, c.alive))
		board := Read(t, engine)
		populations := []int{board.Cells.Population()}
		for range c.populations[1:] {
			board = Advance(t, engine, 1)
			populations = append(populations, board.Cells.Population())
		}
		if !slices.Equal(populations, c.populations) || c.end != "" && fmt.Sprint(LiveKeys(board)) != c.end {
			t.Errorf("%s gives %v and ends with %v, want %v and %s", c.rule, populations, LiveKeys(board), c.populations, c.end)
		}
	}
}

func (s Subject) randomGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	for compared := 0; compared < Rounds(4, 8); {
		board := RandomGraph(t, random)
		generations := 1 + random.Int64N(5)
		if s.runs(board.Rule) {
			compared++
			AssertSame(t, Advance(t, Create(t, s, board), generations), Naive(board, generations))
		}
	}
}

// Rewire joins two cells, or cuts them apart, and returns what is then stored.
func Rewire(tb testing.TB, engine life.Engine, a, b life.Cell) life.Snapshot {
	tb.Helper()
	ends := func(life.Space) (sim.Wire, error) { return sim.Wire{From: a, To: b}, nil }
	_, _, err := sim.Edit(tb.Context(), engine, sim.Rewiring(ends, func(joined bool) bool { return !joined }))
	Must(tb, err)
	return Read(tb, engine)
}

func (s Subject) rewiring(t *testing.T) {
	// The far cell is a third neighbour, to a cell that has two.
	plain := Board(t, ":P7,3", "X.....X", "", "X")
	engine := Create(t, s, plain)
	bystander := s.Open(plain.Board)
	Read(t, bystander)
	wormhole := Rewire(t, engine, life.Cell{X: 1, Y: 1}, life.Cell{X: 6})
	if born := Advance(t, bystander, 1); Picture(born.Cells) != ".......\n.X.....\n.......\n" {
		t.Fatalf("through the wormhole came\n%s", Picture(born.Cells))
	}
	AssertSame(t, Reset(t, engine), wormhole)
	copied, err := s.Copy(t.Context(), plain.Board, UniqueName(), false)
	Must(t, err)
	AssertSame(t, Advance(t, s.Open(copied.Board), 1), Naive(wormhole, 1))
	AssertSame(t, Rewire(t, engine, life.Cell{X: 6}, life.Cell{X: 1, Y: 1}), plain)

	engine = Create(t, s, Graph(t, "karate", "B1+/S0+", "11"))
	Rewire(t, engine, life.Cell{X: 11}, life.Cell{X: 0})
	Rewire(t, engine, life.Cell{X: 11}, life.Cell{X: 16})
	if reached := LiveKeys(Advance(t, engine, 2)); fmt.Sprint(reached) != "[5 6 11 16]" {
		t.Errorf("the search reached %v", reached)
	}
}
