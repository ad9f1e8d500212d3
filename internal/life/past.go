package life

// Past is what an engine keeps of how a board came to be. Package history writes and reads it.
type Past struct {
	Seed, Now Snapshot
	// Checkpoints rise by generation, with at most one for each.
	Checkpoints []Checkpoint
	Head        Head
}

// A Mark is a generation with a digest of its cells, which is empty if they were not
// looked at. Its generation is -1 if nothing is known.
type Mark struct {
	Generation int64
	Digest     string
}

// Head is where the program last left a board.
type Head struct {
	Mark
	// Shape and Wiring are digests too. A plain grid has no wiring.
	Shape, Wiring string
	// Checkpointed is the generation of the latest checkpoint.
	Checkpointed int64
	// Elsewhere is set if a release that keeps no past has changed the board since.
	Elsewhere bool
}

// A Checkpoint is a generation as it was when the next was computed from it.
type Checkpoint struct {
	Generation int64
	// Left is how far the checkpoint before is known to have led.
	Left Mark
	// Found is the digest of this generation when it was first seen, before any edit that was seen.
	Found     string
	Elsewhere bool
	Cells     []byte
	// Wiring is a digest. Edges are there if the checkpoint before has another.
	Wiring string
	Edges  []byte
}
