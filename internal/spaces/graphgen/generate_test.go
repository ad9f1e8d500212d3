package graphgen_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/spaces/graphgen"
)

func generate(t *testing.T, name string, randomSeed uint64) *graphbuild.Source {
	t.Helper()
	source, err := graphgen.Generate(name, randomSeed, life.MemoryLimit())
	lifetest.Must(t, err)
	return source
}

func TestKnownCounts(t *testing.T) {
	for name, want := range map[string][3]int{ // nodes, edges and highest degree; 0 is any
		"karate": {34, 78, 17}, "triangle:9x5": {45, 0, 12}, "hex:4x3": {12, 23, 6},
		"penrose:1": {10}, "penrose:2": {20}, "penrose:3": {60}, "penrose:4": {160}, "penrose:5": {430}, "penrose:6": {1140}, "penrose:7": {3010, 13860, 11},
		"hyperbolic:7,3,1": {8, 14, 7}, "hyperbolic:7,3,5": {1 + 7 + 21 + 56 + 147 + 385, 0, 7}, "hyperbolic:5,4,4": {1 + 10 + 40 + 150 + 560, 0, 10},
		"hyperbolic:4,5,4": {1 + 12 + 48 + 180 + 672, 0, 12}, "hyperbolic:3,7,4": {1 + 15 + 45 + 120 + 315, 0, 15},
		"small-world:500": {500, 1500}, "scale-free:500": {500, 1491},
	} {
		adjacency := generate(t, name, 1).Graph.Adjacency()
		for i, got := range []int{adjacency.Cells(), len(adjacency.Edges()), adjacency.MaxDegree()} {
			if want[i] != 0 && got != want[i] {
				t.Errorf("%s: got %d, want %d", name, got, want[i])
			}
		}
	}
}

func TestTilesHaveTheirTrueShapes(t *testing.T) {
	euclidean := func(a, b spaces.Place) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	for name, side := range map[string]float64{"triangle:6x4": 2, "hex:4x4": 2 / math.Sqrt(3), "penrose:4": 2} {
		for _, outline := range generate(t, name, 0).Graph.Outlines {
			for i, corner := range outline {
				if got := euclidean(corner, outline[(i+1)%len(outline)]); math.Abs(got-side) > 1e-3 {
					t.Fatalf("%s has a side of %v", name, got)
				}
			}
		}
	}
	// In the Poincaré disc, all neighbours of a heptagon are equally far from it.
	g := generate(t, "hyperbolic:7,3,4", 0).Graph
	for _, edge := range g.Adjacency().Edges() {
		a, b := g.Places()[edge.A], g.Places()[edge.B]
		room := func(p spaces.Place) float64 { return 1e4 - p.X*p.X - p.Y*p.Y }
		got := math.Acosh(1 + 2e4*math.Pow(euclidean(a, b), 2)/(room(a)*room(b)))
		if want := 2 * math.Acosh(math.Cos(math.Pi/3)/math.Sin(math.Pi/7)); math.Abs(got-want) > 1e-6 {
			t.Fatalf("two neighbours are %v apart, want %v", got, want)
		}
	}
}

// periodOf runs a known pattern until it has its first shape again, and says how far it has gone.
func periodOf(t *testing.T, name, pattern string) string {
	t.Helper()
	source := generate(t, name, 0)
	board, err := setup.Request{Board: "b", Graph: source, Known: pattern}.Build(life.MemoryLimit())
	lifetest.Must(t, err)
	shape := func(cells life.Cells) (first spaces.Place, rest string) {
		var places []spaces.Place
		for cell := range cells.Live() {
			places = append(places, source.Graph.Places()[cell.X])
		}
		slices.SortFunc(places, func(a, b spaces.Place) int { return int(1e4*(a.Y-b.Y) + 10*(a.X-b.X)) })
		for _, place := range places {
			first, rest = places[0], rest+fmt.Sprint(math.Round(10*(place.X-places[0].X))+0, math.Round(10*(place.Y-places[0].Y))+0, ";")
		}
		return first, rest
	}
	from, want := shape(board.Cells)
	stepper := memory.NewStepper(board)
	for period := 1; period < 20; period++ {
		stepper.Step(1)
		if to, got := shape(stepper.Cells()); got == want && (pattern == "glider" || to == from) {
			return fmt.Sprintf("%s, period %d, moving %.0f", board.Rule, period, math.Hypot(to.X-from.X, to.Y-from.Y))
		}
	}
	return "no period"
}

func TestKnownPatternsHaveTheirPeriods(t *testing.T) {
	for _, c := range []struct {
		graphs        []string
		pattern, want string
	}{
		{[]string{"triangle:60x30", "triangle:25x12", "triangle:25x9"}, "glider", "B4/S456, period 3, moving 2"},
		{[]string{"hex:40x40", "hex:21x17"}, "glider", "B2/S35, period 5, moving 2"},
		{[]string{"penrose:6", "penrose:7", "penrose:8", "penrose:9", "penrose:10"}, "oscillator", "B3/S23, period 12, moving 0"},
	} {
		for _, name := range c.graphs {
			if got := periodOf(t, name, c.pattern); got != c.want {
				t.Errorf("%s: got %s, want %s", name, got, c.want)
			}
		}
	}
	for name, pattern := range map[string]string{"penrose:2": "oscillator", "hex:3x3": "glider", "karate": "glider", "hex:40x40": "pulsar"} {
		if _, _, err := generate(t, name, 0).Pattern(pattern); !errors.Is(err, life.ErrInvalid) {
			t.Errorf("%s on %s: got %v", pattern, name, err)
		}
	}
}

func TestRandomGraphsAndTheirLayoutsRepeat(t *testing.T) {
	for _, name := range []string{"small-world:300", "scale-free:300"} {
		g := generate(t, name, 7).Graph
		same, other := generate(t, name, 7).Graph, generate(t, name, 8).Graph
		if !slices.Equal(g.Places(), same.Places()) || !reflect.DeepEqual(g.Adjacency(), same.Adjacency()) ||
			slices.Equal(g.Places(), other.Places()) {
			t.Errorf("%s does not follow its seed", name)
		}
		var joined, unrelated float64
		edges := g.Adjacency().Edges()
		for i, edge := range edges {
			a, b, c := g.Places()[edge.A], g.Places()[edge.B], g.Places()[i*7919%300]
			joined, unrelated = joined+math.Hypot(a.X-b.X, a.Y-b.Y), unrelated+math.Hypot(a.X-c.X, a.Y-c.Y)
		}
		taken := map[spaces.Place]bool{}
		for _, place := range g.Places() {
			taken[place] = true
		}
		if len(taken) != 300 || joined > 0.8*unrelated {
			t.Errorf("%s has %d places, and its edges are %.2f of a chance length", name, len(taken), joined/unrelated)
		}
	}
}

// Any of the large ones would exhaust the machine if it were expanded.
func TestGeneratorsRefuseAtOnce(t *testing.T) {
	for name, want := range map[string]string{
		"penrose:40": "over the limit", "hex:900000x900000": "over the limit", "hyperbolic:7,3,999999999999": "over the limit",
		"scale-free:99999999999999999999": "over the limit", "triangle:2000x2000": "16,000,000 edges",
		"hyperbolic:4,4,2": "not hyperbolic", "hex:5": "hex:WxH", "karate:3": "karate", "penrose:-1": "penrose:N", "small-world:3": "at least 8", "petersen": "built-in",
	} {
		if _, err := graphgen.Generate(
			name,
			0,
			life.MemoryLimit(),
		); !errors.Is(err, life.ErrInvalid) ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func BenchmarkLayoutOf10000Nodes(b *testing.B) {
	source, err := graphgen.Generate("scale-free:10000", 1, life.MemoryLimit())
	lifetest.Must(b, err)
	for b.Loop() {
		graphbuild.Layout(source.Graph.Adjacency())
	}
}

func TestATilingsOutlinesTellItsEdges(t *testing.T) {
	for _, name := range []string{"triangle:9x5", "hex:6x5", "penrose:5", "hyperbolic:7,3,5", "hyperbolic:5,4,3", "hyperbolic:3,8,4"} {
		graph := generate(t, name, 1).Graph
		if differing := graphgen.Touching(graph.Outlines).Differing(graph.Adjacency()); len(differing) > 0 {
			t.Errorf("%s: %d edges differ", name, len(differing))
		}
	}
}
