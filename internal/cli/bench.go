package cli

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/bench"
	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/memory"
	"gol-neo4j/internal/plan"
	"gol-neo4j/internal/store"
)

type benchmark struct {
	*app
	plan                  bench.Plan
	workloads, strategies []string
	side                  int
}

func (a *app) benchCommand() *cobra.Command {
	b := &benchmark{app: a}
	command := &cobra.Command{
		Use:   "bench",
		Short: "Measure this server, checking every answer",
		Long: `Measure this server on a board of its own, which is removed afterwards. Every
result is cross-checked. The usual run takes about a minute and fits Aura Free.

Workloads: gun-small (40x40) and gun, 1,000 generations each; soup, 100 generations
of 35% random cells; soup-once, one of them. On request: soup-long, b0, and the graphs
scale-free and hub.`,
		Example: `  gol-neo4j bench
  gol-neo4j bench --side 316 --repeats 5
  gol-neo4j bench --workload all --strategy "auto,sparse,dense" --json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return b.run(command.Context()) },
	}
	flags := command.Flags()
	flags.StringSliceVar(&b.workloads, "workload", nil, "the `names` of the workloads to run, or all")
	flags.StringSliceVar(&b.strategies, "strategy", []string{"auto"}, "the `strategies` to compare with classic")
	flags.IntVar(&b.side, "side", bench.DefaultSide, "the large board's width and height")
	flags.IntVar(&b.plan.Repeats, "repeats", 3, "how often to measure each")
	flags.DurationVar(&b.plan.WarmUp, "warm-up", 3*time.Second, "how long to run each workload before measuring it")
	flags.BoolVar(&b.plan.WholeBaseline, "whole-baseline", false, "run every generation of classic, not a sample")
	a.jsonFlag(command)
	complete(command, "workload", choices(bench.Names()...))
	complete(command, "strategy", choices(plan.StrategyNames()...))
	return command
}

func (b *benchmark) prepare(ctx context.Context) (err error) {
	if b.plan.Repeats < 1 {
		return life.Invalidf("--repeats must be 1 or more")
	}
	if b.plan.Workloads, err = bench.Choose(b.workloads, b.side); err != nil {
		return err
	}
	for _, name := range b.strategies {
		strategy, err := plan.ParseStrategy(name)
		if err != nil {
			return err
		}
		b.plan.Strategies = append(b.plan.Strategies, strategy)
	}
	b.plan.Reference, b.plan.Progress = memory.NewStepper, b.console.progress
	b.plan.Connect = func(hooks store.Hooks) (*store.Store, error) { return b.newStore(store.Options{Hooks: hooks}) }
	b.plan.Store, err = b.connect(ctx, store.Options{})
	return err
}

func (b *benchmark) run(ctx context.Context) error {
	if err := b.prepare(ctx); err != nil {
		return err
	}
	server, err := b.store.Client.Describe(ctx)
	if err != nil {
		return err
	}
	b.console.say("measuring %s; this takes a minute or more", b.server())
	defer context.AfterFunc(ctx, func() { b.console.note("removing the benchmark's board") })()
	results, err := b.plan.Run(ctx)
	if err != nil {
		return err
	}
	latency := float64(server.Latency.Microseconds()) / 1000
	if b.asJSON {
		return b.printJSON(map[string]any{
			"server":  map[string]any{"version": server.Version, "edition": server.Edition, "latencyMilliseconds": latency},
			"repeats": b.plan.Repeats, "results": results,
		})
	}
	b.console.endProgress()
	fmt.Fprintf(b.out, "Neo4j %s %s, latency %.1f ms, median of %s, every result cross-checked\n\n",
		server.Version, server.Edition, latency, english.Count(b.plan.Repeats, "run"))
	return b.printTable(resultRows(results))
}

func resultRows(results []bench.Result) [][]any {
	rows := [][]any{{"WORKLOAD", "BOARD", "SET-UP", "GENERATIONS", "STRATEGY", "MEDIAN", "SPREAD", "GEN/S", "VS CLASSIC"}}
	for _, r := range results {
		if r.Sampled {
			r.Strategy += " (sampled)"
		}
		size := life.Size{Width: r.Width, Height: r.Height}.String()
		if r.Nodes > 0 {
			size = english.Count(r.Nodes, "node")
		}
		rows = append(rows, []any{
			r.Workload,
			size, figure(r.SetUpSeconds) + " s",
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
