package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
)

func deleteCommand(a *app) *cobra.Command {
	var flagged string
	command := &cobra.Command{
		Use:               "delete NAME...",
		Short:             "Delete boards, and nothing else",
		Long:              "Delete boards, and nothing else. If one of the names is wrong, none is deleted.",
		Example:           "  gol-neo4j delete soup\n  gol-neo4j delete soup ship",
		ValidArgsFunction: a.completeBoards,
		RunE: func(command *cobra.Command, names []string) error {
			switch {
			case len(names) == 0 && flagged == "":
				return life.Invalidf("delete needs a board's name, as in 'gol-neo4j delete default'")
			case len(names) == 0:
				names = []string{flagged}
			case flagged != "" && !slices.Contains(names, flagged):
				return life.Invalidf(
					"-b names %q, and the arguments do not; -b takes one at a time, so list them all as arguments",
					flagged,
				)
			}
			return a.deleteBoards(command.Context(), slices.Compact(slices.Sorted(slices.Values(names))))
		},
	}
	command.Flags().StringVarP(&flagged, "board", "b", "", "the board's `name`, in place of the argument")
	complete(command, "board", a.completeBoards)
	return command
}

func (a *app) deleteBoards(ctx context.Context, names []string) error {
	for _, name := range names {
		if err := life.CheckName(name); err != nil {
			return err
		}
	}
	boards, err := a.connect(ctx, neo4j.Options{})
	if err != nil {
		return err
	}
	for _, a.board = range names {
		if err := boards.CheckDeletable(ctx, a.board); errors.Is(err, life.ErrNoBoard) {
			return withHints(fmt.Errorf("%w, so nothing was deleted", err), a.existingBoards(ctx))
		} else if err != nil {
			return err
		}
	}
	for _, a.board = range names {
		if err := boards.Delete(ctx, a.board); err != nil {
			return err
		}
		a.console.say("%s: deleted from %s", a.board, a.server())
	}
	return nil
}
