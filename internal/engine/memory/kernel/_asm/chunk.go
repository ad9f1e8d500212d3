package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These are twins of OnChunks. A window is a chunk with its border: 64 rows, four to a vector.
const (
	chunkSide, border           = 48, 8
	chunkVectors, borderVectors = chunkSide / 4, border / 4
	windowVectors               = chunkVectors + 2*borderVectors
	// A window has an empty vector before and after it.
	windowStride = (windowVectors + 1) * vectorBytes

	chunkParameters = "func(next *uint64, around **[48]uint64, generations int"
	chunkResults    = ") (top, all, bottom uint64)"
)

func conwayChunk() {
	build.TEXT("conwayChunkAVX2", 0, chunkParameters+chunkResults)
	stepChunk(func(here operand.Mem) vector {
		return conwayOnRows(shiftWords, load(here.Offset(-wordBytes)), load(here), load(here.Offset(wordBytes)))
	})
}

func generalChunk() {
	build.TEXT("generalChunkAVX2", 0, chunkParameters+", masks *uint64"+chunkResults)
	masks := build.Load(build.Param("masks"), build.GP64())
	stepChunk(func(here operand.Mem) vector {
		return generalNext(masks, spreading(shiftWords), here.Offset(-wordBytes), here, here.Offset(wordBytes))
	})
}

func shiftWords(v vector) (west, east vector) {
	return apply(build.VPADDQ, v, v), apply(build.VPSRLQ, operand.U8(1), v)
}

func stepChunk(next func(here operand.Mem) vector) {
	room := alignedLocal(2*(windowVectors+1) + 1)
	now, then, around := build.GP64(), build.GP64(), build.Load(build.Param("around"), build.GP64())
	build.LEAQ(room.Offset(vectorBytes), now)
	build.LEAQ(room.Offset(vectorBytes+windowStride), then)
	empty := zero()
	build.VMOVDQA(empty, room)
	for k := -1; k <= windowVectors; k++ {
		build.VMOVDQA(empty, operand.Mem{Base: then, Disp: k * vectorBytes})
	}
	occupied := gatherWindow(operand.Mem{Base: now}, around)
	build.TESTQ(occupied, occupied)
	build.JZ(operand.LabelRef("scatter"))

	// Life gets one vector farther in four generations. After those, the outermost two cannot matter any more.
	generations, gone := build.Load(build.Param("generations"), build.GP64()), build.GP64()
	build.XORQ(gone, gone)
	from, to, offset := build.GP64(), build.GP64(), build.GP64()
	widen(occupied, 1<<windowVectors-1, from, to)
	build.Label("generation")
	build.MOVQ(from, offset)
	build.Label("vector")
	build.VMOVDQA(next(operand.Mem{Base: now}.Idx(offset, 1)), operand.Mem{Base: then}.Idx(offset, 1))
	build.ADDQ(operand.U8(vectorBytes), offset)
	build.CMPQ(offset, to)
	build.JLE(operand.LabelRef("vector"))
	build.XCHGQ(now, then)
	build.INCQ(gone)
	build.CMPQ(gone, generations)
	build.JEQ(operand.LabelRef("scatter"))
	build.CMPQ(gone, operand.U8(4))
	build.JNE(operand.LabelRef("generation"))
	widen(occupied, 1<<(windowVectors-1)-2, from, to)
	build.JMP(operand.LabelRef("generation"))

	build.Label("scatter")
	scatterChunk(operand.Mem{Base: now}, around)
	build.VZEROUPPER()
	build.RET()
}

// widen adds a vector on each side to those that are marked, and gives the offsets of the first and the last.
func widen(marked reg.Register, within uint32, from, to reg.Register) {
	build.LEAQ(operand.Mem{Base: marked}.Idx(marked, 1), from)
	build.MOVQ(marked, to)
	build.SHRQ(operand.U8(1), to)
	build.ORQ(from, marked)
	build.ORQ(to, marked)
	build.ANDQ(operand.U32(within), marked)
	build.BSFQ(marked, from)
	build.BSRQ(marked, to)
	build.SHLQ(operand.U8(5), from)
	build.SHLQ(operand.U8(5), to)
}

// gatherWindow returns a bit for each vector that is not empty.
func gatherWindow(window operand.Mem, around reg.Register) reg.Register {
	var three [3]reg.Register
	isEmpty := build.GP64()
	for k := windowVectors - 1; k >= 0; k-- {
		band, at := (k+chunkVectors-borderVectors)/chunkVectors, (k+chunkVectors-borderVectors)%chunkVectors
		for i := 0; i < len(three) && (k == windowVectors-1 || at == chunkVectors-1); i++ {
			three[i] = chunkAt(around, 3*band+i)
		}
		rowsOf := func(i int) vector { return load(operand.Mem{Base: three[i], Disp: at * vectorBytes}) }
		west := apply(build.VPSRLQ, operand.U8(chunkSide-border), rowsOf(0))
		east := apply(build.VPSLLQ, operand.U8(chunkSide+border), rowsOf(2))
		rows := or(or(west, east), apply(build.VPSLLQ, operand.U8(border), rowsOf(1)))
		build.VMOVDQA(rows, window.Offset(k*vectorBytes))
		if k == windowVectors-1 {
			build.XORQ(isEmpty, isEmpty)
		}
		// This sets the carry if no row has a bit that an empty one lacks.
		build.VPTEST(rows, zero())
		build.ADCQ(isEmpty, isEmpty)
	}
	build.XORQ(operand.U32(1<<windowVectors-1), isEmpty)
	return isEmpty
}

func chunkAt(around reg.Register, i int) reg.Register {
	chunk := build.GP64()
	build.MOVQ(operand.Mem{Base: around, Disp: i * wordBytes}, chunk)
	return chunk
}

func scatterChunk(window operand.Mem, around reg.Register) {
	next, old := build.Load(build.Param("next"), build.GP64()), chunkAt(around, 4)
	top, all, bottom := zero(), zero(), zero()
	for k := range chunkVectors {
		rows := apply(build.VPSLLQ, operand.U8(border), load(window.Offset((k+borderVectors)*vectorBytes)))
		rows = apply(build.VPSRLQ, operand.U8(2*border), rows)
		build.VMOVDQU(rows, operand.Mem{Base: next, Disp: k * vectorBytes})
		changed := xor(rows, load(operand.Mem{Base: old, Disp: k * vectorBytes}))
		if all = or(all, changed); k < borderVectors {
			top = or(top, changed)
		} else if k >= chunkVectors-borderVectors {
			bottom = or(bottom, changed)
		}
	}
	for i, changed := range []vector{top, all, bottom} {
		halves := or(changed, swapHalves(changed))
		word := build.GP64()
		build.VMOVQ(or(halves, apply(build.VPSRLDQ, operand.U8(wordBytes), halves)).AsX(), word)
		build.Store(word, build.ReturnIndex(i))
	}
}

func zero() vector {
	v := build.YMM()
	build.VPXOR(v, v, v)
	return v
}
