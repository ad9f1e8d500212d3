// Package quadtree holds two-state cells as a tree of squares, in which equal squares are kept
// once. A regular pattern then takes little room, however many cells it has. Start at [Store],
// and then at [Tree], which is a [life.Cells].
package quadtree

import "math/bits"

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
	size    int
}

// NewStore has only the empty squares.
func NewStore() *Store {
	s := &Store{Leaves: []Leaf{{}}}
	for level := LeafLevel; level <= MaxLevel; level++ {
		s.Nodes[level], s.indexes[level] = []Node{{}}, newIndex(4)
	}
	return s
}

// Size is the number of squares that are not empty.
func (s *Store) Size() int { return s.size }

// An index is a hash table with linear probing. A slot has a square's hash in its upper half and
// its ID in the lower, so that neither a miss nor growing has to fetch any square.
type index struct {
	slots []uint64
	shift uint // from a hash to its first slot
}

func newIndex(slots int) index {
	return index{make([]uint64, slots), uint(32 - bits.TrailingZeros(uint(slots)))}
}

// fill gives a free slot a new square, and grows the table once it is half full.
func (x *index) fill(slot int, hash uint32, id ID) {
	x.slots[slot] = uint64(hash)<<32 | uint64(id)
	if 2*int(id) < len(x.slots) {
		return
	}
	grown := newIndex(2 * len(x.slots))
	for _, entry := range x.slots {
		if entry == 0 {
			continue
		}
		at := int(entry >> 32 >> grown.shift)
		for grown.slots[at] != 0 {
			at = (at + 1) & (len(grown.slots) - 1)
		}
		grown.slots[at] = entry
	}
	*x = grown
}

// fold mixes two words. The constants are odd, and otherwise arbitrary.
func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return high ^ low
}

// withRoom doubles a full list, where append would grow a long one by only a quarter.
func withRoom[T any](list []T) []T {
	if len(list) < cap(list) {
		return list
	}
	return append(make([]T, 0, 2*len(list)), list...)
}

// Join gives the square of a level that has these quarters.
func (s *Store) Join(level int, nw, ne, sw, se ID) ID {
	if nw|ne|sw|se == 0 {
		return 0
	}
	hash := uint32(fold(uint64(nw)<<32|uint64(ne), uint64(sw)<<32|uint64(se)) * 0xbf58476d1ce4e5b9 >> 32)
	x, nodes := &s.indexes[level], s.Nodes[level]
	slots := x.slots
	at := int(hash >> (x.shift & 31))
	for ; slots[at] != 0; at = (at + 1) & (len(slots) - 1) {
		if entry := slots[at]; uint32(entry>>32) == hash {
			if q := &nodes[ID(entry)].Quarters; q[0] == nw && q[1] == ne && q[2] == sw && q[3] == se {
				return ID(entry)
			}
		}
	}
	id := ID(len(nodes))
	s.Nodes[level] = append(withRoom(nodes), Node{Quarters{nw, ne, sw, se}, NoResult})
	x.fill(at, hash, id)
	s.size++
	return id
}

// Intern gives a leaf its ID.
func (s *Store) Intern(leaf *Leaf) ID {
	if leaf[0]|leaf[1]|leaf[2]|leaf[3] == 0 {
		return 0
	}
	hash := uint32(fold(fold(leaf[0], leaf[1]), fold(leaf[2], leaf[3])) >> 32)
	x := &s.indexes[LeafLevel]
	slots := x.slots
	at := int(hash >> (x.shift & 31))
	for ; slots[at] != 0; at = (at + 1) & (len(slots) - 1) {
		if entry := slots[at]; uint32(entry>>32) == hash {
			if known := &s.Leaves[ID(entry)]; (known[0]^leaf[0])|(known[1]^leaf[1])|(known[2]^leaf[2])|(known[3]^leaf[3]) == 0 {
				return ID(entry)
			}
		}
	}
	id := ID(len(s.Leaves))
	s.Leaves = append(withRoom(s.Leaves), *leaf)
	x.fill(at, hash, id)
	s.size++
	return id
}

// A Copier copies squares from one store to another, each once.
type Copier struct {
	from, to *Store
	copies   [MaxLevel + 1][]ID
}

// NewCopier is for as long as nothing is added to the first store.
func NewCopier(from, to *Store) *Copier {
	c := &Copier{from: from, to: to}
	for level := LeafLevel + 1; level <= MaxLevel; level++ {
		c.copies[level] = make([]ID, len(from.Nodes[level]))
	}
	c.copies[LeafLevel] = make([]ID, len(from.Leaves))
	return c
}

// Copy gives a square's ID in the second store.
func (c *Copier) Copy(level int, id ID) ID {
	switch {
	case id == 0 || c.copies[level][id] != 0:
	case level == LeafLevel:
		c.copies[level][id] = c.to.Intern(&c.from.Leaves[id])
	default:
		q := c.from.Nodes[level][id].Quarters
		c.copies[level][id] = c.to.Join(level, c.Copy(level-1, q[0]), c.Copy(level-1, q[1]), c.Copy(level-1, q[2]), c.Copy(level-1, q[3]))
	}
	return c.copies[level][id]
}

// Copied is 0 for a square that has not been.
func (c *Copier) Copied(level int, id ID) ID { return c.copies[level][id] }
