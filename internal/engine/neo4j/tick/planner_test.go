package tick

import (
	"math"
	"slices"
	"testing"
	"time"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
)

// rehearse plans a run on a server that takes slowness times what the model says,
// for a population that follows density. It returns the seconds taken, the
// longest batch among them, and the strategies used in turn.
func rehearse(
	t *testing.T,
	strategy Strategy,
	rule string,
	generations int64,
	slowness float64,
	density func(int64) float64,
) (total, longest float64, used []Strategy) {
	p := Planner{Strategy: strategy}
	board := lifetest.Soup(t, rule+":P100,100", density(0))
	for done := int64(0); done < generations; {
		n := p.Pace(board, generations-done)
		batch, err := p.Choose(board, n)
		lifetest.Must(t, err)
		chosen := batch.Strategy
		seconds := model(chosen, board.Extent().Area(), 0).once
		for generation := done; generation < done+n; generation++ {
			seconds += model(chosen, board.Extent().Area(), density(generation)*float64(board.Extent().Area())).each
		}
		seconds *= slowness
		done += n
		before := board
		board = lifetest.Soup(t, rule+":P100,100", density(done))
		p.Learn(before, board, time.Duration(seconds*float64(time.Second)))
		if total, longest = total+seconds, max(longest, seconds); len(used) == 0 || used[len(used)-1] != chosen {
			used = append(used, chosen)
		}
	}
	return total, longest, used
}

// Each batch costs round trips, which a distant server makes dear.
func TestThirtyGenerationsOfAnyAuraFreeBoardAreOneBatch(t *testing.T) {
	for density := 0.0; density < 0.5; density += 0.01 {
		if n := new(Planner).Pace(lifetest.Soup(t, ":P316,316", density), 30); n != 30 {
			t.Errorf("at density %.2f the first batch is %d", density, n)
		}
	}
}

func TestAutoIsNeverMuchSlowerThanTheBestFixedChoice(t *testing.T) {
	conway := rules.Conway().String()
	thinning := func(generation int64) float64 { return 0.02 + 0.33/math.Sqrt(1+float64(generation)/10) }
	for name, c := range map[string]struct {
		generations int64
		density     func(int64) float64
		want        []Strategy
	}{
		"a gun":          {5000, func(int64) float64 { return 0.005 }, []Strategy{Sparse}},
		"one generation": {1, thinning, []Strategy{Sparse}},
		"a young soup":   {100, thinning, []Strategy{Dense}},
		"an old soup":    {20_000, thinning, []Strategy{Dense, Sparse}},
		"an explosion":   {2000, func(g int64) float64 { return min(0.3, 0.001+float64(g*g)/1e5) }, []Strategy{Sparse, Dense}},
	} {
		for _, slowness := range []float64{0.3, 1, 5} {
			auto, longest, used := rehearse(t, Auto, conway, c.generations, slowness, c.density)
			sparse, _, _ := rehearse(t, Sparse, conway, c.generations, slowness, c.density)
			dense, _, _ := rehearse(t, Dense, conway, c.generations, slowness, c.density)
			// Where the two cost about the same, it may try each more than once.
			firstAndLast := slices.Compact([]Strategy{used[0], used[len(used)-1]})
			if auto > 1.15*min(sparse, dense) || longest > 10 || !slices.Equal(firstAndLast, c.want) {
				t.Errorf("%s at %vx: auto used %v for %.2f s, at most %.2f s at a time; sparse took %.2f s and dense %.2f s",
					name, slowness, used, auto, longest, sparse, dense)
			}
		}
	}
	if _, _, used := rehearse(t, Auto, "B0/S", 100, 1, func(int64) float64 { return 0 }); !slices.Equal(used, []Strategy{Dense}) {
		t.Errorf("an empty board under B0 used %v", used)
	}
}
