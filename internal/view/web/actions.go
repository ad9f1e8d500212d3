package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/sim"
)

// action is something that a tab asks of a board.
type action struct {
	Do    string `json:"do"`
	Speed int    `json:"speed"`
	// Cells are drawn in States, one for each, or are the two that are rewired, or the one whose immunity changes.
	Cells  []position   `json:"cells"`
	States []life.State `json:"states"`
	// Generation is the one to rewind to.
	Generation *int64 `json:"generation"`
	// Changes are those of the outline from which the user was told what going back discards.
	Changes string `json:"changes"`
}

// A position is [x, y].
type position life.Cell

// UnmarshalJSON insists on two whole numbers, where the default would pad or cut.
func (p *position) UnmarshalJSON(data []byte) error {
	var pair []*int
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 || slices.Contains(pair, nil) {
		return errors.New("the cells must be a list of [x, y]")
	}
	p.X, p.Y = *pair[0], *pair[1]
	return nil
}

func readAction(body io.Reader) (a action, err error) {
	if err := decode(body, &a); err != nil {
		return a, err
	}
	return a, a.check()
}

func (a action) check() error {
	const topSpeed = 1000
	need := func(has bool, what string) error {
		if has {
			return nil
		}
		return life.Invalidf("action %s needs %s", a.Do, what)
	}
	switch a.Do {
	// "look" only reads the board, and so waits for a tick that is under way.
	case "play", "pause", "look", "step", "clear", "random", "undo", "redo":
		return nil
	case "speed":
		return need(a.Speed >= 1 && a.Speed <= topSpeed, fmt.Sprint("from 1 to ", topSpeed, " generations a second"))
	case "draw":
		return need(a.Cells != nil && len(a.States) == len(a.Cells), "cells, and a state for each")
	case "rewire":
		return need(len(a.Cells) == 2, "two cells")
	case "immunity":
		return need(len(a.Cells) == 1, "one cell")
	case "rewind":
		return need(a.Generation != nil && a.Changes != "", "a generation, and the changes that it may discard")
	case "reset":
		return need(a.Changes != "", "the changes that it may discard")
	}
	return life.Invalidf("action %.40q is unknown", a.Do)
}

func (p *player) perform(ctx context.Context, a action) error {
	switch a.Do {
	case "play", "look":
		return p.look(ctx) // play is queued only to see that there is a board
	case "step":
		return p.advance(ctx, 1)
	case "draw":
		return p.edit(ctx, func(_ context.Context, _ life.Tx, now life.Snapshot) (life.Snapshot, error) {
			return a.draw(now)
		})
	case "clear":
		return p.edit(ctx, func(_ context.Context, _ life.Tx, now life.Snapshot) (life.Snapshot, error) {
			now.Cells = now.Space.NewCanvas().Cells()
			return now, nil
		})
	case "random":
		return p.edit(ctx, func(_ context.Context, _ life.Tx, now life.Snapshot) (life.Snapshot, error) {
			return setup.Stir(now, setup.NewRandomSeed())
		})
	case "rewire":
		return p.edit(ctx, sim.Rewiring(func(space life.Space) (sim.Wire, error) {
			ends, err := a.edits(space)
			if err != nil {
				return sim.Wire{}, err
			}
			return sim.Wire{From: ends[0].Cell, To: ends[1].Cell}, nil
		}, func(joined bool) bool { return !joined }))
	case "immunity":
		return p.edit(ctx, a.toggleImmunity)
	case "rewind":
		rewound, err := p.runner.RewindIf(ctx, *a.Generation, a.approve)
		if err == nil {
			p.show(rewound.Board, rewound.Ticked > 0)
		}
		return err
	case "reset":
		_, seed, err := sim.Edit(ctx, p.runner.Engine, p.runner.ToSeedIf(a.approve))
		if err == nil {
			p.show(seed, false)
		}
		return err
	case "redo":
		return p.retrace(ctx, &p.edits.redo, &p.edits.undo, a.Do)
	}
	return p.retrace(ctx, &p.edits.undo, &p.edits.redo, a.Do)
}

func (a action) approve(outline history.Outline) error {
	if outline.Changes != a.Changes {
		return life.Invalidf("the board has been changed meanwhile, so nothing was discarded")
	}
	return nil
}

func (a action) draw(now life.Snapshot) (life.Snapshot, error) {
	edits, err := a.edits(now.Space)
	for _, edit := range edits {
		switch {
		case int(edit.State) >= now.Rule.States():
			return now, life.Invalidf("rule %s has only %d states, so nothing was done", now.Rule, now.Rule.States())
		case rules.IsSeed(now.Rule, edit.State) && now.Traits().IsImmune(edit.Cell.X):
			return now, life.Invalidf("node %s is immune, so it cannot be a seed; take its immunity first", now.Space.Label(edit.Cell))
		}
	}
	return now.With(edits...), err
}

func (a action) toggleImmunity(ctx context.Context, tx life.Tx, now life.Snapshot) (life.Snapshot, error) {
	edits, err := a.edits(now.Space)
	if err == nil {
		now, err = tx.ReadEdges(ctx)
	}
	if err != nil {
		return now, err
	}
	return setup.ToggleImmunity(now, edits[0].Cell)
}

func (a action) edits(space life.Space) ([]life.Edit, error) {
	edits := make([]life.Edit, len(a.Cells))
	for i, position := range a.Cells {
		if edits[i].Cell = life.Cell(position); i < len(a.States) {
			edits[i].State = a.States[i]
		}
		if !space.Contains(edits[i].Cell) || !life.CanPlace(edits[i].Cell) {
			return nil, life.Invalidf("cell %v is off the %s board, so nothing was done", edits[i].Cell, space.Extent(life.Tiles{}).Size)
		}
	}
	return edits, nil
}
