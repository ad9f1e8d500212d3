package lifetest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
)

// Subject is an engine under test.
type Subject struct {
	life.Catalog
	// NoB0 is set for a strategy that refuses rules with births from nothing.
	NoB0 bool
	// NoSpreading is set for one that refuses the rules by share and by chance.
	NoSpreading bool
}

// Create stores a board and returns its engine.
func Create(tb testing.TB, boards life.Catalog, seed life.Snapshot) life.Engine {
	tb.Helper()
	Must(tb, boards.Create(tb.Context(), seed, false))
	return boards.Open(seed.Board)
}

// Advance ticks a board in the engine's own batches, with no cross-check, and
// returns what is then stored.
func Advance(tb testing.TB, engine life.Engine, generations int64) life.Snapshot {
	tb.Helper()
	for generations > 0 {
		var n int64
		Must(tb, engine.Update(tb.Context(), func(tx life.Tx, before life.Snapshot) error {
			after, err := tx.Step(tb.Context(), tx.Pace(generations), life.Replay{})
			n = after.Generation - before.Generation
			return err
		}))
		generations -= n
	}
	return Read(tb, engine)
}

// Read returns what is stored.
func Read(tb testing.TB, engine life.Engine) life.Snapshot {
	tb.Helper()
	board, err := engine.Snapshot(tb.Context())
	Must(tb, err)
	return board
}

// Reset puts a board back to its seed, and returns what is then stored.
func Reset(tb testing.TB, engine life.Engine) life.Snapshot {
	tb.Helper()
	_, err := sim.Reset(tb.Context(), engine)
	Must(tb, err)
	return Read(tb, engine)
}

// Conformance is the suite that every engine passes.
func Conformance(t *testing.T, s Subject) {
	Ticks(t, s)
	t.Run("the gun", s.gun)
	t.Run("transactions", s.transactions)
	t.Run("replacement", s.replacement)
	t.Run("copies", s.copies)
	t.Run("the karate club", s.karate)
	t.Run("rewiring", s.rewiring)
}

// Ticks is the part of [Conformance] that every strategy passes too.
func Ticks(t *testing.T, s Subject) {
	t.Run("known results", s.knownResults)
	t.Run("random boards", s.randomBoards)
	t.Run("random graphs", s.randomGraphs)
	t.Run("families", s.families)
	t.Run("states", s.states)
	t.Run("the endless plane", s.endless)
	if !s.NoSpreading {
		t.Run("tables", s.tables)
		t.Run("spreading", s.spreading)
		t.Run("known spreads", s.knownSpreads)
	}
}

func (s Subject) runs(rule life.Rule) bool { return !s.NoB0 || !life.BornFromNothing(rule) }

func (s Subject) knownResults(t *testing.T) {
	glider := []string{".X", "..X", "XXX"}
	column := []string{"", "X", "X", "X"}
	for name, c := range map[string]struct {
		rule        string
		seed        []string
		generations int64
		want        []string
	}{
		"the article's 5x5": {
			"B3/S23:P5,5",
			[]string{"", "..X..", ".XXX.", ".X.X.", "..X.."},
			2,
			[]string{"..X..", ".X.X.", "XX.XX", ".X.X.", "..X.."},
		},
		"no survival part":                   {"B2/S:P4,3", []string{"", ".XX"}, 1, []string{".XX", "", ".XX"}},
		"B0 fills an empty board":            {"/0:T4,4", nil, 1, []string{"XXXX", "XXXX", "XXXX", "XXXX"}},
		"B0 empties it again":                {"/0:T4,4", nil, 2, nil},
		"B0 fills it again":                  {"/0:T4,4", nil, 3, []string{"XXXX", "XXXX", "XXXX", "XXXX"}},
		"no neighbour is not one":            {"B1/S0:P3,1", []string{"X"}, 1, []string{"XX"}},
		"the right edge sees no next row":    {":P5,5", column, 1, []string{"", "", "XX"}},
		"a torus wraps":                      {":T5,5", column, 1, []string{"", "", "XX..X"}},
		"cells change all at once":           {":P5,5", []string{"", "", ".XXX"}, 1, []string{"", "..X", "..X", "..X"}},
		"no birth is missed":                 {":P4,4", []string{"", ".X", ".XX"}, 1, []string{"", ".XX", ".XX"}},
		"a repeated neighbour counts twice":  {":T2,2", []string{"XX"}, 1, []string{"XX"}},
		"a glider crosses the seam unharmed": {":T8,6", glider, 96, glider},
		"one cell alone":                     {":P1,1", []string{"X"}, 1, nil},
		"one cell is its own 8 neighbours":   {"B/S8:T1,1", []string{"X"}, 3, []string{"X"}},
		"one column":                         {":P1,5", []string{"X", "X", "X", "X", "X"}, 1, []string{"", "X", "X", "X"}},
		"a full board":                       {":P4,3", []string{"XXXX", "XXXX", "XXXX"}, 1, []string{"X..X", "", "X..X"}},
		"an empty board":                     {":P4,3", nil, 5, nil},
	} {
		seed := Board(t, c.rule, c.seed...)
		want := Board(t, c.rule, c.want...)
		want.Generation = c.generations
		if s.runs(seed.Rule) {
			t.Run(name, func(t *testing.T) { AssertSame(t, Advance(t, Create(t, s, seed), c.generations), want) })
		}
	}
}

func (s Subject) gun(t *testing.T) {
	engine := Create(t, s, Gun(t, 40))
	at := map[int64]life.Cells{0: Read(t, engine).Cells}
	for range 7 {
		board := Advance(t, engine, 15)
		at[board.Generation] = board.Cells
	}
	for generation, want := range map[int64]int{0: 36, 30: 41, 60: 46, 90: 50} {
		if got := at[generation].Population(); got != want {
			t.Errorf("generation %d has %d live cells, want %d", generation, got, want)
		}
	}
	if !at[45].Equal(at[105]) || at[45].Equal(at[75]) {
		t.Error("from generation 45 the gun should repeat with period 60")
	}
}

func (s Subject) randomBoards(t *testing.T) {
	s.Differential(t, 1, Rounds(12, 30), func(_ *testing.T, seed life.Snapshot, generations int64) (life.Snapshot, bool) {
		return Naive(seed, generations), true
	})
}

// Differential compares the engine with an oracle on seeded random boards. The
// oracle may pass on a board.
func (s Subject) Differential(
	t *testing.T,
	randomSeed uint64,
	boards int,
	oracle func(*testing.T, life.Snapshot, int64) (life.Snapshot, bool),
) {
	random := rand.New(rand.NewPCG(randomSeed, 0))
	for compared := 0; compared < boards; {
		seed := RandomBoard(t, random, 12)
		generations := 1 + random.Int64N(6)
		if !s.runs(seed.Rule) {
			continue
		}
		if want, ok := oracle(t, seed, generations); ok {
			compared++
			t.Run(fmt.Sprintf("%s:%s", seed.Rule, seed.Space), func(t *testing.T) {
				AssertSame(t, Advance(t, Create(t, s, seed), generations), want)
			})
		}
	}
}

func (s Subject) transactions(t *testing.T) {
	ctx := t.Context()
	seed := Board(t, ":P5,5", "", "", ".XXX")
	seed.Generation, seed.WatchEdge = 1<<40, true
	engine := Create(t, s, seed)

	refusal := errors.New("refused")
	err := engine.Update(ctx, func(tx life.Tx, _ life.Snapshot) error {
		after, err := tx.Step(ctx, 3, life.Replay{})
		Must(t, err)
		AssertSame(t, after, Naive(seed, 3))
		return refusal
	})
	if !errors.Is(err, refusal) {
		t.Fatalf("got %v, want the function's own error", err)
	}
	AssertSame(t, Read(t, engine), seed)

	edited := Board(t, ":P5,5", "", "..X", ".XX.")
	edited.Generation = seed.Generation
	Must(t, engine.Update(ctx, func(tx life.Tx, now life.Snapshot) error {
		now.WatchEdge = false
		_, err := tx.Write(ctx, now.With(life.Edit{Cell: life.Cell{X: 3, Y: 2}}, life.Edit{Cell: life.Cell{X: 2, Y: 1}, State: 1}))
		return err
	}))
	ticked := Advance(t, engine, 1)
	AssertSame(t, ticked, Naive(edited, 1))

	reset := Reset(t, engine)
	AssertSame(t, reset, seed)
	if ticked.WatchEdge || !reset.WatchEdge {
		t.Errorf("WatchEdge is %v after the edge and %v after a reset, want false and true", ticked.WatchEdge, reset.WatchEdge)
	}
}

func (s Subject) replacement(t *testing.T) {
	first := Board(t, ":P5,5", "XX", "XX")
	if _, err := s.Open(first.Board).Snapshot(t.Context()); !errors.Is(err, life.ErrNoBoard) {
		t.Fatalf("got %v, want ErrNoBoard", err)
	}
	engine := Create(t, s, first)
	Read(t, engine)
	if err := s.Create(t.Context(), first, false); !errors.Is(err, life.ErrBoardExists) {
		t.Fatalf("got %v, want ErrBoardExists", err)
	}
	// The same graph, then another neighbourhood, topology and size.
	for _, rule := range []string{"B36/S23:P5,5", "B2/S34H:P5,5", "B2/S34H:T5,5", "B3/S23:T7,4"} {
		next := Soup(t, rule, 0.4)
		next.Board = first.Board
		Must(t, s.Create(t.Context(), next, true))
		if _, err := engine.Snapshot(t.Context()); !errors.Is(err, life.ErrBoardReplaced) {
			t.Fatalf("%s: got %v, want ErrBoardReplaced", rule, err)
		}
		engine = s.Open(first.Board)
		AssertSame(t, Advance(t, engine, 2), Naive(next, 2))
	}
}

func (s Subject) copies(t *testing.T) {
	seed, name := Soup(t, "B36/S23:K6,5*", 0.4), UniqueName()
	original := Create(t, s, seed)
	want := Advance(t, original, 3)
	copied, err := s.Copy(t.Context(), seed.Board, name, false)
	Must(t, err)
	AssertSame(t, copied, want)
	if _, err := s.Copy(t.Context(), seed.Board, name, false); !errors.Is(err, life.ErrBoardExists) {
		t.Fatalf("got %v, want ErrBoardExists", err)
	}
	engine := s.Open(name)
	AssertSame(t, Advance(t, engine, 2), Naive(seed, 5))
	AssertSame(t, Read(t, original), want)

	Must(t, s.Delete(t.Context(), seed.Board))
	AssertSame(t, Reset(t, engine), seed)
}
