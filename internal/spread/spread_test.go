package spread_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/spread"
)

func ask(board life.Snapshot, runs int) spread.Question {
	return spread.Question{Board: board, RandomSeed: 7, Runs: runs, Generations: 200, Reference: memory.NewStepper}
}

func answer(t testing.TB, q spread.Question) *spread.Report {
	report, err := q.Run(t.Context())
	lifetest.Must(t, err)
	return report
}

// The chances of each final size were solved exactly, in fractions.
func TestFinalSizesHaveTheirExactChances(t *testing.T) {
	const triangle, path, runs = "1 2\n2 3\n3 1\n", "1 2\n2 3\n3 4\n", 50_000
	for _, c := range []struct {
		edges, rule string
		chances     []float64
	}{
		{triangle, "sir:1/2", []float64{1. / 4, 1. / 4, 1. / 2}},
		{triangle, "sir:1/2,1/2", []float64{1. / 7, 8. / 63, 46. / 63}},
		{triangle, "seir:1/2,0.3,1/2", []float64{1. / 7, 8. / 63, 46. / 63}},
		{path, "sir:1/2", []float64{1. / 2, 1. / 4, 1. / 8, 1. / 8}},
		{path, "sir:1/2,1/2", []float64{1. / 3, 2. / 9, 4. / 27, 8. / 27}},
	} {
		shares := make([]float64, len(c.chances))
		for _, size := range answer(t, ask(lifetest.FromEdges(t, c.edges, "", c.rule, "1"), runs)).Sizes {
			shares[size-1] += 1.0 / runs
		}
		for i, want := range c.chances {
			if math.Abs(shares[i]-want) > 4*math.Sqrt(want*(1-want)/runs) {
				t.Errorf("%s: the sizes have the shares %v, want %v", c.rule, shares, c.chances)
			}
		}
	}
}

func TestAReportIsWhatItsRunsDoOneByOne(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 1))
	for _, rule := range []string{"sis:0.3,0.6", "seir:0.4,0.5,0.3", "si:0.2", "threshold:0.3", "majority", "B01/S2"} {
		for _, board := range []life.Snapshot{lifetest.RandomGraph(t, random), lifetest.RandomBoard(t, random, 5)} {
			board = spread.WithOnly(lifetest.UnderRule(t, board, rule, random), []life.Cell{{}})
			q, size := ask(board, 21), board.Extent().Size
			q.Generations = 8
			report := answer(t, q)
			reaches, when := make([]int, size.Area()), make([]int, size.Area())
			var alive [9]int
			for run := range q.Runs {
				now, _ := q.Start(run)
				reached := map[life.Cell]bool{}
				for generation := range alive {
					for cell := range now.Cells.Occupied() {
						if !reached[cell] {
							reached[cell] = true
							reaches[size.Position(cell)]++
							when[size.Position(cell)] += generation
						}
					}
					alive[generation] += len(slices.Collect(now.Cells.Live()))
					now = lifetest.Naive(now, 1)
				}
				if int(report.Sizes[run]) != len(reached) {
					t.Fatalf("%s: run %d reaches %d, want %d", rule, run, report.Sizes[run], len(reached))
				}
			}
			for i, cell := range report.Cells {
				if cell.Risk != float64(reaches[i])/21 || reaches[i] > 0 && cell.Generation != any(float64(when[i])/float64(reaches[i])) {
					t.Errorf("%s: got %+v, want %d runs and %d generations in all", rule, cell, reaches[i], when[i])
				}
			}
			for generation, sum := range alive {
				if point := report.Curve[min(generation, len(report.Curve)-1)]; point.Alive.Mean != float64(sum)/21 {
					t.Errorf("%s: at generation %d the curve has %+v, want %d alive in all", rule, generation, point, sum)
				}
			}
			sorted := slices.Sorted(slices.Values(report.Sizes))
			if r := report.Reached; !slices.Equal(
				[]int32{int32(r.Min), int32(r.P5), int32(r.Median), int32(r.P95), int32(r.Max)},
				[]int32{sorted[0], sorted[1], sorted[10], sorted[19], sorted[20]},
			) {
				t.Errorf("%s: %v are summed up as %+v", rule, sorted, r)
			}
		}
	}
}

func TestViaIsTheUsualCause(t *testing.T) {
	const edges = "Source,Target,Weight\nseed,a,9\nseed,b,9\na,x,0.2\nb,x,1\nlone,seed,1\n"
	var via []any
	for _, cell := range answer(t, ask(lifetest.FromEdges(t, edges, graphbuild.Natural, "sir:0.5w", "seed"), 200)).Cells {
		via = append(via, cell.Key, cell.Via)
	}
	if want := []any{"a", "seed", "b", "seed", "lone", nil, "seed", nil, "x", "b"}; !slices.Equal(via, want) {
		t.Errorf("got %v, want %v", via, want)
	}
}

func TestTheNumberOfCoresChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	q := ask(lifetest.Graph(t, "scale-free:500", "sir:0.2,0.5", "7"), 300)
	alone := answer(t, q)
	runtime.GOMAXPROCS(7)
	if !reflect.DeepEqual(answer(t, q), alone) {
		t.Error("seven cores give another report")
	}
}

func TestBestPicksWhatAddsMost(t *testing.T) {
	// The two largest hubs share their leaves, and root reaches far through one edge.
	const edges = "a 1\na 2\na 3\na 4\na 5\na 6\nb 1\nb 2\nb 3\nb 4\nb 5\nroot c\nc 7\nc 8\n"
	for _, rule := range []string{"sir:0.9", "B1+/S0+", "threshold:0"} {
		board := lifetest.FromEdges(t, edges, graphbuild.Natural, rule, "8")
		seeds, err := ask(board, 100).Best(t.Context(), 2)
		lifetest.Must(t, err)
		if got := []any{board.Space.Key(seeds[0]), board.Space.Key(seeds[1])}; !slices.Equal(got, []any{"a", "root"}) {
			t.Errorf("%s: got %v", rule, got)
		}
	}
}

func TestEachIsWhatEverySeedGivesAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(31, 0))
	for _, rule := range []string{"threshold:0.3", "majority", "sir:0.3,0.5", "B1/S1"} {
		board := lifetest.UnderRule(t, lifetest.RandomGraph(t, random), rule, random)
		ranking, err := ask(board, 9).Each(t.Context())
		lifetest.Must(t, err)
		for i, got := range ranking.Each {
			seed, _ := board.Space.Find(got.Key.(string))
			board.Cells = life.NewBitmap(board.Extent().Size, seed)
			want := answer(t, ask(board, 9)).Reached
			if got.Reach != want.Mean || got.P95 != want.P95 || i > 0 && got.Reach > ranking.Each[i-1].Reach {
				t.Errorf("%s: row %d is %+v, want %+v", rule, i, got, want)
			}
		}
	}
}

// Best skips the candidates that an earlier one reaches, which must never cost it the best.
func TestBestUnderAThresholdIsTheTopOfEach(t *testing.T) {
	random := rand.New(rand.NewPCG(31, 1))
	for range 100 {
		q := ask(lifetest.UnderRule(t, lifetest.RandomGraph(t, random), "threshold:0.3", random), 1)
		ranking, err := q.Each(t.Context())
		lifetest.Must(t, err)
		seeds, err := q.Best(t.Context(), 1)
		lifetest.Must(t, err)
		q.Board = spread.WithOnly(q.Board, seeds)
		if got := answer(t, q).Reached.Mean; got != ranking.Each[0].Reach {
			t.Fatalf("the pick reaches %v, and the best is %+v", got, ranking.Each[0])
		}
	}
}

func BenchmarkRuns(b *testing.B) {
	for _, rule := range []string{"sir:0.1", "sir:0.1,0.2"} {
		var seeds []life.Cell
		for number := 500; number < 100_000; number += 1000 {
			seeds = append(seeds, life.Cell{X: number})
		}
		q := ask(spread.WithOnly(lifetest.Graph(b, "scale-free:100000", rule, "0"), seeds), 200)
		b.Run(rule, func(b *testing.B) {
			for b.Loop() {
				answer(b, q)
			}
		})
	}
}

// Each of two nodes is most often infected by the other, as the many seeds share the rest.
func TestRoutesLeadToASeedWhereTheViasGoRound(t *testing.T) {
	keys, edges := []string{"a", "b"}, []life.Edge{{A: 0, B: 1, Weight: 100}}
	for seed := range int32(20) {
		keys, edges = append(keys, fmt.Sprint("seed", seed)), append(edges, life.Edge{A: seed % 2, B: seed + 2, Weight: 0.01})
	}
	graph := spaces.NewGraph(spaces.GraphParts{Keys: keys, Edges: edges, Kind: life.EdgeKind{Weighted: true}})
	rule, err := rules.Parse("si:0.5")
	lifetest.Must(t, err)
	board := life.Snapshot{Rule: rule, Space: graph, Cells: life.NewBitmap(graph.Bounds())}
	for seed := range 20 {
		board = board.With(life.Edit{Cell: life.Cell{X: seed + 2}, State: 1})
	}
	report, err := spread.Question{Board: board, Reference: memory.NewStepper}.WithUsualLimits().Run(t.Context())
	lifetest.Must(t, err)
	if a, b := report.Cells[0].Via, report.Cells[1].Via; a != "b" || b != "a" {
		t.Fatalf("they came by %v and %v", a, b)
	}
	if routes := report.Routes(); min(routes[0], routes[1]) > 1 || max(routes[0], routes[1]) < 2 || routes[2] != -1 {
		t.Errorf("the routes are %v", routes)
	}
}
