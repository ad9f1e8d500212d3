package hybrid_test

import (
	"errors"
	"testing"

	"gol-neo4j/internal/engine/memory/endlesslife"
	"gol-neo4j/internal/engine/memory/hybrid"
	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

// Cells that come as a tree start in HashLife, and others on the tiles.
func TestEveryWayGivesTheTilesAnswer(t *testing.T) {
	const generations = 20_011
	seed := lifetest.Soup(t, ":P48,48", 0.4)
	rule, _ := lifetest.Parts(seed)
	cells := lifetest.OnEndlessPlane(seed, life.Cell{X: -7, Y: 3}).Cells
	tiles := endlesslife.New(cells, kernel.FastestOnChunks(rule))
	tiles.Step(generations)
	vast := lifetest.OnEndlessPlane(lifetest.Soup(t, ":P2100,2100", 0.001), life.Cell{}).Cells

	for _, c := range []struct {
		name   string
		cells  life.Cells
		memory int64
		want   error
	}{
		{"from tiles", cells, 1 << 30, nil},
		{"from a tree", lifetest.TreeOf(cells), 1 << 30, nil},
		{"collecting garbage", lifetest.TreeOf(cells), 400_000, nil},
		{"with too little room", lifetest.TreeOf(vast), 2000, life.ErrOutgrown},
	} {
		stepper := hybrid.New(c.cells, kernel.FastestOnChunks(rule), kernel.FastestOnSquares(rule))
		stepper.Memory = c.memory
		var err error
		for left := int64(generations); left > 0 && err == nil; {
			var done int64
			done, err = stepper.Leap(t.Context(), left)
			left -= done
		}
		if !errors.Is(err, c.want) || err == nil && !stepper.Cells().Equal(tiles.Cells()) {
			t.Errorf(
				"%s: got %d cells and %v, want %d and %v",
				c.name,
				stepper.Cells().Population(),
				err,
				tiles.Cells().Population(),
				c.want,
			)
		}
	}
}
