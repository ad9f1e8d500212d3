// Package hashlife is Bill Gosper's algorithm for the endless plane. Start at [Universe.Step].
//
// The middle half of a square of side 4n depends, for n generations, on that square alone. That
// middle, so many generations on, is the square's result. It can be put together from the results
// of smaller squares, and is remembered, so a square that comes again costs nothing wherever and
// whenever it does. A regular pattern thus goes twice as far with each further level of the tree.
//
// The squares of a level are worked out in batches, and not one by one, so that their lookups overlap.
package hashlife

import (
	"math/bits"
	"slices"

	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/life/quadtree"
)

type id = quadtree.ID

// footLevel is that of the squares which the kernel steps.
const footLevel = quadtree.LeafLevel + 1

// LargestStep is the highest power of two that [Universe.Step] takes.
const LargestStep = 52

// A Universe is a pattern, with all that is remembered of its squares.
type Universe struct {
	store  *quadtree.Store
	root   quadtree.Root
	kernel kernel.SquareFunc
	// powers say, for each level, that its results lie 2^power generations on.
	powers [quadtree.MaxLevel + 1]int

	mustStop    func() bool
	stopped     bool
	untilAsking int
	lists       [quadtree.MaxLevel + 1]lists
	leaves      []quadtree.Leaf
}

// lists are one level's room to work in.
type lists struct {
	unknown, nines, joined []id
	quarters               []quadtree.Quarters
}

// New starts from some cells. The kernel has the rule.
func New(cells life.Cells, step kernel.SquareFunc) *Universe {
	u := &Universe{store: quadtree.NewStore(), kernel: step}
	u.root = u.store.Add(cells)
	return u
}

// Replace takes other cells, and keeps what it remembers.
func (u *Universe) Replace(cells life.Cells) { u.root = u.store.Add(cells) }

// Tree copies out the current generation.
func (u *Universe) Tree() *quadtree.Tree { return quadtree.NewTree(u.store, u.root) }

// Bytes is the memory that it takes, or is about to.
func (u *Universe) Bytes() int64 { return u.store.Bytes() }

// Step advances 2^power generations. It asks mustStop now and then, and if it has to stop it has
// advanced none. What it has worked out by then is kept for the next try.
func (u *Universe) Step(power int, mustStop func() bool) (finished bool) {
	// The pattern gets a margin that it cannot cross at the speed of light.
	root := u.store.Grown(u.root, max(u.root.Level+2, power+3))
	for level := footLevel; level <= root.Level; level++ {
		u.setPower(level, min(power, level-2))
	}
	u.mustStop, u.stopped = mustStop, false
	result := []id{root.ID}
	if u.advance(root.Level, result); !u.stopped {
		u.root = u.store.Trimmed(quadtree.Root{Level: root.Level - 1, ID: result[0]})
	}
	return !u.stopped
}

func (u *Universe) setPower(level, power int) {
	if u.powers[level] != power {
		u.powers[level] = power
		for i := range u.store.Nodes[level][1:] {
			u.store.Nodes[level][i+1].Result = quadtree.NoResult
		}
	}
}

// batchSize keeps a level's lists within the processor's cache.
const batchSize = 64

// advance puts each square's result in its place. That of the empty square is known from the start.
func (u *Universe) advance(level int, squares []id) {
	nodes, unknown := u.store.Nodes[level], u.lists[level].unknown[:0]
	for some := range slices.Chunk(squares, 64) {
		for marked := withNoResult(nodes, some); marked != 0; marked &= marked - 1 {
			if square := some[bits.TrailingZeros64(marked)]; nodes[square].Result == quadtree.NoResult {
				nodes[square].Result = 0 // so that it is listed only once
				unknown = append(unknown, square)
			}
		}
	}
	u.lists[level].unknown = unknown
	for batch := range slices.Chunk(unknown, batchSize) {
		results := u.compute(level, batch)
		for i, square := range batch {
			if nodes[square].Result = quadtree.NoResult; !u.stopped {
				nodes[square].Result = results[i]
			}
		}
	}
	for i, square := range squares {
		squares[i] = nodes[square].Result
	}
}

// withNoResult gives a bit for each, and so has no branch to mispredict.
func withNoResult(nodes []quadtree.Node, squares []id) (marked uint64) {
	for _, square := range slices.Backward(squares) {
		marked = 2*marked + life.OneIf(nodes[square].Result == quadtree.NoResult)
	}
	return marked
}

// compute gives the results of some squares, unless it has to stop.
func (u *Universe) compute(level int, squares []id) []id {
	const askEvery = 512
	if u.untilAsking -= len(squares); u.untilAsking < 0 && !u.stopped {
		u.untilAsking, u.stopped = askEvery, u.mustStop()
	}
	switch {
	case u.stopped:
		return nil
	case level == footLevel:
		return u.fromLeaves(squares)
	}
	return u.fromQuarters(level, squares)
}

// resize gives a list a length, and keeps its memory.
func resize[T any](list *[]T, length int) []T {
	*list = slices.Grow((*list)[:0], length)[:length]
	return *list
}

func (u *Universe) fromLeaves(squares []id) []id {
	s, leaves, results := u.store, resize(&u.leaves, len(squares)), resize(&u.lists[footLevel].joined, len(squares))
	for i, square := range squares {
		q := &s.Nodes[footLevel][square].Quarters
		u.kernel(&leaves[i], &s.Leaves[q[0]], &s.Leaves[q[1]], &s.Leaves[q[2]], &s.Leaves[q[3]], 1<<u.powers[footLevel])
	}
	for i := range leaves {
		results[i] = s.Intern(&leaves[i])
	}
	return results
}

// fromQuarters takes the results of nine overlapping squares, which tile the middle three quarters
// of the side. Those make four overlapping squares, whose results tile the middle half.
func (u *Universe) fromQuarters(level int, squares []id) []id {
	s, l, below := u.store, &u.lists[level], level-1
	nines := u.ninesOf(level, squares)
	if u.advance(below, nines); u.stopped {
		return nil
	}
	quarters, fours := resize(&l.quarters, 4*len(squares)), resize(&l.joined, 4*len(squares))
	for i := range squares {
		nine, four := (*[9]id)(nines[9*i:]), (*[4]quadtree.Quarters)(quarters[4*i:])
		set(&four[0], nine[0], nine[1], nine[3], nine[4])
		set(&four[1], nine[1], nine[2], nine[4], nine[5])
		set(&four[2], nine[3], nine[4], nine[6], nine[7])
		set(&four[3], nine[4], nine[5], nine[7], nine[8])
	}
	if isShortStep := u.powers[level] < level-2; isShortStep { // the nine have already gone all the way
		for i, q := range quarters {
			fours[i] = s.Middle(below-1, q)
		}
	} else {
		s.JoinAll(fours, below, quarters)
		if u.advance(below, fours); u.stopped {
			return nil
		}
	}
	for i := range squares {
		quarters[i] = quadtree.Quarters(fours[4*i:])
	}
	s.JoinAll(fours, below, quarters[:len(squares)])
	return fours
}

// ninesOf lists those of each square, row by row. Four are its own quarters, and five lie between them.
func (u *Universe) ninesOf(level int, squares []id) []id {
	l, nodes, below := &u.lists[level], u.store.Nodes[level], u.store.Nodes[level-1]
	quarters, fives, nines := resize(&l.quarters, 5*len(squares)), resize(&l.joined, 5*len(squares)), resize(&l.nines, 9*len(squares))
	for i, square := range squares {
		q, five := &nodes[square].Quarters, (*[5]quadtree.Quarters)(quarters[5*i:])
		nw, ne, sw, se := &below[q[0]].Quarters, &below[q[1]].Quarters, &below[q[2]].Quarters, &below[q[3]].Quarters
		set(&five[0], nw[1], ne[0], nw[3], ne[2])
		set(&five[1], nw[2], nw[3], sw[0], sw[1])
		set(&five[2], nw[3], ne[2], sw[1], se[0])
		set(&five[3], ne[2], ne[3], se[0], se[1])
		set(&five[4], sw[1], se[0], sw[3], se[2])
	}
	u.store.JoinAll(fives, level-1, quarters)
	for i, square := range squares {
		q, five, nine := &nodes[square].Quarters, (*[5]id)(fives[5*i:]), (*[9]id)(nines[9*i:])
		nine[0], nine[1], nine[2] = q[0], five[0], q[1]
		nine[3], nine[4], nine[5] = five[1], five[2], five[3]
		nine[6], nine[7], nine[8] = q[2], five[4], q[3]
	}
	return nines
}

// set writes in place, where a literal would be put together elsewhere and then copied.
func set(q *quadtree.Quarters, nw, ne, sw, se id) { q[0], q[1], q[2], q[3] = nw, ne, sw, se }

// Collect drops the squares that are no part of the pattern. It keeps the results of those that
// are, and their results in turn, while it takes less than so many bytes.
func (u *Universe) Collect(room int64) {
	old := u.store
	old.Seal()
	u.store = quadtree.NewStore()
	copier := quadtree.NewCopier(old, u.store)
	u.root.ID = copier.Copy(u.root.Level, u.root.ID)
	for level := u.root.Level; level >= footLevel; level-- {
		for square, node := range old.Nodes[level] {
			if square%64 == 0 && u.store.Bytes() >= room {
				return
			}
			if kept := copier.Copied(level, id(square)); kept != 0 && node.Result != quadtree.NoResult {
				result := copier.Copy(level-1, node.Result)
				u.store.Nodes[level][kept].Result = result
			}
		}
	}
}
