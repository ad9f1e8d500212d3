package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/pattern"
	"gol-neo4j/internal/seed"
)

// setup is the flags that describe a new board.
type setup struct {
	flags   *pflag.FlagSet
	request seed.Request
	pattern string
	replace bool
}

func newSetup(command *cobra.Command) *setup {
	s := &setup{flags: pflag.NewFlagSet("setup", pflag.ContinueOnError)}
	s.flags.StringVar(&s.request.Size, "size", "", "a new board's size, as `WxH`")
	s.flags.StringVar(&s.request.Cells, "cells", "", "seed it with these cells, as `\"[[x,y],...]\"`")
	s.flags.StringVar(&s.pattern, "pattern", "", "seed it with a built-in `pattern`, a file, an apgcode, or - for stdin")
	s.flags.StringVar(&s.request.At, "at", "", "put the pattern's top left at `X,Y` instead of centring it")
	s.flags.StringVar(&s.request.Random, "random", "", "seed it at random with an `amount` of cells: 300, 0.35 or 35%")
	s.flags.Uint64Var(&s.request.RandomSeed, "random-seed", 0, "the `number` that repeats a --random seed")
	s.flags.StringVar(&s.request.Rule, "rule", "", "a new board's `rule`, such as B36/S23 or highlife (default B3/S23)")
	s.flags.StringVar(&s.request.Topology, "topology", "", "its `surface`: plane, torus, klein, cross or sphere (default plane)")
	s.flags.BoolVar(&s.replace, "replace", false, "start the board afresh if it exists")
	command.Flags().AddFlagSet(s.flags)
	complete(command, "pattern", completePatterns)
	complete(command, "rule", choices(life.RuleNames()...))
	complete(command, "topology", choices(life.SurfaceNames()...))
	return s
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
	if s.pattern != "" {
		var err error
		if s.request.Pattern, err = a.openPattern(ctx, s.pattern, pattern.Options{AnyRule: s.request.Rule != ""}); err != nil {
			return life.Snapshot{}, err
		}
	}
	return s.request.Build(limit)
}

// openPattern can be interrupted while it waits for stdin.
func (a *app) openPattern(ctx context.Context, name string, options pattern.Options) (*pattern.Pattern, error) {
	var opened *pattern.Pattern
	done := make(chan error, 1)
	go func() {
		var err error
		opened, err = pattern.Open(name, a.Stdin, options)
		done <- err
	}()
	select {
	case err := <-done:
		return opened, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (a *app) create(ctx context.Context, boards life.Catalog, s *setup, first life.Snapshot) error {
	if err := boards.Create(ctx, first, s.replace); err != nil {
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
			"'gol-neo4j adopt' takes them over, and 'gol-neo4j new' makes a board beside them", first.Board, life.Count(loose, "cell"))
	}
	err = a.store.Create(ctx, first, false)
	if errors.Is(err, life.ErrBoardExists) {
		return nil // another client had the same idea
	}
	if err == nil {
		a.console.note(fmt.Sprintf("created board %q: a glider gun on %s", first.Board, first.Topology.Size))
	}
	return err
}
