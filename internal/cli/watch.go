package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/view/tui"
	"gol-neo4j/internal/wait"
)

type watch struct {
	*play
	view tui.Watch
}

func watchCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "watch",
		Short: "Animate a board in the terminal",
		Long: `Animate a board in the terminal, storing each generation. Keys: space pauses,
n steps, + and - change the speed, the arrows pan, and q quits. On an endless board,
0 fits the pattern and f follows a ship. Into a pipe it
prints plain frames with an empty line between them.`,
		Example: `  gol-neo4j watch
  gol-neo4j watch -b soup --size 50x50 --random 300 -n 100 --delay 500ms
  gol-neo4j watch --follow`,
		Args: flagsOnly,
	}
	w := &watch{play: a.newPlay(command)}
	a.windowFlag(command)
	flags := command.Flags()
	flags.VarP(number(&w.view.Generations, 0), "generations", "n", "stop after this many generations (default: never)")
	flags.DurationVar(&w.view.Delay, "delay", 100*time.Millisecond, "the time between frames")
	flags.BoolVar(&w.view.Follow, "follow", false, "only observe, while others tick")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := checkGenerations(w.view.Generations); err != nil {
			return err
		}
		if !flags.Changed("generations") {
			w.view.Generations = tui.UntilStopped
		}
		return w.run(command.Context())
	}
	return command
}

func (w *watch) run(ctx context.Context) error {
	switch {
	case w.view.Delay < 0:
		return life.Invalidf("--delay cannot be negative; write it like 500ms, or 0 for none")
	case w.view.Follow && w.makesBoard():
		return life.Invalidf("--follow only observes a stored board, so it cannot go with set-up flags or --engine memory; drop one")
	}
	if err := w.prepare(ctx); err != nil {
		return err
	}
	start := func(engine life.Engine) error {
		w.view.Runner = w.runner(engine)
		w.view.Window = w.window
		return w.view.Start(ctx)
	}
	var err error
	if !w.view.Follow {
		err = w.withBoard(ctx, start)
	} else if err = w.openCatalog(ctx); err == nil {
		err = start(w.boards.Open(w.board))
	}
	if err != nil {
		return err
	}

	ctx = wait.Quietly(ctx) // the frames show it
	if isTerminal(w.Stdout) && w.getenv("TERM") != "dumb" {
		err = w.animate(ctx)
	} else {
		err = w.view.Print(ctx, w.out)
	}
	if err != nil {
		return w.leftAt(w.view.Result, err)
	}
	if !w.view.Follow {
		w.explainEmptying(w.view.Result)
	}
	w.printStatus(w.view.Result.Board, w.state(w.view.Result.Advanced))
	return nil
}

func (w *watch) state(advanced int64) string {
	if w.view.Follow {
		return "following, unchecked"
	}
	return w.verdict(advanced)
}

func (w *watch) animate(ctx context.Context) error {
	notes := make(chan string, 1)
	terminal := tui.Terminal{Out: w.Stdout, Colour: w.getenv("NO_COLOR") == "", Verdict: w.state, Notes: notes}
	if isTerminal(w.Stdin) {
		terminal.In = w.Stdin
	}
	if w.console.terminal {
		defer w.console.hold(notes)()
	}
	return w.view.Animate(ctx, terminal)
}
