// Package grade judges a user's statements by what they do. It runs them on boards, or on a teacher's own graphs, that it
// builds in a transaction that is never committed, and compares the result with the in-memory
// engine's, or with a model answer's. Start at [Exam.Grade]; the files data*.go are for those graphs.
package grade

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/wait"
)

// Verdict is a statement's grade.
type Verdict string

// The verdicts.
const (
	Right Verdict = "right"
	Wrong Verdict = "wrong"
	// Refused is for a statement that could not be tried, through a fault of its own.
	Refused Verdict = "refused"
	// Ungraded is for one that was not tried to the end, through no fault of its own.
	Ungraded Verdict = "ungraded"
)

// Report is the result of grading.
type Report struct {
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason"`
	// DBHits are those of one run on a soup. OurHits are the program's own statements' there, or the model's.
	DBHits         *int64           `json:"dbHits"`
	OurHits        map[string]int64 `json:"ourDbHits,omitempty"`
	Counterexample Counterexample   `json:"counterexample,omitempty"`
	// HitsOn is what the hits were counted on, in words.
	HitsOn string `json:"dbHitsOn,omitempty"`
}

// A Counterexample is a [Trial] on a board, or a [DataTrial] on a teacher's graph.
type Counterexample interface {
	// Picture shows it, and how the result differs from the right one.
	Picture() string
}

// RefusalError says why a statement cannot be tried. It is also a [life.ErrInvalid].
type RefusalError struct{ Reason string }

func (e *RefusalError) Error() string { return e.Reason }

func (*RefusalError) Unwrap() error { return life.ErrInvalid }

func refuse(format string, args ...any) error { return &RefusalError{fmt.Sprintf(format, args...)} }

// Grade judges statements that run in turn. An error is never their fault.
func (e *Exam) Grade(ctx context.Context, statements []cyphertext.Statement) (Report, error) {
	report, err := e.grade(ctx, statements)
	if refusal, ok := errors.AsType[*RefusalError](err); ok {
		return Report{Verdict: Refused, Reason: refusal.Reason}, nil
	}
	return report, err
}

func (e *Exam) grade(ctx context.Context, statements []cyphertext.Statement) (Report, error) {
	if e.onData != nil {
		return e.onData.grade(ctx, statements)
	}
	script, err := e.admit(ctx, statements, tick.UsersParams(e.boards.measured))
	if err != nil {
		return Report{}, err
	}
	box := e.newSandbox(script)
	defer box.close()
	wrong, err := e.findMistake(ctx, box)
	if err != nil {
		return Report{}, err
	}
	var hits int64
	if wrong == nil {
		if hits, wrong, err = e.countHits(ctx, box); err != nil {
			return Report{}, err
		}
	}
	if wrong != nil {
		return e.explain(ctx, box, wrong)
	}
	box.close()
	ours, err := e.baselines(ctx)
	return Report{Verdict: Right, Reason: e.marker.praise(), DBHits: &hits, OurHits: ours, HitsOn: "a soup"}, err
}

// findMistake gives the plainest one on the small boards, or else the first on a large one.
func (e *Exam) findMistake(ctx context.Context, box *sandbox) (plainest *Trial, err error) {
	boards := slices.Concat(e.boards.small, e.boards.large)
	for i, board := range boards {
		if plainest != nil && (i >= len(e.boards.small) || plainest.verdict != "") {
			break
		}
		wait.Report(ctx, "trying test boards", i, len(boards))
		trial, err := e.try(ctx, box, board)
		if err != nil {
			return nil, err
		}
		if trial.Wrong() && (plainest == nil || trial.plainerThan(plainest)) {
			plainest = trial
			trial.onlyWhenLarge = i >= len(e.boards.small)
		}
	}
	return plainest, nil
}

func (e *Exam) try(ctx context.Context, box *sandbox, board life.Snapshot) (*Trial, error) {
	result, err := box.attempt(ctx, board)
	if err != nil {
		return nil, err
	}
	trial := &Trial{Before: board, space: e.Space, hits: result.hits}
	if result.failure != "" {
		trial.verdict = "it fails as it runs: " + result.failure
		trial.Expected = e.marker.expects(board)
		return trial, nil
	}
	return trial, e.marker.mark(ctx, box, result, trial)
}

// Try runs statements on a copy of a board, and stores nothing.
func (g *Grader) Try(ctx context.Context, homework Homework, statements []cyphertext.Statement, board life.Snapshot) (*Trial, error) {
	if err := spaces.CheckBounded(board, "trying a statement"); err != nil {
		return nil, err
	}
	if err := board.Space.Check(board.Rule, trialLimit); err != nil {
		return nil, err
	}
	homework.Rule, homework.Space = board.Rule, viewOf(board)
	if err := homework.checkTask(); err != nil {
		return nil, err
	}
	e, err := g.set(ctx, homework, testBoards{small: []life.Snapshot{board}, measured: board, isOne: true})
	if err != nil {
		return nil, err
	}
	script, err := e.admit(ctx, statements, tick.UsersParams(board))
	if err != nil {
		return nil, err
	}
	box := e.newSandbox(script)
	defer box.close()
	trial, err := e.try(ctx, box, board)
	if err == nil && trial.Wrong() {
		trial.reason, err = e.reasonFor(ctx, box, trial)
	}
	return trial, err
}
