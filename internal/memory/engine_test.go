package memory

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

func TestConformance(t *testing.T) { lifetest.Conformance(t, lifetest.Subject{Catalog: &Catalog{}}) }

func TestAgreesWithGolly(t *testing.T) {
	lifetest.AgreesWithGolly(t, lifetest.Subject{Catalog: &Catalog{}}, 400)
}

func kernels(rule life.Rule) map[string]kernel {
	return map[string]kernel{"fastest": fastestKernel(rule), "portable": portableKernel(rule), "general": newRuleMasks(rule).portable}
}

func TestKernelsMatchTheNaiveStepper(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	var boards []life.Snapshot
	for range 150 {
		boards = append(boards, lifetest.RandomBoard(t, random, 70))
	}
	// The halo falls in a different word on each side of these widths.
	for _, width := range []int{63, 64, 65, 127, 128, 255, 256, 257, 520} {
		for _, grid := range []string{"B3/S23:P%d,35", "B3/S23:T%d,35", "B0126/S0358:P%d,4", "B36/S238:K%d*,4"} {
			boards = append(boards, lifetest.Soup(t, fmt.Sprintf(grid, width), 0.45))
		}
	}
	for i, seed := range boards {
		want := lifetest.Naive(seed, 4)
		for name, kernel := range kernels(seed.Rule) {
			t.Run(name, func(t *testing.T) {
				stepper := newStepper(seed, kernel)
				stepper.workers = min(1+i%3, seed.Topology.Height)
				stepper.Step(4)
				got := want
				got.Cells = stepper.Cells()
				lifetest.AssertSame(t, got, want)
			})
		}
	}
}

func TestSpillsExactlyWhenALargerPlaneWouldDiffer(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	outcomes := map[bool]int{}
	for range 300 {
		board := lifetest.RandomBoard(t, random, 6)
		board.Rule.Birth &^= 1
		board.Topology = life.NewTopology(life.Plane, board.Topology.Size)

		larger, offset := board, life.Cell{X: 1, Y: 1}
		larger.Topology.Size = life.Size{Width: board.Topology.Width + 2, Height: board.Topology.Height + 2}
		canvas := life.NewCanvas(larger.Topology.Size)
		for cell := range board.Cells.Live() {
			canvas.Set(cell.Plus(offset), true)
		}
		larger.Cells = canvas.Grid()

		want := lifetest.Naive(larger, 1).Cells.Population() != lifetest.Naive(board, 1).Cells.Population()
		if got := NewStepper(board).Spills(); got != want {
			t.Fatalf("Spills is %v under %s for\n%s", got, board.Rule, lifetest.Picture(board.Cells))
		}
		outcomes[want]++
	}
	if outcomes[true] == 0 || outcomes[false] == 0 {
		t.Fatalf("the boards do not cover both answers: %v", outcomes)
	}
}

func BenchmarkKernels(b *testing.B) {
	for _, rule := range []string{"B3/S23", "B36/S23"} {
		seed := lifetest.Soup(b, rule+":T1024,1024", 0.5)
		for name, kernel := range map[string]kernel{"fastest": fastestKernel(seed.Rule), "portable": portableKernel(seed.Rule)} {
			b.Run(rule+"/"+name, func(b *testing.B) {
				stepper := newStepper(seed, kernel)
				for b.Loop() {
					stepper.Step(1)
				}
			})
		}
	}
}
