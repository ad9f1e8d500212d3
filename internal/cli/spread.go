package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/view/curve"
)

// spreadRun is one use of the command spread.
type spreadRun struct {
	*app
	flags *pflag.FlagSet
	setup *setupFlags

	// rules are those that were given. If there are several, each has a scenario, and question is the first.
	rules            []string
	question         spread.Question
	scenarios        []spread.Question
	best             int
	plot, writeQuery string
	each, force      bool
	// chosen are the seeds that --best has picked.
	chosen []life.Cell
}

func spreadCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "spread",
		Short: "Say how far something spreads, and who is at risk",
		Long: `Say how far a failure, an idea or an outbreak gets through a graph, how fast, and which nodes are
most at risk. It runs in memory, and changes no board. With -b it starts from a stored board, whose
cells and rule other flags may overrule. It runs on a grid too, with the flags that tick has for one.`,
		Example: `  gol-neo4j spread --graph services.csv --orientation reverse --alive db
  gol-neo4j spread --graph karate --rule sir:0.2,0.5 --alive 0
  gol-neo4j spread --graph karate --rule threshold:1/2 --best 2
  gol-neo4j spread --graph services.csv --orientation reverse --each
  gol-neo4j spread --graph loans.csv --orientation reverse --nodes banks.csv --rule capacity:@capital --alive Acme
  gol-neo4j spread --graph karate --alive 0 --rule sir:0.1 --rule sir:0.2 --rule sir:0.3 --plot sweep.svg
  gol-neo4j spread -b people --alive Ann --immune Bo,Cy --runs 1000 --plot curve.svg
  gol-neo4j spread -b people --write-query "MATCH (p:Person {name: row.key}) SET p.risk = row.risk"`,
		Args: flagsOnly,
	}
	flags := command.Flags()
	w := &spreadRun{app: a, flags: flags, setup: newSetupFlags(command), question: spread.Question{Reference: memory.NewStepper}}
	for _, name := range append(gridFlags, "replace") {
		flags.Lookup(name).Hidden = true
	}
	flags.Lookup("rule").Value = listValue{&w.rules}
	flags.Lookup("rule").Usage = "the `rule`, such as threshold:30%, capacity:@capital or sir:0.1; repeat it to compare several " +
		"(default: the board's own, or else " + spread.UsualRule + ")"
	w.setup.request.UsualRule = spread.UsualRule
	a.boardFlag(command)
	a.jsonFlag(command)
	a.csvFlag(command)
	flags.Var(number(&w.question.Runs, 0), "runs", "how many runs to make (default 100, or 1 if nothing is random)")
	flags.VarP(number(&w.question.Generations, 0), "generations", "n",
		"the most steps that a run may take (default: to its end, or 1,000 if it need not end)")
	flags.BoolVar(&w.each, "each", false, "rank all nodes by how far each reaches as the only seed")
	flags.Var(number(&w.best, 0), "best", "pick `K` seeds that reach far, in place of any others")
	flags.StringVar(&w.plot, "plot", "", "draw the curve in this `file`, as SVG or PNG")
	flags.BoolVar(&w.force, "force", false, "overwrite the plot if it exists")
	flags.StringVar(&w.writeQuery, "write-query", "", "run this `statement` for each row that --csv would print, as row")
	command.RunE = func(command *cobra.Command, _ []string) error { return w.run(command.Context()) }
	return command
}

func (w *spreadRun) run(ctx context.Context) error {
	if !w.flags.Changed("runs") {
		w.question.Runs = 1 // until the board is known
	}
	if err := spread.CheckLimits(w.question.Runs, w.question.Generations); err != nil {
		return err
	}
	if err := w.checkSeedFlags(); err != nil {
		return err
	}
	var plot *outFile
	var format string
	if w.flags.Changed("plot") {
		var err error
		if format, err = curve.FormatOf(w.plot); err != nil {
			return err
		}
		if plot, err = createOutFile(w.plot, w.force); err != nil {
			return err
		}
		defer plot.discard()
	}
	if err := w.prepare(ctx); err != nil {
		return err
	}
	writeBack, err := w.prepareWriteBack(ctx)
	if err != nil {
		return err
	}
	found, err := w.answer(ctx)
	if err == nil && plot != nil {
		err = found.plot(plot, format)
	}
	if err != nil {
		return err
	}
	stored, err := writeBack(ctx, found.table)
	if err != nil {
		return err
	}
	if plot != nil {
		err = plot.keep()
	}
	if err == nil {
		err = w.print(found)
	}
	if err == nil {
		w.console.say("%s of %s, in memory; %s", english.Count(found.runs, "run"), w.subject(), stored)
	} else if w.flags.Changed("write-query") {
		err = withNote(err, "--write-query had been committed")
	}
	return err
}

// subject says what was run.
func (w *spreadRun) subject() string {
	board := w.question.Board
	if w.compares() {
		return strings.Replace(board.Describe().Phrase, board.Describe().Rule, english.Count(len(w.rules), "rule"), 1)
	}
	return board.Describe().Phrase
}

func (w *spreadRun) compares() bool { return len(w.rules) > 1 }

func (w *spreadRun) picksSeeds() bool { return w.flags.Changed("best") || w.each }

func (w *spreadRun) checkSeedFlags() error {
	switch {
	case w.each && (w.flags.Changed("best") || slices.ContainsFunc([]string{"alive", "alive-file", "cells", "random"}, w.flags.Changed)):
		return life.Invalidf("--each makes every node the seed in turn; leave out the other seeds")
	case w.each && w.flags.Changed("plot"):
		return life.Invalidf("--each gives a ranking, and has no curve to plot; leave out --plot")
	case w.compares() && w.picksSeeds():
		return life.Invalidf("several rules are compared on the same seeds, which --each and --best would change; give one --rule")
	}
	return nil
}

// isStored reports whether the question is about a stored board.
func (w *spreadRun) isStored() bool {
	return w.flags.Changed("board") || len(w.setup.typed("random-seed")) == 0
}

// prepare works out the board and the random seed from which the runs start.
func (w *spreadRun) prepare(ctx context.Context) (err error) {
	q, request := &w.question, &w.setup.request
	if w.rules != nil {
		request.Rule = w.rules[0]
	}
	switch {
	case w.setup.replace:
		return life.Invalidf("spread changes no board; leave out --replace")
	case w.isStored():
		q.Board, err = w.restartStored(ctx)
	default:
		if !w.setup.request.OnGraph() && !w.setup.givesCells() {
			request.Cells = []string{"[]"} // in place of the glider gun
		}
		q.Board, err = w.firstGeneration(ctx, w.setup, life.MemoryLimit())
	}
	lacksSeeds := !w.isStored() && !w.picksSeeds() && !w.setup.givesCells()
	_, asks := errors.AsType[*graphbuild.Questions](err)
	switch {
	case asks && lacksSeeds:
		return withHints(err, append(inputHints(err), "there is no seed either: "+seedHint)...)
	case err != nil:
		return err
	case lacksSeeds:
		return withHints(life.Invalidf("nothing is said to be alive, so there is no seed to spread from"), seedHint)
	}
	w.console.notes(request.Notes(q.Board))
	return w.poseQuestions()
}

// poseQuestions gives each rule a question on the same cells, with the same draws.
func (w *spreadRun) poseQuestions() error {
	request, first := w.setup.request, w.question.Board
	boards := []life.Snapshot{first}
	for i := 1; i < len(w.rules); i++ {
		board, err := setup.Request{Board: first.Board, Rule: w.rules[i]}.Restart(first, life.MemoryLimit())
		if err != nil {
			return err
		}
		board.Generation = first.Generation
		boards = append(boards, board)
	}
	isRandom := w.hasRandomGraph()
	for _, board := range boards {
		w.scenarios = append(w.scenarios, w.questionOn(board))
		isRandom = isRandom || w.scenarios[len(w.scenarios)-1].IsRandom()
	}
	randomSeed := *cmp.Or(first.SeedOfChance(), &request.RandomSeed)
	for i := 0; i < len(w.scenarios) && (isRandom || request.RandomSeedGiven); i++ {
		w.scenarios[i].RandomSeed = randomSeed
	}
	if isRandom && !request.RandomSeedGiven {
		w.console.note(fmt.Sprintf("--random-seed %d repeats these runs", randomSeed))
	}
	w.question = w.scenarios[0]
	return nil
}

func (w *spreadRun) questionOn(board life.Snapshot) spread.Question {
	q := w.question
	if q.Board = board; w.setup.request.Random != "" && !w.picksSeeds() {
		q.Soup = w.setup.request.Soups(board)
	}
	usual := q.WithUsualLimits()
	if !w.flags.Changed("generations") {
		q.Generations = usual.Generations
	}
	if !w.flags.Changed("runs") {
		q.Runs = usual.Runs
	}
	return q
}

const seedHint = "name the first nodes with --alive, or on a grid with --cells; rank all with --each; or let --best or --random pick them"

func (w *spreadRun) hasRandomGraph() bool {
	graph := w.setup.request.Graph
	return graph != nil && graph.Random
}

func (w *spreadRun) restartStored(ctx context.Context) (board life.Snapshot, err error) {
	if others := w.setup.typed(
		slices.Concat(cellFlags, nodeFlags, []string{"rule", "random-seed"})...); len(others) > 0 ||
		w.setup.request.Patterns != nil {
		flag := append(others, "--pattern")[0]
		return board, life.Invalidf("-b names a stored board, and %s describes another; drop one", flag)
	}
	if err := w.openSeed(ctx, w.setup, w.board); err != nil {
		return board, err
	}
	boards, err := w.connect(ctx, neo4j.Options{})
	if err != nil {
		return board, err
	}
	if board, err = boards.Open(w.board).Snapshot(ctx); err != nil {
		return board, err
	}
	if graph := spaces.OwnGraph(board); graph != nil && graph.CopiedAt != "" {
		const copied = "board %q is a copy of what its query gave at %s; --graph-query reads the graph as it is now"
		w.console.note(fmt.Sprintf(copied, w.board, graph.CopiedAt))
	}
	request := &w.setup.request
	if !request.RandomSeedGiven && board.Rule.Needs().Chance {
		request.RandomSeed = board.RandomSeed
	}
	return request.Restart(board, life.MemoryLimit())
}
