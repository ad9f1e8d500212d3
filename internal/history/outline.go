package history

import (
	"context"
	"fmt"
	"slices"

	"gol-neo4j/internal/life"
)

// What can have happened at a generation.
const (
	Seed    = "seed"
	Edit    = "edit"
	Rewired = "rewired"
	Born    = "born"
	Died    = "died"
	Unknown = "unknown"
	// Reshaped is why a cell's story goes no farther back.
	Reshaped = "reshaped"
)

// An Event is a generation that did not simply follow from the one before.
type Event struct {
	Generation int64  `json:"generation"`
	Cause      string `json:"cause"`
}

// Outline is a timeline at a glance.
type Outline struct {
	Board      string `json:"board"`
	First      int64  `json:"first"`
	Generation int64  `json:"generation"`
	// Known and Unknown are ranges of generations, with both ends included.
	Known   [][2]int64 `json:"known"`
	Unknown [][2]int64 `json:"unknown"`
	Events  []Event    `json:"events"`
	// Changes is a digest of all that was not computed: it differs after any edit, and after no tick.
	Changes string `json:"-"`
}

func extend(ranges [][2]int64, from, to int64) [][2]int64 {
	if last := len(ranges) - 1; from <= to && last >= 0 && ranges[last][1] == from-1 {
		ranges[last][1] = to
	} else if from <= to {
		ranges = append(ranges, [2]int64{from, to})
	}
	return ranges
}

// Outline takes the program's own records at their word, and replays only what happened elsewhere.
func (t *Timeline) Outline(ctx context.Context) (Outline, error) {
	first, now := t.points[0].Generation, t.past.Now
	o := Outline{Board: now.Board, First: first, Generation: now.Generation, Unknown: [][2]int64{}, Events: []Event{{first, Seed}}}
	var changes []byte
	for i, next := range t.points[1:] {
		events := len(o.Events)
		last, arrival := next.Generation-1, next.PreviousReached.Digest
		if next.PreviousReached.Generation != next.Generation || arrival == "" || t.points[i].Generation == next.Generation {
			s, err := t.prove(ctx, i)
			last, arrival = s.last, ""
			if err != nil {
				return o, err
			} else if s.arrival != nil {
				arrival = life.Digest(s.arrival)
			}
		}
		o.Known, o.Unknown = extend(o.Known, t.points[i].Generation, last), extend(o.Unknown, last+1, next.Generation-1)
		reshaped := t.eraOf(i) != t.eraOf(i+1)
		if board, err := t.open(i + 1); reshaped || err == nil && arrival != "" && arrival != life.Digest(board.Cells) {
			o.Events = append(o.Events, Event{next.Generation, Edit})
		}
		// A seed that has edges was given today's, which says nothing of what they were.
		borrowedEdges := i == 0 && t.points[0].EdgesDigest != ""
		if next.EdgesDigest != t.points[i].EdgesDigest && !borrowedEdges && !reshaped {
			o.Events = append(o.Events, Event{next.Generation, Rewired})
		}
		if len(o.Events) > events {
			changes = fmt.Append(changes, next.Generation, life.DigestBytes(next.Cells), next.EdgesDigest)
		}
	}
	o.Changes = life.DigestBytes(fmt.Append(changes, len(o.Unknown)))
	o.Known = extend(o.Known, now.Generation, now.Generation)
	return o, nil
}

// Verify replays everything. It counts the stretches that contradict their records,
// and returns the past with those marked as unknown.
func (t *Timeline) Verify(ctx context.Context) (broken int, mended life.Past, err error) {
	t.points = slices.Clone(t.points)
	for i := len(t.points) - 2; i >= 0; i-- {
		s, err := t.prove(ctx, i)
		if err != nil {
			return 0, mended, err
		}
		next := &t.points[i+1]
		if s.broken && i == 0 {
			broken++
			next.PreviousReached = NoLastWrite().GenerationDigest
			next.DigestBeforeEdit = ""
		} else if s.broken {
			broken++
			next.PreviousReached = t.points[i].PreviousReached
			next.DigestBeforeEdit = ""
			if next.Edges == nil && next.EdgesDigest == t.points[i].EdgesDigest {
				next.Edges = t.points[i].Edges
			}
			if next.Shape == nil {
				next.Shape = t.points[i].Shape
			}
			t.points = slices.Delete(t.points, i, i+1)
		}
	}
	return broken, t.Until(t.past.Now), nil
}
