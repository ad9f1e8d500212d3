package web

import (
	"context"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/spaces"
)

const undoDepth = 50

// An editStep is one edit, as the board on each side of it. Both are of one generation.
type editStep struct{ before, after life.Snapshot }

func (e editStep) reversed() editStep { return editStep{e.after, e.before} }

// isReversible reports whether making the edit backwards restores everything. It does not
// bring back discarded generations, nor the parents of a cell that a family tree has lost.
func (e editStep) isReversible() bool {
	if e.before.Generation != e.after.Generation {
		return false
	}
	if e.before.Recording {
		for cell := range e.before.Cells.Live() {
			if !e.after.Cells.Alive(cell) {
				return false
			}
		}
	}
	return true
}

var errTooLate = life.Invalidf("the board has moved on, and an edit can be undone or redone only until the next tick")

// apply is the [sim.Change] that makes the edit. It keeps cells that were set elsewhere meanwhile.
func (e editStep) apply(ctx context.Context, tx life.Tx, now life.Snapshot) (_ life.Snapshot, err error) {
	if now.Generation != e.before.Generation || wiringOf(now) != wiringOf(e.before) {
		return now, errTooLate
	}
	if wiringOf(e.before) != wiringOf(e.after) {
		if now, err = tx.ReadEdges(ctx); err != nil {
			return now, err
		}
		now.Space, err = spaces.EdgesOf(e.after)
		return now, err
	}
	var edits []life.Edit
	for cell := range e.before.Cells.Diff(e.after.Cells).Live() {
		edits = append(edits, life.Edit{Cell: cell, State: e.after.Cells.State(cell)})
	}
	return now.With(edits...), nil
}

// undoHistory holds the steps that Undo and Redo would make, the next one last.
type undoHistory struct {
	undo, redo []editStep
	// They hold only at this generation and wiring.
	generation, wiring int64
}

func (h *undoHistory) record(edit editStep) {
	if edit.after.SameState(edit.before) && wiringOf(edit.after) == wiringOf(edit.before) {
		return
	}
	if !edit.isReversible() {
		*h = undoHistory{}
		return
	}
	h.undo = append(h.undo, edit.reversed())
	h.undo = slices.Delete(h.undo, 0, max(0, len(h.undo)-undoDepth))
	h.redo = nil
	h.standAt(edit.after)
}

func (h *undoHistory) standAt(board life.Snapshot) {
	h.generation, h.wiring = board.Generation, wiringOf(board)
}

// forgetIfMovedOn takes in a board that may have been ticked or rewired.
func (h *undoHistory) forgetIfMovedOn(board *boardJSON) {
	if board.Generation != h.generation || board.WiringDigest != h.wiring {
		*h = undoHistory{}
	}
}

// retrace makes the last step of one list, and puts its reverse on the other.
func (p *player) retrace(ctx context.Context, from, to *[]editStep, verb string) error {
	if len(*from) == 0 {
		return life.Invalidf("there is nothing to %s; an edit can be undone only until the next tick", verb)
	}
	last := len(*from) - 1
	step := (*from)[last]
	_, after, err := sim.Edit(ctx, p.runner.Engine, step.apply)
	if err != nil {
		return err
	}
	*from, *to = (*from)[:last], append(*to, step.reversed())
	p.edits.standAt(after)
	p.show(after, false)
	return nil
}
