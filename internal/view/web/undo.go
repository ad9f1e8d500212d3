package web

import (
	"context"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/spaces"
)

const undoDepth = 50

// An editStep takes a board from one state to another, within one generation.
type editStep struct {
	from, to life.Snapshot
	// descents are those of the cells that it brings back.
	descents []life.Descent
}

var errTooLate = life.Invalidf("the board has moved on; go back to the generation of an edit to undo it")

// apply is the [sim.Change] that makes the step. It keeps cells that were set elsewhere meanwhile.
func (e editStep) apply(ctx context.Context, tx life.Tx, now life.Snapshot) (_ life.Snapshot, err error) {
	if now.Generation != e.from.Generation || wiringOf(now) != wiringOf(e.from) {
		return now, errTooLate
	}
	if wiringOf(e.from) != wiringOf(e.to) {
		if now, err = tx.ReadEdges(ctx); err != nil {
			return now, err
		}
		if now.Space, err = spaces.EdgesOf(e.to); err != nil {
			return now, err
		}
	}
	var edits []life.Edit
	for cell := range e.from.Cells.Diff(e.to.Cells).Live() {
		edits = append(edits, life.Edit{Cell: cell, State: e.to.Cells.State(cell)})
	}
	return now.With(edits...), nil
}

// commit makes a change that brings back some descents, and returns the step that undoes it.
func commit(ctx context.Context, engine life.Engine, change sim.Change, descents []life.Descent) (back editStep, err error) {
	err = engine.Update(ctx, func(tx life.Tx, now life.Snapshot) error {
		back = editStep{to: now}
		want, err := change(ctx, tx, now)
		if err != nil {
			return err
		}
		tree, _ := tx.(life.FamilyTree)
		if now.Recording {
			back.descents, err = tree.Descents(ctx, slices.DeleteFunc(slices.Collect(now.Cells.Live()), want.Cells.Alive))
		}
		if err == nil {
			back.from, err = tx.Write(ctx, want)
		}
		if err == nil && now.Recording && descents != nil {
			err = tree.RestoreDescents(ctx, descents)
		}
		return err
	})
	return back, err
}

// undoHistory holds the steps that Undo and Redo would make, the next one last. An edit
// outlasts ticks, and can be undone again once the board is back at its generation.
type undoHistory struct {
	undo, redo []editStep
	// Where the board stands.
	generation, wiring int64
}

func (h *undoHistory) canUndo() bool {
	return len(h.undo) > 0 && h.undo[len(h.undo)-1].from.Generation == h.generation
}

func (h *undoHistory) record(back editStep) {
	if back.from.SameState(back.to) && wiringOf(back.from) == wiringOf(back.to) {
		return
	}
	h.undo = append(h.undo, back)
	h.undo = slices.Delete(h.undo, 0, max(0, len(h.undo)-undoDepth))
	h.redo, h.wiring = nil, wiringOf(back.from)
}

// follow takes in a board that may have been ticked, rewound or rewired by anything but these steps.
func (h *undoHistory) follow(board *boardJSON) {
	if board.Generation == h.generation && board.WiringDigest == h.wiring {
		return
	}
	h.generation, h.wiring, h.redo = board.Generation, board.WiringDigest, nil
	h.undo = slices.DeleteFunc(h.undo, func(step editStep) bool { return step.from.Generation > h.generation })
	if !h.canUndo() {
		return
	}
	if left := h.undo[len(h.undo)-1].from; !left.Cells.Equal(board.snapshot.Cells) || wiringOf(left) != h.wiring {
		h.undo = slices.DeleteFunc(h.undo, func(step editStep) bool { return step.from.Generation == h.generation })
	}
}

func (p *player) edit(ctx context.Context, change sim.Change) error {
	back, err := commit(ctx, p.runner.Engine, change, nil)
	if err != nil {
		return err
	}
	p.show(back.to, false)
	p.edits.record(back)
	p.show(back.from, false)
	return nil
}

// retrace makes the last step of one list, and puts its reverse on the other.
func (p *player) retrace(ctx context.Context, from, to *[]editStep, verb string) error {
	if len(*from) == 0 {
		return life.Invalidf("there is nothing to %s", verb)
	}
	last := len(*from) - 1
	step := (*from)[last]
	back, err := commit(ctx, p.runner.Engine, step.apply, step.descents)
	if err != nil {
		return err
	}
	*from, *to = (*from)[:last], append(*to, back)
	p.edits.wiring = wiringOf(back.from)
	p.show(back.from, false)
	return nil
}
