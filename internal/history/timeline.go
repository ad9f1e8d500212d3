package history

import (
	"context"
	"errors"
	"slices"
	"sort"

	"gol-neo4j/internal/history/cycle"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
)

// ErrUnknown marks a generation that cannot be proved. It is also a [life.ErrInvalid].
var ErrUnknown = errors.New("the generation is not known")

// A Timeline answers questions about one reading of a past.
type Timeline struct {
	past       life.Past
	newStepper life.Reference
	// points are the seed, the checkpoints and the present. A stretch leads from each to the next.
	points  []life.Checkpoint
	present *era
	eras    map[string]*era // by their packed shapes
}

// Read catches up with whatever has happened to a board since the program left it.
func Read(ctx context.Context, past life.Past, newStepper life.Reference) (*Timeline, error) {
	var r Recorder
	if r.Begin(past.LastWrite, past.Now) {
		r.Checkpoint(past.Now)
	}
	if r.Reshaped && past.FirstShape == nil { // nothing says what it was before
		past.Checkpoints, r.Added[0].PreviousReached = nil, NoLastWrite().GenerationDigest
	}
	past = r.Apply(past, past.Now)
	t := &Timeline{past: past, newStepper: newStepper, eras: map[string]*era{}}
	first := seedSpace(past.Now.Space)
	seed := life.Checkpoint{
		Generation: past.Seed.Generation, Cells: Pack(past.Seed.Cells), NumberedAsNow: true, EdgesDigest: edgesDigest(first),
	}
	t.present = &era{board: past.Now, isPresent: true, spaceWith: map[string]life.Space{seed.EdgesDigest: first}}
	t.present.spaceWith[r.edgesDigest] = past.Now.Space
	t.points = past.Checkpoints
	if t.points[0].Generation >= seed.Generation {
		t.points = append([]life.Checkpoint{seed}, t.points...)
	}
	return t, t.dropAbandonedLine(ctx)
}

// dropAbandonedLine reads a past in which a release that kept none reset the board, and ticked it on.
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

// eraOf finds the shape that the board had at a point.
func (t *Timeline) eraOf(i int) *era {
	packed := t.past.FirstShape
	for _, point := range t.points[:i+1] {
		if point.Shape != nil {
			packed = point.Shape
		}
	}
	if t.eras[string(packed)] == nil {
		t.eras[string(packed)] = openEra(packed, t.present)
	}
	return t.eras[string(packed)]
}

func (t *Timeline) open(i int) (board life.Snapshot, err error) {
	point, era := t.points[i], t.eraOf(i)
	if board = era.board; era.err != nil {
		return board, era.err
	}
	if isSeed := point.PreviousReached == (life.GenerationDigest{}); !isSeed || era.isPresent || point.EdgesDigest == "" {
		if board.Space, err = t.spaceOf(era, point.EdgesDigest); err != nil {
			return board, err
		}
	}
	board.Generation = point.Generation
	board.WatchEdge = board.WatchEdge || t.past.Seed.WatchEdge && point.EdgesDigest == ""
	if t.wasRounded(i) {
		board.Rule = roundedRule(board)
	}
	if !point.NumberedAsNow {
		board.Cells, err = unpackCells(point.Cells, board)
		return board, err
	}
	asNow := t.past.Now
	if asNow.Cells, err = unpackCells(point.Cells, asNow); err != nil {
		return board, err
	}
	board.Cells = statesOn(board, asNow)
	return withGone(board, point.Gone)
}

func (t *Timeline) spaceOf(era *era, edgesDigest string) (_ life.Space, err error) {
	if era.spaceWith[edgesDigest] != nil {
		return era.spaceWith[edgesDigest], nil
	}
	holder := slices.IndexFunc(t.past.Checkpoints, func(c life.Checkpoint) bool { return c.EdgesDigest == edgesDigest && c.Edges != nil })
	if holder < 0 {
		return nil, errUnreadable
	}
	era.spaceWith[edgesDigest], err = withPackedEdges(era.board, t.past.Checkpoints[holder].Edges)
	return era.spaceWith[edgesDigest], err
}

// wasRounded reports whether today's rule may not give the stretch that starts at a point.
func (t *Timeline) wasRounded(i int) bool {
	return t.points[i].Rounded && rules.WasRounded(t.eraOf(i).board.Rule)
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
	if era := t.eraOf(i); err == nil && (t.wasRounded(i) || !era.isPresent) {
		// No engine could tick through it again, so the generation is given as it was proved.
		s.start, err = t.advance(ctx, s.start, generation)
		s.start.Rule = era.board.Rule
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
	for i, point := range t.points {
		if point.Generation <= stored.Generation && (point.PreviousReached != life.GenerationDigest{}) { // which leaves out the seed
			past.Checkpoints = append(past.Checkpoints, t.storable(i))
		}
	}
	var r Recorder
	r.moveTo(stored)
	past.LastWrite = r.LastWrite
	past.Seed.Cells = statesOn(stored, past.Seed)
	past.Seed.Space, past.Seed.Rule, past.Seed.RandomSeed = stored.Space, stored.Rule, stored.RandomSeed
	past.LastWrite.Checkpointed = stored.Generation
	return past
}

// storable gives a point with its cells numbered as they were then.
func (t *Timeline) storable(i int) life.Checkpoint {
	point := t.points[i]
	if !point.NumberedAsNow {
		return point
	}
	if board, err := t.open(i); err == nil {
		point.Cells, point.NumberedAsNow, point.Gone = Pack(board.Cells), false, nil
	}
	return point
}
