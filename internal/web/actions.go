package web

import (
	"context"
	"errors"
	"net/http"
	"time"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/seed"
	"gol-neo4j/internal/sim"
)

const (
	topSpeed  = 1000
	undoDepth = 50
	// An action that has waited this long is dropped, rather than surprise the user later.
	actionPatience = 10 * time.Second
)

// action is something that a tab asks of a board.
type action struct {
	Do    string   `json:"do"`
	Speed int      `json:"speed"`
	Cells [][2]int `json:"cells"`
	Alive bool     `json:"alive"`
}

type pendingAction struct {
	action
	done chan error
}

func (s *Server) act(r *http.Request) (any, error) {
	pending := pendingAction{done: make(chan error, 1)}
	if err := decode(r, &pending.action); err != nil {
		return nil, err
	}
	room, leave, err := s.enter(r.PathValue("board"))
	if err != nil {
		return nil, err
	}
	defer leave()
	select {
	case room.actions <- pending:
		return struct{}{}, <-pending.done
	case <-r.Context().Done():
		return nil, r.Context().Err()
	case <-time.After(actionPatience):
		return nil, errors.New("the board is busy or its database is away, so nothing was done; try again")
	}
}

func (p *player) perform(ctx context.Context, a action) error {
	switch a.Do {
	case "play", "pause":
		p.playing = a.Do == "play"
		return nil
	case "speed":
		if a.Speed < 1 || a.Speed > topSpeed {
			return life.Invalidf("the speed must be from 1 to %d generations a second", topSpeed)
		}
		p.speed, p.perFrame = a.Speed, 1
		return nil
	case "step":
		p.playing = false
		return p.advance(ctx, 1)
	case "draw":
		return p.edit(ctx, func(_ context.Context, _ life.Tx, now life.Snapshot) (life.Snapshot, error) {
			edits, err := a.edits(now.Space)
			return now.With(edits...), err
		})
	case "clear", "random":
		p.playing = false
		return p.edit(ctx, func(_ context.Context, _ life.Tx, now life.Snapshot) (_ life.Snapshot, err error) {
			now.Cells, err = seed.Random(now.Space.Bounds(), map[string]string{"clear": "0", "random": "35%"}[a.Do], seed.NewRandomSeed())
			return now, err
		})
	case "reset":
		p.playing = false
		return p.edit(ctx, sim.ToSeed)
	case "undo":
		return p.undoEdit(ctx)
	}
	return life.Invalidf("action %.40q is unknown", a.Do)
}

func (a action) edits(space life.Space) ([]life.Edit, error) {
	edits := make([]life.Edit, len(a.Cells))
	for i, position := range a.Cells {
		edits[i] = life.Edit{Cell: life.Cell{X: position[0], Y: position[1]}, Alive: a.Alive}
		if !space.Contains(edits[i].Cell) {
			return nil, life.Invalidf("cell %v is off the %s board, so nothing was drawn", edits[i].Cell, space.Bounds())
		}
	}
	return edits, nil
}

// editsAt gives the marked cells the states that they have in source.
func editsAt(marked, source life.Cells) (edits []life.Edit) {
	for cell := range marked.Live() {
		edits = append(edits, life.Edit{Cell: cell, Alive: source.Alive(cell)})
	}
	return edits
}

// undoStep takes back one edit. It holds only while the board stays at the
// generation where the edit left it.
type undoStep struct {
	before          life.Snapshot
	changed         life.Cells
	generationAfter int64
}

func (p *player) edit(ctx context.Context, change sim.Change) error {
	before, after, err := sim.Edit(ctx, p.runner.Engine, change)
	if err != nil {
		return err
	}
	p.show(before, false)
	if !after.SameState(before) {
		p.undo = append(p.undo[max(0, len(p.undo)+1-undoDepth):], undoStep{before, before.Cells.Diff(after.Cells), after.Generation})
	}
	p.show(after, false)
	return nil
}

func (p *player) undoEdit(ctx context.Context) error {
	errTooLate := life.Invalidf("there is nothing to undo; an edit can be undone only until the next tick")
	if len(p.undo) == 0 {
		return errTooLate
	}
	last := p.undo[len(p.undo)-1]
	_, after, err := sim.Edit(ctx, p.runner.Engine, func(_ context.Context, _ life.Tx, now life.Snapshot) (life.Snapshot, error) {
		if now.Generation != last.generationAfter {
			return now, errTooLate
		}
		now.Generation = last.before.Generation
		return now.With(editsAt(last.changed, last.before.Cells)...), nil
	})
	if err == nil {
		p.undo = p.undo[:len(p.undo)-1]
		p.show(after, false)
	}
	return err
}
