package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/spaces/graphbuild"
)

func rewireCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "rewire",
		Short: "Add or cut a relationship, or keep those changed by hand",
		Long: `Change who neighbours whom, on a grid or a graph. A cell is X,Y or a key. From then
on the cross-check follows the stored relationships, and doctor leaves them alone. On a
directed graph the relationship leads from A to B. On a weighted one it may have a weight.`,
		Example: "  gol-neo4j rewire add 5,5 30,30\n  gol-neo4j rewire cut -b club 0 31\n  gol-neo4j rewire keep",
		// Without these, cobra answers an unknown subcommand with help and exit code 0.
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	add := func(use, short, example, done string, change func(cells []string) sim.Change) {
		most, optional := strings.Count(use, " "), strings.Count(use, "[")
		added := &cobra.Command{
			Use: use, Short: short, Example: "  gol-neo4j rewire " + example, Args: cobra.RangeArgs(most-optional, most),
			RunE: func(command *cobra.Command, cells []string) error {
				return a.rewire(command.Context(), change(cells), done)
			},
		}
		a.boardFlag(added)
		a.jsonFlag(added)
		command.AddCommand(added)
	}
	add(
		"add A B [WEIGHT]",
		"Make two cells neighbours",
		"add 5,5 30,30",
		"joined",
		func(cells []string) sim.Change { return joining(cells, true) },
	)
	add("cut A B", "Cut two neighbours apart", "cut 5,5 5,6", "cut", func(cells []string) sim.Change { return joining(cells, false) })
	add("keep", "Accept the relationships as they are stored", "keep", "kept", func([]string) sim.Change { return sim.KeepWiring })
	return command
}

// joining takes two cells, and perhaps a weight.
func joining(args []string, joined bool) sim.Change {
	return sim.Rewiring(func(space life.Space) (wire sim.Wire, err error) {
		if wire.From, err = space.Find(args[0]); err == nil {
			wire.To, err = space.Find(args[1])
		}
		if err == nil && len(args) > 2 {
			wire.Weight = new(float64)
			*wire.Weight, err = graphbuild.ParseWeight(args[2])
		}
		return wire, err
	}, func(bool) bool { return joined })
}

func (a *app) rewire(ctx context.Context, change sim.Change, done string) error {
	boards, err := a.connect(ctx, neo4j.Options{})
	if err != nil {
		return err
	}
	_, board, err := sim.Edit(ctx, boards.Open(a.board), change)
	if err != nil {
		return err
	}
	remark := fmt.Sprintf("%s; it is now %s", done, board.Describe().Phrase)
	if a.asJSON {
		return a.printBoard(board, remark)
	}
	a.printStatus(board, remark)
	return nil
}
