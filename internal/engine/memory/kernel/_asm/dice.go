package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// roll is the twin of rules.Dice.Roll. It takes four vectors of four draws through each
// instruction in turn, since each must wait for the one before.
func roll() {
	build.TEXT("rollAVX2", build.NOSPLIT, "func(pairs []uint64, values []uint32, start, seed, generation, prime, increment uint64)")
	const drawBytes, vectors = 4, 4
	list := func(name string) operand.Mem {
		return operand.Mem{Base: build.Load(build.Param(name).Base(), build.GP64())}
	}
	constant := func(name string) vector {
		v := build.YMM()
		build.VMOVQ(build.Load(build.Param(name), build.GP64()), v.AsX())
		build.VPBROADCASTQ(v.AsX(), v)
		return v
	}
	pairs, values := list("pairs"), list("values")
	count, done := build.Load(build.Param("values").Len(), build.GP64()), build.GP64()
	prime, increment := constant("prime"), constant("increment")
	start, seed, generation := constant("start"), constant("seed"), constant("generation")
	build.XORQ(done, done)

	build.Label("draws")
	var hashes, sums [vectors]vector
	each := func(into *[vectors]vector, value func(k int) vector) {
		for k := range into {
			into[k] = value(k)
		}
	}
	pairsAt := func(k int) vector { return load(pairs.Idx(done, wordBytes).Offset(k * vectorBytes)) }
	// A product takes only the low half of each word, so the first of a pair need not be parted from the second.
	from, to := pairsAt, func(k int) vector { return apply(build.VPSRLQ, operand.U8(32), pairsAt(k)) }
	same := func(v vector) func(int) vector { return func(int) vector { return v } }
	// The prime is just under 2^31, so the bits above those say nearly how often it goes into a number. Taking
	// that many away twice leaves less than 2^31 + 2^14, which is small enough for the next product.
	reduce := func() {
		for range 2 {
			each(&hashes, func(k int) vector {
				multiple := apply(build.VPMULUDQ, prime, apply(build.VPSRLQ, operand.U8(31), hashes[k]))
				return apply(build.VPSUBQ, multiple, hashes[k])
			})
		}
	}
	each(&hashes, same(start))
	for _, word := range []func(int) vector{from, to, same(seed), same(generation)} {
		each(&sums, func(k int) vector { return apply(build.VPADDQ, hashes[k], word(k)) })
		each(&hashes, func(k int) vector { return apply(build.VPMULUDQ, sums[k], sums[k]) })
		reduce()
		each(&hashes, func(k int) vector { return apply(build.VPADDQ, increment, apply(build.VPMULUDQ, hashes[k], sums[k])) })
		reduce()
	}
	for k, hash := range hashes {
		least := apply(build.VPMINUD, hash, apply(build.VPSUBD, prime, hash))
		packed := apply(build.VPERMQ, operand.U8(0b10_00), apply(build.VPSHUFD, operand.U8(0b10_00), least))
		build.VMOVDQU(packed.AsX(), values.Idx(done, drawBytes).Offset(k*4*drawBytes))
	}
	build.ADDQ(operand.U8(4*vectors), done)
	build.CMPQ(done, count)
	build.JLT(operand.LabelRef("draws"))
	build.VZEROUPPER()
	build.RET()
}

// below is the twin of belowPortable, for 64 draws. They and the odds are under 2^31, so a difference has the right sign.
func below() {
	build.TEXT("belowAVX2", build.NOSPLIT, "func(values *uint32, odds uint64) uint64")
	values, odds, found := build.Load(build.Param("values"), build.GP64()), build.YMM(), build.GP64()
	build.VMOVQ(build.Load(build.Param("odds"), build.GP64()), odds.AsX())
	build.VPBROADCASTD(odds.AsX(), odds)
	build.XORQ(found, found)
	for k := 7; k >= 0; k-- {
		signs := build.GP64()
		build.VMOVMSKPS(apply(build.VPSUBD, odds, load(operand.Mem{Base: values, Disp: k * vectorBytes})), signs.As32())
		build.SHLQ(operand.U8(8), found)
		build.ORQ(signs, found)
	}
	build.Store(found, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}
