package memory

import (
	"context"
	"maps"
	"slices"
	"sync"

	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
)

// Catalog holds boards for as long as the process lives. The zero value is
// empty and ready. It implements [life.Catalog].
type Catalog struct {
	// Forgetful boards keep no past but their seeds, for a run that nobody will question.
	Forgetful bool

	mu     sync.Mutex
	boards map[string]*board
}

type board struct {
	seed, now life.Snapshot
	past      life.Past
	recorder  *history.Recorder // nil if it keeps no past
	running   *running          // nil until it is stepped, and after it is written
}

// running is a stepper that is kept from batch to batch, for what it has learnt.
type running struct {
	life.Stepper
	// generation is not the board's if a batch was rolled back.
	generation int64
}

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
func (c *Catalog) Create(ctx context.Context, seed life.Snapshot, replace bool) error {
	past := life.Past{Seed: seed, Now: seed, LastWrite: history.NoLastWrite()}
	if !c.Forgetful {
		past = history.Start(seed)
	}
	return c.Fork(ctx, past, seed.Board, replace)
}

// Copy makes a board with the cells, generation, seed and past of another.
func (c *Catalog) Copy(ctx context.Context, from, to string, replace bool) (life.Snapshot, error) {
	past, err := c.Open(from).Past(ctx)
	past.Now.Board = to
	if err == nil {
		err = c.Fork(ctx, past, to, replace)
	}
	return past.Now, err
}

// Fork makes a board that has this past.
func (c *Catalog) Fork(_ context.Context, past life.Past, name string, replace bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	past.Seed.Board, past.Now.Board = name, name
	b := board{seed: past.Seed, now: past.Now, past: past}
	if !c.Forgetful {
		b.recorder = &history.Recorder{}
	}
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

// Discard has nothing to do, since a board is made in one step.
func (*Catalog) Discard(context.Context, string) error { return nil }

// Open returns the engine of a board.
func (c *Catalog) Open(name string) life.Engine { return &engine{catalog: c, name: name} }
