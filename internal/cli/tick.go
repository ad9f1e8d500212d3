package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/render"
	"gol-neo4j/internal/sim"
)

// untilStableBound is the most generations that --until-stable tries unless -n says otherwise.
const untilStableBound = 1_000_000

type tick struct {
	*play
	goal sim.Goal

	gifPath string
	gif     render.GIF
	force   bool
}

func (a *app) tickCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "tick",
		Short: "Advance a board and print it",
		Long: `Advance a board and print it. The default board is made on first use, and any
other when a set-up flag such as --size, --pattern or --random describes it.`,
		Example: `  gol-neo4j tick -n 30
  gol-neo4j tick -n 2 -b small --size 5x5 --cells "[[2,1],[1,2],[2,2],[3,2],[1,3],[3,3],[2,4]]"
  gol-neo4j tick -b soup --random 35% --topology torus --until-stable
  gol-neo4j tick -n 60 --gif run.gif`,
		Args: noBoardArgument,
	}
	t := &tick{play: a.newPlay(command)}
	a.jsonFlag(command)
	flags := command.Flags()
	flags.Int64VarP(&t.goal.Generations, "generations", "n", 1, "how many generations to advance")
	flags.BoolVar(&t.goal.UntilStable, "until-stable", false, "stop at the first repeat; -n is then a bound (default 1,000,000)")
	flags.StringVar(&t.gifPath, "gif", "", "record every generation in this `file`")
	flags.IntVar(&t.gif.Scale, "scale", 0, "the GIF's `pixels` per cell (default: to suit the board)")
	flags.DurationVar(&t.gif.Delay, "delay", 100*time.Millisecond, "how long the GIF shows each frame")
	flags.BoolVar(&t.force, "force", false, "overwrite the GIF if it exists")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if t.goal.UntilStable && !flags.Changed("generations") {
			t.goal.Generations = untilStableBound
		}
		if t.gifPath == "" && (flags.Changed("gif") || flags.Changed("scale") || flags.Changed("delay")) {
			return life.Invalidf("--scale and --delay shape a recording, and no file is named; add --gif FILE, or use 'gol-neo4j watch' to animate")
		}
		return t.run(command.Context())
	}
	return command
}

func checkGenerations(n int64) error {
	if n < 0 || n > life.MaxGeneration {
		return life.Invalidf("-n is %d, but must be from 0 to 2^53-1; Life cannot run backwards, though 'gol-neo4j reset' discards the present and returns to the seed", n)
	}
	return nil
}

func (t *tick) run(ctx context.Context) error {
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
		result, err = t.record(ctx)
	}
	if err != nil {
		t.leftAt(result, err)
		return err
	}
	t.explainEmptying(result)
	remarks := []string{t.verdict(result.Advanced)}
	if result.Period != 0 {
		remarks = append(remarks, fmt.Sprintf("stable with period %d since generation %d", result.Period, result.Board.Generation-result.Period))
	} else if t.goal.UntilStable {
		remarks = append(remarks, "no repeat within "+english.Count(result.Advanced, "generation"))
	}
	if err = t.printBoard(result.Board, result.Period, remarks...); err != nil {
		t.leftAt(result, err)
	}
	return err
}

func (t *tick) advance(ctx context.Context) (result sim.Result, err error) {
	err = t.withBoard(ctx, func(engine life.Engine) error {
		runner := t.runner(engine)
		runner.Progress = func(done int64) { t.console.progress("ticking "+t.board, done, t.goal.Generations) }
		if t.gif.To != nil {
			runner.EachGeneration = func(board life.Snapshot) error { return t.gif.Add(board) }
			// A picture that would be too large must be refused before the board moves.
			board, err := engine.Snapshot(ctx)
			if err == nil {
				err = render.CheckScale(board.Space, t.gif.Scale)
			}
			if err != nil {
				return err
			}
		}
		result, err = runner.Run(ctx, t.goal)
		return err
	})
	return result, err
}

func (t *tick) record(ctx context.Context) (sim.Result, error) {
	if t.gif.Delay < render.ShortestFrame || t.gif.Delay > render.LongestFrame {
		return sim.Result{}, life.Invalidf("a GIF cannot show a frame for %s; give a --delay from 20ms to 10m", t.gif.Delay)
	}
	var space life.Space = life.NewTopology(life.Plane, life.Size{Width: 1, Height: 1}) // the real one is not known yet
	if t.makesBoard() {
		space = t.first.Space
	}
	if err := render.CheckScale(space, t.gif.Scale); err != nil {
		return sim.Result{}, err
	}
	file, err := createOutFile(t.gifPath, t.force)
	if err != nil {
		return sim.Result{}, err
	}
	defer file.discard()
	t.gif.To = file
	result, err := t.advance(ctx)
	if err == nil {
		err = t.gif.Close()
	}
	if err == nil {
		err = file.keep()
	}
	return result, err
}
