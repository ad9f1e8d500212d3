package quadtree

import (
	"math/bits"
)

// An index is a hash table with linear probing, and at most half full. It is kept small, since most of
// a lookup is the wait for memory. The top bits of a hash choose the slot, which has an ID in as
// many low bits, and above those the rest of the hash. So a miss seldom has to fetch a square.
type index struct {
	slots  []uint32
	idBits uint
}

func newIndex(idBits uint) index { return index{slots: make([]uint32, 1<<idBits), idBits: idBits} }

// place gives the first slot for a hash, and what a slot would keep of it.
func (x *index) place(hash uint32) (at, tag uint32) {
	parted := uint64(hash) << (x.idBits & 31)
	return uint32(parted >> 32), uint32(parted)
}

// guess gives whichever square has the first slot of each.
func (x *index) guess(ids []ID, all []Quarters) {
	for i := range ids {
		ids[i], _ = x.place(hashQuarters(&all[i]))
	}
	slots, last := x.slots, uint32(len(x.slots)-1)
	for i, at := range ids {
		ids[i] = slots[at] & last
	}
}

// doubled is an index of twice the size, for the squares of a list.
func doubled[T any](x *index, squares []T, hash func(*T) uint32) index {
	grown := newIndex(x.idBits + 1)
	last := uint32(len(grown.slots) - 1)
	for id := 1; id < len(squares); id++ {
		at, tag := grown.place(hash(&squares[id]))
		for grown.slots[at] != 0 {
			at = (at + 1) & last
		}
		grown.slots[at] = tag | ID(id)
	}
	return grown
}

func halves(q *Quarters) (north, south uint64) {
	return uint64(q[0]) | uint64(q[1])<<32, uint64(q[2]) | uint64(q[3])<<32
}

func hashQuarters(q *Quarters) uint32 {
	north, south := halves(q)
	return uint32((north*0x9e3779b97f4a7c15 + south*0xd1b54a32d192ed03) >> 32)
}

func hashLeaf(leaf *Leaf) uint32 {
	return uint32(fold(fold(leaf[0], leaf[1]), fold(leaf[2], leaf[3])) >> 32)
}

// fold mixes two words. The constants are odd, and otherwise arbitrary.
func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return high ^ low
}
