package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

// setupFlags is the flags that describe a new board.
type setupFlags struct {
	flags   *pflag.FlagSet
	request setup.Request
	replace bool
}

// newShapeFlags has only the flags that say nothing of the seed.
func newShapeFlags(command *cobra.Command) *setupFlags {
	s := &setupFlags{flags: pflag.NewFlagSet("setup", pflag.ContinueOnError)}
	s.flags.StringVar(&s.request.Size, "size", "", "a new board's size, as `WxH`")
	s.flags.StringVar(
		&s.request.Rule,
		"rule",
		"",
		"a new board's `rule`, such as B36/S23, highlife, threshold:30%, sir:0.1 or a .rule file",
	)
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
	s.flags.StringVar(&s.request.AliveName, "alive-file", "", "seed a graph with the keys in this `file`, one a line; - is stdin")
	s.flags.StringVar(
		&s.request.NodesName,
		"nodes",
		"",
		"a `table` of a graph's nodes: the key, and then attributes for a rule such as threshold:@share",
	)
	s.flags.StringVar(&s.request.NodesQuery, "nodes-query", "", "the same table, from this `statement`")
	s.flags.Var(listValue{&s.request.Immune}, "immune", "make the nodes of these `keys` immune, so that nothing reaches them")
	s.flags.StringVar(&s.request.ImmuneName, "immune-file", "", "make those in this `file` immune, one a line; - is stdin")
	command.Flags().AddFlagSet(s.flags)
	return s
}

func newSetupFlags(command *cobra.Command) *setupFlags {
	s := newRestartFlags(command)
	s.flags.Lookup("rule").Usage += " (default B3/S23)"
	s.flags.Lookup("topology").Usage += " (default plane, or endless for a pattern with no --size)"
	s.flags.Var(listValue{&s.request.Patterns}, "pattern", "seed it with a built-in `pattern`, a file, an apgcode, RLE, or - for stdin")
	s.flags.Var(listValue{&s.request.Corners}, "at", "put the pattern's top left at `X,Y`; several patterns each need one")
	s.flags.StringVar(
		&s.request.GraphName,
		"graph",
		"",
		"run on a `graph`: a file, - for stdin, or karate, penrose:6, hex:40x40 and others",
	)
	s.flags.StringVar(
		&s.request.GraphQuery,
		"graph-query",
		"",
		"run on a copy of the graph whose edges this `statement` returns, as two keys and perhaps a weight",
	)
	addReadingFlags(s.flags, &s.request.Reading)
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

// nodeFlags say more of the nodes of a graph, which may be a stored one.
var nodeFlags = []string{"nodes", "nodes-query", "immune", "immune-file"}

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

// complete adds to the request what only the flags know.
func (s *setupFlags) complete(board string) (err error) {
	s.flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && flag.Value.String() == "" && flag.Name != "null" {
			err = life.Invalidf("--%s is empty; give it a value, or leave it out", flag.Name)
		}
	})
	s.request.Board, s.request.RandomSeedGiven = board, s.flags.Changed("random-seed")
	return err
}

// openSeed is for a board whose space is there already.
func (a *app) openSeed(ctx context.Context, s *setupFlags, board string) (err error) {
	if err = s.complete(board); err == nil {
		s.request, err = s.request.OpenSeed(ctx, a.sources())
	}
	return err
}

// firstGeneration works out the whole seed, so that bad input is found before any board is touched.
func (a *app) firstGeneration(ctx context.Context, s *setupFlags, limit life.Limit) (life.Snapshot, error) {
	if err := s.complete(a.board); err != nil {
		return life.Snapshot{}, err
	}
	request, err := s.request.Open(ctx, a.sources(), limit)
	if err != nil {
		return life.Snapshot{}, err
	}
	s.request = request
	board, err := wait.For(ctx, func() (life.Snapshot, error) { return request.Build(limit) }) // the largest take many seconds to fill
	switch {
	case err != nil:
	case request.RandomSeedGiven && !request.UsesChance(board) && !request.OnGraph():
		err = life.Invalidf("--random-seed repeats a random seed; add --random or a rule of chance, or leave it out")
	case s.given():
		_, err = a.draw(board)
	}
	return board, err
}

// insteadOfTakenName never advises --replace to someone who gave no new seed,
// and so may expect to keep the cells.
func (s *setupFlags) insteadOfTakenName(name string) []string {
	shape := s.shapeFlags()
	if shape == "" || s.request.Cells != nil || s.request.Patterns != nil || s.request.Random != "" || s.request.OnGraph() {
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
	a.console.notes(s.request.Notes(first))
	if s.request.UsesChance(first) {
		a.console.note(repeatNote(s.request.RandomSeed, first))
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

func repeatNote(randomSeed uint64, board life.Snapshot) string {
	if board.Rule.Needs().Chance {
		return fmt.Sprintf("--random-seed %d repeats this run", randomSeed)
	}
	return fmt.Sprintf("--random-seed %d repeats this seed", randomSeed)
}
