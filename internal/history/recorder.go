// Package history keeps and questions a board's past. Life is deterministic, so only a
// few generations are stored, and the rest are replayed. One is given out only if the
// replay also arrives at what was stored later.
//
// Start at [Recorder], which writes the past, and then at [Timeline], which reads it.
package history

import (
	"math"
	"slices"

	"gol-neo4j/internal/life"
)

// DiscardNothing is the DiscardFrom of a recorder that discards nothing.
const DiscardNothing = math.MaxInt64

// A Recorder works out what each transaction on one board adds to its past. It never
// needs to read that past.
type Recorder struct {
	LastWrite life.LastWrite
	// The checkpoints from this generation on go, and then Added are stored. One for a
	// generation that has one already gives it only its cells and edges.
	DiscardFrom int64
	Added       []life.Checkpoint
	// Reshaped is set if the transaction found another rule or other cells than the program had left.
	Reshaped bool

	// A graph's digests are dear, and seldom change.
	space                    life.Space
	rule                     life.Rule
	randomSeed               uint64
	shapeDigest, edgesDigest string
}

// NoLastWrite is the last write of a board that has no past on record.
func NoLastWrite() life.LastWrite {
	return life.LastWrite{GenerationDigest: life.GenerationDigest{Generation: -1}}
}

// Start gives the past of a new board, which has a checkpoint only to hold its edges.
func Start(seed life.Snapshot) life.Past {
	var r Recorder
	r.moveTo(seed)
	r.LastWrite.Checkpointed = seed.Generation
	if r.edgesDigest != "" {
		r.LastWrite.EdgesDigest = ""
		r.Checkpoint(seed)
	}
	return life.Past{Seed: seed, Now: seed, Checkpoints: r.Added, LastWrite: r.LastWrite, FirstShape: PackShape(seed)}
}

func (r *Recorder) updateDigests(board life.Snapshot) {
	if r.space != board.Space || !life.SameRule(r.rule, board.Rule) || r.randomSeed != board.RandomSeed {
		r.randomSeed = board.RandomSeed
		r.space = board.Space
		r.rule = board.Rule
		r.shapeDigest = shapeDigest(board)
		r.edgesDigest = edgesDigest(board.Space)
	}
}

func (r *Recorder) moveTo(board life.Snapshot) {
	r.updateDigests(board)
	r.LastWrite = life.LastWrite{
		GenerationDigest: life.GenerationDigest{Generation: board.Generation, Digest: life.Digest(board.Cells)},
		ShapeDigest:      r.shapeDigest,
		EdgesDigest:      r.edgesDigest,
		Checkpointed:     r.LastWrite.Checkpointed,
	}
}

// Resume starts a transaction on a board that nothing else can have changed.
func (r *Recorder) Resume(last life.LastWrite) {
	r.LastWrite, r.DiscardFrom, r.Added, r.Reshaped = last, DiscardNothing, nil, false
}

// Begin starts a transaction, and reports whether the board is as the program left it.
func (r *Recorder) Begin(last life.LastWrite, board life.Snapshot) (untouched bool) {
	r.Resume(last)
	r.updateDigests(board)
	r.Reshaped = last.ShapeDigest != "" && last.ShapeDigest != r.shapeDigest
	found := life.GenerationDigest{Generation: board.Generation, Digest: life.Digest(board.Cells)}
	switch {
	case board.Generation < last.Generation:
		r.DiscardFrom = 0
		r.LastWrite = NoLastWrite()
	case !r.Reshaped && last.GenerationDigest == found && last.EdgesDigest == r.edgesDigest:
		return true
	}
	r.Checkpoint(board)
	if r.Reshaped {
		r.Added[0].DigestBeforeEdit = "" // no replay under the earlier shape can arrive at this
	}
	return false
}

// Checkpoint stores the board as it now is.
func (r *Recorder) Checkpoint(board life.Snapshot) {
	before := r.LastWrite
	r.moveTo(board)
	checkpoint := life.Checkpoint{
		Generation:       board.Generation,
		PreviousReached:  before.GenerationDigest,
		DigestBeforeEdit: r.LastWrite.Digest,
		Cells:            Pack(board.Cells),
		EdgesDigest:      r.edgesDigest,
	}
	if r.edgesDigest != "" && r.edgesDigest != before.EdgesDigest {
		checkpoint.Edges = packEdges(board.Space)
	}
	if r.shapeDigest != before.ShapeDigest {
		checkpoint.Shape = PackShape(board)
	}
	r.Added = append(r.Added, checkpoint)
	r.LastWrite.Checkpointed = board.Generation
}

// Stepped takes in generations that were computed. They may not follow from the rule, if unchecked.
func (r *Recorder) Stepped(after life.Snapshot, follows bool) {
	if !follows {
		r.LastWrite.GenerationDigest = life.GenerationDigest{Generation: r.LastWrite.Generation + 1}
		r.Checkpoint(after)
		return
	}
	// A rewind ticks on from a checkpoint, which takes longer on a larger board.
	work := max(after.Scale().Cells, 20*after.Cells.Population())
	interval := int64(min(1000, max(100, 20_000_000/(1+work))))
	r.moveTo(after)
	if after.Generation-r.LastWrite.Checkpointed >= interval {
		r.Checkpoint(after)
	}
}

// Written takes in an edit, a rewiring, or a return to an earlier generation.
func (r *Recorder) Written(after life.Snapshot) {
	if after.Generation < r.LastWrite.Generation {
		r.DiscardFrom = min(r.DiscardFrom, after.Generation+1)
		r.LastWrite = NoLastWrite()
		r.Added = slices.DeleteFunc(r.Added, func(c life.Checkpoint) bool { return c.Generation > after.Generation })
	}
	r.updateDigests(after)
	if r.LastWrite.GenerationDigest != (life.GenerationDigest{Generation: after.Generation, Digest: life.Digest(after.Cells)}) ||
		r.LastWrite.EdgesDigest != r.edgesDigest {
		r.Checkpoint(after)
	}
}

// Apply returns a past as the transaction leaves it.
func (r *Recorder) Apply(past life.Past, now life.Snapshot) life.Past {
	past.Now, past.LastWrite = now, r.LastWrite
	if r.DiscardFrom == DiscardNothing && len(r.Added) == 0 {
		return past
	}
	all := slices.DeleteFunc(slices.Clone(past.Checkpoints), func(c life.Checkpoint) bool { return c.Generation >= r.DiscardFrom })
	for _, added := range r.Added {
		last := len(all) - 1
		if last < 0 || all[last].Generation != added.Generation {
			all = append(all, added)
			continue
		}
		all[last].Cells, all[last].EdgesDigest, all[last].Rounded = added.Cells, added.EdgesDigest, added.Rounded
		if added.Edges != nil {
			all[last].Edges = added.Edges
		}
		all[last].NumberedAsNow, all[last].Gone = false, nil
		if added.Shape != nil {
			all[last].Shape = added.Shape
		}
	}
	past.Checkpoints = all
	return past
}
