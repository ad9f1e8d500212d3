package history

import (
	"context"
	"errors"
	"slices"
	"sort"

	"gol-neo4j/internal/cycle"
	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// ErrUnknown marks a generation that cannot be proved. It is also a [life.ErrInvalid].
var ErrUnknown = errors.New("the generation is not known")

// A Timeline answers questions about one reading of a past.
type Timeline struct {
	past       life.Past
	newStepper life.Reference
	// points are the seed, the checkpoints and the present. A stretch leads from each to the next.
	points    []life.Checkpoint
	spaceWith map[string]life.Space // by the digest of their edges
}

// Read catches up with whatever has happened to a board since the program left it.
func Read(ctx context.Context, past life.Past, newStepper life.Reference) (*Timeline, error) {
	var r Recorder
	if r.Begin(past.LastWrite, past.Now) {
		r.Checkpoint(past.Now)
	}
	past = r.Apply(past, past.Now)
	t := &Timeline{past: past, newStepper: newStepper, spaceWith: map[string]life.Space{}}
	first := seedSpace(past.Now.Space)
	seed := life.Checkpoint{Generation: past.Seed.Generation, Cells: Pack(past.Seed.Cells), EdgesDigest: edgesDigest(first)}
	t.spaceWith[seed.EdgesDigest] = first
	t.spaceWith[r.edgesDigest] = past.Now.Space
	t.points = past.Checkpoints
	if t.points[0].Generation >= seed.Generation {
		t.points = append([]life.Checkpoint{seed}, t.points...)
	}
	return t, t.dropAbandonedLine(ctx)
}

// dropAbandonedLine notices that a release which keeps no past has reset the board, and ticked it on.
func (t *Timeline) dropAbandonedLine(ctx context.Context) error {
	for i := len(t.points) - 1; i > 1; i-- {
		if !t.points[i].Elsewhere {
			continue
		}
		if s, err := t.prove(ctx, i-1); err != nil || s.arrival != nil && life.Digest(s.arrival) == t.points[i].DigestBeforeEdit {
			return err
		}
		whole := t.points
		t.points = append([]life.Checkpoint{whole[0]}, whole[i:]...)
		t.points[1].PreviousReached = NoLastWrite().GenerationDigest
		s, err := t.prove(ctx, 0)
		if err != nil || s.arrival != nil {
			return err
		}
		t.points = whole
	}
	return nil
}

// Now is the present.
func (t *Timeline) Now() life.Snapshot { return t.past.Now }

func (t *Timeline) open(i int) (board life.Snapshot, err error) {
	point := t.points[i]
	board = t.past.Now
	if t.spaceWith[point.EdgesDigest] == nil {
		holder := slices.IndexFunc(
			t.past.Checkpoints,
			func(c life.Checkpoint) bool { return c.EdgesDigest == point.EdgesDigest && c.Edges != nil },
		)
		if holder < 0 {
			return board, errUnreadable
		}
		space, err := withPackedEdges(board, t.past.Checkpoints[holder].Edges)
		if err != nil {
			return board, err
		}
		t.spaceWith[point.EdgesDigest] = space
	}
	board.Space, board.Generation = t.spaceWith[point.EdgesDigest], point.Generation
	board.WatchEdge = board.WatchEdge || t.past.Seed.WatchEdge && point.EdgesDigest == ""
	if t.wasRounded(i) {
		board.Rule = roundedRule(board)
	}
	board.Cells, err = unpackCells(point.Cells, board)
	return board, err
}

// wasRounded reports whether today's rule may not give the stretch that starts at a point.
func (t *Timeline) wasRounded(i int) bool {
	return t.points[i].Rounded && rules.WasRounded(t.past.Now.Rule)
}

func (t *Timeline) advance(ctx context.Context, board life.Snapshot, to int64) (_ life.Snapshot, err error) {
	board.Cells, err = cycle.Advance(ctx, board, t.newStepper, to-board.Generation)
	board.Generation = max(to, board.Generation)
	return board, err
}

// stretch is what is proved from one point on.
type stretch struct {
	start life.Snapshot
	// last is the last generation that is known, which is before start if none is.
	last int64
	// arrival is what the rule gives for the next point's generation, if all before that is known.
	arrival life.Cells
	// broken is set if it contradicts what the program itself recorded.
	broken bool
}

func (t *Timeline) prove(ctx context.Context, i int) (s stretch, err error) {
	next := t.points[i+1]
	s.last = t.points[i].Generation - 1
	if s.start, err = t.open(i); err != nil {
		s.broken = true
		return s, nil
	}
	left := next.PreviousReached
	if left.Generation < s.start.Generation || left.Generation > next.Generation {
		left = life.GenerationDigest{Generation: s.start.Generation}
	}
	board, err := t.advance(ctx, s.start, left.Generation)
	s.broken = left.Digest != "" && left.Digest != life.Digest(board.Cells) && next.Generation > s.start.Generation
	if err != nil || s.broken {
		return s, err
	}
	// Where the program left it, it may have been edited before it was ticked elsewhere.
	s.last = left.Generation - 1
	board, err = t.advance(ctx, board, next.Generation)
	if left.Generation == next.Generation || life.Digest(board.Cells) == next.DigestBeforeEdit {
		s.last, s.arrival = next.Generation-1, board.Cells
	}
	return s, err
}

// locate finds the last point at or before a generation.
func (t *Timeline) locate(generation int64) (int, error) {
	now := t.past.Now
	switch {
	case generation > now.Generation:
		return 0, life.Invalidf("generation %s is in the future, as board %q is at generation %s; tick it there first",
			english.Thousands(generation), now.Board, english.Thousands(now.Generation))
	case generation < t.points[0].Generation:
		return 0, life.Invalidf(
			"board %q began at generation %s; name that or a later one",
			now.Board,
			english.Thousands(t.points[0].Generation),
		)
	}
	return sort.Search(len(t.points), func(i int) bool { return t.points[i].Generation > generation }) - 1, nil
}

// Before returns the latest stored state from which the rule is proved to lead to a generation.
func (t *Timeline) Before(ctx context.Context, generation int64) (life.Snapshot, error) {
	i, err := t.locate(generation)
	if err != nil || i == len(t.points)-1 {
		return t.past.Now, err
	}
	s, err := t.prove(ctx, i)
	if err == nil && generation > s.last {
		err = life.Refusef(ErrUnknown, "generation %s of board %q is unknown: nothing proves how it came to generation %s from there",
			english.Thousands(generation), t.past.Now.Board, english.Thousands(t.points[i+1].Generation))
	}
	if err == nil && t.wasRounded(i) {
		// No engine could tick through it again, so the generation is given as it was proved.
		s.start, err = t.advance(ctx, s.start, generation)
		s.start.Rule = t.past.Now.Rule
	}
	return s.start, err
}

// At returns a generation as it was when the next was computed from it.
func (t *Timeline) At(ctx context.Context, generation int64) (life.Snapshot, error) {
	board, err := t.Before(ctx, generation)
	if err != nil {
		return board, err
	}
	return t.advance(ctx, board, generation)
}

// Until is the past of a board that has got as far as a state which Before gave.
func (t *Timeline) Until(stored life.Snapshot) life.Past {
	past := t.past
	past.Now, past.Checkpoints = stored, nil
	for _, point := range t.points {
		if point.Generation <= stored.Generation && (point.PreviousReached != life.GenerationDigest{}) { // which leaves out the seed
			past.Checkpoints = append(past.Checkpoints, point)
		}
	}
	var r Recorder
	r.moveTo(stored)
	past.LastWrite, past.Seed.Space = r.LastWrite, stored.Space
	past.LastWrite.Checkpointed = stored.Generation
	return past
}
