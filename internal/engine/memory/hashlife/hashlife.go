// Package hashlife is Bill Gosper's algorithm for the endless plane. Start at [Universe.Step].
//
// The middle half of a square of side 4n depends, for n generations, on that square alone. That
// middle, so many generations on, is the square's result. It can be put together from the results
// of smaller squares, and is remembered, so a square that comes again costs nothing wherever and
// whenever it does. A regular pattern thus goes twice as far with each further level of the tree.
package hashlife

import (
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

	mustStop     func() bool
	stopped      bool
	untilAsking  int
	kernelResult quadtree.Leaf // which would otherwise be allocated each time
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

// Size is the number of squares that it remembers.
func (u *Universe) Size() int { return u.store.Size() }

// Step advances 2^power generations. It asks mustStop now and then, and if it has to stop it has
// advanced none. What it has worked out by then is kept for the next try.
func (u *Universe) Step(power int, mustStop func() bool) (finished bool) {
	// The pattern gets a margin that it cannot cross at the speed of light.
	root := u.store.Grown(u.root, max(u.root.Level+2, power+3))
	for level := footLevel; level <= root.Level; level++ {
		u.setPower(level, min(power, level-2))
	}
	u.mustStop, u.stopped = mustStop, false
	result := u.result(root.Level, root.ID)
	if !u.stopped {
		u.root = u.store.Trimmed(quadtree.Root{Level: root.Level - 1, ID: result})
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

// result is short, so that the usual case is inlined. That of the empty square is known from the start.
func (u *Universe) result(level int, square id) id {
	if known := u.store.Nodes[level][square].Result; known != quadtree.NoResult {
		return known
	}
	return u.compute(level, square)
}

func (u *Universe) compute(level int, square id) (result id) {
	s := u.store
	q := s.Nodes[level][square].Quarters
	if level == footLevel {
		u.kernel(&u.kernelResult, &s.Leaves[q[0]], &s.Leaves[q[1]], &s.Leaves[q[2]], &s.Leaves[q[3]], 1<<u.powers[level])
		result = s.Intern(&u.kernelResult)
	} else if !u.isStopping() {
		result = u.fromQuarters(level, q)
	}
	if !u.stopped {
		s.Nodes[level][square].Result = result
	}
	return result
}

func (u *Universe) isStopping() bool {
	const askEvery = 512
	if u.untilAsking--; u.untilAsking < 0 && !u.stopped {
		u.untilAsking, u.stopped = askEvery, u.mustStop()
	}
	return u.stopped
}

// fromQuarters takes the results of nine overlapping squares, which tile the middle three quarters
// of the side. Those make four overlapping squares, whose results tile the middle half.
func (u *Universe) fromQuarters(level int, q quadtree.Quarters) id {
	s, below := u.store, level-1
	nodes := s.Nodes[below]
	nw, ne, sw, se := nodes[q[0]].Quarters, nodes[q[1]].Quarters, nodes[q[2]].Quarters, nodes[q[3]].Quarters
	nine := [9]id{
		q[0], s.Join(below, nw[1], ne[0], nw[3], ne[2]), q[1],
		s.Join(below, nw[2], nw[3], sw[0], sw[1]), s.Join(below, nw[3], ne[2], sw[1], se[0]), s.Join(below, ne[2], ne[3], se[0], se[1]),
		q[2], s.Join(below, sw[1], se[0], sw[3], se[2]), q[3],
	}
	for i, square := range nine {
		nine[i] = u.result(below, square)
	}
	var four [4]id
	// In a short step, the nine have already gone all the way.
	isShortStep := u.powers[level] < level-2
	for i, first := range [...]int{0, 1, 3, 4} {
		if isShortStep {
			four[i] = s.Middle(below-1, quadtree.Quarters{nine[first], nine[first+1], nine[first+3], nine[first+4]})
		} else {
			four[i] = s.Join(below, nine[first], nine[first+1], nine[first+3], nine[first+4])
		}
	}
	for i := 0; i < len(four) && !isShortStep; i++ {
		four[i] = u.result(below, four[i])
	}
	return s.Join(below, four[0], four[1], four[2], four[3])
}

// Collect drops the squares that are no part of the pattern. It keeps the results of those that
// are, and their results in turn, while there is room for so many squares.
func (u *Universe) Collect(room int) {
	old := u.store
	u.store = quadtree.NewStore()
	copier := quadtree.NewCopier(old, u.store)
	u.root.ID = copier.Copy(u.root.Level, u.root.ID)
	for level := u.root.Level; level >= footLevel; level-- {
		for square, node := range old.Nodes[level] {
			kept := copier.Copied(level, id(square))
			if kept != 0 && node.Result != quadtree.NoResult && u.store.Size() < room {
				result := copier.Copy(level-1, node.Result)
				u.store.Nodes[level][kept].Result = result
			}
		}
	}
}
