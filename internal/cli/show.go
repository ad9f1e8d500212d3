package cli

import (
	"io"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
)

func showCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "show",
		Short:   "Print a board, as Neo4j draws it",
		Example: "  gol-neo4j show\n  gol-neo4j show -b soup --json",
		Args:    flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx := command.Context()
			boards, err := a.connect(ctx, neo4j.Options{})
			if err != nil {
				return err
			}
			if a.asJSON || a.quiet || !a.window.Empty() || a.generation != nil {
				board, err := a.chosen(ctx, boards)
				if err != nil {
					return err
				}
				return a.printBoard(board)
			}
			board, picture, err := boards.Picture(ctx, a.board)
			switch {
			case err != nil:
				return err
			case picture == "": // the statement draws only grids, and none that is very wide
				return a.printBoard(board)
			}
			if _, err := io.WriteString(a.out, picture); err != nil {
				return err
			}
			a.printStatus(board)
			return nil
		},
	}
	a.boardFlag(command)
	a.printFlags(command)
	a.generationFlag(command)
	return command
}
