package history

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
)

// Reason is how a cell came to its state.
type Reason struct {
	Cell life.Cell
	// Board is the generation that was asked about.
	Board life.Snapshot
	// Since is when the cell last came alive, died or was set, or else as far back as is known.
	Since int64
	Cause string
	// Parents are its live neighbours just before a birth or a death.
	Parents []life.Cell
	// Before and After are the board on each side of the change, if there was one.
	Before, After life.Cells
}

// Across gives the cell that a grid has at a position, which may be beyond its edge.
type Across func(life.Snapshot, life.Cell) (life.Cell, bool)

// Why goes back from a generation, a stretch at a time, to the cell's last change.
func (t *Timeline) Why(ctx context.Context, cell life.Cell, generation int64, across Across) (r Reason, err error) {
	r.Cell = cell
	if r.Board, err = t.At(ctx, generation); err != nil {
		return r, err
	}
	i, _ := t.locate(generation) // At has found it
	for until := generation; ; i-- {
		start, err := t.open(i)
		if err != nil {
			return r, err
		}
		if t.lastChange(ctx, &r, start, until); r.Cause != "" || ctx.Err() != nil {
			start.Cells = r.Before
			r.Parents = liveNeighbours(start, cell, across)
			return r, ctx.Err()
		}
		if r.Since, r.After, r.Cause = start.Generation, start.Cells, Seed; i == 0 {
			return r, nil
		}
		switch earlier, err := t.prove(ctx, i-1); {
		case err != nil || earlier.arrival == nil:
			r.Cause = Unknown
			return r, err
		case earlier.arrival.State(cell) != start.Cells.State(cell):
			r.Cause, r.Before = Edit, earlier.arrival
			return r, nil
		}
		r.Cause, until = "", start.Generation
	}
}

func (t *Timeline) lastChange(ctx context.Context, r *Reason, start life.Snapshot, until int64) {
	stepper, before := t.newStepper(start), start.Cells
	for generation := start.Generation + 1; generation <= until && ctx.Err() == nil; generation++ {
		stepper.Step(1)
		after := stepper.Cells()
		if alive := after.Alive(r.Cell); alive != before.Alive(r.Cell) {
			if r.Since, r.Cause, r.Before, r.After = generation, Died, before, after; alive {
				r.Cause = Born
			}
		}
		before = after
	}
}

func liveNeighbours(board life.Snapshot, cell life.Cell, across Across) (live []life.Cell) {
	if board.Cells == nil {
		return nil
	}
	if wiring, size := board.Space.Wiring(), board.Space.Bounds(); wiring != nil {
		for _, position := range wiring.Neighbours(size.Position(cell)) {
			live = append(live, size.CellAt(int(position)))
		}
	} else {
		for _, step := range board.Rule.Directions() {
			if other, exists := across(board, cell.Plus(step)); exists {
				live = append(live, other)
			}
		}
	}
	slices.SortFunc(live, life.CompareCells)
	return slices.DeleteFunc(slices.Compact(live), func(other life.Cell) bool { return !board.Cells.Alive(other) })
}

// Story says it in words, without the cell's name and state.
func (r Reason) Story() string {
	since := "generation " + english.Thousands(r.Since)
	switch r.Cause {
	case Seed:
		return "it has not been born or died since the seed, at " + since
	case Edit:
		return "it was set by an edit at " + since
	case Unknown:
		return "it has not been born or died since " + since + ", before which its past is unknown"
	}
	const mostNamed = 12
	var names []string
	for _, parent := range r.Parents[:min(len(r.Parents), mostNamed)] {
		names = append(names, r.Board.Space.Name(parent))
	}
	if len(r.Parents) > mostNamed {
		names = append(names, "and more")
	}
	what := map[string]string{Born: "was born at %s, to %s", Died: "died at %s, with %s"}[r.Cause]
	return strings.TrimSuffix("it "+fmt.Sprintf(what, since, english.Count(len(r.Parents), "live neighbour"))+": "+strings.Join(names, " "), ": ")
}
