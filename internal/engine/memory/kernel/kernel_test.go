package kernel_test

import (
	"math/rand/v2"
	"testing"

	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
)

func TestRollMakesTheDrawsOfTheDice(t *testing.T) {
	random := rand.New(rand.NewPCG(38, 1))
	const highestWord = 800_000_000
	for round := range 300 {
		dice := rules.NewDice(highestWord-uint64(round), highestWord-random.Int64N(3))
		count := random.IntN(2000)
		from, to, values := make([]uint32, count), make([]uint32, count), make([]uint32, count)
		pairs := make([]rules.Pair, count)
		for i := range values {
			from[i], to[i] = random.Uint32N(highestWord+1), highestWord-random.Uint32N(1000)
			pairs[i] = rules.PairOf(from[i], to[i])
		}
		kernel.Roll(dice, pairs, values)
		odds := []uint32{0, rules.Odds(0.3), rules.Odds(1)}[round%3]
		for i, value := range values {
			first := i &^ 63
			if isBelow := kernel.Below(values[first:min(first+64, count)], odds)>>(i-first)&1 == 1; isBelow != (value < odds) {
				t.Fatalf("%d is below %d: %v", value, odds, isBelow)
			}
			if want := dice.Draw(int(from[i]), int(to[i])); value != want {
				t.Fatalf("from %d to %d, %v gives %d, want %d", from[i], to[i], dice, value, want)
			}
		}
	}
}

func TestChunksAgainstThePlainStepper(t *testing.T) {
	random := rand.New(rand.NewPCG(38, 2))
	for _, text := range []string{"B3/S23", "B13/S012V"} {
		for round := range 16 {
			// A band of the nine chunks has cells, so that every range of rows is tried.
			board, generations := lifetest.Soup(t, text+":P144,144", 0), 1+round%kernel.Border
			top, height := 32+random.IntN(72), 1+random.IntN(1+round*5)
			var edits []life.Edit
			for range 50 * height {
				edits = append(edits, life.Edit{Cell: life.Cell{X: random.IntN(144), Y: min(143, top+random.IntN(height))}, State: 1})
			}
			board = board.With(edits...)
			var around [9]*kernel.Chunk
			for i := range around {
				around[i] = chunkOf(board.Cells, i)
			}
			want := chunkOf(lifetest.Naive(board, int64(generations)).Cells, 4)
			var changed [3]uint64
			for i, rows := range [3][2]int{{0, kernel.Border}, {0, kernel.ChunkSide}, {kernel.ChunkSide - kernel.Border, kernel.ChunkSide}} {
				for y := rows[0]; y < rows[1]; y++ {
					changed[i] |= want[y] ^ around[4][y]
				}
			}
			rule := board.Rule.(rules.Totalistic)
			for name, step := range map[string]kernel.ChunkFunc{"fastest": kernel.FastestOnChunks(rule), "portable": kernel.OnChunks(kernel.Portable(rule))} {
				var got kernel.Chunk
				if top, all, bottom := step(&got, &around, generations); got != *want || [3]uint64{top, all, bottom} != changed {
					t.Fatalf("%s, %s: round %d differs", text, name, round)
				}
			}
		}
	}
}

// chunkOf cuts out one of nine.
func chunkOf(cells life.Cells, i int) (chunk *kernel.Chunk) {
	const side = kernel.ChunkSide
	chunk, window := new(kernel.Chunk), cells.Window(life.Cell{X: i % 3 * side, Y: i / 3 * side}, life.Size{Width: side, Height: side})
	for y := range chunk {
		chunk[y] = window.Row(y)[0]
	}
	return chunk
}
