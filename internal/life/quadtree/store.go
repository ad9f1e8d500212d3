// Package quadtree holds two-state cells as a tree of squares, in which equal squares are kept
// once. A regular pattern then takes little room, however many cells it has. Start at [Store],
// and then at [Tree], which is a [life.Cells].
package quadtree

import (
	"math/bits"
	"slices"

	"gol-neo4j/internal/life"
)

// A square of level n has 2^n cells a side. The smallest is a [Leaf].
const (
	LeafLevel = 4
	LeafSide  = 1 << LeafLevel
	MaxLevel  = 62
)

// An ID names a square among those of its level. 0 is the empty one.
type ID = uint32

// Quarters are a square's north-west, north-east, south-west and south-east.
type Quarters = [4]ID

// A Node is a square above the level of a leaf.
type Node struct {
	Quarters Quarters
	// Result is for HashLife to fill in. It is [NoResult] at first.
	Result ID
}

// NoResult is no square's ID.
const NoResult = ^ID(0)

// A Store gives each different square one ID. It only grows; to drop squares, copy the others to a new one.
type Store struct {
	Leaves []Leaf
	// Nodes are by level, and then by ID.
	Nodes   [MaxLevel + 1][]Node
	indexes [MaxLevel + 1]index
}

// NewStore has only the empty squares.
func NewStore() *Store {
	s := &Store{Leaves: []Leaf{{}}}
	for level := LeafLevel; level <= MaxLevel; level++ {
		s.Nodes[level], s.indexes[level] = []Node{{}}, newIndex(2)
	}
	return s
}

// Bytes is the memory that the store will take once it has a sixteenth more squares. Its lists grow by
// doubling, so whoever keeps it within a limit must know of that beforehand.
func (s *Store) Bytes() (bytes int64) {
	const nodeBytes, leafBytes, slotBytes = 20, 32, 4
	add := func(squares, squareBytes int) {
		room := int64(1) << bits.Len(uint(squares+squares/16))
		bytes += room * int64(squareBytes+2*slotBytes)
	}
	add(len(s.Leaves), leafBytes)
	for _, nodes := range s.Nodes[LeafLevel+1:] {
		add(len(nodes), nodeBytes)
	}
	return bytes
}

// Seal frees what only adding squares needs. The store can then be read, and copied from.
func (s *Store) Seal() { clear(s.indexes[:]) }

// withRoom doubles a full list, where append would grow a long one by only a quarter. A short
// one grows faster, since touching new memory is dear, and room that is never used is not touched.
func withRoom[T any](list []T) []T {
	const short = 1 << 18
	switch {
	case len(list) < cap(list):
		return list
	case len(list) < short:
		return append(make([]T, 0, 8*len(list)), list...)
	}
	return append(make([]T, 0, 2*len(list)), list...)
}

// Join gives the square of a level that has these quarters.
func (s *Store) Join(level int, nw, ne, sw, se ID) ID {
	return s.findOrAdd(level, &Quarters{nw, ne, sw, se})
}

// JoinAll gives each its place in ids, and is quicker for many. Most squares are in the first slot that
// is tried. The loops that find those have no branch, so the processor waits for all their memory at once.
func (s *Store) JoinAll(ids []ID, level int, all []Quarters) {
	s.indexes[level].guess(ids[:len(all)], all)
	for first := 0; first < len(all); first += 64 {
		for missed := misses(s.Nodes[level], ids[first:], all[first:min(first+64, len(all))]); missed != 0; missed &= missed - 1 {
			i := first + bits.TrailingZeros64(missed)
			ids[i] = s.findOrAdd(level, &all[i])
		}
	}
}

// misses has a bit for each guess that is not the square that is wanted.
func misses(nodes []Node, guesses []ID, wanted []Quarters) (missed uint64) {
	for i, guess := range slices.Backward(guesses[:len(wanted)]) {
		a, b := halves(&nodes[guess].Quarters)
		c, d := halves(&wanted[i])
		missed = 2*missed + life.OneIf((a^c)|(b^d) != 0)
	}
	return missed
}

func (s *Store) findOrAdd(level int, q *Quarters) ID {
	if q[0]|q[1]|q[2]|q[3] == 0 {
		return 0
	}
	x, nodes := &s.indexes[level], s.Nodes[level]
	last := uint32(len(x.slots) - 1)
	at, tag := x.place(hashQuarters(q))
	for ; x.slots[at] != 0; at = (at + 1) & last {
		if id := x.slots[at] ^ tag; id <= last && nodes[id].Quarters == *q {
			return id
		}
	}
	id := ID(len(nodes))
	nodes = withRoom(nodes)[:id+1]
	nodes[id].Quarters, nodes[id].Result = *q, NoResult
	s.Nodes[level], x.slots[at] = nodes, tag|id
	if 2*id > last {
		*x = doubled(x, nodes, func(node *Node) uint32 { return hashQuarters(&node.Quarters) })
	}
	return id
}

// Intern gives a leaf its ID.
func (s *Store) Intern(leaf *Leaf) ID {
	if leaf[0]|leaf[1]|leaf[2]|leaf[3] == 0 {
		return 0
	}
	x := &s.indexes[LeafLevel]
	last := uint32(len(x.slots) - 1)
	at, tag := x.place(hashLeaf(leaf))
	for ; x.slots[at] != 0; at = (at + 1) & last {
		if id := x.slots[at] ^ tag; id <= last {
			if known := &s.Leaves[id]; (known[0]^leaf[0])|(known[1]^leaf[1])|(known[2]^leaf[2])|(known[3]^leaf[3]) == 0 {
				return id
			}
		}
	}
	id := ID(len(s.Leaves))
	s.Leaves, x.slots[at] = append(withRoom(s.Leaves), *leaf), tag|id
	if 2*id > last {
		*x = doubled(x, s.Leaves, hashLeaf)
	}
	return id
}
