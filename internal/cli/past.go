package cli

import (
	"context"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/text/english"
)

func parseGeneration(text string) (*int64, error) {
	generation, err := english.ParseNumber[int64](text)
	if err != nil || generation < 0 {
		return nil, life.Invalidf("generation %.30q is not a whole number from 0; write it like 30, 1e6 or 2^20", text)
	}
	return &generation, nil
}

func (a *app) generationFlag(command *cobra.Command) {
	command.Flags().Func("generation", "take generation `N` from the board's past", func(text string) (err error) {
		a.generation, err = parseGeneration(text)
		return err
	})
}

// storedRunner connects, for a command that goes into the past of a board.
func (a *app) storedRunner(ctx context.Context) (*sim.Runner, error) {
	boards, err := a.connect(ctx, neo4j.Options{})
	if err != nil {
		return nil, err
	}
	return a.runnerOn(boards), nil
}

func (a *app) timeline(ctx context.Context) (*history.Timeline, error) {
	runner, err := a.storedRunner(ctx)
	if err != nil {
		return nil, err
	}
	return runner.Timeline(ctx)
}

// chosen is the board at --generation, or else as it is. Any --window must suit it.
func (a *app) chosen(ctx context.Context, boards life.Catalog) (board life.Snapshot, err error) {
	if board, err = a.runnerOn(boards).At(ctx, a.generation); err != nil {
		return board, err
	}
	_, err = a.draw(board)
	return board, err
}

func (a *app) runnerOn(boards life.Catalog) *sim.Runner {
	return &sim.Runner{Engine: boards.Open(a.board), Reference: memory.NewStepper}
}
