package grade

import (
	"context"
	"errors"
	"maps"
	"slices"

	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/text/english"
)

// modelMarker wants the same rows, and the same graph afterwards, as a model answer gives.
type modelMarker struct {
	*Exam
	model *script
	// outcomes are the model's, by [keyOf] the board.
	outcomes map[string]outcome
	strictness
}

// newModelMarker runs the model twice on each board, with the cells created in different
// orders. What it does not do alike both times cannot be asked of a student.
func newModelMarker(ctx context.Context, e *Exam) (_ *modelMarker, err error) {
	m := &modelMarker{Exam: e, outcomes: map[string]outcome{}}
	if err := e.checkConstraints(ctx, boardNames[cyphertext.Label]); err != nil {
		return nil, err
	}
	if m.model, err = e.admit(ctx, e.Model, tick.UsersParams(e.boards.measured)); err != nil {
		return nil, err
	}
	// A student may use the model's parameters, and cannot set them otherwise.
	e.Params = maps.Clone(m.model.params)

	var runs [2][]outcome
	boards := slices.Concat(e.boards.small, e.boards.large, []life.Snapshot{e.boards.measured})
	for i := range runs {
		if runs[i], err = m.runModel(ctx, boards, uint64(i+1)); err != nil {
			return nil, err
		}
	}
	for i, board := range boards {
		m.outcomes[keyOf(board)] = runs[0][i]
	}
	if err := m.settleStrictness(runs[0], runs[1]); err != nil || e.boards.isOne || m.tellsApart(runs[0]) {
		return m, err
	}
	const blind = "on every test board the model changes nothing and gives the same rows, or none, so it could tell no answers apart"
	return nil, life.Refusef(ErrBlindModel, blind)
}

// ErrBlindModel marks a model that has nothing to do with the test boards. It is also a [life.ErrInvalid].
var ErrBlindModel = errors.New("the model does not depend on the test boards")

func (m *modelMarker) tellsApart(outcomes []outcome) bool {
	return slices.ContainsFunc(outcomes, func(o outcome) bool {
		return o.changed || differenceOf("rows", m.lines(outcomes[0].rows), m.lines(o.rows)) != nil
	})
}

func (m *modelMarker) runModel(ctx context.Context, boards []life.Snapshot, shuffle uint64) (outcomes []outcome, err error) {
	box := m.newSandbox(m.model)
	box.shuffle = shuffle
	defer box.close()
	for _, board := range boards {
		result, err := box.attempt(ctx, board)
		switch {
		case err != nil:
			return nil, err
		case result.failure != "":
			return nil, refuse("it fails as it runs, on a board of %s: %s", english.Count(board.Extent().Area(), "cell"), result.failure)
		case result.harmsOthers:
			return nil, refuse(harmToOthers)
		}
		outcome := outcomeOf(result, board, box.name)
		if err := outcome.checkComparable(); err != nil {
			return nil, err
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes, nil
}

const (
	anyListOrderNote = "the model leaves the order within its lists to chance, so any order is right"
	tiesNote         = "the model's ORDER BY leaves ties, so only the columns that it settles must be in order"
	leftToChance     = "look for rand() or the time, a LIMIT that cuts a tie, or a LIMIT or collect with no ORDER BY before it"
)

func (s *script) ordersItsRows() (ordered bool) {
	for _, statement := range s.statements {
		if tokens := statement.Tokens(); tokens.Has("RETURN") {
			ordered = tokens.OrdersItsRows()
		}
	}
	return ordered
}

func (m *modelMarker) settleStrictness(first, second []outcome) error {
	agree := func(s strictness) bool {
		return slices.EqualFunc(first, second, func(a, b outcome) bool { return s.compare(a, b) == nil })
	}
	if !agree(m.strictness) {
		m.anyListOrder = true
		m.Notes = append(m.Notes, anyListOrderNote)
	}
	if !agree(m.strictness) {
		return refuse("it gives different results on the same board; " + leftToChance)
	}
	ordered := m.model.ordersItsRows()
	for column := 0; ordered && column < len(first[0].columns); column++ {
		if agree(strictness{m.anyListOrder, []int{column}}) {
			m.orderedColumns = append(m.orderedColumns, column)
		}
	}
	if ordered && len(m.orderedColumns) < len(first[0].columns) {
		m.Notes = append(m.Notes, tiesNote)
	}
	return nil
}

func (m *modelMarker) mark(ctx context.Context, box *sandbox, result *effect, trial *Trial) error {
	key := keyOf(trial.Before)
	got := outcomeOf(result, trial.Before, box.name)
	if _, known := m.outcomes[key]; !known {
		box.close() // or the model might wait for its locks
		outcomes, err := m.runModel(ctx, []life.Snapshot{trial.Before}, 1)
		if err != nil {
			return err
		}
		m.outcomes[key] = outcomes[0]
	}
	if trial.difference = m.compare(m.outcomes[key], got); trial.difference != nil {
		trial.verdict = trial.difference.summary
		trial.difference.noBoard = m.Start == StartEmpty
	}
	if result.harmsOthers {
		trial.verdict = harmToOthers
	}
	return nil
}

func (*modelMarker) expects(life.Snapshot) life.Cells { return nil }

func (*modelMarker) praise() string { return "it gives the model's rows and graph on every test board" }

func (m *modelMarker) baselines() map[string]*script { return map[string]*script{"model": m.model} }
