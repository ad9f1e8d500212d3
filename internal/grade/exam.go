package grade

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/server/bolt"
)

// A Grader tries statements on one server. It is safe for concurrent use.
type Grader struct {
	Client    *bolt.Client
	Reference life.Reference
	// Patience is how long a statement may run in all. It has a default.
	Patience time.Duration
	// TakeTurn, if it is set, is called before every stored cell is locked, and giveBack once they are free again.
	TakeTurn func(context.Context) (giveBack func(), err error)
}

// Homework says what a right statement does.
type Homework struct {
	Rule  life.Rule
	Space TestSpace
	// With no Model, it advances the board by one generation.
	Model []cyphertext.Statement
	Start Start
	// Question is the model's opening comment.
	Question string
	// Data are graphs that take the place of the boards. With Whole, they are not varied.
	Data  []DataScript
	Whole bool
	// Boards are tried beside the usual ones, under the homework's rule.
	Boards []life.Snapshot
	// Params are given to every statement. The grader's own, such as $board, overrule them.
	Params bolt.Params
	// NoBaselines leaves out the database hits of other statements.
	NoBaselines bool
}

// Start is what a statement finds in the database.
type Start string

// The starts. The empty one is a whole board.
const (
	StartBoard Start = "board"
	StartCells Start = "cells"
	StartEmpty Start = "empty"
)

// Starts lists their names.
func Starts() []string { return []string{string(StartBoard), string(StartCells), string(StartEmpty)} }

func (s Start) isWholeBoard() bool { return s == "" || s == StartBoard }

// Check refuses a homework that cannot be set. It needs no server.
func (h Homework) Check() (err error) {
	if h.Data != nil {
		return nil
	}
	for _, board := range h.Boards {
		err = cmp.Or(err, board.Space.Check(h.Rule, trialLimit))
	}
	return cmp.Or(h.checkTask(), h.Space.check(h.Rule), err)
}

func (h Homework) checkTask() error {
	if h.Start != "" && !slices.Contains(Starts(), string(h.Start)) {
		return life.Invalidf("start %.40q is unknown; choose one of %s", h.Start, strings.Join(Starts(), ", "))
	}
	if _, counts := rules.TransitionOf(h.Rule); !counts {
		return life.Unsupportedf(
			"statements are graded only under rules that count neighbours, and %s does not; use one such as B3/S23",
			h.Rule,
		)
	}
	return nil
}

// An Exam is a homework that is ready to be graded, for one statement after another.
type Exam struct {
	*Grader
	Homework
	// Notes are for whoever set it.
	Notes []string

	boards  testBoards
	marker  marker
	onData  *dataExam        // in place of both
	ourHits map[string]int64 // once they have been counted
}

// A marker knows what is right.
type marker interface {
	// mark fills in a trial from what the sandbox's statements did.
	mark(ctx context.Context, box *sandbox, result *effect, trial *Trial) error
	// expects gives the cells that a board should have afterwards, or nil if that is not what is asked.
	expects(life.Snapshot) life.Cells
	// praise says what a right statement has been shown to do.
	praise() string
	// baselines are the statements whose database hits stand beside the user's, by name.
	baselines() map[string]*script
}

// Set makes an exam. Any model is tried now, and a fault of its own is a [life.ErrInvalid].
func (g *Grader) Set(ctx context.Context, homework Homework) (*Exam, error) {
	if err := homework.Check(); err != nil {
		return nil, err
	}
	if homework.Data != nil {
		e := &Exam{Grader: g, Homework: homework}
		return e, asModelsFault(e.setOnData(ctx))
	}
	boards := homework.Space.boards(homework.Rule).suitedTo(homework.Start)
	if homework.Model != nil && homework.Start.isWholeBoard() {
		boards.small = append(boards.small, boards.ash...)
	}
	for _, board := range homework.Boards {
		boards.small = append(boards.small, life.Snapshot{Rule: boards.measured.Rule, Space: board.Space, Cells: board.Cells})
	}
	return g.set(ctx, homework, boards)
}

func (g *Grader) set(ctx context.Context, homework Homework, boards testBoards) (e *Exam, err error) {
	e = &Exam{Grader: g, Homework: homework, boards: boards}
	e.marker = tickMarker{e}
	if homework.Model != nil {
		e.marker, err = newModelMarker(ctx, e)
	}
	return e, asModelsFault(err)
}

func asModelsFault(err error) error {
	if refusal, ok := errors.AsType[*RefusalError](err); ok {
		return life.Invalidf("the model cannot be used: %v", refusal)
	}
	return err
}
