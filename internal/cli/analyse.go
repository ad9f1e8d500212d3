package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/analysis"
	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

func analyseCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "analyse",
		Aliases: []string{"analyze"},
		Short:   "Say what a pattern or a board becomes",
		Long: `Say whether it is a still life, an oscillator or a spaceship, or when it settles or
dies, and count the objects that it leaves. Nothing is stored. With set-up flags it needs
no database, and runs on the endless plane unless they or the file name another space.`,
		Example: "  gol-neo4j analyse --pattern acorn\n  gol-neo4j analyse --pattern xq4_6frc --json\n  gol-neo4j analyse -b soup -n 200000\n" +
			"  gol-neo4j analyse --random 50% --size 16x16 --runs 1000",
		Args: flagsOnly,
	}
	described := newSetupFlags(command)
	command.Flags().Lookup("replace").Hidden = true
	a.boardFlag(command)
	a.jsonFlag(command)
	var runs int
	command.Flags().Var(number(&runs, 0), "runs", "analyse so many soups, and add up their censuses")
	var bound int64
	command.Flags().VarP(number(&bound, analysis.DefaultBound), "generations", "n", "how many generations to search")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if described.replace || described.given() && command.Flags().Changed("board") {
			return life.Invalidf("analyse takes a stored board with -b, or one that set-up flags describe, and replaces none; drop one")
		}
		if err := checkGenerations(bound); err != nil {
			return err
		}
		if command.Flags().Changed("runs") {
			return a.survey(command.Context(), described, runs, bound)
		}
		return a.analyse(command.Context(), described, bound)
	}
	return command
}

func (a *app) subject(ctx context.Context, s *setupFlags) (life.Snapshot, error) {
	if s.given() {
		s.request.PreferEndless = true
		board, err := a.firstGeneration(ctx, s, life.MemoryLimit())
		if err == nil {
			a.explainSeed(s, board)
		}
		return board, err
	}
	boards, err := a.connect(ctx, neo4j.Options{})
	if err != nil {
		return life.Snapshot{}, err
	}
	return boards.Open(a.board).Snapshot(ctx)
}

func (a *app) analyse(ctx context.Context, s *setupFlags, bound int64) error {
	board, err := a.subject(ctx, s)
	if err != nil {
		return err
	}
	report, err := wait.For(ctx, func() (analysis.Report, error) { return analysis.Analyse(ctx, board, memory.NewStepper, bound) })
	if err != nil {
		return err
	}
	if err := a.printReport(report); err != nil {
		return err
	}
	if report.EdgeAt != 0 {
		const differs = "the pattern meets the edge at generation %d, and then differs from the original; --topology endless has no edge"
		a.console.note(fmt.Sprintf(differs, report.EdgeAt))
	}
	if s.request.Random != "" {
		a.console.note("to tick this soup: " + soupCommand(s, board, s.request.RandomSeed))
	}
	if report.Kind == analysis.Unsettled && !report.Growing {
		a.console.note("a larger -n searches farther")
	}
	a.console.say("analysed as %s, from generation %d; nothing stored", board.Describe().Phrase, board.Generation)
	return nil
}

func (a *app) printReport(report analysis.Report) error {
	if a.asJSON {
		return a.printJSONLine(report)
	}
	if _, err := fmt.Fprintln(a.out, report); err != nil {
		return err
	}
	if report.Apgcode != "" && (len(report.Census) > 1 || report.Census[0].Count > 1) {
		fmt.Fprintln(a.out, "as a whole,", report.Apgcode)
	}
	return a.printCensus(report.Census)
}

func (a *app) printCensus(census []analysis.Line) error {
	var rows [][]any
	for _, line := range census {
		row := []any{line.Count, line.Apgcode, line.Name}
		if line.RandomSeed != nil {
			row = append(row, fmt.Sprint("seed ", *line.RandomSeed))
		}
		rows = append(rows, row)
	}
	return a.printTable(rows)
}

func (a *app) survey(ctx context.Context, s *setupFlags, runs int, bound int64) error {
	switch {
	case runs < 1 || runs > analysis.MostSoups:
		return life.Invalidf("--runs is %d, but must be from 1 to %s", runs, english.Thousands(analysis.MostSoups))
	case s.request.Random == "":
		return life.Invalidf("--runs analyses soups; add --random, as in --random 50%% --size 16x16")
	}
	first, err := a.subject(ctx, s)
	if err != nil {
		return err
	}
	soups := analysis.Soups{RandomSeed: s.request.RandomSeed, Runs: runs, Board: func(randomSeed uint64) (life.Snapshot, error) {
		request := s.request
		request.RandomSeed = randomSeed
		return request.Build(life.MemoryLimit())
	}}
	survey, err := soups.Survey(ctx, memory.NewStepper, bound)
	a.console.endProgress()
	switch {
	case err != nil:
	case a.asJSON:
		err = a.printJSONLine(survey)
	default:
		fmt.Fprintln(a.out, survey)
		if err = a.printCensus(survey.Census); err == nil {
			_, err = fmt.Fprintf(a.out, "\nto repeat a soup, give its seed:\n%s\n", soupCommand(s, first, survey.Rarest()))
		}
	}
	if err == nil {
		a.console.say("analysed as %s; nothing stored", first.Describe().Phrase)
	}
	return err
}

// soupCommand names the surface, since tick would choose another.
func soupCommand(s *setupFlags, board life.Snapshot, randomSeed uint64) string {
	args := append([]string{"gol-neo4j", "tick", "--engine", "memory", "--until-stable"}, s.typed("random-seed")...)
	if !spaces.IsBounded(board) && !s.flags.Changed("topology") {
		args = append(args, "--topology", board.Space.String())
	}
	return commandLine(append(args, "--random-seed", fmt.Sprint(randomSeed)))
}
