package cli

import (
	"context"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
)

func recordCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "record on|off",
		Short: "Keep the family tree of a board's births, or delete it",
		Long: `While a board is recorded, each life is a LifeSpan node, with PARENT_OF from the lives
that caused it. That takes room, and slows the tick. Turning it off deletes the tree.`,
		Example:   "  gol-neo4j record on\n  gol-neo4j query -f cypher/recipes/ancestors.cypher\n  gol-neo4j record off",
		ValidArgs: []string{"on", "off"},
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		RunE: func(command *cobra.Command, args []string) error {
			return a.setRecording(command.Context(), args[0] == "on")
		},
	}
	a.boardFlag(command)
	return command
}

func (a *app) setRecording(ctx context.Context, on bool) error {
	boards, err := a.connect(ctx, neo4j.Options{})
	if err != nil {
		return err
	}
	board, was, err := boards.Record(ctx, a.board, on)
	switch {
	case err != nil:
		return err
	case on && was:
		a.printStatus(board, "already being recorded")
	case on:
		a.printStatus(board, "recording from here")
	case was:
		a.printStatus(board, "no longer recorded, and its family tree is deleted")
	default:
		a.printStatus(board, "not being recorded")
	}
	return nil
}
