package web

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
)

const (
	// lookEvery is how soon a change made elsewhere shows.
	lookEvery = 400 * time.Millisecond
	// Above this many generations a second, several go into one frame...
	framesPerSecond = 20
	// ...but no more than keep the controls prompt.
	longestFrame = 250 * time.Millisecond
)

// player is the one goroutine that talks to a board's engine, however many tabs show it.
type player struct {
	room   *room
	boards life.Catalog
	runner sim.Runner

	board    life.Snapshot // as last shown
	playing  bool
	speed    int
	perFrame int64
	undo     []undoStep
}

func newPlayer(r *room, boards life.Catalog, runner sim.Runner) *player {
	p := &player{room: r, boards: boards, runner: runner, perFrame: 1}
	r.amend(func(f *frame) { p.speed = f.Speed })
	p.runner.Engine = boards.Open(r.board)
	p.runner.EdgeReached = func(generation int64) {
		r.amend(func(f *frame) {
			f.Notice = fmt.Sprintf("The pattern met the edge at generation %d, and from there differs from one on an endless plane.", generation)
		})
	}
	return p
}

func (p *player) run(ctx context.Context) {
	look, tick := time.NewTimer(0), time.NewTimer(0)
	for ctx.Err() == nil {
		var due <-chan time.Time
		if p.playing {
			due = tick.C
		}
		select {
		case <-ctx.Done():
		case pending := <-p.room.actions:
			p.room.amend(func(f *frame) { f.Notice = "" })
			err := p.perform(ctx, pending.action)
			p.report(nil)
			pending.done <- err
		case <-due:
			started, n := time.Now(), p.perFrame
			err := p.advance(ctx, n)
			p.repace(time.Since(started) / time.Duration(n))
			tick.Reset(time.Duration(n)*time.Second/time.Duration(p.speed) - time.Since(started))
			if err != nil {
				tick.Reset(lookEvery)
			}
			p.report(err)
			look.Reset(lookEvery)
		case <-look.C:
			p.report(p.look(ctx))
			look.Reset(lookEvery)
		}
	}
}

func (p *player) repace(perGeneration time.Duration) {
	affordable := int64(longestFrame / max(1, perGeneration))
	p.perFrame = max(1, min(int64(p.speed/framesPerSecond), affordable, 2*p.perFrame))
}

// report publishes the state of play, along with any trouble.
func (p *player) report(err error) {
	p.room.publish(func(f *frame) {
		f.Playing, f.Speed, f.CanUndo = p.playing, p.speed, len(p.undo) > 0
		if err != nil {
			f.Trouble = err.Error()
		}
	})
}

func (p *player) look(ctx context.Context) error {
	board, err := p.runner.Engine.Snapshot(ctx)
	if p.startOver(err) {
		board, err = p.runner.Engine.Snapshot(ctx)
	}
	if err == nil {
		p.show(board, false)
	}
	return err
}

// startOver turns to whatever now has the board's name, if err says that the old board is gone.
func (p *player) startOver(err error) bool {
	if !errors.Is(err, life.ErrBoardReplaced) {
		return false
	}
	p.runner.Engine = p.boards.Open(p.room.board)
	p.board, p.playing, p.undo = life.Snapshot{}, false, nil
	p.room.amend(func(f *frame) { f.Board, f.History, f.Notice = nil, [][2]int64{}, "" })
	return true
}

func (p *player) advance(ctx context.Context, n int64) error {
	started := time.Now()
	result, err := p.runner.Run(ctx, sim.Goal{Generations: n})
	if result.Advanced > 0 {
		p.show(result.Board, true)
	}
	if p.runner.Check == sim.SelfEvident {
		p.room.amend(func(f *frame) { f.Milliseconds = milliseconds(time.Since(started)) / float64(n) })
	}
	if mismatch, failed := errors.AsType[*sim.MismatchError](err); failed {
		p.playing = false
		p.room.amend(func(f *frame) {
			f.Check, f.Notice = checkFailed, mismatch.Error()+". Nothing wrong was stored; 'gol-neo4j doctor' examines the graph."
		})
		return nil
	}
	if p.startOver(err) {
		return p.look(ctx)
	}
	if err != nil && (p.board.Unlocked || errors.Is(err, life.ErrInvalid)) {
		// Unlike an outage, this will not pass.
		p.playing = false
		p.room.amend(func(f *frame) { f.Notice = err.Error() })
		return nil
	}
	return err
}

// show takes in the board as it now is. computed says that this player ticked it.
func (p *player) show(board life.Snapshot, computed bool) {
	same := board.SameState(p.board) && board.Unlocked == p.board.Unlocked
	if n := len(p.undo); n > 0 && p.undo[n-1].generationAfter != board.Generation {
		p.undo = nil // the cells have moved on since
	}
	p.board = board
	p.room.amend(func(f *frame) {
		if f.Trouble = ""; same {
			return
		}
		f.show(board)
		if f.Check = restingCheck(p.runner.Check); computed && f.Check == checkWaiting {
			f.Check = checkPassed
		}
	})
}
