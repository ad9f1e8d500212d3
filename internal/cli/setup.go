package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/pattern"
	"gol-neo4j/internal/seed"
	"gol-neo4j/internal/wait"
)

// setup is the flags that describe a new board.
type setup struct {
	flags   *pflag.FlagSet
	request seed.Request
	pattern string
	replace bool
}

// newShapeSetup has only the flags that say nothing of the seed.
func newShapeSetup(command *cobra.Command) *setup {
	s := &setup{flags: pflag.NewFlagSet("setup", pflag.ContinueOnError)}
	s.flags.StringVar(&s.request.Size, "size", "", "a new board's size, as `WxH`")
	s.flags.StringVar(&s.request.Rule, "rule", "", "a new board's `rule`, such as B36/S23 or highlife")
	s.flags.StringVar(&s.request.Topology, "topology", "", "its `surface`: plane, torus, klein, cross or sphere")
	s.flags.BoolVar(&s.replace, "replace", false, "if the name is taken, discard that board")
	command.Flags().AddFlagSet(s.flags)
	complete(command, "rule", choices(life.RuleNames()...))
	complete(command, "topology", choices(life.SurfaceNames()...))
	return s
}

func newSetup(command *cobra.Command) *setup {
	s := newShapeSetup(command)
	s.flags.Lookup("rule").Usage += " (default B3/S23)"
	s.flags.Lookup("topology").Usage += " (default plane)"
	s.flags.StringVar(&s.request.Cells, "cells", "", "seed it with these cells, as `\"[[x,y],...]\"`")
	s.flags.StringVar(&s.pattern, "pattern", "", "seed it with a built-in `pattern`, a file, an apgcode, or - for stdin")
	s.flags.StringVar(&s.request.At, "at", "", "put the pattern's top left at `X,Y` instead of centring it")
	s.flags.StringVar(&s.request.Random, "random", "", "seed it at random with an `amount` of cells: 300, 0.35 or 35%")
	s.flags.Uint64Var(&s.request.RandomSeed, "random-seed", 0, "the `number` that repeats a --random seed")
	command.Flags().AddFlagSet(s.flags)
	complete(command, "pattern", completePatterns)
	return s
}

var plainWord = regexp.MustCompile(`^[\w/:+-]+$`)

// shapeFlags repeats those that were given, as they would be typed.
func (s *setup) shapeFlags() (typed string) {
	for _, name := range []string{"size", "rule", "topology"} {
		if value := s.flags.Lookup(name).Value.String(); plainWord.MatchString(value) {
			typed += " --" + name + " " + value
		} else if value != "" {
			typed += " --" + name + " " + strconv.Quote(value)
		}
	}
	return typed
}

// given reports whether any set-up flag was used.
func (s *setup) given() (given bool) {
	s.flags.VisitAll(func(flag *pflag.Flag) { given = given || flag.Changed && flag.Value.String() != "false" })
	return given
}

func (s *setup) check() (err error) {
	s.flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && flag.Value.String() == "" {
			err = life.Invalidf("--%s is empty; give it a value, or leave it out", flag.Name)
		}
	})
	sources := 0
	for _, name := range []string{"cells", "pattern", "random"} {
		if s.flags.Changed(name) {
			sources++
		}
	}
	switch {
	case sources > 1:
		return life.Invalidf("--cells, --pattern and --random each give the whole seed; keep one of them")
	case s.flags.Changed("at") && !s.flags.Changed("pattern"):
		return life.Invalidf("--at places a pattern; add --pattern, or leave it out")
	case s.flags.Changed("random-seed") && !s.flags.Changed("random"):
		return life.Invalidf("--random-seed repeats a random seed; add --random, or leave it out")
	}
	return err
}

// firstGeneration works out the whole seed, so that bad input is found before any server is touched.
func (a *app) firstGeneration(ctx context.Context, s *setup, limit life.Limit) (life.Snapshot, error) {
	if err := s.check(); err != nil {
		return life.Snapshot{}, err
	}
	s.request.Board = a.board
	if !s.flags.Changed("random-seed") {
		s.request.RandomSeed = seed.NewRandomSeed()
	}
	// Stdin may never end, and the largest boards take many seconds to fill.
	request := s.request
	return wait.For(ctx, func() (board life.Snapshot, err error) {
		if s.pattern != "" {
			if request.Pattern, err = pattern.Open(s.pattern, a.Stdin, request.Overrides()); err != nil {
				return board, err
			}
		}
		return request.Build(limit)
	})
}

// insteadOfTakenName never advises --replace to someone who gave no new seed,
// and so may expect to keep the cells.
func (s *setup) insteadOfTakenName(name string) []string {
	shape := s.shapeFlags()
	if shape == "" || s.request.Cells+s.pattern+s.request.Random != "" {
		return []string{"choose another name with -b, or add --replace to discard that board's cells and start afresh"}
	}
	return []string{
		fmt.Sprintf("to go on from its cells, run 'gol-neo4j copy %s %.62s-2%s'", name, name, shape),
		"to start from the glider gun, choose another name with -b",
	}
}

func (a *app) create(ctx context.Context, boards life.Catalog, s *setup, first life.Snapshot) error {
	if err := boards.Create(ctx, first, s.replace); errors.Is(err, life.ErrBoardExists) {
		return withHints(err, s.insteadOfTakenName(first.Board)...)
	} else if err != nil {
		return err
	}
	if s.request.Random != "" {
		a.console.note(fmt.Sprintf("--random-seed %d repeats this seed", s.request.RandomSeed))
	}
	return nil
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
		a.console.note(fmt.Sprintf("created board %q: a glider gun on %s", first.Board, first.Space.Bounds()))
	}
	return err
}
