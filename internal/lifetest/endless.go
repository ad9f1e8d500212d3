package lifetest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/life/quadtree"
	"gol-neo4j/internal/spaces"
)

// OnEndlessPlane moves a board's cells there, with its top left at a corner.
func OnEndlessPlane(board life.Snapshot, corner life.Cell) life.Snapshot {
	var canvas life.TileCanvas
	for cell, state := range board.Cells.Occupied() {
		canvas.Put(cell.Plus(corner), state)
	}
	board.Space = spaces.Endless{}
	board.Cells = canvas.Tiles()
	return board
}

// EndlessAgreesWithGolly exports seeded soups from all four quadrants, and runs them in bgolly too.
func EndlessAgreesWithGolly(t *testing.T, boards life.Catalog, randomSeed uint64, count int, longestRun int64) {
	NeedGolly(t)
	random := rand.New(rand.NewPCG(randomSeed, 11))
	for i := range count {
		soup := WithoutB0(RandomBoard(t, random, 9))
		if family := []string{"", "Generations", "", "Hensel", "", "WireWorld", ""}[i%7]; family != "" {
			soup = RandomFamilyBoard(t, random, family, 9)
		}
		// Many lie across an axis, or the edge of a tile.
		away := func(sign int) int { return sign*[]int{0, 48, 64, 1_000_000}[random.IntN(4)] - random.IntN(9) }
		seed := OnEndlessPlane(soup, life.Cell{X: away(1 - i&1*2), Y: away(1 - i&2)})
		generations := 1 + random.Int64N(longestRun)
		var text strings.Builder
		Must(t, pattern.WriteRLE(&text, seed))
		file := filepath.Join(t.TempDir(), "board.rle")
		Must(t, os.WriteFile(file, []byte(text.String()), 0o600))

		box := seed.Extent()
		reach := life.Around(
			box.Middle(),
			life.Size{Width: box.Width + 2*int(generations) + 2, Height: box.Height + 2*int(generations) + 2},
		)
		want := seed
		want.Cells = GollyStates(t, file, generations, reach.Corner, reach.Size, GollyOptions(t, seed.Rule)...)
		want.Generation = generations
		t.Run(fmt.Sprint(seed.Rule, box), func(t *testing.T) {
			AssertSame(t, Advance(t, Create(t, boards, seed), generations), OnEndlessPlane(want, reach.Corner))
		})
	}
}

func (s Subject) endless(t *testing.T) {
	glider := Board(t, ":P3,3", ".X", "..X", "XXX")
	seed := OnEndlessPlane(glider, life.Cell{X: -5, Y: -1 << 40})
	engine := Create(t, s, seed)
	want := OnEndlessPlane(glider, life.Cell{X: 5, Y: 10 - 1<<40})
	want.Generation = 40
	AssertSame(t, Advance(t, engine, 40), want)
	copied, err := s.Copy(t.Context(), seed.Board, UniqueName(), false)
	Must(t, err)
	AssertSame(t, Read(t, s.Open(copied.Board)), want)
	AssertSame(t, Reset(t, s.Open(copied.Board)), seed)

	empty := OnEndlessPlane(Board(t, ":P1,1"), life.Cell{})
	engine = Create(t, s, empty)
	empty.Generation = 3
	AssertSame(t, Advance(t, engine, 3), empty)
}

// TreeOf holds cells as HashLife does.
func TreeOf(cells life.Cells) *quadtree.Tree {
	store := quadtree.NewStore()
	return quadtree.NewTree(store, store.Add(cells))
}
