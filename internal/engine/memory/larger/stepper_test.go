package larger

import (
	"runtime"
	"testing"

	"gol-neo4j/internal/engine/memory/parallel"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

func TestBandsSideBySideAgreeWithTheNaiveStepper(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	for _, text := range []string{"R2,C3,M1,S6..12,B7..10,NM:T64,50", "R2,C0,M0,S3..7,B4..6,NN:P64,50"} {
		seed := lifetest.Soup(t, text, 0.4)
		stepper := New(seed.Rule.(rules.LargerThanLife), seed.Space.(spaces.Grid), seed.Cells)
		stepper.bands = parallel.Bands(stepper.size.Height, 3)
		stepper.Step(3)
		if !stepper.Cells().Equal(lifetest.Naive(seed, 3).Cells) {
			t.Errorf("%s differs", text)
		}
	}
}

func TestSkippingEmptyStretchesChangesNothing(t *testing.T) {
	for _, text := range []string{"R1,C0,M0,S1..3,B2..2,NM:T203,9", "R5,C0,M1,S1..9,B2..3,NM:T301,24", "R8,C0,M1,S1..3,B2..2,NM:P301,20", "R9,C0,M0,S0..1,B2..2,NM:T299,20"} {
		for _, density := range []float64{0.001, 0.003, 0.02} {
			seed := lifetest.Soup(t, text, density).With(life.Edit{State: 1}, life.Edit{Cell: life.Cell{X: 1}, State: 1})
			stepper := New(seed.Rule.(rules.LargerThanLife), seed.Space.(spaces.Grid), seed.Cells)
			stepper.Step(3)
			if !stepper.Cells().Equal(lifetest.Naive(seed, 3).Cells) {
				t.Errorf("%s differs at a density of %v", text, density)
			}
		}
	}
}
