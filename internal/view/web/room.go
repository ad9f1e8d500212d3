package web

import (
	"bytes"
	"context"
	"encoding/json"
	"sync"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
)

// The states of the cross-check.
const (
	checkWaiting = "waiting" // this generation was not computed here
	checkPassed  = "passed"
	checkFailed  = "failed"
	checkOff     = "off"
	checkNone    = "none" // the engine is the reference
)

const historyKept = 400

// frame is all that a tab shows of a board.
type frame struct {
	Board *boardJSON `json:"board"` // nil until it has been read
	// Instance changes when another board takes the name. Missing is set while none has it.
	Instance int64 `json:"instance"`
	Missing  bool  `json:"missing"`

	History [][2]int64 `json:"history"`
	Playing bool       `json:"playing"`
	Speed   int        `json:"speed"`
	CanUndo bool       `json:"canUndo"`
	CanRedo bool       `json:"canRedo"`
	Check   string     `json:"check"`

	Statement    cypher.Statement `json:"statement"`
	Milliseconds float64          `json:"milliseconds"`

	// Trouble lasts until the board answers again, and Notice until the next action.
	Trouble string `json:"trouble"`
	Notice  string `json:"notice"`
}

// room is where the tabs that show one board meet its player. It keeps only the
// latest frame, so a slow tab skips frames and holds no one up.
type room struct {
	board    string
	wake     chan struct{} // tells the player of an action
	turns    *turns
	links    linkCache
	built    builtEdges
	stop     context.CancelFunc
	visitors int // guarded by the server

	mu      sync.Mutex
	frame   frame
	encoded []byte
	changed chan struct{} // closed when encoded is replaced
	queue   []*pending
	// trouble is what an action is refused with, until the board answers again.
	trouble  error
	dropTick context.CancelFunc
	// deserted is set while the room is kept only for its edits, and the player sleeps.
	deserted, holdsEdits bool
}

func newRoom(board string, check sim.Check, turns *turns, stop context.CancelFunc) *room {
	const firstSpeed = 10
	return &room{
		board: board, turns: turns, wake: make(chan struct{}, 1), dropTick: func() {}, stop: stop, changed: make(chan struct{}),
		frame: frame{Instance: newInstance(), History: [][2]int64{}, Speed: firstSpeed, Check: restingCheck(check)},
	}
}

func newInstance() int64 { return time.Now().UnixMicro() }

func restingCheck(check sim.Check) string {
	switch check {
	case sim.Unchecked:
		return checkOff
	case sim.NoReference:
		return checkNone
	}
	return checkWaiting
}

func (r *room) wakePlayer() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// desert is called when the last tab has left. It reports whether the room has edits
// that can be undone or redone, and so is worth keeping.
func (r *room) desert() (kept bool) {
	r.amend(func(f *frame) {
		f.Playing = false
		r.deserted, r.encoded = true, nil // the next tab must wait for a fresh look
		kept = r.holdsEdits
	})
	return kept
}

func (r *room) reopen() {
	r.amend(func(*frame) { r.deserted = false })
	r.wakePlayer()
}

// amend changes the frame for the next publish to carry.
func (r *room) amend(change func(*frame)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(&r.frame)
}

// publish changes the frame and, if it now differs, wakes the tabs.
func (r *room) publish(change func(*frame)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(&r.frame)
	encoded, _ := json.Marshal(r.frame) // it holds nothing that can fail
	if !bytes.Equal(encoded, r.encoded) {
		r.encoded = encoded
		close(r.changed)
		r.changed = make(chan struct{})
	}
}

// latest returns the last frame published, if any, and a channel that closes at the next.
func (r *room) latest() ([]byte, <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.encoded, r.changed
}

// show puts a board into the frame and its population into the history.
func (f *frame) show(board life.Snapshot) {
	if f.Board != nil && f.Board.snapshot.Space == board.Space && life.SameRule(f.Board.snapshot.Rule, board.Rule) {
		f.Board = describe(board, f.Board.WiringDigest) // which is dear to work out for a graph
	} else {
		f.Board = describe(board, wiringOf(board))
	}
	kept := len(f.History)
	for kept > 0 && f.History[kept-1][0] >= board.Generation {
		kept--
	}
	f.History = append(f.History[max(0, kept+1-historyKept):kept], [2]int64{board.Generation, int64(f.Board.Population)})
}
