package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gol-neo4j/internal/bench"
	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
	"gol-neo4j/internal/wait"
)

type benchmark struct {
	*app
	plan                  bench.Plan
	workloads, strategies []string
	side                  int
	load                  bench.Load
	underLoad             bool
	compare               string
	// allowedFall is the share in --fail-if-worse, or nil.
	allowedFall *float64
}

func benchCommand(a *app) *cobra.Command {
	b := &benchmark{app: a}
	command := &cobra.Command{
		Use:   "bench",
		Short: "Measure this server, checking every answer",
		Long: `Measure this server on a board of its own, which is removed afterwards. Every
result is cross-checked. The usual run takes about a minute and fits Aura Free.

Workloads: gun-small (40x40) and gun, 1,000 generations each; soup, 100 generations
of 35% random cells; soup-once, one of them. On request: soup-long, b0, and on graphs
scale-free, outbreak and hub.

With --clients, --duration or --shared it is a load test, on the board of one workload
(gun-small unless named). Each client ticks 10 generations at a time.`,
		Example: `  gol-neo4j bench
  gol-neo4j bench --side 316 --repeats 5
  gol-neo4j bench --workload all --strategy "auto,sparse,dense" --json
  gol-neo4j bench --clients 8 --duration 1m --json > before.json
  gol-neo4j bench --clients 8 --duration 1m --compare before.json --fail-if-worse 15%`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return b.blame(b.run(command.Context(), command.Flags()))
		},
	}
	flags := command.Flags()
	flags.StringSliceVar(&b.workloads, "workload", nil, "the `names` of the workloads to run, or all")
	flags.StringSliceVar(
		&b.strategies,
		"strategy",
		[]string{"auto"},
		"the `strategies` to compare with classic; one may be a file with a tick of your own",
	)
	flags.Var(number(&b.side, bench.DefaultSide), "side", "the large board's width and height")
	flags.Var(number(&b.plan.Repeats, 3), "repeats", "how often to measure each; a load test is cut into 5 unless this is given")
	flags.DurationVar(
		&b.plan.WarmUp,
		"warm-up",
		3*time.Second,
		"how long to run each workload before measuring it; unless this is given, a load test waits for a steady rate",
	)
	flags.BoolVar(&b.plan.WholeBaseline, "whole-baseline", false, "run every generation of classic, not a sample")
	flags.Var(number(&b.load.Clients, 4), "clients", "run a load test with `N` clients at once")
	flags.DurationVar(&b.load.Duration, "duration", 30*time.Second, "how long the load test lasts")
	flags.BoolVar(&b.load.Shared, "shared", false, "put all clients on one board")
	flags.StringVar(&b.compare, "compare", "", "set this run beside the one that --json wrote to `FILE`")
	flags.Func(
		"fail-if-worse",
		"with --compare, exit 4 if generations a second fall by more than this `share`, such as 15%",
		b.setAllowedFall,
	)
	a.jsonFlag(command)
	complete(command, "workload", choices(bench.Names()...))
	complete(command, "strategy", choices(tick.StrategyNames()...))
	return command
}

// loadRepeats is how many parts a load test has, unless the user says otherwise.
const loadRepeats = 5

func (b *benchmark) setAllowedFall(text string) error {
	digits, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%")
	share, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if isPercent {
		share /= 100
	}
	if inRange := share >= 0 && share < 1; err != nil || !inRange {
		return errors.New("it is no share below 100%; write it like 15% or 0.15")
	}
	b.allowedFall = &share
	return nil
}

// checkGate refuses a gate that could never fail.
func (b *benchmark) checkGate(earlier bench.Report) error {
	switch {
	case b.allowedFall == nil:
	case b.compare == "":
		return life.Invalidf("--fail-if-worse needs an earlier run; add --compare FILE")
	case b.plan.Repeats == 1 || earlier.Repeats == 1:
		return life.Invalidf(
			"--fail-if-worse needs the noise of both runs, which a single repeat does not show; give each --repeats 2 or more",
		)
	}
	return nil
}

func (b *benchmark) checkLoad(flags *pflag.FlagSet) error {
	b.underLoad = slices.ContainsFunc([]string{"clients", "duration", "shared"}, flags.Changed)
	b.load.UntilSteady = !flags.Changed("warm-up")
	if b.underLoad && !flags.Changed("repeats") {
		b.plan.Repeats = loadRepeats
	}
	switch {
	case !b.underLoad:
	case flags.Changed("whole-baseline"):
		return life.Invalidf("a load test has no --whole-baseline; leave that out")
	case b.load.Clients < 1 || b.load.Clients > bench.MostClients:
		return life.Invalidf("--clients must be from 1 to %d", bench.MostClients)
	case b.load.Duration <= 0:
		return life.Invalidf("--duration must be above 0; write it like 30s")
	case len(b.workloads) > 1 || slices.Contains(b.workloads, "all") || len(b.strategies) != 1:
		return life.Invalidf("a load test takes one --workload and one --strategy; run it once for each")
	}
	return nil
}

func (b *benchmark) readEarlier() (bench.Report, error) {
	source, name := b.Stdin, "stdin"
	if b.compare != "-" {
		file, err := os.Open(b.compare)
		if err != nil {
			return bench.Report{}, life.Invalidf("cannot read %s: %v; check the path", b.compare, errors.Unwrap(err))
		}
		defer file.Close()
		source, name = file, b.compare
	}
	earlier, err := bench.ReadReport(source, name)
	switch {
	case err != nil || b.underLoad == (earlier.Load != nil):
		return earlier, err
	case b.underLoad:
		return earlier, life.Invalidf("%s is no load test; leave out --clients, --duration and --shared", name)
	}
	return earlier, life.Invalidf(
		"%s is a load test; add --clients %d --duration %.20s",
		name,
		earlier.Load.Clients,
		textfile.EscapeLines(earlier.Load.Duration),
	)
}

func (b *benchmark) prepare(ctx context.Context) (err error) {
	if b.plan.Repeats < 1 {
		return life.Invalidf("--repeats must be 1 or more")
	}
	if b.plan.Workloads, err = bench.Choose(b.workloads, b.side); err != nil {
		return err
	}
	var ownTicks []*tick.Own
	for _, name := range b.strategies {
		strategy, own, err := readStrategy(name)
		if err != nil {
			return err
		}
		if own != nil {
			ownTicks = append(ownTicks, own)
		}
		b.plan.Strategies = append(b.plan.Strategies, strategy)
	}
	b.plan.Reference = memory.NewStepper
	var said sync.Map // as every client meets the same outage
	b.plan.Connect = func(hooks neo4j.Hooks) (*neo4j.Store, error) {
		hooks.Notice = func(message string) {
			if _, again := said.LoadOrStore(message, true); !again {
				b.console.note(message)
			}
		}
		return b.newStore(neo4j.Options{Hooks: hooks})
	}
	b.plan.Store, err = b.connect(ctx, neo4j.Options{})
	for i := 0; i < len(ownTicks) && err == nil; i++ {
		err = b.gradeFirst(ctx, ownTicks[i])
	}
	return err
}

// gradeFirst grades a user's tick once for each rule and surface among the workloads.
func (b *benchmark) gradeFirst(ctx context.Context, own *tick.Own) error {
	var kinds []life.Snapshot
	var refusal error
	for _, workload := range b.plan.Workloads {
		seed, err := workload.Seed(life.DefaultBoard)
		if err != nil {
			return err
		}
		isAlike := func(other life.Snapshot) bool {
			return life.SameRule(other.Rule, seed.Rule) && other.Describe().Surface == seed.Describe().Surface
		}
		if refusal = own.Check(seed.Rule); refusal == nil && !slices.ContainsFunc(kinds, isAlike) {
			kinds = append(kinds, seed)
		}
	}
	if kinds == nil {
		return refusal
	}
	return b.gradeOwnTick(ctx, own, kinds...)
}

func (b *benchmark) blame(err error) error {
	if slices.ContainsFunc(b.plan.Strategies, func(choice tick.Choice) bool { _, isOwn := choice.(*tick.Own); return isOwn }) {
		return blamingOwnTick(err)
	}
	return err
}

func (b *benchmark) run(ctx context.Context, flags *pflag.FlagSet) error {
	var earlier bench.Report
	err := b.checkLoad(flags)
	if err == nil && b.compare != "" {
		earlier, err = wait.For(ctx, b.readEarlier)
	}
	if err == nil {
		err = b.checkGate(earlier)
	}
	if err == nil {
		err = b.prepare(ctx)
	}
	if err != nil {
		return err
	}
	report, err := b.measure(ctx)
	if err != nil {
		return err
	}
	if b.compare != "" {
		report.Comparison = report.Beside(earlier)
	}
	if err := b.print(report); err != nil || b.allowedFall == nil {
		return err
	}
	return report.Comparison.Gate(*b.allowedFall)
}

func (b *benchmark) measure(ctx context.Context) (report bench.Report, err error) {
	defer context.AfterFunc(ctx, func() { b.console.note("removing what the benchmark has stored") })()
	if err := b.store.Client.CheckWritable(ctx); err != nil {
		return report, err
	}
	if b.underLoad {
		b.console.say("loading %s with %s for %s, after a warm-up", b.server(), english.Count(b.load.Clients, "client"), b.load.Duration)
		report.Load, err = b.plan.RunLoad(ctx, b.load)
	} else {
		b.console.say("measuring %s; this takes a minute or more", b.server())
		report.Results, err = b.plan.Run(ctx)
	}
	if err != nil {
		return report, err
	}
	if b.underLoad && b.load.UntilSteady && !report.Load.WarmUp.Steady {
		b.console.note(fmt.Sprintf("the rate was not yet steady after %s of warm-up; run it again", bench.LongestWarmUp))
	}
	report.Repeats = b.plan.Repeats
	report.Server, err = bench.Describe(ctx, b.store.Client) // last, since a cold server seems farther away
	return report, err
}
