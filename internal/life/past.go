package life

// Past is what an engine keeps of how a board came to be. Package history writes and reads it.
type Past struct {
	Seed, Now Snapshot
	// Checkpoints rise by generation, with at most one for each.
	Checkpoints []Checkpoint
	LastWrite   LastWrite
	// FirstShape is the board's rule and cells until a checkpoint has another Shape. Earlier releases kept none.
	FirstShape []byte
}

// A GenerationDigest is a generation with a digest of its cells, which is empty if they were not
// looked at. Its generation is -1 if nothing is known.
type GenerationDigest struct {
	Generation int64
	Digest     string
}

// LastWrite is where the program last left a board.
type LastWrite struct {
	GenerationDigest
	// ShapeDigest is that of the rule and the space. A plain grid has no EdgesDigest.
	ShapeDigest, EdgesDigest string
	// Checkpointed is the generation of the latest checkpoint.
	Checkpointed int64
}

// A Checkpoint is a generation as it was when the next was computed from it.
type Checkpoint struct {
	Generation int64
	// PreviousReached is how far the checkpoint before is known to have led.
	PreviousReached GenerationDigest
	// DigestBeforeEdit is the digest of this generation when it was first seen, before any edit that was seen.
	DigestBeforeEdit string
	// Elsewhere was stored by earlier releases, if one that kept no past had changed the board just before.
	Elsewhere bool
	// Rounded is set if what follows was computed by a release that rounded the weights.
	Rounded bool
	Cells   []byte
	// NumberedAsNow is set if Cells were found by their coordinates, and so go by the keys that a graph has now.
	NumberedAsNow bool
	// Gone has the states of those that it no longer has, by their x and y.
	Gone map[[2]float64]State
	// Shape is there if the rule or the cells may have been changed by hand since the checkpoint before.
	Shape []byte
	// Edges are there only if the checkpoint before has another EdgesDigest.
	EdgesDigest string
	Edges       []byte
}
