package life

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// ErrEdge ends a run before an edge that nobody asked for changes its result.
var ErrEdge = errors.New("would meet an edge that nobody asked for, and its rule cannot run on the endless plane")

// CheckEdge refuses a run that has met such an edge at a generation. For 0 it has not.
func (s Snapshot) CheckEdge(metAt int64) error {
	if s.StopsAtEdge && metAt != 0 {
		return BoardError(s.Board, fmt.Errorf("at generation %d %w", metAt, ErrEdge))
	}
	return nil
}

// NearTheEdge yields the cells through which a rule by share or by chance can feel a plane's edge:
// those on it, which have fewer neighbours, and their neighbours.
func (s Snapshot) NearTheEdge() iter.Seq[Cell] { return s.Extent().Border(2) }

// An edgeWatch tells when a pattern on a plane would have a cell born beyond the edge.
type edgeWatch struct {
	board   Snapshot
	rule    Rule
	steps   []Cell
	reach   int
	size    Size
	stepper Stepper
	// These are kept to spare allocations.
	tried      map[Cell]bool
	neighbours []Neighbour
}

func newEdgeWatch(board Snapshot, stepper Stepper) *edgeWatch {
	return &edgeWatch{
		board: board, rule: board.Rule, steps: board.Rule.Steps(), reach: board.Rule.Needs().Reach,
		size: board.Extent().Size, stepper: stepper, tried: map[Cell]bool{},
	}
}

// spills reports whether, on an endless plane, the next generation would have such a cell.
func (w *edgeWatch) spills() bool {
	if w.rule.Needs().Weights {
		return slices.ContainsFunc(slices.Collect(w.board.NearTheEdge()), w.stepper.Alive)
	}
	clear(w.tried)
	for cell := range w.size.Border(w.reach) {
		if !w.stepper.Alive(cell) {
			continue
		}
		for _, step := range w.steps {
			outside := cell.Plus(step)
			if w.size.Contains(outside) || w.tried[outside] {
				continue
			}
			w.tried[outside] = true
			if w.isBorn(outside) {
				return true
			}
		}
	}
	return false
}

func (w *edgeWatch) isBorn(outside Cell) bool {
	w.neighbours = w.neighbours[:0]
	for _, step := range w.steps {
		neighbour := Neighbour{Cell: outside.Plus(step), Step: step, Weight: 1}
		if w.size.Contains(neighbour.Cell) && w.stepper.Alive(neighbour.Cell) {
			neighbour.State = 1
		}
		w.neighbours = append(w.neighbours, neighbour)
	}
	return w.rule.Next(Surroundings{Cell: outside, Neighbours: w.neighbours}) != 0
}
