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
