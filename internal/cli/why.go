package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/view/render"
)

func whyCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "why CELL",
		Short: "Say how a cell came to its state",
		Long: `Say when a cell was last born or died, and through which neighbours, or that it was
seeded or drawn. A cell is X,Y or a key. Put -- before one that starts with a minus.`,
		Example: "  gol-neo4j why 25,26\n  gol-neo4j why -b club 33 --generation 2",
		Args:    cobra.ExactArgs(1),
		RunE:    func(command *cobra.Command, args []string) error { return a.why(command.Context(), args[0]) },
	}
	a.boardFlag(command)
	a.jsonFlag(command)
	a.generationFlag(command)
	return command
}

func (a *app) why(ctx context.Context, name string) error {
	timeline, err := a.timeline(ctx)
	if err != nil {
		return err
	}
	now := timeline.Now()
	find := func(space life.Space) (life.Cell, error) { return space.Find(name) }
	reason, err := timeline.Why(ctx, find, *cmp.Or(a.generation, &now.Generation))
	if err != nil {
		return err
	}
	if a.asJSON {
		return a.printJSONLine(reason)
	}
	var picture string
	if reason.Before != nil {
		picture = render.Draw(reason.Board).BeforeAndAfter(reason.Cell, reason.Before, reason.After)
	}
	state := reason.StateName()
	_, err = fmt.Fprintf(
		a.out,
		"%s is %s at generation %d: %s\n%s",
		reason.Board.Space.Label(reason.Cell),
		state,
		reason.Board.Generation,
		reason.Story(),
		picture,
	)
	return err
}
