package quadtree

// A Leaf is 16x16 cells. Word k holds rows k, k+4, k+8 and k+12, from its low end, which is the
// order in which the kernel wants them. Column x is bit x of a row.
type Leaf [4]uint64

// Row gives one of the sixteen.
func (l *Leaf) Row(y int) uint16 { return uint16(l[uint(y)%4] >> (uint(y) / 4 * LeafSide % 64)) }

// Put brings to life the cells that a row marks.
func (l *Leaf) Put(y int, row uint16) { l[uint(y)%4] |= uint64(row) << (uint(y) / 4 * LeafSide % 64) }

func (l Leaf) union(other Leaf) Leaf {
	return Leaf{l[0] | other[0], l[1] | other[1], l[2] | other[2], l[3] | other[3]}
}

// cutLeaf takes a leaf out of four, from a place within the first.
func (s *Store) cutLeaf(q Quarters, dx, dy int) ID {
	var cut Leaf
	for y := range LeafSide {
		from := y + dy
		west, east := &s.Leaves[q[from/LeafSide*2]], &s.Leaves[q[from/LeafSide*2+1]]
		cut.Put(y, uint16((uint32(west.Row(from%LeafSide))|uint32(east.Row(from%LeafSide))<<LeafSide)>>dx))
	}
	return s.Intern(&cut)
}

// middleLeaf is cutLeaf at 8,8, for all rows at once.
func (s *Store) middleLeaf(q Quarters) ID {
	const lowBytes = 0x00ff00ff00ff00ff
	var middle Leaf
	for k := range middle {
		north := s.Leaves[q[0]][k]>>8&lowBytes | s.Leaves[q[1]][k]&lowBytes<<8
		south := s.Leaves[q[2]][k]>>8&lowBytes | s.Leaves[q[3]][k]&lowBytes<<8
		middle[k] = north>>32 | south<<32
	}
	return s.Intern(&middle)
}
