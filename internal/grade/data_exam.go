package grade

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/wait"
)

// A dataExam grades against a model on a teacher's graphs, and on parts of them.
type dataExam struct {
	*Exam
	// shaken is the model with its ties broken at random, or nil if it has no order that could tie.
	model, shaken *script
	anyListOrder  bool
	// cases have the whole graphs first.
	cases     []*dataCase
	modelHits int64
}

// A dataCase is a graph, with what the model does there.
type dataCase struct {
	dataset
	// source names the script that it is from.
	source string
	isPart bool
	want   outcome
	// orderedColumns are those whose order the model settles here.
	orderedColumns []int
}

func (e *Exam) setOnData(ctx context.Context) (err error) {
	d := &dataExam{Exam: e}
	e.onData = d
	if err := e.checkConstraints(ctx, labelsIn(e.Data)); err != nil {
		return err
	}
	var parts []*dataCase
	for _, data := range e.Data {
		whole, err := e.load(ctx, data)
		if err != nil {
			return err
		}
		d.cases = append(d.cases, &dataCase{dataset: whole.shuffled(0), source: data.Name})
		for _, part := range whole.parts() {
			parts = append(parts, &dataCase{dataset: part, source: data.Name, isPart: true})
		}
	}
	if err := d.admitModel(ctx); err != nil {
		return err
	}
	d.cases = append(d.cases, parts...)
	if err := d.settleCases(ctx); err != nil {
		return err
	}
	if !d.tellsApart() {
		const blind = "on the data and on parts of it, the model changes nothing and gives the same rows, or none, " +
			"so it could tell no answers apart; check its labels against the data's: %.300s"
		return life.Invalidf(blind, strings.Join(d.cases[0].names().labels, ", "))
	}
	d.cases = slices.DeleteFunc(d.cases, func(c *dataCase) bool { return e.Whole && c.isPart })
	return nil
}

func labelsIn(scripts []DataScript) (labels []string) {
	for _, data := range scripts {
		for _, statement := range data.Statements {
			tokens := statement.Tokens()
			for i, role := range tokens.Roles() {
				if role == cyphertext.Label && !slices.Contains(labels, tokens.Name(i)) {
					labels = append(labels, tokens.Name(i))
				}
			}
		}
	}
	return labels
}

func (d *dataExam) admitModel(ctx context.Context) (err error) {
	if d.model, err = d.admit(ctx, d.Model, nil); err != nil {
		return err
	}
	// A student may use the model's parameters, and cannot set them otherwise.
	d.Params = maps.Clone(d.model.params)
	var shaken []cyphertext.Statement
	for _, statement := range d.model.statements {
		shaken = append(shaken, statement.WithTiesBrokenAtRandom())
	}
	if slices.EqualFunc(shaken, d.model.statements, func(a, b cyphertext.Statement) bool { return a.Text == b.Text }) {
		return nil
	}
	// If the server will not have that, other orders of creation must show the ties.
	if d.shaken, err = d.admit(ctx, shaken, nil); errors.Is(err, life.ErrInvalid) {
		return nil
	}
	return err
}

// settleCases has the model run on each, and drops the parts on which it gives no one result.
func (d *dataExam) settleCases(ctx context.Context) error {
	box := d.newDataSandbox(d.model)
	defer box.close()
	box.profiling = true
	first, err := box.attempt(ctx, d.model, &d.cases[0].dataset)
	box.profiling, d.modelHits = false, first.hits
	var kept []*dataCase
	var hasTies bool
	for i := 0; i < len(d.cases) && err == nil; i++ {
		wait.Report(ctx, "trying the model", i, len(d.cases))
		c := d.cases[i]
		var flaw string
		switch flaw, err = d.settle(ctx, box, c); {
		case flaw == "":
			kept = append(kept, c)
			hasTies = hasTies || !c.isPart && d.model.ordersItsRows() && len(c.orderedColumns) < len(c.want.columns)
		case !c.isPart:
			return refuse("on %s, %s", c.source, flaw)
		}
	}
	if d.cases = kept; d.anyListOrder {
		d.Notes = append(d.Notes, anyListOrderNote)
	}
	if hasTies {
		d.Notes = append(d.Notes, tiesNote)
	}
	return err
}

// settle fills in what the model does, or says why nothing can be asked of a student there.
func (d *dataExam) settle(ctx context.Context, box *dataSandbox, c *dataCase) (flaw string, err error) {
	// A tie of two survives so many shakes once in 16,000 times.
	const reorderings, shakes = 2, 14
	runs := reorderings
	if d.shaken != nil {
		runs += shakes
	}
	var outcomes []outcome
	for i := 0; i <= runs; i++ {
		script, graph := d.model, &c.dataset
		if i > runs-reorderings {
			graph = new(c.shuffled(uint64(i)))
		} else if i > 0 {
			script = d.shaken
		}
		did, err := d.runModel(ctx, box, script, graph)
		if err != nil || did.failure != "" {
			return failsAsItRuns(did.failure), err
		}
		outcomes = append(outcomes, did.outcome)
	}
	c.want = outcomes[0]
	agree := func(s strictness) bool {
		return !slices.ContainsFunc(outcomes[1:], func(o outcome) bool { return s.compare(c.want, o) != nil })
	}
	if !agree(strictness{anyListOrder: true}) {
		return "it gives different results from one run to the next; " + leftToChance, nil
	}
	d.anyListOrder, c.orderedColumns = d.anyListOrder || !agree(strictness{}), nil
	for column := 0; d.model.ordersItsRows() && column < len(c.want.columns); column++ {
		if agree(strictness{d.anyListOrder, []int{column}}) {
			c.orderedColumns = append(c.orderedColumns, column)
		}
	}
	return "", c.want.checkComparable()
}

func failsAsItRuns(failure string) string {
	if failure == "" {
		return ""
	}
	return "it fails as it runs: " + failure
}

// runModel does not count the time against whoever else uses the sandbox.
func (d *dataExam) runModel(ctx context.Context, box *dataSandbox, model *script, graph *dataset) (attempt, error) {
	defer func(spent time.Duration) { box.spent = spent }(box.spent)
	box.spent = 0
	return box.attempt(ctx, model, graph)
}

func (d *dataExam) tellsApart() bool {
	loose := strictness{anyListOrder: d.anyListOrder}
	return slices.ContainsFunc(d.cases, func(c *dataCase) bool {
		changes := c.want.changed && differenceOf("graph", c.want.graph(loose), c.lines(loose.text, nil)) != nil
		return changes || differenceOf("rows", loose.lines(d.cases[0].want.rows), loose.lines(c.want.rows)) != nil
	})
}

func (d *dataExam) grade(ctx context.Context, statements []cyphertext.Statement) (Report, error) {
	answer, err := d.admit(ctx, statements, nil)
	if err != nil {
		return Report{}, err
	}
	box := d.newDataSandbox(answer, d.model)
	defer box.close()
	var hits int64
	for i, c := range d.cases {
		wait.Report(ctx, "trying test graphs", i, len(d.cases))
		box.profiling = i == 0
		trial, err := d.try(ctx, box, answer, c)
		if box.profiling = false; err != nil {
			return Report{}, err
		}
		if trial.Wrong() {
			return d.explain(ctx, box, answer, trial)
		}
		if i == 0 {
			hits = trial.got.hits
		}
	}
	reason := "it gives the model's rows and graph on the data"
	if !d.Whole {
		reason += ", and on parts of it"
	}
	return Report{Verdict: Right, Reason: reason, DBHits: &hits, OurHits: map[string]int64{"model": d.modelHits}, HitsOn: "the data"}, nil
}

func (d *dataExam) try(ctx context.Context, box *dataSandbox, answer *script, c *dataCase) (*DataTrial, error) {
	got, err := box.attempt(ctx, answer, &c.dataset)
	if err != nil {
		return nil, err
	}
	return d.judge(c, got), nil
}

func (d *dataExam) judge(c *dataCase, got attempt) *DataTrial {
	trial := &DataTrial{on: c, got: got}
	if got.failure == "" {
		trial.difference = strictness{d.anyListOrder, c.orderedColumns}.compare(c.want, got.outcome)
	}
	return trial
}

// TryOnData runs statements on the first of the teacher's graphs, whole.
func (e *Exam) TryOnData(ctx context.Context, statements []cyphertext.Statement) (trial *DataTrial, summary string, err error) {
	answer, err := e.admit(ctx, statements, nil)
	if err != nil {
		return nil, "", err
	}
	box := e.newDataSandbox(answer)
	defer box.close()
	if trial, err = e.onData.try(ctx, box, answer, e.onData.cases[0]); err != nil {
		return nil, "", err
	}
	if !trial.Wrong() {
		return trial, trial.Summary(), nil
	}
	summary, err = e.onData.reasonFor(ctx, box, answer, trial)
	return trial, summary, err
}
