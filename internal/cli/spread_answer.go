package cli

import (
	"context"
	"errors"
	"io"
	"strings"

	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/view/curve"
)

// A spreadAnswer is a report, a ranking or a comparison, in each of its forms.
type spreadAnswer struct {
	json  any
	table spread.Table
	text  func(*strings.Builder)
	plot  func(w io.Writer, format string) error
	runs  int
	// cutShort says which runs were, if any.
	cutShort string
}

func (w *spreadRun) answer(ctx context.Context) (found spreadAnswer, err error) {
	defer w.console.endProgress()
	switch {
	case w.each:
		return w.rank(ctx)
	case w.compares():
		found, err = w.compare(ctx)
	default:
		found, err = w.report(ctx)
	}
	if errors.Is(err, spread.ErrNoSeed) {
		err = withHints(err, seedHint)
	}
	return found, err
}

func (w *spreadRun) columns() []string {
	switch {
	case w.each:
		return spread.RankingColumns()
	case w.compares():
		return spread.ComparisonColumns()
	}
	return spread.ReportColumns()
}

func (w *spreadRun) rank(ctx context.Context) (found spreadAnswer, err error) {
	ranking, err := w.question.Each(ctx)
	if err != nil {
		return found, err
	}
	found = spreadAnswer{json: ranking, table: ranking.Table(), runs: ranking.Runs * len(ranking.Each)}
	found.cutShort = ranking.CutShort(ranking.Unfinished, found.runs, w.question.Generations)
	found.text = func(text *strings.Builder) { writeRanking(text, found.cutShort, ranking) }
	return found, nil
}

func (w *spreadRun) compare(ctx context.Context) (found spreadAnswer, err error) {
	comparison, err := spread.Compare(ctx, w.scenarios)
	if err != nil {
		return found, err
	}
	found = spreadAnswer{json: comparison, table: comparison.Table()}
	var unfinished int
	var after int64
	for i, report := range comparison.Scenarios {
		found.runs += report.Runs
		if unfinished += report.Unfinished; report.Unfinished > 0 {
			after = w.scenarios[i].Generations
		}
	}
	found.cutShort = comparison.Scenarios[0].CutShort(unfinished, found.runs, after)
	found.text = func(text *strings.Builder) { writeScenarios(text, found.cutShort, comparison.Scenarios) }
	found.plot = func(w io.Writer, format string) error { return curve.PlotScenarios(w, format, comparison.Scenarios) }
	return found, nil
}

func (w *spreadRun) report(ctx context.Context) (found spreadAnswer, err error) {
	if w.flags.Changed("best") {
		if w.chosen, err = w.question.Best(ctx, w.best); err != nil {
			return found, err
		}
		w.question.Board = spread.WithOnly(w.question.Board, w.chosen)
	}
	report, err := w.question.Run(ctx)
	if err != nil {
		return found, err
	}
	for i, seed := range w.chosen {
		report.Seeds[i] = w.question.Board.Space.Key(seed) // best first
	}
	return spreadAnswer{
		json: report, table: report.Table(), runs: report.Runs,
		cutShort: report.CutShort(report.Unfinished, report.Runs, w.question.Generations),
		text:     func(text *strings.Builder) { w.writeReport(text, report) },
		plot:     func(w io.Writer, format string) error { return curve.Plot(w, format, report) },
	}, nil
}
