package cli

import (
	"fmt"
	"strconv"

	"gol-neo4j/internal/bench"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
)

func (b *benchmark) print(report bench.Report) error {
	b.console.endProgress()
	if report.Comparison != nil {
		for _, unlike := range report.Comparison.Unlike {
			b.console.note("the runs are not alike: " + textfile.EscapeLines(unlike))
		}
	}
	if b.asJSON {
		return b.printJSON(report)
	}
	what := "median of " + english.Count(report.Repeats, "run")
	rows := resultRows(report.Results)
	if load := report.Load; load != nil {
		what = fmt.Sprintf("%s on %s, strategy %s, %s", load.Workload, load.Board, load.Strategy, english.Count(report.Repeats, "repeat"))
		rows = loadRows(load)
	}
	fmt.Fprintf(b.out, "Neo4j %s %s, heap %s, page cache %s, latency %.1f ms\n%s, every result cross-checked\n\n",
		report.Server.Version, report.Server.Edition, report.Server.Heap, report.Server.PageCache, report.Server.LatencyMilliseconds, what)
	if err := b.printTable(rows); err != nil || report.Comparison == nil {
		return err
	}
	rows = [][]any{{"FIGURE", "EARLIER", "NOW", "CHANGE", "VERDICT"}}
	for _, d := range report.Comparison.Differences {
		rows = append(rows, []any{d.Figure, figure(d.Earlier), figure(d.Now), fmt.Sprintf("%+.0f%%", 100*(d.Now/d.Earlier-1)), d.Verdict})
	}
	fmt.Fprintln(b.out)
	return b.printTable(rows)
}

func loadRows(r *bench.LoadResult) [][]any {
	where := "each on its own board"
	if r.Shared {
		where = "on one board"
	}
	rows := [][]any{
		{"clients", fmt.Sprintf("%d, %s", r.Clients, where)},
		{
			"ticks",
			fmt.Sprintf("%s in %s s, of %d generations each", english.Thousands(r.Ticks), figure(r.Seconds), bench.GenerationsPerTick),
		},
		{"warm-up", figure(r.WarmUp.Seconds) + " s"},
		{
			"generations",
			fmt.Sprintf(
				"%s a second, with a standard deviation of %s",
				figure(r.GenerationsPerSecond),
				figure(r.Noise.GenerationsPerSecond),
			),
		},
		{"commits", figure(r.CommitsPerSecond) + " a second"},
		{
			"latency",
			fmt.Sprintf("p50 %s ms, p95 %s ms, p99 %s ms", figure(r.P50Milliseconds), figure(r.P95Milliseconds), figure(r.P99Milliseconds)),
		},
		{"lock waits", fmt.Sprintf("%s, for %s s in all", english.Thousands(r.LockWaits), figure(r.LockWaitSeconds))},
		{"retries", english.Thousands(r.Retries)},
	}
	for _, gap := range r.Gaps {
		rows = append(
			rows,
			[]any{"gap", fmt.Sprintf("the server was away for %s s, from %s s in", figure(gap.Seconds), figure(gap.AtSeconds))},
		)
	}
	return append(rows, []any{"proof", fmt.Sprintf("each board is the exact sum of its ticks: %s on %s, with the warm-up",
		english.Count(r.GenerationsProved, "generation"), english.Count(r.BoardsProved, "board"))})
}

func resultRows(results []bench.Result) [][]any {
	rows := [][]any{{"WORKLOAD", "BOARD", "SET-UP", "GENERATIONS", "STRATEGY", "MEDIAN", "SPREAD", "GEN/S", "VS CLASSIC"}}
	for _, r := range results {
		if r.Sampled {
			r.Strategy += " (sampled)"
		}
		rows = append(rows, []any{
			r.Workload,
			r.Size(), figure(r.SetUpSeconds) + " s",
			english.Thousands(r.Generations), r.Strategy,
			figure(r.MedianSeconds) + " s", figure(r.MinSeconds) + "-" + figure(r.MaxSeconds),
			figure(r.GenerationsPerSecond), figure(r.RatioToClassic) + "x",
		})
	}
	return rows
}

// figure gives three significant digits, which is more than a benchmark can repeat.
func figure(value float64) string {
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.3g", value), 64) // it was just formatted
	if rounded >= 1000 {
		return english.Thousands(int64(rounded))
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
