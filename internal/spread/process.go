package spread

import (
	"slices"

	"gol-neo4j/internal/life"
)

// noSource stands for the cause of a cell that is born with no live neighbour.
const noSource = -1

// newTracer gives a stepper that says, after each step, who was brought to life by whom.
func newTracer(q Question, edges *life.Adjacency) life.Tracer {
	if tracer, traces := q.Reference(q.Board).(life.Tracer); traces {
		return tracer
	}
	return &compared{reference: q.Reference, board: q.Board, edges: edges, size: q.Board.Extent().Size}
}

// compared makes a tracer of any other stepper, by comparing one generation with the
// next. A birth is put down to all of the cell's live neighbours.
type compared struct {
	reference life.Reference
	board     life.Snapshot
	edges     *life.Adjacency
	size      life.Size

	// The stepper is one generation ahead, so that the end is known.
	stepper           life.Stepper
	before, now, next life.Cells
}

func (c *compared) Restart(cells []life.Edit, _ uint64) {
	c.board.Cells = life.NewBitmap(c.size).With(cells)
	c.stepper, c.next = c.reference(c.board), c.board.Cells
	c.Step(1)
}

func (c *compared) Cells() life.Cells { return c.now }

func (c *compared) Alive(cell life.Cell) bool { return c.now.Alive(cell) }

func (c *compared) Step(n int64) {
	for range n {
		c.stepper.Step(1)
		c.before, c.now, c.next = c.now, c.next, c.stepper.Cells()
	}
}

func (c *compared) Ended() bool { return c.now.Equal(c.next) }

func (c *compared) Live() (live int) {
	for range c.now.Live() {
		live++
	}
	return live
}

func (c *compared) Infections() (births []life.Infection) {
	for cell := range c.now.Diff(c.before).Live() {
		if !c.now.Alive(cell) {
			continue
		}
		target, listed := int32(c.size.Position(cell)), len(births)
		for _, source := range c.edges.Neighbours(int(target)) {
			if c.before.Alive(c.size.CellAt(int(source))) {
				edge, _ := slices.BinarySearch(c.edges.Targets(int(source)), target)
				births = append(births, life.Infection{Source: source, Edge: int32(edge), Target: target})
			}
		}
		if len(births) == listed {
			births = append(births, life.Infection{Source: noSource, Target: target})
		}
	}
	return births
}
