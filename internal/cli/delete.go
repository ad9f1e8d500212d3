package cli

import (
	"github.com/spf13/cobra"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/store"
)

func (a *app) deleteCommand() *cobra.Command {
	var flagged string
	command := &cobra.Command{
		Use:               "delete NAME",
		Short:             "Delete a board, and nothing else",
		Example:           "  gol-neo4j delete soup",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeBoards,
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case len(args) == 0 && flagged == "":
				return life.Invalidf("delete needs a board's name, as in 'gol-neo4j delete default'")
			case len(args) == 0:
				a.board = flagged
			case flagged != "" && flagged != args[0]:
				return life.Invalidf("two boards are named, %q and %q; delete one at a time", args[0], flagged)
			default:
				a.board = args[0]
			}
			if err := life.CheckName(a.board); err != nil {
				return err
			}
			boards, err := a.connect(command.Context(), store.Options{})
			if err != nil {
				return err
			}
			if err := boards.Delete(command.Context(), a.board); err != nil {
				return err
			}
			a.console.say("%s: deleted from %s", a.board, a.server())
			return nil
		},
	}
	command.Flags().StringVarP(&flagged, "board", "b", "", "the board's `name`, in place of the argument")
	complete(command, "board", a.completeBoards)
	return command
}
