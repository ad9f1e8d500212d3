package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/setup"
)

func copyCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "copy FROM TO",
		Short: "Copy a board, if you like under another rule, size or surface",
		Long: `Make a board with the cells, generation, seed and past of another, and print it.
--generation forks it from an earlier one. With --size, --rule or --topology it starts
anew, with those cells as its seed. With --alive, --cells or --random it starts anew
from other cells, with --nodes or --immune among other nodes, and with --random-seed
it makes other draws.`,
		Example: `  gol-neo4j copy default backup
  gol-neo4j copy default earlier --generation 12
  gol-neo4j copy default high --rule highlife
  gol-neo4j copy soup roomy --size 200x200 --topology torus
  gol-neo4j copy flu again --alive Ann --random-seed 7`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return life.Invalidf("copy needs two names, as in 'gol-neo4j copy default backup'")
			}
			return nil
		},
		ValidArgsFunction: a.completeBoards,
	}
	described := newRestartFlags(command)
	a.printFlags(command)
	a.generationFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		from, to := args[0], args[1]
		if err := cmp.Or(life.CheckName(from), life.CheckName(to), a.openSeed(command.Context(), described, to)); err != nil {
			return err
		}
		boards, err := a.connect(command.Context(), neo4j.Options{})
		if err != nil {
			return err
		}
		a.board = from
		copied, err := described.request.Copy(
			command.Context(),
			setup.Original{Boards: boards, Name: from, Generation: a.generation, Reference: memory.NewStepper},
			described.replace,
			boards.Limit(),
		)
		if errors.Is(err, life.ErrBoardExists) {
			return withHints(err, "choose another name for the copy, or add --replace to discard that board")
		}
		if err != nil {
			return err
		}
		a.console.notes(copied.Notes)
		if copied.UsesChance {
			a.console.note(repeatNote(described.request.RandomSeed, copied.Board))
		}
		return a.printBoard(copied.Board, fmt.Sprintf("copied from %s as %s", from, copied.Board.Describe().Phrase))
	}
	return command
}
