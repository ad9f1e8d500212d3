package history

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/history/cycle"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
)

// Reason is how a cell came to its state.
type Reason struct {
	Cell life.Cell
	// Board is the generation that was asked about.
	Board life.Snapshot
	// Since is when the cell last came alive, died or was set, or else as far back as is known.
	Since int64
	Cause string
	// Parents are its live neighbours just before a birth or a death. In an outbreak they are those that infected it.
	Parents []life.Cell
	// Grounds are the share or the draws that decided it, under a rule that goes by those.
	Grounds string
	// Before and After are the board on each side of the change, if there was one.
	Before, After life.Cells
}

// Why goes back from a generation, a stretch at a time, to the last change of the cell that find picks there.
func (t *Timeline) Why(ctx context.Context, find func(life.Space) (life.Cell, error), generation int64) (r Reason, err error) {
	if r.Board, err = t.At(ctx, generation); err != nil {
		return r, err
	}
	if r.Cell, err = find(r.Board.Space); err != nil {
		return r, err
	}
	i, _ := t.locate(generation) // At has found it
	for until := generation; ; i-- {
		start, err := t.open(i)
		if err != nil {
			return r, err
		}
		t.lastChange(ctx, &r, start, until)
		if r.Cause != "" || ctx.Err() != nil {
			if r.Before != nil {
				start.Cells, start.Generation = r.Before, r.Since-1
				r.explain(start)
			}
			return r, ctx.Err()
		}
		r.Since, r.After, r.Cause = start.Generation, start.Cells, Seed
		if i == 0 {
			r.explainRest()
			return r, nil
		}
		earlier, err := t.prove(ctx, i-1)
		switch {
		case err != nil || earlier.arrival == nil:
			r.Cause = Unknown
			return r, err
		case !SameCells(earlier.start, start):
			r.Cause = Reshaped
			return r, nil
		case earlier.arrival.State(r.Cell) != start.Cells.State(r.Cell):
			r.Cause, r.Before = Edit, earlier.arrival
			return r, nil
		}
		r.Cause, until = "", start.Generation
	}
}

// lastChange looks at each generation of a stretch. If that goes round a cycle many times, the
// last lap and the way into the cycle are enough. An interruption shows in ctx.
func (t *Timeline) lastChange(ctx context.Context, r *Reason, start life.Snapshot, until int64) {
	if found, _ := cycle.Within(ctx, start, t.newStepper, until-start.Generation); found != nil {
		lastLap, _ := t.advance(ctx, start, until-found.Period)
		if t.scan(ctx, r, lastLap, until); r.Cause != "" {
			return
		}
		until = start.Generation + found.Start
	}
	t.scan(ctx, r, start, until)
}

func (t *Timeline) scan(ctx context.Context, r *Reason, start life.Snapshot, until int64) {
	stepper, before := t.newStepper(start), start.Cells
	words := rules.WordsOf(start.Rule)
	for generation := start.Generation + 1; generation <= until && ctx.Err() == nil; generation++ {
		stepper.Step(1)
		after := stepper.Cells()
		if words.IsEvent(before.State(r.Cell), after.State(r.Cell)) {
			r.Since, r.Cause, r.Before, r.After = generation, Died, before, after
			if words.CountsAsBorn(after.State(r.Cell)) {
				r.Cause = Born
			}
		}
		before = after
	}
}

// explain is given the board just before the change.
func (r *Reason) explain(board life.Snapshot) {
	around := board.Surroundings(r.Cell)
	for _, neighbour := range rules.Causes(board.Rule, around) {
		r.Parents = append(r.Parents, neighbour.Cell)
	}
	slices.SortFunc(r.Parents, life.CompareCells)
	r.Parents = slices.Compact(r.Parents)
	r.Grounds = rules.Grounds(board.Rule, around)
}

// explainRest says what holds back a cell that has never changed, if that is a trait of its own.
func (r *Reason) explainRest() {
	if around := r.Board.Surroundings(r.Cell); around.State == 0 && (around.Immune || r.Board.Rule.Needs().Attribute != "") {
		r.Grounds = rules.Grounds(r.Board.Rule, around)
	}
}

// StateName says what the cell is, in words that can follow "is".
func (r Reason) StateName() string {
	state := r.Board.Cells.State(r.Cell)
	if words := rules.WordsOf(r.Board.Rule); words.Seed != "" || words.FollowsStates {
		return words.States[state]
	}
	return life.StateName(state)
}

// Story says it in words, without the cell's name and state.
func (r Reason) Story() string {
	since := "generation " + english.Thousands(r.Since)
	words := rules.WordsOf(r.Board.Rule)
	unchanged, wasSeed := words.Unchanged, false
	if state := r.After.State(r.Cell); words.Seed != "" && state != 0 {
		unchanged, wasSeed = words.StillBorn, rules.IsSeed(r.Board.Rule, state)
	}
	switch {
	case r.Cause == Seed && wasSeed:
		return fmt.Sprintf("it is %s, from %s", words.Seed, since)
	case r.Cause == Seed && r.Grounds != "":
		return fmt.Sprintf("it %s since the seed, at %s, and now has %s", unchanged, since, r.Grounds)
	case r.Cause == Seed:
		return fmt.Sprintf("it %s since the seed, at %s", unchanged, since)
	case r.Cause == Edit && wasSeed:
		return fmt.Sprintf("it is %s, set by an edit at %s", words.Seed, since)
	case r.Cause == Edit:
		return "it was set by an edit at " + since
	case r.Cause == Reshaped:
		return fmt.Sprintf("it %s since %s, when cells were added or deleted by hand; ask of an earlier one", unchanged, since)
	case r.Cause == Unknown:
		return fmt.Sprintf("it %s since %s, before which its past is unknown", unchanged, since)
	}
	const mostNamed = 12
	var names []string
	for _, parent := range r.Parents[:min(len(r.Parents), mostNamed)] {
		names = append(names, r.Board.Space.Label(parent))
	}
	if len(r.Parents) > mostNamed {
		names = append(names, "and more")
	}
	change, link, grounds := words.Died, "with", english.Count(len(r.Parents), "live neighbour")
	if r.Cause == Born {
		change, link = words.WasBorn, "to"
	}
	if r.Grounds != "" {
		link, grounds = "with", r.Grounds
	}
	story := fmt.Sprintf("it %s at %s, %s %s", change, since, link, grounds)
	if len(names) == 0 {
		return story
	}
	return story + ": " + strings.Join(names, " ")
}

// MarshalJSON names cells by their keys.
func (r Reason) MarshalJSON() ([]byte, error) {
	parents := []any{}
	for _, parent := range r.Parents {
		parents = append(parents, r.Board.Space.Key(parent))
	}
	state := r.Board.Cells.State(r.Cell)
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(struct {
		Cell       any    `json:"cell"`
		Generation int64  `json:"generation"`
		Alive      bool   `json:"alive"`
		State      int    `json:"state"`
		Since      int64  `json:"since"`
		Cause      string `json:"cause"`
		Parents    []any  `json:"parents"`
		Grounds    string `json:"grounds,omitempty"`
	}{r.Board.Space.Key(r.Cell), r.Board.Generation, state == 1, int(state), r.Since, r.Cause, parents, r.Grounds})
	return text.Bytes(), err
}
