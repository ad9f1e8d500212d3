package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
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
	perFrame int64
	edits    undoHistory
}

func newPlayer(r *room, boards life.Catalog, runner sim.Runner) *player {
	p := &player{room: r, boards: boards, runner: runner, perFrame: 1}
	p.runner.Engine = boards.Open(r.board)
	p.runner.EdgeReached = func(generation int64) {
		r.amend(func(f *frame) {
			f.Notice = fmt.Sprintf("The pattern met the edge at generation %d, and from there differs from one on an endless plane. "+
				"For that, Reset it and save a copy on the Endless surface.", generation)
		})
	}
	return p
}

// run takes the user's actions before any tick, however overdue that is.
func (p *player) run(ctx context.Context) {
	ctx = wait.Listen(ctx, func(delay wait.Delay) { p.room.troubled(describeDelay(delay), notNow(describeDelay(delay))) })
	var lastTick, nextLook time.Time
	for ctx.Err() == nil {
		var next *pending
		var speed int // 0 while paused
		var deserted bool
		ticking, dropTick := context.WithCancel(ctx)
		p.room.amend(func(f *frame) {
			p.room.dropTick = dropTick
			deserted = p.room.deserted
			if len(p.room.queue) > 0 {
				next, p.room.queue = p.room.queue[0], p.room.queue[1:]
			} else if f.Playing {
				speed = f.Speed
			}
		})
		p.perFrame = max(1, min(p.perFrame, int64(speed/framesPerSecond)))
		nextTick := nextLook
		if speed > 0 {
			nextTick = lastTick.Add(time.Duration(p.perFrame) * time.Second / time.Duration(speed))
		}
		now := time.Now()
		switch {
		case next != nil:
			p.answer(ctx, next)
		case deserted:
			select {
			case <-ctx.Done():
			case <-p.room.wake:
			}
		case speed > 0 && !now.Before(nextTick):
			lastTick = p.tick(ticking)
			nextLook = time.Now().Add(lookEvery)
		case !now.Before(nextLook):
			p.report(p.room.turns.share(ctx, func() error { return p.look(ctx) }))
			nextLook = time.Now().Add(lookEvery)
		default:
			select {
			case <-ctx.Done():
			case <-p.room.wake:
			case <-time.After(min(nextTick.Sub(now), nextLook.Sub(now))):
			}
		}
		dropTick()
	}
}

func (p *player) answer(ctx context.Context, next *pending) {
	err := p.room.turns.promptly(ctx, func(ctx context.Context) error { return p.perform(ctx, next.action) })
	if err != nil && next.Do == "play" {
		p.room.amend(func(f *frame) { f.Playing = false })
	}
	p.report(nil)
	next.done <- err
}

// tick advances one frame, and returns the time from which the next is counted.
func (p *player) tick(ctx context.Context) time.Time {
	started, n := time.Now(), p.perFrame
	err := p.room.turns.share(ctx, func() error { return p.play(ctx, n) })
	p.perFrame = min(2*n, n*int64(longestFrame)/int64(max(1, time.Since(started))))
	if ctx.Err() != nil {
		return started
	}
	p.report(err)
	if err != nil {
		return time.Now().Add(lookEvery)
	}
	return started
}

// play advances n generations, but not beyond the end of a spread. There it stops playing.
func (p *player) play(ctx context.Context, n int64) error {
	if left := p.generationsLeft(n); left > 0 {
		return p.advance(ctx, left)
	}
	// The board may have been edited elsewhere since the last look.
	if err := p.look(ctx); err != nil || p.generationsLeft(1) > 0 {
		return err
	}
	p.room.amend(func(f *frame) {
		f.Playing = false
		f.Notice = fmt.Sprintf("The spread has ended: from generation %s, nothing more can change.", english.Thousands(p.board.Generation))
	})
	return nil
}

// generationsLeft counts those, up to n, before a spread ends.
func (p *player) generationsLeft(n int64) (left int64) {
	if p.board.Rule == nil || !p.board.Rule.Needs().Weights {
		return n
	}
	for run := p.runner.Reference(p.board).(life.Tracer); left < n && !run.Ended(); left++ {
		run.Step(1)
	}
	return left
}

// report publishes the frame, along with any trouble.
func (p *player) report(err error) {
	if err != nil {
		p.room.amend(func(f *frame) { f.Missing = errors.Is(err, life.ErrNoBoard) })
		p.room.troubled(explain(err), err)
	}
	p.room.publish(func(f *frame) {
		f.CanUndo = p.edits.canUndo()
		f.CanRedo = len(p.edits.redo) > 0
		p.room.holdsEdits = len(p.edits.undo)+len(p.edits.redo) > 0
	})
}

func (p *player) look(ctx context.Context) error {
	board, err := p.runner.Engine.Snapshot(ctx)
	if p.startOver(err) {
		board, err = p.runner.Engine.Snapshot(ctx)
	}
	if err == nil {
		err = CheckSize(board)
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
	p.board, p.edits = life.Snapshot{}, undoHistory{}
	p.room.amend(func(f *frame) {
		f.Board = nil
		f.Instance = newInstance()
		f.History = [][2]int64{}
		f.Notice = ""
		f.Playing = false
		f.Statement = ""
	})
	return true
}

func (p *player) advance(ctx context.Context, n int64) error {
	started := time.Now()
	result, err := p.runner.Run(ctx, sim.Goal{Generations: n})
	if result.Advanced > 0 {
		p.show(result.Board, true)
		p.explainEmptying(result)
		err = cmp.Or(err, CheckSize(result.Board))
	}
	if p.runner.Check == sim.NoReference {
		p.room.amend(func(f *frame) { f.Milliseconds = milliseconds(time.Since(started)) / float64(n) })
	}
	if mismatch, failed := errors.AsType[*sim.MismatchError](err); failed {
		p.room.amend(func(f *frame) {
			f.Playing = false
			f.Check = checkFailed
			f.Notice = mismatch.Error() + ". Nothing wrong was stored; 'gol-neo4j doctor' examines the graph."
		})
		return nil
	}
	if p.startOver(err) {
		return p.look(ctx)
	}
	lasting := []error{bolt.ErrReadOnly, bolt.ErrQuota, life.ErrInvalid, life.ErrOutgrown, life.ErrEdge} // unlike an outage
	if slices.ContainsFunc(lasting, func(kind error) bool { return errors.Is(err, kind) }) {
		p.room.amend(func(f *frame) {
			f.Playing = false
			f.Notice = explain(err)
		})
		return nil
	}
	return err
}

func (p *player) explainEmptying(result sim.Result) {
	if result.Board.Cells.Population() > 0 {
		return
	}
	if why, rule := setup.ExplainEmptying(result.Start, p.runner.Reference); why != "" {
		p.room.amend(func(f *frame) { f.Notice = fmt.Sprintf("%s. Reset it, and save a copy under %s.", why, rule) })
	}
}

// show takes in the board as it now is. computed says that this player ticked it.
func (p *player) show(board life.Snapshot, computed bool) {
	same := board.SameState(p.board) && board.Space == p.board.Space &&
		board.Unlocked == p.board.Unlocked && board.Recording == p.board.Recording
	p.board = board
	p.room.amend(func(f *frame) {
		f.Trouble, f.Missing, p.room.trouble = "", false, nil
		if same {
			return
		}
		if !computed && f.Board != nil && !board.SameState(f.Board.snapshot) {
			f.Notice = "" // it was about other cells
		}
		f.show(board)
		p.edits.follow(f.Board)
		f.Check = restingCheck(p.runner.Check)
		if computed && f.Check == checkWaiting {
			f.Check = checkPassed
		}
	})
}
