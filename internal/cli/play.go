package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/text/english"
)

// play is what tick, watch and serve share: the choice of engine, and a board
// that is made if need be.
type play struct {
	*app
	setup               *setupFlags
	engine, strategy    string
	noVerify, keepsPast bool
	hooks               neo4j.Hooks

	choice tick.Choice
	// own is set if that is a file.
	own *tick.Own
	// first is the seed of the board, should one have to be made.
	first  life.Snapshot
	boards life.Catalog
}

func (a *app) newPlay(command *cobra.Command) *play {
	p := &play{app: a, setup: newSetupFlags(command)}
	a.boardFlag(command)
	command.Flags().StringVar(&p.engine, "engine", "neo4j", "neo4j, or memory for a throwaway board with no database")
	command.Flags().StringVar(
		&p.strategy,
		"strategy",
		"auto",
		"which Cypher ticks: auto, classic, sparse, dense, or a file with a tick of your own",
	)
	command.Flags().BoolVar(&p.noVerify, "no-verify", false, "skip the cross-check against the in-memory engine")
	complete(command, "engine", choices("neo4j", "memory"))
	complete(command, "strategy", choices(tick.StrategyNames()...))
	return p
}

func (p *play) inMemory() bool { return p.engine == "memory" }

// makesBoard reports whether the board is sure to start from the seed.
func (p *play) makesBoard() bool { return p.inMemory() || p.setup.given() }

// prepare checks the flags and works out the seed. Only --graph-query touches a server.
func (p *play) prepare(ctx context.Context) error {
	limit := layout.Limit()
	switch {
	case p.inMemory() && p.startDB && p.setup.request.GraphQuery == "":
		return life.Invalidf("--engine memory uses no database, so it cannot go with --start-db; drop one")
	case p.inMemory():
		limit = life.MemoryLimit()
	case p.engine != "neo4j":
		return life.Invalidf("engine %q is unknown; choose neo4j or memory", p.engine)
	}
	var err error
	switch p.choice, p.own, err = readStrategy(p.strategy); {
	case err != nil:
		return err
	case p.own != nil && p.inMemory():
		return life.Invalidf("--engine memory runs no Cypher, so it cannot go with a tick of your own; drop one")
	case p.own != nil && p.noVerify:
		return life.Invalidf("a tick of your own is always cross-checked; leave out --no-verify")
	}
	if p.first, err = p.firstGeneration(ctx, p.setup, limit); err != nil {
		return err
	}
	if p.inMemory() {
		p.disconnect()
	}
	return p.choice.Check(p.first.Rule)
}

// withBoard runs fn on the board. If the default board turns out to be missing,
// it is made and fn runs again, which spares the usual case a look-up.
func (p *play) withBoard(ctx context.Context, fn func(life.Engine) error) error {
	if err := p.openCatalog(ctx); err != nil {
		return err
	}
	if err := p.gradeFirst(ctx); err != nil {
		return err
	}
	if p.makesBoard() {
		if err := p.create(ctx, p.boards, p.setup, p.first); err != nil {
			return err
		}
	}
	err := fn(p.boards.Open(p.board))
	if !errors.Is(err, life.ErrNoBoard) || p.board != life.DefaultBoard || p.makesBoard() {
		return err
	}
	if err := p.createDefault(ctx, p.first); err != nil {
		return err
	}
	return fn(p.boards.Open(p.board))
}

func (p *play) openCatalog(ctx context.Context) error {
	if p.inMemory() {
		p.boards = &memory.Catalog{Forgetful: !p.keepsPast}
		return nil
	}
	var err error
	p.boards, err = p.connect(ctx, neo4j.Options{Strategy: p.choice, Hooks: p.hooks})
	return err
}

// gradeFirst is for a tick of the user's own. It comes before any board is made or changed.
func (p *play) gradeFirst(ctx context.Context) error {
	if p.own == nil {
		return nil
	}
	board := p.first
	if !p.makesBoard() {
		stored, err := p.boards.Open(p.board).Snapshot(ctx)
		switch {
		case err == nil:
			board = stored
		case !errors.Is(err, life.ErrNoBoard) || p.board != life.DefaultBoard:
			return err
		}
	}
	return p.gradeOwnTick(ctx, p.own, board)
}

func (p *play) check() sim.Check {
	switch {
	case p.inMemory():
		return sim.NoReference
	case p.noVerify:
		return sim.Unchecked
	}
	return sim.CrossChecked
}

func (p *play) runner(engine life.Engine) sim.Runner {
	return sim.Runner{
		Engine: engine, Reference: memory.NewStepper, Check: p.check(),
		Retrying: func(mismatch *sim.MismatchError) {
			p.console.note(
				fmt.Sprintf(
					"the cross-check failed on the way to generation %d, perhaps because a cell was edited meanwhile; trying again",
					mismatch.Generation,
				),
			)
		},
		EdgeReached: func(generation int64) {
			p.console.note(fmt.Sprintf("the pattern met the edge at generation %d, and from there differs from one on an endless plane; "+
				"%s", generation, p.moreRoom()))
		},
	}
}

func (p *play) moreRoom() string {
	switch {
	case p.makesBoard() && p.first.Rule.Needs().Reach > 1:
		return "a larger --size gives it more room"
	case p.inMemory():
		return "--topology endless has no edge"
	}
	return fmt.Sprintf("for that, reset the board and run 'gol-neo4j copy %s %.56s-endless --topology endless'", p.board, p.board)
}

// verdict says what the cross-check found in a run that did not fail it.
func (p *play) verdict(advanced int64) string {
	switch {
	case p.inMemory():
		return "nothing stored"
	case p.noVerify:
		return "cross-check off"
	case advanced == 0:
		return "nothing to cross-check"
	}
	if p.own != nil {
		return "ticked by " + p.own.File + ", cross-check passed"
	}
	return "cross-check passed"
}

// leftAt adds to an error where the run that it ended has left the board.
func (p *play) leftAt(result sim.Result, err error) error {
	if p.own != nil {
		err = blamingOwnTick(err)
	}
	board := result.Board
	switch {
	case err == nil || board.Board == "" || errors.Is(err, life.ErrBoardReplaced):
		return err
	case p.inMemory():
		const reached = "it had reached generation %d, with a population of %d; nothing is stored"
		return withNote(err, fmt.Sprintf(reached, board.Generation, life.ExactPopulation(board.Cells)))
	case errors.Is(err, bolt.ErrOutcomeUnknown):
		return withNote(err, fmt.Sprintf("before that change, board %q was at generation %d", p.board, board.Generation))
	}
	const stored = "board %q is stored at generation %d, after %s of this run"
	return withNote(err, fmt.Sprintf(stored, p.board, board.Generation, english.Count(result.Advanced, "generation")))
}
