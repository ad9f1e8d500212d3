// Package history keeps and questions a board's past. Life is deterministic, so only a
// few generations are stored, and the rest are replayed. One is given out only if the
// replay also arrives at what was stored later.
package history

import (
	"math"
	"slices"

	"gol-neo4j/internal/life"
)

// Keep is the DiscardFrom of a recorder that discards nothing.
const Keep = math.MaxInt64

// A Recorder works out what each transaction on one board adds to its past. It never
// needs to read that past.
type Recorder struct {
	Head life.Head
	// The checkpoints from this generation on go, and then Added are stored. One for a
	// generation that has one already gives it only its cells and wiring.
	DiscardFrom int64
	Added       []life.Checkpoint

	// A graph's digests are dear, and seldom change.
	space         life.Space
	rule          life.Rule
	shape, wiring string
}

// Nothing is the head of a board that has no past on record.
func Nothing() life.Head { return life.Head{Mark: life.Mark{Generation: -1}} }

// Start gives the past of a new board, which has a checkpoint only to hold its wiring.
func Start(seed life.Snapshot) life.Past {
	var r Recorder
	r.moveTo(seed)
	if r.Head.Checkpointed = seed.Generation; seed.Space.Wiring() != nil {
		r.Head.Wiring = ""
		r.Checkpoint(seed)
	}
	return life.Past{Seed: seed, Now: seed, Checkpoints: r.Added, Head: r.Head}
}

func (r *Recorder) look(board life.Snapshot) {
	if r.space != board.Space || r.rule != board.Rule {
		r.space, r.rule, r.shape, r.wiring = board.Space, board.Rule, shapeOf(board), wiringOf(board.Space)
	}
}

func (r *Recorder) moveTo(board life.Snapshot) {
	r.look(board)
	r.Head = life.Head{Mark: life.Mark{Generation: board.Generation, Digest: Digest(board.Cells)}, Shape: r.shape, Wiring: r.wiring, Checkpointed: r.Head.Checkpointed}
}

// Resume starts a transaction on a board that nothing else can have changed.
func (r *Recorder) Resume(head life.Head) { r.Head, r.DiscardFrom, r.Added = head, Keep, nil }

// Begin starts a transaction, and reports whether the board is as the program left it.
func (r *Recorder) Begin(head life.Head, board life.Snapshot) (untouched bool) {
	r.Resume(head)
	r.look(board)
	reshaped := head.Shape != "" && head.Shape != r.shape
	switch {
	case reshaped, board.Generation < head.Generation:
		r.DiscardFrom, r.Head = 0, Nothing()
	case head.Mark == life.Mark{Generation: board.Generation, Digest: Digest(board.Cells)} && head.Wiring == r.wiring:
		r.Head.Elsewhere = false
		return true
	}
	if r.Checkpoint(board); reshaped {
		r.Added[0].Found = "" // no replay under today's rule proves anything
	}
	return false
}

// Checkpoint stores the board as it now is.
func (r *Recorder) Checkpoint(board life.Snapshot) {
	before := r.Head
	r.moveTo(board)
	checkpoint := life.Checkpoint{
		Generation: board.Generation, Left: before.Mark, Found: r.Head.Digest, Elsewhere: before.Elsewhere, Cells: Pack(board.Cells), Wiring: r.wiring,
	}
	if r.wiring != "" && r.wiring != before.Wiring {
		checkpoint.Edges = deflate(edgeBytes(board.Space.Wiring()))
	}
	r.Added, r.Head.Checkpointed = append(r.Added, checkpoint), board.Generation
}

// Stepped takes in generations that were computed. They may not follow from the rule, if unchecked.
func (r *Recorder) Stepped(after life.Snapshot, follows bool) {
	if !follows {
		r.Head.Mark = life.Mark{Generation: r.Head.Generation + 1}
		r.Checkpoint(after)
		return
	}
	// A rewind ticks on from a checkpoint, which takes longer on a larger board.
	interval := int64(min(1000, max(100, 20_000_000/(1+max(after.Space.Area(), 20*after.Cells.Population())))))
	if r.moveTo(after); after.Generation-r.Head.Checkpointed >= interval {
		r.Checkpoint(after)
	}
}

// Became takes in an edit, a rewiring, or a return to an earlier generation.
func (r *Recorder) Became(after life.Snapshot) {
	if after.Generation < r.Head.Generation {
		r.DiscardFrom, r.Head = min(r.DiscardFrom, after.Generation+1), Nothing()
		r.Added = slices.DeleteFunc(r.Added, func(c life.Checkpoint) bool { return c.Generation > after.Generation })
	}
	if r.look(after); r.Head.Mark != (life.Mark{Generation: after.Generation, Digest: Digest(after.Cells)}) || r.Head.Wiring != r.wiring {
		r.Checkpoint(after)
	}
}

// Apply returns a past as the transaction leaves it.
func (r *Recorder) Apply(past life.Past, now life.Snapshot) life.Past {
	past.Now, past.Head = now, r.Head
	if r.DiscardFrom == Keep && len(r.Added) == 0 {
		return past
	}
	all := slices.DeleteFunc(slices.Clone(past.Checkpoints), func(c life.Checkpoint) bool { return c.Generation >= r.DiscardFrom })
	for _, added := range r.Added {
		if last := len(all) - 1; last < 0 || all[last].Generation != added.Generation {
			all = append(all, added)
		} else if all[last].Cells, all[last].Wiring = added.Cells, added.Wiring; added.Edges != nil {
			all[last].Edges = added.Edges
		}
	}
	past.Checkpoints = all
	return past
}
