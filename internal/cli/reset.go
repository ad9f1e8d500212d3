package cli

import (
	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/sim"
)

func resetCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "reset",
		Short:   "Put a board back to its seed and print it",
		Example: "  gol-neo4j reset\n  gol-neo4j reset -b soup",
		Args:    flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx := command.Context()
			boards, err := a.connect(ctx, neo4j.Options{})
			if err != nil {
				return err
			}
			if err := a.checkWindow(ctx, boards.Open(a.board)); err != nil {
				return err
			}
			board, err := sim.Reset(ctx, boards.Open(a.board))
			if err != nil {
				return err
			}
			return a.printBoard(board, "back at its seed")
		},
	}
	a.boardFlag(command)
	a.printFlags(command)
	return command
}
