package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gol-neo4j/internal/english"
	"gol-neo4j/internal/graphbuild"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/wait"
)

// setupFlags is the flags that describe a new board.
type setupFlags struct {
	flags             *pflag.FlagSet
	request           setup.Request
	patterns, corners []string
	graph, graphQuery string
	graphOptions      graphbuild.Options
	aliveFile         string
	replace           bool
}

// newShapeFlags has only the flags that say nothing of the seed.
func newShapeFlags(command *cobra.Command) *setupFlags {
	s := &setupFlags{flags: pflag.NewFlagSet("setup", pflag.ContinueOnError)}
	s.flags.StringVar(&s.request.Size, "size", "", "a new board's size, as `WxH`")
	s.flags.StringVar(&s.request.Rule, "rule", "", "a new board's `rule`, such as B36/S23, highlife, threshold:30% or sir:0.1")
	s.flags.StringVar(&s.request.Topology, "topology", "", "its `surface`: plane, torus, klein, cross, sphere or endless")
	s.flags.BoolVar(&s.replace, "replace", false, "if the name is taken, discard that board")
	command.Flags().AddFlagSet(s.flags)
	command.SetUsageFunc(groupedUsage)
	complete(command, "rule", choices(rules.Suggestions()...))
	complete(command, "topology", choices(append(spaces.SurfaceNames(), "endless")...))
	return s
}

// newRestartFlags adds those that give the live cells of a space that is there already.
func newRestartFlags(command *cobra.Command) *setupFlags {
	s := newShapeFlags(command)
	s.flags.Var(listValue{&s.request.Cells}, "cells", "seed it with these cells, as `\"[[x,y],...]\"`")
	s.flags.StringVar(&s.request.Random, "random", "", "seed it at random with an `amount` of cells: 300, 0.35 or 35%")
	s.flags.Var(number(&s.request.RandomSeed, 0), "random-seed", "the `number` that repeats --random, a random graph and a rule of chance")
	s.flags.Var(listValue{&s.request.Alive}, "alive", "seed a graph with the cells of these `keys`, as a,b,c")
	s.flags.StringVar(&s.aliveFile, "alive-file", "", "seed a graph with the keys in this `file`, one a line; - is stdin")
	command.Flags().AddFlagSet(s.flags)
	return s
}

func newSetupFlags(command *cobra.Command) *setupFlags {
	s := newRestartFlags(command)
	s.flags.Lookup("rule").Usage += " (default B3/S23)"
	s.flags.Lookup("topology").Usage += " (default plane, or endless for a pattern with no --size)"
	s.flags.Var(listValue{&s.patterns}, "pattern", "seed it with a built-in `pattern`, a file, an apgcode, RLE, or - for stdin")
	s.flags.Var(listValue{&s.corners}, "at", "put the pattern's top left at `X,Y`; several patterns each need one")
	s.flags.StringVar(&s.graph, "graph", "", "run on a `graph`: a file, - for stdin, or karate, penrose:6, hex:40x40 and others")
	s.flags.StringVar(
		&s.graphQuery,
		"graph-query",
		"",
		"run on a copy of the graph whose edges this `statement` returns, as two keys and perhaps a weight",
	)
	addReadingFlags(s.flags, &s.graphOptions)
	command.Flags().AddFlagSet(s.flags)
	complete(command, "orientation", choices(graphbuild.Orientations()...))
	complete(command, "graph", completeGraphs)
	complete(command, "pattern", completePatterns)
	return s
}

// shapeFlags repeats those that were given, as they would be typed.
func (s *setupFlags) shapeFlags() (typed string) {
	for _, name := range []string{"size", "rule", "topology"} {
		if value := s.flags.Lookup(name).Value.String(); value != "" {
			typed += " " + commandLine([]string{"--" + name, value})
		}
	}
	return typed
}

// given reports whether any set-up flag was used.
func (s *setupFlags) given() (given bool) {
	s.flags.VisitAll(func(flag *pflag.Flag) { given = given || flag.Changed && (flag.Name != "replace" || s.replace) })
	return given
}

func (s *setupFlags) onGraph() bool { return s.graph+s.graphQuery != "" }

// cellFlags each say which cells are alive.
var cellFlags = []string{"cells", "pattern", "random", "alive", "alive-file"}

// givesCells reports whether the live cells come from the user, and not from a default.
func (s *setupFlags) givesCells() bool {
	return slices.ContainsFunc(cellFlags, s.flags.Changed) || s.request.Graph != nil && s.request.Graph.Alive != nil
}

// typed repeats the set-up flags that were given, as arguments, but for some.
func (s *setupFlags) typed(except ...string) (args []string) {
	s.flags.VisitAll(func(flag *pflag.Flag) {
		if !flag.Changed || slices.Contains(except, flag.Name) {
			return
		}
		values := []string{flag.Value.String()}
		if list, isList := flag.Value.(listValue); isList {
			values = *list.into
		}
		for _, value := range values {
			if flag.NoOptDefVal != "" {
				args = append(args, "--"+flag.Name+"="+value)
			} else {
				args = append(args, "--"+flag.Name, value)
			}
		}
	})
	return args
}

// checkSeed is the part of check that also holds for a space that is there already.
func (s *setupFlags) checkSeed() (err error) {
	s.flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && flag.Value.String() == "" && flag.Name != "null" {
			err = life.Invalidf("--%s is empty; give it a value, or leave it out", flag.Name)
		}
	})
	sources := 0
	for _, name := range cellFlags {
		if s.flags.Changed(name) {
			sources++
		}
	}
	if sources > 1 {
		return life.Invalidf("--cells, --alive, --alive-file, --pattern and --random each give the whole seed; keep one of them")
	}
	return err
}

func (s *setupFlags) check() error {
	switch err := s.checkSeed(); {
	case err != nil:
		return err
	case s.graph != "" && s.graphQuery != "":
		return life.Invalidf("--graph and --graph-query each give the whole graph; keep one of them")
	case s.onGraph() && slices.ContainsFunc([]string{"size", "topology", "cells", "at"}, s.flags.Changed):
		return life.Invalidf("--size, --topology, --cells and --at are for grids; seed a graph with --alive or --random")
	case s.flags.Changed("alive") && !s.onGraph():
		return life.Invalidf("--alive names a graph's cells; add --graph, or use --cells on a grid")
	case !s.onGraph() && s.flags.Changed("alive-file"):
		return life.Invalidf("--alive-file names a graph's cells; add --graph, or use --cells on a grid")
	case !s.onGraph() && slices.ContainsFunc(readingFlags, s.flags.Changed):
		return errNeedsGraph
	case s.graph == "-" && s.aliveFile == "-":
		return life.Invalidf("--graph and --alive-file cannot both be stdin; put one in a file")
	case s.flags.Changed("at") && !s.flags.Changed("pattern"):
		return life.Invalidf("--at places a pattern; add --pattern, or leave it out")
	case len(s.patterns) > 1 && s.onGraph():
		return life.Invalidf("a graph takes one --pattern; name more cells with --alive")
	case max(len(s.patterns), len(s.corners)) > 1 && len(s.patterns) != len(s.corners):
		return life.Invalidf(
			"there are %d of --pattern and %d of --at; give each pattern its own, in order",
			len(s.patterns),
			len(s.corners),
		)
	}
	return nil
}

// readSeed completes the request with the random seed and any file of keys.
func (a *app) readSeed(ctx context.Context, s *setupFlags) (err error) {
	if s.request.RandomSeedGiven = s.flags.Changed("random-seed"); !s.request.RandomSeedGiven {
		s.request.RandomSeed = setup.NewRandomSeed()
	}
	if s.aliveFile != "" {
		s.request.AliveFile, err = wait.For(ctx, func() (*setup.KeyList, error) { return setup.OpenKeyList(s.aliveFile, a.Stdin) })
	}
	return err
}

// firstGeneration works out the whole seed, so that bad input is found before any server is touched.
func (a *app) firstGeneration(ctx context.Context, s *setupFlags, limit life.Limit) (life.Snapshot, error) {
	if err := s.check(); err != nil {
		return life.Snapshot{}, err
	}
	s.request.Board = a.board
	if err := a.readSeed(ctx, s); err != nil {
		return life.Snapshot{}, err
	}
	if s.onGraph() {
		// To spread is to follow the edges, whatever the rule.
		s.graphOptions.ForLife = s.request.UsualRule == "" && setup.CountsNeighbours(s.request.Rule)
		var err error
		if s.request.Graph, err = a.openGraph(ctx, s, limit); err != nil {
			return life.Snapshot{}, err
		}
		s.request.Known = strings.Join(s.patterns, "")
	}
	// Stdin may never end, and the largest boards take many seconds to fill.
	request := s.request
	board, err := wait.For(ctx, func() (board life.Snapshot, err error) {
		if s.patterns != nil && !s.onGraph() {
			if err := request.OpenPatterns(s.patterns, s.corners, a.Stdin); err != nil {
				return board, err
			}
		}
		switch board, err = request.Build(limit); {
		case err != nil:
		case request.RandomSeedGiven && !request.UsesChance(board) && !s.onGraph():
			err = life.Invalidf("--random-seed repeats a random seed; add --random or a rule of chance, or leave it out")
		case s.given():
			_, err = a.draw(board)
		}
		return board, err
	})
	if err == nil {
		s.request = request
	}
	return board, err
}

// insteadOfTakenName never advises --replace to someone who gave no new seed,
// and so may expect to keep the cells.
func (s *setupFlags) insteadOfTakenName(name string) []string {
	shape := s.shapeFlags()
	if shape == "" || s.request.Cells != nil || s.patterns != nil || s.request.Random != "" || s.onGraph() {
		return []string{"choose another name with -b, or add --replace to discard that board's cells and start afresh"}
	}
	return []string{
		fmt.Sprintf("to go on from its cells, run 'gol-neo4j copy %s %.62s-2%s'", name, name, shape),
		"to start from the glider gun, choose another name with -b",
	}
}

func (a *app) create(ctx context.Context, boards life.Catalog, s *setupFlags, first life.Snapshot) error {
	if err := boards.Create(ctx, first, s.replace); errors.Is(err, life.ErrBoardExists) {
		return withHints(err, s.insteadOfTakenName(first.Board)...)
	} else if err != nil {
		return err
	}
	a.explainSeed(s, first)
	return nil
}

func (a *app) explainSeed(s *setupFlags, first life.Snapshot) {
	a.notes(s.request.Notes(first))
	if s.request.UsesChance(first) {
		a.console.note(setup.RepeatNote(s.request.RandomSeed, first))
	}
}

// createDefault makes the default board for a command that found none.
func (a *app) createDefault(ctx context.Context, first life.Snapshot) error {
	loose, _, err := a.store.LooseCells(ctx)
	if err != nil {
		return err
	}
	if loose > 0 {
		return life.Invalidf("there is no board %q, but the database has %s with no board, as the article makes them; "+
			"'gol-neo4j adopt' takes them over, and 'gol-neo4j new' makes a board beside them", first.Board, english.Count(loose, "cell"))
	}
	err = a.store.Create(ctx, first, false)
	if errors.Is(err, life.ErrBoardExists) {
		return nil // another client had the same idea
	}
	if err == nil {
		a.console.note(fmt.Sprintf("created board %q: a glider gun on %s", first.Board, first.Extent().Size))
	}
	return err
}
