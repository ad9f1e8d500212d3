package main

import (
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A square of 32x32 cells fills four vectors. Vector k has rows k, k+4, k+8 and so on, one to each
// lane of 32 bits. So the rows above those of a vector are simply the vector before, and only the
// first and the last need their lanes moved. What wraps round at the edges never reaches the middle.
const vectors = 4

func conwaySquare() {
	build.TEXT("conwaySquareAVX2", build.NOSPLIT, "func(middle, nw, ne, sw, se *uint64, generations int)")
	eachGeneration(func(rows [vectors]vector) (next [vectors]vector) {
		all := withEnds(rows)
		for k := range next {
			next[k] = conwayOnRows(shiftLanes, all[k], all[k+1], all[k+2])
		}
		return next
	})
}

func generalSquare() {
	build.TEXT("generalSquareAVX2", build.NOSPLIT, "func(middle, nw, ne, sw, se *uint64, generations int, masks *uint64)")
	masks := build.Load(build.Param("masks"), build.GP64())
	// This rule needs all the registers, so the rows wait on the stack.
	room := alignedLocal(vectors + 2)
	at := func(k int) operand.Mem { return room.Offset(k * vectorBytes) }
	eachGeneration(func(rows [vectors]vector) (next [vectors]vector) {
		for k, row := range withEnds(rows) {
			build.VMOVDQA(row, at(k))
		}
		for k := range next {
			next[k] = generalNext(masks, spreading(shiftLanes), at(k), at(k+1), at(k+2))
		}
		return next
	})
}

func shiftLanes(v vector) (west, east vector) {
	return apply(build.VPADDD, v, v), apply(build.VPSRLD, operand.U8(1), v)
}

func eachGeneration(step func([vectors]vector) [vectors]vector) {
	rows := gather()
	generations := build.Load(build.Param("generations"), build.GP64())
	build.Label("generation")
	for k, next := range step(rows) {
		build.VMOVDQA(next, rows[k])
	}
	build.DECQ(generations)
	build.JNZ(operand.LabelRef("generation"))
	scatterMiddle(rows)
	build.VZEROUPPER()
	build.RET()
}

// gather puts the rows of two leaves side by side, and those of the southern two after them.
func gather() (rows [vectors]vector) {
	var leaves [4]reg.Register
	for i, name := range []string{"nw", "ne", "sw", "se"} {
		leaves[i] = build.Load(build.Param(name), build.GP64())
	}
	for k := range rows {
		half := func(west, east reg.Register) vector {
			left, right := build.YMM(), build.XMM()
			build.VMOVQ(operand.Mem{Base: west, Disp: k * wordBytes}, left.AsX())
			build.VMOVQ(operand.Mem{Base: east, Disp: k * wordBytes}, right)
			build.VPUNPCKLWD(right, left.AsX(), left.AsX())
			return left
		}
		north, south := half(leaves[0], leaves[1]), half(leaves[2], leaves[3])
		rows[k] = build.YMM()
		build.VINSERTI128(operand.U8(1), south.AsX(), north, rows[k])
	}
	return rows
}

// withEnds adds the rows above those of the first vector, and below those of the last.
func withEnds(rows [vectors]vector) []vector {
	const laneBytes, halfBytes = 4, 16
	first, last := rows[0], rows[vectors-1]
	before, after := build.YMM(), build.YMM()
	build.VPALIGNR(operand.U8(halfBytes-laneBytes), swapHalves(last), last, before)
	build.VPALIGNR(operand.U8(laneBytes), first, swapHalves(first), after)
	return slices.Concat([]vector{before}, rows[:], []vector{after})
}

func swapHalves(v vector) vector { return apply(build.VPERMQ, operand.U8(0b01_00_11_10), v) }

// scatterMiddle writes bits 8 to 23 of lanes 2 to 5, which are a word of the leaf.
func scatterMiddle(rows [vectors]vector) {
	middle := build.Load(build.Param("middle"), build.GP64())
	for k, row := range rows {
		lanes := apply(build.VPERMQ, operand.U8(0b10_01), row).AsX()
		build.VPSLLD(operand.U8(8), lanes, lanes)
		build.VPSRLD(operand.U8(16), lanes, lanes)
		build.VPACKUSDW(lanes, lanes, lanes)
		build.VMOVQ(lanes, operand.Mem{Base: middle, Disp: k * wordBytes})
	}
}
