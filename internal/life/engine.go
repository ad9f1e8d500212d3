package life

import "context"

// A Catalog holds boards by name.
type Catalog interface {
	// List describes every board, ordered by name.
	List(ctx context.Context) ([]Summary, error)
	// Create makes the board that seed describes. If the name is taken it fails
	// with [ErrBoardExists], unless replace is set.
	Create(ctx context.Context, seed Snapshot, replace bool) error
	// Copy makes a board with the cells, generation, seed and past of another, as
	// Create would, and returns it.
	Copy(ctx context.Context, from, to string, replace bool) (Snapshot, error)
	// Fork makes a board that has this past, likewise.
	Fork(ctx context.Context, past Past, name string, replace bool) error
	// Delete removes a board.
	Delete(ctx context.Context, name string) error
	// Discard removes a board only if it is half built, and nobody is building it.
	Discard(ctx context.Context, name string) error
	// Open returns the engine of a board without looking the board up.
	Open(name string) Engine
	// Limit is the largest board that Create takes.
	Limit() Limit
}

// An Engine runs one board. It stays with the board that it first finds, and
// fails with [ErrBoardReplaced] once that board is gone. It is not safe for
// concurrent use; open one for each goroutine.
type Engine interface {
	// Snapshot reads the current generation.
	Snapshot(ctx context.Context) (Snapshot, error)
	// SnapshotWithEdges reads it with a [Wired] space of the edges that it has at this
	// moment, even if it is a plain grid.
	SnapshotWithEdges(ctx context.Context) (Snapshot, error)
	// Past reads it together with the board's past.
	Past(ctx context.Context) (Past, error)
	// Update locks the board, runs fn and commits exactly once. An error from fn
	// rolls back. fn may run again, and the last run is the one that counts.
	Update(ctx context.Context, fn func(tx Tx, before Snapshot) error) error
}

// Tx changes a locked board. Each change returns the board as it then stands.
type Tx interface {
	// Pace says how many of the remaining generations belong in this
	// transaction: at least 1 and at most all.
	Pace(remaining int64) int64
	// Step advances n generations. It is told what they should come to, only so that its past can say whether
	// they did. If nothing is expected, the in-memory engine may stop sooner on the endless plane, after one at least.
	Step(ctx context.Context, n int64, expected Replay) (Snapshot, error)
	// Skip adds n to the generation and leaves the cells as they are. The caller has seen
	// this board repeat with a period that divides n.
	Skip(ctx context.Context, n int64) (Snapshot, error)
	// ReadEdges is [Engine.SnapshotWithEdges], for a board that is to be rewired.
	ReadEdges(ctx context.Context) (Snapshot, error)
	// Write gives the board the cells, generation and WatchEdge of want, and its
	// edges if ReadEdges was called first. An earlier generation discards the later ones.
	Write(ctx context.Context, want Snapshot) (Snapshot, error)
	// Seed returns the board as it was made.
	Seed(ctx context.Context) (Snapshot, error)
	// Past returns the board's past as it was when the transaction began.
	Past(ctx context.Context) (Past, error)
}

// A FamilyTree is the [Tx] of an engine that can record births. A cell that is erased in the generation
// of its birth loses its parents, so whoever may want to undo that must keep them.
type FamilyTree interface {
	// Descents are those of some cells, as far as they were born in this generation.
	Descents(ctx context.Context, cells []Cell) ([]Descent, error)
	// RestoreDescents gives them back to cells that have been drawn again.
	RestoreDescents(ctx context.Context, descents []Descent) error
}

// A Descent leads to a cell from the life that its parent began at a generation.
type Descent struct {
	Child, Parent Cell
	ParentBorn    int64
}
