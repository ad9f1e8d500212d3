package lifetest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/format/graphfile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
)

// UnderRule gives a bounded board another rule, with random states and any random seed.
func UnderRule(tb testing.TB, board life.Snapshot, text string, random *rand.Rand) life.Snapshot {
	tb.Helper()
	var err error
	board.Rule, err = rules.Parse(text)
	Must(tb, err)
	if board.Rule.Needs().Chance {
		board.RandomSeed = random.Uint64()
	}
	return WithRandomStates(board, random)
}

// WithRandomTraits gives a graph's cells any limits that its rule names, and makes some of them immune.
func WithRandomTraits(board life.Snapshot, random *rand.Rand) life.Snapshot {
	traits, cells := life.Traits{Attribute: board.Rule.Needs().Attribute}, board.Extent().Area()
	for range cells {
		if traits.Attribute != "" {
			traits.Limits = append(traits.Limits, float64(random.IntN(7))/6*min(rules.HighestLimit(board.Rule), 3))
		}
		traits.Immune = append(traits.Immune, random.IntN(5) == 0)
	}
	traits.Immune[random.IntN(cells)] = true
	return board.WithTraits(traits)
}

// FromEdges makes a board of a graph file's text, which is undirected unless an orientation is given.
func FromEdges(tb testing.TB, text string, orientation graphbuild.Orientation, rule, alive string) life.Snapshot {
	tb.Helper()
	options := graphbuild.Options{Orientation: cmp.Or(orientation, graphbuild.Undirected)}
	source, err := graphfile.Read(strings.NewReader(text), "edges", options, life.MemoryLimit())
	Must(tb, err)
	request := setup.Request{Board: UniqueName(), Graph: source, Rule: rule, Alive: []string{alive}, RandomSeed: 1}
	board, err := request.Build(life.MemoryLimit())
	Must(tb, err)
	return board
}

func (s Subject) spreading(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 0))
	for _, rule := range []string{
		"threshold:1/3", "threshold:@own", "capacity:1.5", "capacity:@own", "majority",
		"si:0.1", "sis:0.3,0.4", "sir:0.4", "sir:0.2w,0.3", "seir:0.5,0.4,0.3",
	} {
		for round := range Rounds(2, 8) {
			board, isOwn := UnderRule(t, RandomGraph(t, random), rule, random), strings.Contains(rule, "@")
			if isOwn || round%2 == 0 {
				board = WithRandomTraits(board, random)
			} else if round%4 == 1 {
				board = UnderRule(t, RandomBoard(t, random, 7), rule, random)
			}
			// A draw takes the generation modulo 800,000,001.
			board.Generation = []int64{0, 799_999_999, life.MaxGeneration - 9}[random.IntN(3)]
			engine := Create(t, s, board)
			AssertSame(t, Advance(t, engine, 1), Naive(board, 1))
			AssertSame(t, Advance(t, engine, 3), Naive(board, 4))
		}
	}
}

// newCases lists, for each generation, the keys that have left state 0.
func (s Subject) newCases(t *testing.T, board life.Snapshot, generations int) string {
	engine, keys := Create(t, s, board), board.Space.(*spaces.Graph).Keys
	var steps []string
	for range generations {
		after := Advance(t, engine, 1)
		var cases []string
		for cell := range after.Cells.Occupied() {
			if board.Cells.State(cell) == 0 {
				cases = append(cases, keys[cell.X])
			}
		}
		if board = after; cases != nil {
			steps = append(steps, fmt.Sprintf("%d:%s", after.Generation, strings.Join(cases, ",")))
		}
	}
	return strings.Join(steps, " ")
}

// knownSpreads were worked out elsewhere: the cascades by NDlib, and the outbreak in Python.
func (s Subject) knownSpreads(t *testing.T) {
	// With two digits each, the keys are in byte order, and so are their own numbers.
	var padded []string
	for _, edge := range Graph(t, "karate", "", "0").Space.(life.Wired).Adjacency().Edges() {
		padded = append(padded, fmt.Sprintf("%02d %02d\n", edge.A, edge.B))
	}
	slices.Reverse(padded)
	const weighted, thirds = "Source,Target,Weight\n", "a,x,0.3333333333333333\nb,x,0.3333333333333333\nc,x,0.6666666666666667\n"
	const tie = "Source,Target,Weight\na,x,0.1\nb,x,0.7\nc,x,0.2\n"
	for _, c := range []struct {
		board       life.Snapshot
		generations int
		want        string
	}{
		{Graph(t, "karate", "threshold:1/2", "0,1"), 6, "1:7,11,12,17,19,21 2:3 3:13 4:2 5:9"},
		{Graph(t, "karate", "threshold:50%", "32,33"), 4, "1:9,14,15,18,20,22,26,29,30 2:8,23 3:27"},
		{
			Graph(t, "karate", "threshold:1/3", "0"), 9,
			"1:4,10,11,12,17,19,21 2:1,3,5,6 3:7,13,16 4:2 5:8,9,28 6:30,31 7:24,25,32,33 8:14,15,18,20,22,23,26,27,29",
		},
		{
			FromEdges(t, strings.Join(padded, ""), "", "sir:0.2,0.5", "00"), 18,
			"1:07,21 4:01 5:02,13,30 6:19,33 7:03,14,23 8:12,29 10:32 11:31 14:25 16:24",
		},
		{FromEdges(t, tie, graphbuild.Natural, "threshold:80%", "a,b"), 2, "1:x"},
		{FromEdges(t, tie, graphbuild.Natural, "threshold:0.800000001", "a,b"), 2, ""},
		{FromEdges(t, "Source,Target,Weight\na,x,0.1\nb,x,0.2\nc,x,0.3\n", graphbuild.Natural, "majority", "a,b"), 1, ""},
		{FromEdges(t, "Source,Target,Weight\na,x,1e300\na,y,0\n", "", "si:1e-9", "a"), 3, "1:x"},
		{FromEdges(t, weighted+"a,c,1\nd,c,99\nx,y,1e12\n", graphbuild.Natural, "threshold:50%", "a"), 1, ""},
		{FromEdges(t, weighted+"a,c,1e-9\nx,y,1e12\n", graphbuild.Natural, "majority", "a"), 1, "1:c"},
		{FromEdges(t, weighted+"a,c,0\na,d,1e-300\nb,d,1e300\n", graphbuild.Natural, "threshold:0", "a"), 1, "1:d"},
		{FromEdges(t, weighted+"a,c,1e15\nb,c,1\n", graphbuild.Natural, "threshold:100%", "a"), 1, ""},
		{FromEdges(t, weighted+"a,x,1e308\nb,x,1e308\nc,x,1e308\nd,x,1e308\n", graphbuild.Natural, "threshold:1/2", "a,b"), 1, "1:x"},
		{FromEdges(t, weighted+thirds, graphbuild.Natural, "threshold:1/2", "a,b"), 1, "1:x"},
		{FromEdges(t, weighted+thirds, graphbuild.Natural, "majority", "c"), 1, ""},
		{FromEdges(t, weighted+"a,x,0.5\na,y,0\n", graphbuild.Natural, "si:2w", "a"), 3, "1:x"},
		{FromEdges(t, weighted+"a,x,2\na,y,0\n", graphbuild.Natural, "sir:1", "a"), 3, "1:x"},
	} {
		if got := s.newCases(t, c.board, c.generations); got != c.want {
			t.Errorf("%s gives %q, want %q", c.board.Rule, got, c.want)
		}
	}
}
