// Command _asm writes the AVX2 kernels. Each has a portable twin, against which it is
// tested. Those in this file follow theirs in ../kernel.go line by line, four words at a time.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type vector = reg.VecVirtual

const (
	wordBytes   = 8
	vectorBytes = 32

	// Places in ruleMasks, in words.
	birthAt, flipAt, fallingAt, risingAt = 0, 9, 18, 19
)

func main() {
	build.ConstraintExpr("!purego")
	conway()
	general()
	conwaySquare()
	generalSquare()
	conwayChunk()
	generalChunk()
	roll()
	below()
	build.Generate()
}

func conway() {
	build.TEXT("conwayAVX2", build.NOSPLIT, "func(next, now []uint64, stride, rows, words int)")
	eachColumn(func(column walk) {
		aboveOnes, aboveTwos := add3(spread(column.above()))
		west, alive, east := spread(column.here())
		hereOnes, hereTwos := add3(west, alive, east)
		column.eachRow(func() vector {
			west, below, east := spread(column.below())
			belowOnes, belowTwos := add3(west, below, east)

			next := conwayNext(sums{aboveOnes, aboveTwos}, sums{hereOnes, hereTwos}, sums{belowOnes, belowTwos}, alive)

			build.VMOVDQA(hereOnes, aboveOnes)
			build.VMOVDQA(hereTwos, aboveTwos)
			build.VMOVDQA(belowOnes, hereOnes)
			build.VMOVDQA(belowTwos, hereTwos)
			build.VMOVDQA(below, alive)
			return next
		})
	})
}

// sums are those of each cell and the two beside it.
type sums struct{ ones, twos vector }

func conwayNext(above, here, below sums, alive vector) vector {
	ones, carry := add3(above.ones, here.ones, below.ones)
	twos, fours := add3(above.twos, here.twos, below.twos)
	two, four := xor(carry, twos), xor(and(carry, twos), fours)
	return and(and(xor(ones, four), xor(two, four)), or(ones, alive))
}

// A shifter gives each cell's western and eastern neighbour, where a lane is a whole row.
type shifter func(vector) (west, east vector)

// conwayOnRows adds up each column of three first, so that no sum has to be kept for another row.
func conwayOnRows(shift shifter, above, alive, below vector) vector {
	pair := sums{xor(above, below), and(above, below)}
	column := sums{xor(pair.ones, alive), or(and(pair.ones, alive), pair.twos)}
	var west, east sums
	west.ones, east.ones = shift(column.ones)
	west.twos, east.twos = shift(column.twos)
	ones, carry := add3(west.ones, east.ones, pair.ones)
	// With 2 or 3 neighbours, exactly one of the four twos is set.
	isOdd := xor(xor(west.twos, east.twos), xor(carry, pair.twos))
	inOnePair := xor(or(west.twos, east.twos), or(carry, pair.twos))
	return and(and(isOdd, inOnePair), or(ones, alive))
}

// spreading makes a spreader of a shifter.
func spreading(shift shifter) spreader {
	return func(at operand.Mem) (west, centre, east vector) {
		centre = load(at)
		west, east = shift(centre)
		return west, centre, east
	}
}

// alignedLocal is room on the stack. A load that follows a store is quick only if neither crosses a cache line.
func alignedLocal(vectors int) operand.Mem {
	aligned := build.GP64()
	build.LEAQ(build.AllocLocal((vectors+1)*vectorBytes).Offset(vectorBytes-1), aligned)
	build.ANDQ(operand.I8(-vectorBytes), aligned)
	return operand.Mem{Base: aligned}
}

func general() {
	build.TEXT("generalAVX2", build.NOSPLIT, "func(next, now []uint64, stride, rows, words int, masks *uint64)")
	masks := build.Load(build.Param("masks"), build.GP64())
	eachColumn(func(column walk) {
		column.eachRow(func() vector { return generalNext(masks, spread, column.above(), column.here(), column.below()) })
	})
}

// A spreader loads a row, with each cell's western and eastern neighbour in its place.
type spreader func(operand.Mem) (west, centre, east vector)

func generalNext(masks reg.Register, spread spreader, above, here, below operand.Mem) vector {
	mask := func(at int) vector {
		v := build.YMM()
		build.VPBROADCASTQ(operand.Mem{Base: masks, Disp: at * wordBytes}, v)
		return v
	}
	northWest, north, northEast := spread(above)
	aboveOnes, aboveTwos := add3(and(northWest, mask(fallingAt)), north, and(northEast, mask(risingAt)))
	southWest, south, southEast := spread(below)
	belowOnes, belowTwos := add3(and(southWest, mask(risingAt)), south, and(southEast, mask(fallingAt)))
	west, alive, east := spread(here)
	one, carry := add3(aboveOnes, xor(west, east), belowOnes)
	twos, fours := add3(aboveTwos, and(west, east), belowTwos)
	both := and(carry, twos)
	two, four, eight := xor(carry, twos), xor(both, fours), and(both, fours)
	on := func(count int) vector { return xor(mask(birthAt+count), and(mask(flipAt+count), alive)) }
	low := choose(two, choose(one, on(0), on(1)), choose(one, on(2), on(3)))
	high := choose(two, choose(one, on(4), on(5)), choose(one, on(6), on(7)))
	return choose(eight, choose(four, low, high), on(8))
}

// A walk goes down one column of vectors. source and target point at the row
// above the one being written.
type walk struct{ source, target, strideBytes reg.Register }

func (w walk) above() operand.Mem { return operand.Mem{Base: w.source} }
func (w walk) here() operand.Mem  { return w.above().Idx(w.strideBytes, 1) }
func (w walk) below() operand.Mem { return w.above().Idx(w.strideBytes, 2) }

func (w walk) eachRow(next func() vector) {
	rows := build.Load(build.Param("rows"), build.GP64())
	build.Label("row")
	result := next()
	build.ADDQ(w.strideBytes, w.source)
	build.ADDQ(w.strideBytes, w.target)
	build.VMOVDQU(result, operand.Mem{Base: w.target})
	build.DECQ(rows)
	build.JNZ(operand.LabelRef("row"))
}

func eachColumn(body func(walk)) {
	next := build.Load(build.Param("next").Base(), build.GP64())
	now := build.Load(build.Param("now").Base(), build.GP64())
	strideBytes := build.Load(build.Param("stride"), build.GP64())
	build.SHLQ(operand.U8(3), strideBytes)
	offset, end := build.GP64(), build.Load(build.Param("words"), build.GP64())
	build.MOVQ(operand.U32(wordBytes), offset)
	build.SHLQ(operand.U8(3), end)

	build.Label("column")
	column := walk{build.GP64(), build.GP64(), strideBytes}
	build.LEAQ(operand.Mem{Base: now}.Idx(offset, 1), column.source)
	build.LEAQ(operand.Mem{Base: next}.Idx(offset, 1), column.target)
	body(column)
	build.ADDQ(operand.U8(vectorBytes), offset)
	build.CMPQ(offset, end)
	build.JLT(operand.LabelRef("column"))
	build.VZEROUPPER()
	build.RET()
}

func spread(at operand.Mem) (west, centre, east vector) {
	centre, before, after := load(at), load(at.Offset(-wordBytes)), load(at.Offset(wordBytes))
	west = or(apply(build.VPSLLQ, operand.U8(1), centre), apply(build.VPSRLQ, operand.U8(63), before))
	east = or(apply(build.VPSRLQ, operand.U8(1), centre), apply(build.VPSLLQ, operand.U8(63), after))
	return west, centre, east
}

func add3(a, b, c vector) (ones, twos vector) {
	either := xor(a, b)
	return xor(either, c), or(and(a, b), and(either, c))
}

func choose(selector, ifClear, ifSet vector) vector {
	return xor(ifClear, and(xor(ifClear, ifSet), selector))
}

func and(a, b vector) vector { return apply(build.VPAND, a, b) }
func or(a, b vector) vector  { return apply(build.VPOR, a, b) }
func xor(a, b vector) vector { return apply(build.VPXOR, a, b) }

func load(at operand.Mem) vector {
	v := build.YMM()
	build.VMOVDQU(at, v)
	return v
}

// apply runs a three-operand instruction into a new register.
func apply[F func(...operand.Op) | func(a, b, to operand.Op)](instruction F, a, b operand.Op) vector {
	result := build.YMM()
	switch emit := any(instruction).(type) {
	case func(...operand.Op):
		emit(a, b, result)
	case func(a, b, to operand.Op):
		emit(a, b, result)
	}
	return result
}
