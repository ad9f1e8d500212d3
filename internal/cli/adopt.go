package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
)

func adoptCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "adopt",
		Short: "Make a board of cells that were created with your own statements",
		Long: `Make a board of the Cell nodes that have a point coordinate and no board, as
"A Cypher Game of Life" creates them, or of those that have the name after -b, as the
lesson's do. They keep their state, which becomes the seed.
Anything but a whole grid with the right relationships is left untouched.`,
		Example: "  gol-neo4j adopt\n  gol-neo4j adopt -b lesson",
		Args:    flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			boards, err := a.connect(command.Context(), neo4j.Options{})
			if err != nil {
				return err
			}
			board, err := boards.Adopt(command.Context(), a.board)
			if errors.Is(err, life.ErrBoardExists) {
				return life.Invalidf("%v; choose another name with -b", err)
			}
			if err != nil {
				return err
			}
			return a.printBoard(board, "adopted")
		},
	}
	a.boardFlag(command)
	a.printFlags(command)
	return command
}
