//go:build !purego

package kernel

import (
	"golang.org/x/sys/cpu"

	"gol-neo4j/internal/life/quadtree"
	"gol-neo4j/internal/rules"
)

//go:generate go run -C _asm . -out ../avx2_amd64.s

// Fastest is the best kernel that this processor has for a rule.
func Fastest(rule rules.Totalistic) Func {
	switch {
	case !cpu.X86.HasAVX2:
		return Portable(rule)
	case rules.IsConway(rule):
		return conwayAVX2
	}
	masks := newRuleMasks(rule)
	return func(next, now []uint64, stride, rows, words int) {
		generalAVX2(next, now, stride, rows, words, &masks.birth[0])
	}
}

//go:noescape
func conwayAVX2(next, now []uint64, stride, rows, words int)

//go:noescape
func generalAVX2(next, now []uint64, stride, rows, words int, masks *uint64)

// FastestOnSquares is the same for HashLife.
func FastestOnSquares(rule rules.Totalistic) SquareFunc {
	switch {
	case !cpu.X86.HasAVX2:
		return OnSquares(Portable(rule))
	case rules.IsConway(rule):
		return func(middle, nw, ne, sw, se *quadtree.Leaf, generations int) {
			conwaySquareAVX2(&middle[0], &nw[0], &ne[0], &sw[0], &se[0], generations)
		}
	}
	masks := newRuleMasks(rule)
	return func(middle, nw, ne, sw, se *quadtree.Leaf, generations int) {
		generalSquareAVX2(&middle[0], &nw[0], &ne[0], &sw[0], &se[0], generations, &masks.birth[0])
	}
}

//go:noescape
func conwaySquareAVX2(middle, nw, ne, sw, se *uint64, generations int)

//go:noescape
func generalSquareAVX2(middle, nw, ne, sw, se *uint64, generations int, masks *uint64)

// FastestOnChunks is the same for the endless plane.
func FastestOnChunks(rule rules.Totalistic) ChunkFunc {
	switch {
	case !cpu.X86.HasAVX2:
		return OnChunks(Portable(rule))
	case rules.IsConway(rule):
		return func(next *Chunk, around *[9]*Chunk, generations int) (top, all, bottom uint64) {
			return conwayChunkAVX2(&next[0], &around[0], generations)
		}
	}
	masks := newRuleMasks(rule)
	return func(next *Chunk, around *[9]*Chunk, generations int) (top, all, bottom uint64) {
		return generalChunkAVX2(&next[0], &around[0], generations, &masks.birth[0])
	}
}

//go:noescape
func conwayChunkAVX2(next *uint64, around **Chunk, generations int) (top, all, bottom uint64)

//go:noescape
func generalChunkAVX2(next *uint64, around **Chunk, generations int, masks *uint64) (top, all, bottom uint64)

// Roll is [rules.Dice.Roll].
func Roll(dice rules.Dice, pairs []rules.Pair, values []uint32) {
	const atOnce = 16
	var done int
	if cpu.X86.HasAVX2 && len(values) >= atOnce {
		done = len(values) &^ (atOnce - 1)
		start, seed, generation := dice.Words()
		rollAVX2(pairs[:done], values[:done], start, seed, generation, rules.Prime, rules.Increment)
	}
	dice.Roll(pairs[done:], values[done:])
}

//go:noescape
func rollAVX2(pairs []rules.Pair, values []uint32, start, seed, generation, prime, increment uint64)

// Below has a bit for each of up to 64 draws that is under the odds.
func Below(values []uint32, odds uint32) uint64 {
	if cpu.X86.HasAVX2 && len(values) == 64 {
		return belowAVX2(&values[0], uint64(odds))
	}
	return belowPortable(values, odds)
}

//go:noescape
func belowAVX2(values *uint32, odds uint64) uint64
