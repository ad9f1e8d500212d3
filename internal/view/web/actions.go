package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/sim"
)

// action is something that a tab asks of a board.
type action struct {
	Do    string `json:"do"`
	Speed int    `json:"speed"`
	// Cells are drawn in States, one for each, or are the two that are rewired.
	Cells  []position   `json:"cells"`
	States []life.State `json:"states"`
	// Generation is the one to rewind to.
	Generation *int64 `json:"generation"`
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
	case "play", "pause", "look", "step", "clear", "random", "reset", "undo", "redo":
		return nil
	case "speed":
		return need(a.Speed >= 1 && a.Speed <= topSpeed, fmt.Sprint("from 1 to ", topSpeed, " generations a second"))
	case "draw":
		return need(a.Cells != nil && len(a.States) == len(a.Cells), "cells, and a state for each")
	case "rewire":
		return need(len(a.Cells) == 2, "two cells")
	case "rewind":
		return need(a.Generation != nil, "a generation")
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
			edits, err := a.edits(now.Space)
			if slices.ContainsFunc(a.States, func(state life.State) bool { return int(state) >= now.Rule.States() }) {
				err = life.Invalidf("rule %s has only %d states, so nothing was done", now.Rule, now.Rule.States())
			}
			return now.With(edits...), err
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
	case "rewind":
		rewound, err := p.runner.Rewind(ctx, *a.Generation)
		if err == nil {
			p.edits = undoHistory{}
			p.show(rewound.Board, rewound.Ticked > 0)
		}
		return err
	case "reset":
		return p.edit(ctx, sim.ToSeed)
	case "redo":
		return p.retrace(ctx, &p.edits.redo, &p.edits.undo, a.Do)
	}
	return p.retrace(ctx, &p.edits.undo, &p.edits.redo, a.Do)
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

func (p *player) edit(ctx context.Context, change sim.Change) error {
	before, after, err := sim.Edit(ctx, p.runner.Engine, change)
	if err != nil {
		return err
	}
	p.show(before, false)
	p.edits.record(editStep{before, after})
	p.show(after, false)
	return nil
}
