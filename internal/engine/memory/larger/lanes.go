package larger

// lanes splits a word into several numbers of 8, 16 or 32 bits, so that one
// operation works on them all. A lane is marked by a 1 in its lowest bit.
type lanes struct {
	bits, perWord int
	ones          uint64
}

// newLanes leaves the top bit of a lane free above the highest number.
func newLanes(highest int) lanes {
	l := lanes{bits: 8}
	for highest >= 1<<(l.bits-1) {
		l.bits *= 2
	}
	l.perWord = 64 / l.bits
	l.ones = ^uint64(0) / (1<<l.bits - 1)
	return l
}

func (l lanes) get(words []uint64, lane int) uint64 {
	at := lane * l.bits
	return words[at>>6] >> (at & 63) & (1<<l.bits - 1)
}

func (l lanes) put(words []uint64, lane int, value uint64) {
	at := lane * l.bits
	words[at>>6] = words[at>>6]&^((1<<l.bits-1)<<(at&63)) | value<<(at&63)
}

// addWindow adds to each word of sums the lanes that lie half to the right of it
// in words, and takes away those just over half to the left. sums starts at word first.
func (l lanes) addWindow(sums, words []uint64, first, half int) {
	right, left := first*64+half*l.bits, first*64-(half+1)*l.bits
	entering := words[right>>6:][:len(sums)+1]
	leaving := words[left>>6:][:len(sums)+1]
	in, out := uint(right)&63, uint(left)&63
	for i := range sums {
		sums[i] += (entering[i]>>in | entering[i+1]<<1<<(63-in)) - (leaving[i]>>out | leaving[i+1]<<1<<(63-out))
	}
}

// addUp adds each lane to all that follow it, which is what multiplying by ones does within a word.
func (l lanes) addUp(words []uint64) {
	ones, last, carried := l.ones, uint(64-l.bits)&63, uint64(0)
	for i, word := range words {
		word = (word + carried) * ones
		words[i], carried = word, word>>last
	}
}

// copyLanes copies so many to a place that they do not overlap, a word at a time.
func (l lanes) copyLanes(words []uint64, to, from, count int) {
	to, from = to*l.bits, from*l.bits
	for left := count * l.bits; left > 0; {
		n := min(left, 64-to&63, 64-from&63)
		mask := ^uint64(0) >> (64 - n) << (to & 63)
		words[to>>6] = words[to>>6]&^mask | words[from>>6]>>(from&63)<<(to&63)&mask
		to, from, left = to+n, from+n, left-n
	}
}
