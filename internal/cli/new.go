package cli

import (
	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/layout"
)

func newCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "new",
		Short: "Create a board and print it",
		Long:  "Create a board and print it. With no --cells, --pattern or --random, its seed is Gosper's glider gun.",
		Example: `  gol-neo4j new -b soup --size 100x60 --random 35%
  gol-neo4j new -b ship --pattern lwss --topology torus
  gol-neo4j new -b mine --pattern mine.rle --replace
  gol-neo4j new -b club --graph karate --alive 0 --rule threshold:0`,
		Args: flagsOnly,
	}
	described := newSetupFlags(command)
	a.boardFlag(command)
	a.printFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		ctx := command.Context()
		first, err := a.firstGeneration(ctx, described, layout.Limit())
		if err != nil {
			return err
		}
		boards, err := a.connect(ctx, neo4j.Options{})
		if err != nil {
			return err
		}
		if err := a.create(ctx, boards, described, first); err != nil {
			return err
		}
		return a.printBoard(first, "created as "+first.Describe().Phrase)
	}
	return command
}
