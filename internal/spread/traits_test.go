package spread_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/spread"
)

func withTraits(t *testing.T, rule string, random *rand.Rand) life.Snapshot {
	return lifetest.WithRandomTraits(lifetest.UnderRule(t, lifetest.RandomGraph(t, random), rule, random), random)
}

func TestEachHeedsLimitsAndImmunity(t *testing.T) {
	random := rand.New(rand.NewPCG(34, 0))
	for _, rule := range slices.Repeat([]string{"threshold:0", "capacity:0", "threshold:@own", "capacity:@own", "sir:0.4"}, 12) {
		board := withTraits(t, rule, random)
		ranking, err := ask(board, 3).Each(t.Context())
		lifetest.Must(t, err)
		if want := board.Extent().Area() - len(board.Traits().ImmuneCells()); len(ranking.Each) != want {
			t.Fatalf("%s: %d are ranked, want %d", rule, len(ranking.Each), want)
		}
		for _, got := range ranking.Each {
			seed, _ := board.Space.Find(got.Key.(string))
			board.Cells = life.NewBitmap(board.Extent().Size, seed)
			if want := answer(t, ask(board, 3)).Reached; got.Reach != want.Mean {
				t.Errorf("%s: got %+v, want %+v", rule, got, want)
			}
		}
	}
}

func TestEveryPickOfBestAddsTheMost(t *testing.T) {
	random := rand.New(rand.NewPCG(34, 1))
	for _, rule := range slices.Repeat([]string{"threshold:@own", "capacity:@own", "threshold:1/2"}, 15) {
		board := spread.WithOnly(withTraits(t, rule, random), nil)
		reach := func(seeds ...life.Cell) int {
			return lifetest.Naive(spread.WithOnly(board, seeds), 30).Cells.Population()
		}
		open := board.Extent().Area() - len(board.Traits().ImmuneCells())
		if open < 3 || open > 14 {
			continue
		}
		picks, err := ask(board, 1).Best(t.Context(), 3)
		lifetest.Must(t, err)
		for round, pick := range picks {
			got := reach(picks[:round+1]...)
			for x := range board.Extent().Area() {
				other := reach(append(slices.Clone(picks[:round]), life.Cell{X: x})...)
				if board.Traits().IsImmune(pick.X) || !board.Traits().IsImmune(x) && other > got {
					t.Fatalf("%s: pick %d is %v, and reaches %d; %d would reach %d", rule, round, pick, got, x, other)
				}
			}
		}
	}
}

func TestWithoutImmunityIsTheSameDrawsOnThePlainGraph(t *testing.T) {
	plain := lifetest.Graph(t, "karate", "sir:0.3,0.5", "0")
	immune := make([]bool, 34)
	immune[2], immune[33] = true, true
	got, want := answer(t, ask(plain.WithTraits(life.Traits{Immune: immune}), 50)), answer(t, ask(plain, 50))
	if *got.WithoutImmunity != want.Reached || got.Reached.Mean >= want.Reached.Mean || got.Cells[33].Risk > 0 ||
		want.WithoutImmunity != nil {
		t.Errorf("got %+v and %+v, want less than %+v and that", got.Reached, got.WithoutImmunity, want.Reached)
	}
}

func TestATreeOfALongChainStaysNarrow(t *testing.T) {
	var edges strings.Builder
	for i := range 100 {
		fmt.Fprintln(&edges, i, i+1)
	}
	lines := slices.Collect(answer(t, ask(lifetest.FromEdges(t, edges.String(), "", "threshold:0", "0"), 1)).Tree())
	for _, line := range lines {
		if utf8.RuneCountInString(line) > 100 {
			t.Errorf("too wide: %s", line)
		}
	}
	if !strings.HasSuffix(lines[16], "└── 16 (step 16), continued below") || lines[17] != "16 (step 16)" ||
		!strings.HasSuffix(lines[len(lines)-1], "100 (step 100)") {
		t.Error(strings.Join(lines, "\n"))
	}
}
