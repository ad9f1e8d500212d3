package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/history"
	"gol-neo4j/internal/text/english"
)

func rewindCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "rewind N",
		Short: "Put a board back to an earlier generation and print it",
		Long: `Put a board back to generation N and print it. All later generations are discarded, with
their edits. To keep them, fork instead: 'gol-neo4j copy FROM TO --generation N'.`,
		Example: "  gol-neo4j rewind 12\n  gol-neo4j rewind -b soup 0",
		Args:    cobra.ExactArgs(1),
		RunE:    func(command *cobra.Command, args []string) error { return a.rewind(command.Context(), args[0]) },
	}
	a.boardFlag(command)
	a.printFlags(command)
	return command
}

func (a *app) rewind(ctx context.Context, text string) error {
	generation, err := parseGeneration(text)
	if err != nil {
		return err
	}
	runner, err := a.storedRunner(ctx)
	if err == nil {
		err = a.checkWindow(ctx, runner.Engine)
	}
	if err != nil {
		return err
	}
	rewound, err := runner.Rewind(ctx, *generation)
	if err != nil {
		return err
	}
	was := rewound.Was
	lost := slices.DeleteFunc(was.Events, func(e history.Event) bool { return e.Generation <= *generation })
	if was.Generation > *generation {
		discarded := fmt.Sprintf("discarded %s, up to %d", english.Count(int(was.Generation-*generation), "generation"), was.Generation)
		if len(lost) > 0 {
			discarded += ", with " + english.Count(len(lost), "edit")
		}
		a.console.note(fmt.Sprintf("%s; to go back without discarding, use 'gol-neo4j copy %s NEW --generation N'", discarded, a.board))
	}
	if rewound.Ticked == 0 {
		return a.printBoard(rewound.Board, "rewound", "nothing to cross-check")
	}
	return a.printBoard(rewound.Board, "rewound", "cross-check passed")
}
