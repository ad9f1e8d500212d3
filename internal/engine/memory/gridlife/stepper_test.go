package gridlife

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
)

func start(board life.Snapshot) *Stepper {
	rule, grid := lifetest.Parts(board)
	return New(grid, board.Cells, kernel.Fastest(rule))
}

func kernels(rule rules.Totalistic) map[string]kernel.Func {
	return map[string]kernel.Func{"fastest": kernel.Fastest(rule), "portable": kernel.Portable(rule)}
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
		rule, grid := lifetest.Parts(seed)
		for name, kernel := range kernels(rule) {
			t.Run(name, func(t *testing.T) {
				stepper := New(grid, seed.Cells, kernel)
				stepper.wordsPerWorker = []int{1, wordsPerWorker}[i%2]
				stepper.Step(4)
				got := want
				got.Cells = stepper.Cells()
				lifetest.AssertSame(t, got, want)
			})
		}
	}
}

func TestBandsSideBySideAgreeWithOne(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	random := rand.New(rand.NewPCG(14, 0))
	for _, grid := range []string{"B3/S23:T300,400", "B34/S34:P257,253", "B0126/S0358:P64,131", "B34/S34:T65,90", "B34/S34:T70+3,300"} {
		seed := lifetest.Soup(t, grid, 0.4)
		alone, shared := start(seed), start(seed)
		alone.wordsPerWorker, shared.wordsPerWorker = math.MaxInt, 1
		for range 20 {
			n := 1 + random.Int64N(90)
			alone.Step(n)
			if shared.Step(n); !shared.Cells().Equal(alone.Cells()) {
				t.Fatalf("%s differs after a step of %d", grid, n)
			}
		}
	}
}

// A new stepper has all awake, so one for each generation is the oracle.
func TestWhatSleepsWakesInTime(t *testing.T) {
	random, slept := rand.New(rand.NewPCG(13, 0)), 0
	grids := []string{"P%d,%d", "T%d,%d", "T%d+5,%d", "K%d*,%d", "C%d,%d", "S%[1]d"}
	for i := range 72 {
		rule := []string{"B3/S23", "B36/S23", "B3/S23", "B0123478/S01234678", "B01/S1V"}[i%5]
		width, height := []int{60, 256, 257, 515}[random.IntN(4)], []int{5, 64, 97, 130}[random.IntN(4)]
		board := lifetest.Board(t, rule+":"+fmt.Sprintf(grids[i%6], width, height))
		size := board.Extent().Size
		for range 4 { // small soups, on edges and where blocks meet
			corner := life.Cell{
				X: []int{-4, 252, random.IntN(width)}[random.IntN(3)],
				Y: []int{-4, 28, random.IntN(height)}[random.IntN(3)],
			}
			for range 30 {
				at := corner.Plus(life.Cell{X: random.IntN(8) + size.Width, Y: random.IntN(8) + size.Height})
				board = board.With(life.Edit{Cell: life.Cell{X: at.X % size.Width, Y: at.Y % size.Height}, State: 1})
			}
		}
		stepper := start(board)
		for range 12 {
			n := 1 + random.Int64N(60)
			for range n {
				fresh := start(board)
				fresh.Step(1)
				board.Cells = fresh.Cells()
			}
			if stepper.Step(n); !stepper.Cells().Equal(board.Cells) {
				t.Fatalf("board %d, %s, differs", i, board.Describe().Phrase)
			}
			if stepper.awakeWords < stepper.words*size.Height/2 {
				slept++
			}
		}
	}
	if slept < 200 {
		t.Errorf("only %d of the boards compared were mostly asleep", slept)
	}
}

func BenchmarkKernels(b *testing.B) {
	for _, text := range []string{"B3/S23", "B36/S23"} {
		seed := lifetest.Soup(b, text+":T1024,1024", 0.5)
		rule, grid := lifetest.Parts(seed)
		for name, kernel := range kernels(rule) {
			b.Run(text+"/"+name, func(b *testing.B) {
				for b.Loop() { // while the soup is busy
					New(grid, seed.Cells, kernel).Step(200)
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(200*b.N), "µs/generation")
			})
		}
	}
}
