package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/analysis"
	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/view/export"
	"gol-neo4j/internal/view/render"
	"gol-neo4j/internal/wait"
)

// untilStableBound is the most generations that --until-stable tries unless -n says otherwise.
const untilStableBound = 1_000_000

type tickRun struct {
	*play
	goal sim.Goal
	formatFlags
	// writesAs is set if the board is to be printed in a format.
	writesAs *export.Format

	gifPath string
	gif     render.GIF
	force   bool
	every   int64
	// settling is set if ships keep an endless board from ever repeating.
	settling *analysis.Report
}

func tickCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "tick",
		Short: "Advance a board and print it",
		Long: `Advance a board and print it. The default board is made on first use, and any
other when a set-up flag such as --size, --pattern or --random describes it.`,
		Example: `  gol-neo4j tick -n 30
  gol-neo4j tick -n 2 -b small --size 5x5 --cells "[[2,1],[1,2],[2,2],[3,2],[1,3],[3,3],[2,4]]"
  gol-neo4j tick -b soup --random 35% --topology torus --until-stable
  gol-neo4j tick -n 60 --gif run.gif
  gol-neo4j tick -n 2^30 --engine memory --topology endless --format mc > gun.mc`,
		Args: flagsOnly,
	}
	t := &tickRun{play: a.newPlay(command)}
	a.printFlags(command)
	t.addTo(command)
	flags := command.Flags()
	flags.VarP(number(&t.goal.Generations, 1), "generations", "n", "how many generations to advance")
	flags.BoolVar(
		&t.goal.UntilStable,
		"until-stable",
		false,
		"stop at the first repeat, or the end of an outbreak; -n is then a bound (default 1,000,000)",
	)
	flags.StringVar(&t.gifPath, "gif", "", "draw every generation in this `file`")
	flags.Var(number(&t.gif.Scale, 0), "scale", "a picture's `pixels` per cell (default: to suit the board)")
	flags.DurationVar(&t.gif.Delay, "delay", 100*time.Millisecond, "how long the GIF shows each frame")
	flags.Var(number(&t.every, 1), "every", "draw a frame only once in `N` generations")
	flags.BoolVar(&t.force, "force", false, "overwrite the GIF if it exists")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if t.goal.UntilStable && !flags.Changed("generations") {
			t.goal.Generations = untilStableBound
		}
		if err := t.chooseFormat(); err != nil {
			return err
		}
		scalesNothing := flags.Changed("scale") && (t.writesAs == nil || !t.writesAs.IsPicture)
		if t.gifPath == "" && (flags.Changed("gif") || scalesNothing || flags.Changed("delay") || flags.Changed("every")) {
			return life.Invalidf(
				"--scale, --delay and --every shape a GIF, and no file is named; add --gif FILE, or use 'gol-neo4j watch' to animate",
			)
		}
		if t.every < 1 {
			return life.Invalidf("--every must be 1 or more")
		}
		return t.run(command.Context())
	}
	return command
}

func checkGenerations(n int64) error {
	switch {
	case n < 0:
		return life.Invalidf("-n is %d, and Life cannot run backwards; 'gol-neo4j show --generation N' shows the past", n)
	case n > life.MaxGeneration:
		return life.Invalidf("-n is %d, but a generation's number may be at most 2^53-1, so that JSON holds it exactly", n)
	}
	return nil
}

func (t *tickRun) run(ctx context.Context) error {
	if err := checkGenerations(t.goal.Generations); err != nil {
		return err
	}
	if err := t.prepare(ctx); err != nil {
		return err
	}
	var result sim.Result
	var err error
	if t.gifPath == "" {
		result, err = t.advance(ctx)
	} else {
		result, err = t.writeGIF(ctx)
	}
	if err != nil {
		return t.leftAt(result, err)
	}
	t.explainEmptying(result)
	remarks := []string{t.verdict(result.Advanced)}
	if result.Skipped > 0 {
		remarks = append(remarks, english.Count(result.Computed(), "generation")+" computed and the rest skipped as whole periods")
	}
	const stable = "stable with period %d since generation %d"
	switch {
	case t.settling != nil && result.Advanced == t.goal.Generations:
		result.Period = *t.settling.Period
		remarks = append(remarks, fmt.Sprintf(stable+", apart from ships that fly off", result.Period, t.settling.Generation))
	case result.Period != 0:
		remarks = append(remarks, fmt.Sprintf(stable, result.Period, result.Board.Generation-result.Period))
	case result.Ended:
		remarks = append(remarks, "nothing more can change")
	case t.goal.UntilStable && result.Board.Rule.Needs().Chance:
		remarks = append(remarks, "it can still change after "+english.Count(result.Advanced, "generation"))
	case t.goal.UntilStable:
		remarks = append(remarks, "no repeat within "+english.Count(result.Advanced, "generation"))
	}
	if t.writesAs != nil {
		return t.leftAt(result, t.printInFormat(ctx, result, remarks))
	}
	return t.leftAt(result, t.printResult(result, remarks...))
}

func (t *tickRun) advance(ctx context.Context) (result sim.Result, err error) {
	err = t.withBoard(ctx, func(engine life.Engine) error {
		runner := t.runner(engine)
		runner.Skips = t.inMemory() || t.choice == tick.Auto
		if t.gif.To != nil || t.writesAs != nil || t.goal.UntilStable || !t.window.Empty() {
			if err := t.adaptTo(ctx, &runner); err != nil {
				return err
			}
		}
		result, err = runner.Run(ctx, t.goal)
		return err
	})
	return result, err
}

// adaptTo settles what depends on the board, and refuses what does not suit it, before it moves.
func (t *tickRun) adaptTo(ctx context.Context, runner *sim.Runner) error {
	board, err := runner.Engine.Snapshot(ctx)
	if err != nil {
		return err
	}
	drawing, err := t.draw(board)
	if err != nil {
		return err
	}
	if err := t.checkFormat(ctx, board); err != nil {
		return err
	}
	if t.goal.UntilStable {
		t.settling, err = wait.For(ctx, func() (*analysis.Report, error) {
			return analysis.SettlesWithShips(ctx, board, memory.NewStepper, t.goal.Generations)
		})
		if err != nil {
			return err
		}
	}
	if t.settling != nil {
		t.goal = sim.Goal{Generations: *t.settling.Lifespan + *t.settling.Period}
	}
	if t.gif.To == nil {
		return nil
	}
	return t.addFrames(runner, drawing)
}
