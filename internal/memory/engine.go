package memory

import (
	"context"
	"maps"
	"slices"
	"sync"

	"gol-neo4j/internal/life"
)

// wordStepsPerBatch keeps a batch to a fraction of a second, so that Ctrl-C and
// progress stay prompt.
const wordStepsPerBatch = 1 << 25

// Catalog holds boards for as long as the process lives. The zero value is
// empty and ready. It implements [life.Catalog].
type Catalog struct {
	mu     sync.Mutex
	boards map[string]*board
}

type board struct{ seed, now life.Snapshot }

// Limit is the largest board that fits.
func (*Catalog) Limit() life.Limit { return life.MemoryLimit() }

// List describes every board, ordered by name.
func (c *Catalog) List(context.Context) ([]life.Summary, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	summaries := []life.Summary{}
	for _, name := range slices.Sorted(maps.Keys(c.boards)) {
		summaries = append(summaries, c.boards[name].now.Summary())
	}
	return summaries, nil
}

// Create makes the board that seed describes.
func (c *Catalog) Create(_ context.Context, seed life.Snapshot, replace bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.put(board{seed: seed, now: seed}, replace)
}

// Copy makes a board with the cells, generation and seed of another.
func (c *Catalog) Copy(_ context.Context, from, to string, replace bool) (life.Snapshot, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.boards[from] == nil {
		return life.Snapshot{}, life.BoardError(from, life.ErrNoBoard)
	}
	copied := *c.boards[from]
	copied.seed.Board, copied.now.Board = to, to
	return copied.now, c.put(copied, replace)
}

func (c *Catalog) put(b board, replace bool) error {
	if err := life.CheckName(b.now.Board); err != nil {
		return err
	}
	if c.boards[b.now.Board] != nil && !replace {
		return life.BoardError(b.now.Board, life.ErrBoardExists)
	}
	if c.boards == nil {
		c.boards = map[string]*board{}
	}
	c.boards[b.now.Board] = &b
	return nil
}

// Delete removes a board.
func (c *Catalog) Delete(_ context.Context, name string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.boards[name] == nil {
		return life.BoardError(name, life.ErrNoBoard)
	}
	delete(c.boards, name)
	return nil
}

// Open returns the engine of a board.
func (c *Catalog) Open(name string) life.Engine { return &engine{catalog: c, name: name} }

type engine struct {
	catalog *Catalog
	name    string
	board   *board // the one first found under that name
}

func (e *engine) Snapshot(ctx context.Context) (now life.Snapshot, err error) {
	err = e.Update(ctx, func(_ life.Tx, before life.Snapshot) error {
		now = before
		return nil
	})
	return now, err
}

func (e *engine) Update(ctx context.Context, fn func(life.Tx, life.Snapshot) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	e.catalog.mu.Lock()
	defer e.catalog.mu.Unlock()
	found := e.catalog.boards[e.name]
	switch {
	case e.board != nil && e.board != found:
		return life.BoardError(e.name, life.ErrBoardReplaced)
	case found == nil:
		return life.BoardError(e.name, life.ErrNoBoard)
	}
	e.board = found
	draft := *found
	if err := fn(&draft, found.now); err != nil {
		return err
	}
	*found = draft
	return nil
}

// Pace implements [life.Tx], as do the methods below: a copy of a board is its transaction.
func (b *board) Pace(remaining int64) int64 {
	size := b.now.Space.Bounds()
	words := int64(life.RowWords(size.Width)+4) * int64(size.Height+2)
	if wiring := b.now.Space.Wiring(); wiring != nil {
		words = int64(wiring.Cells() + len(wiring.Edges()))
	} else if !life.IsLifeLike(b.now.Rule) {
		words += int64(size.Area() + 8*b.now.Cells.Population())
	}
	if tiles, ok := b.now.Cells.(life.Tiles); ok {
		// It may grow at the speed of light, so a batch may only be about as long as its past.
		words, remaining = words+tiles.Ground()/256, min(remaining, max(256, b.now.Generation-b.seed.Generation))
	}
	return max(1, min(remaining, wordStepsPerBatch/words))
}

func (b *board) Step(_ context.Context, n int64) (life.Snapshot, error) {
	stepper := NewStepper(b.now)
	stepper.Step(n)
	b.now.Cells = stepper.Cells()
	b.now.Generation += n
	if tiles, ok := b.now.Cells.(life.Tiles); ok && tiles.Ground() > life.MemoryLimit().Cells {
		return b.now, life.Outgrown(b.now.Board, life.MemoryLimit())
	}
	return b.now, nil
}

func (b *board) Wired(context.Context) (life.Snapshot, error) {
	wired := b.now
	if wired.Space.Wiring() != nil {
		return wired, nil
	}
	if err := wired.CheckRewirable(); err != nil {
		return wired, err
	}
	if err := life.CheckGraphSize(0, float64(wired.Space.Area()*len(wired.Rule.Directions())/2), life.MemoryLimit()); err != nil {
		return wired, err
	}
	wired.Space, wired.WatchEdge = wired.Space.Rewire(gridWiring(wired)), false
	return wired, nil
}

func (b *board) Become(_ context.Context, want life.Snapshot) (life.Snapshot, error) {
	if want.Space != b.now.Space {
		if rewired, ok := want.Space.(*life.Rewired); ok {
			want.Space = rewired.Simplest(want.Rule, gridWiring(want))
		}
		b.now.Space, b.seed.Space, b.seed.WatchEdge = want.Space, want.Space, false
	}
	b.now.Cells, b.now.Generation, b.now.WatchEdge = want.Cells, want.Generation, want.WatchEdge
	return b.now, nil
}

func (b *board) Checkpoint(context.Context, int64) (life.Snapshot, error) { return b.seed, nil }
