package web

import (
	"context"
	"io"
	"slices"
	"time"
)

const mostQueued = 200

// pending is an action that waits for the player.
type pending struct {
	action
	done chan error
}

// submit takes an action in its turn, and returns the wait for its outcome.
func (r *room) submit(body io.Reader) (await func(context.Context) error) {
	p := &pending{done: make(chan error, 1)}
	var err error
	if p.action, err = readAction(body); err != nil {
		p.done <- err
	} else {
		r.publish(func(f *frame) { r.admit(f, p) })
	}
	return func(ctx context.Context) error {
		for waiting := true; waiting; {
			labHadTurn := r.turns.watch()
			select {
			case err := <-p.done:
				return err
			case <-ctx.Done():
				waiting = false
			case <-time.After(patience):
				waiting = labHadTurn()
			}
		}
		r.amend(func(*frame) { r.refuse(func(queued *pending) bool { return queued == p }, notNow("the board is busy")) })
		return <-p.done
	}
}

// admit changes the state of play at once, whatever the player is busy with, and
// queues what needs the board.
func (r *room) admit(f *frame, p *pending) {
	needsBoard := p.Do != "pause" && p.Do != "speed"
	switch {
	case needsBoard && r.trouble != nil:
		p.done <- r.trouble
		return
	case needsBoard && len(r.queue) >= mostQueued:
		p.done <- notNow("the board is busy")
		return
	case p.Do == "speed":
		f.Speed = p.Speed
	case !slices.Contains([]string{"draw", "undo", "redo", "rewire", "immunity", "look"}, p.Do):
		f.Playing = p.Do == "play"
	}
	if p.Do == "pause" && r.trouble != nil {
		r.dropTick() // or it would land when the database is back
	}
	f.Notice = ""
	if needsBoard && (p.Do != "play" || f.Board == nil) {
		r.queue = append(r.queue, p)
	} else {
		p.done <- nil
	}
	r.wakePlayer()
}

// refuse takes actions out of the queue. The room must be locked.
func (r *room) refuse(which func(*pending) bool, err error) {
	r.queue = slices.DeleteFunc(r.queue, func(p *pending) bool {
		if which(p) {
			p.done <- err
		}
		return which(p)
	})
}

// troubled shows why the board cannot be reached, and refuses what is waiting for it.
func (r *room) troubled(reason string, refusal error) {
	r.publish(func(f *frame) {
		f.Trouble, r.trouble = reason, refusal
		r.refuse(func(*pending) bool { return true }, refusal)
	})
}
