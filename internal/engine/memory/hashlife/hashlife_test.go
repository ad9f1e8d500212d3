package hashlife_test

import (
	"math/rand/v2"
	"testing"

	"gol-neo4j/internal/engine/memory/hashlife"
	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
)

func never() bool { return false }

// kernelsFor has every kernel that can run a rule.
func kernelsFor(rule life.Rule) map[string]kernel.SquareFunc {
	kernels := map[string]kernel.SquareFunc{"by table": kernel.OnSquares(kernel.ByTable(rule))}
	if lifeLike, ok := rule.(rules.Totalistic); ok {
		kernels["fastest"] = kernel.FastestOnSquares(lifeLike)
		kernels["by rows"] = kernel.OnSquares(kernel.Fastest(lifeLike))
	}
	return kernels
}

func TestAgainstThePlainStepper(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, rule := range []string{"B3/S23", "B36/S23", "B1/S1", "B2/S34H", "B13/S012V", "B3/S2-i34q", "B2-a/S12", "B3678/S34678"} {
		corner := life.Cell{X: random.IntN(200) - 100, Y: random.IntN(200) - 100}
		seed := lifetest.OnEndlessPlane(lifetest.Soup(t, rule+":P20,17", 0.4), corner)
		powers := []int{0, 2, 4, 1, 3, 0}

		// Nothing reaches the edge of this plane in 32 generations.
		plane, around := lifetest.Soup(t, rule+":P86,83", 0), corner.Minus(life.Cell{X: 33, Y: 33})
		plane.Cells = seed.Cells.Window(around, plane.Extent().Size)
		want := lifetest.OnEndlessPlane(lifetest.Naive(plane, 32), around)
		for name, step := range kernelsFor(seed.Rule) {
			universe := hashlife.New(seed.Cells, step)
			for _, power := range powers {
				universe.Step(power, never)
				if power == 4 {
					universe.Collect(random.Int64N(20_000))
				}
			}
			if got := universe.Tree(); !want.Cells.Equal(got.Plainest()) {
				t.Errorf(
					"%s, %s: got %d cells in %v, want %d in %v",
					rule,
					name,
					got.Population(),
					got.Box(),
					want.Cells.Population(),
					want.Cells.Box(),
				)
			}
		}
	}
}

func TestAStepThatStopsChangesNothing(t *testing.T) {
	seed := lifetest.OnEndlessPlane(lifetest.Soup(t, ":P64,64", 0.4), life.Cell{})
	step := kernelsFor(seed.Rule)["fastest"]
	whole, halting := hashlife.New(seed.Cells, step), hashlife.New(seed.Cells, step)
	whole.Step(10, never)
	stops, asked := 0, 0
	for !halting.Step(10, func() bool { asked++; return asked%3 == 0 }) {
		if stops++; !halting.Tree().Equal(seed.Cells) {
			t.Fatal("a step that stopped changed the cells")
		}
	}
	if stops == 0 || !halting.Tree().Equal(whole.Tree()) {
		t.Errorf("after %d stops it has %d cells, want %d", stops, halting.Tree().Population(), whole.Tree().Population())
	}
}
