package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/view/bloom"
)

func bloomCommand(a *app) *cobra.Command {
	var manual, force bool
	command := &cobra.Command{
		Use:   "bloom [FILE]",
		Short: "Write a Neo4j Bloom Perspective for a board",
		Long: `Write a Perspective for Neo4j Bloom (Explore, in the Aura console) with the search
phrases "Show all cells" and "Tick", and a colour for live cells.`,
		Example: "  gol-neo4j bloom life.json\n  gol-neo4j bloom -b soup --manual",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			var board life.Snapshot
			err := a.writeOutput(command.Context(), strings.Join(args, ""), force, func(w io.Writer) error {
				boards, err := a.connect(command.Context(), neo4j.Options{})
				if err != nil {
					return err
				}
				if board, err = boards.Open(a.board).Snapshot(command.Context()); err != nil {
					return err
				}
				if manual {
					return writePhrases(w, board)
				}
				return bloom.WritePerspective(w, board, time.Now())
			})
			if err == nil {
				a.explainBloom(board, manual)
			}
			return err
		},
	}
	a.boardFlag(command)
	command.Flags().BoolVar(&manual, "manual", false, "print the phrases for pasting instead")
	command.Flags().BoolVar(&force, "force", false, "overwrite the file if it exists")
	return command
}

func writePhrases(w io.Writer, board life.Snapshot) error {
	for _, phrase := range bloom.Phrases(board) {
		if _, err := fmt.Fprintf(w, "// Search phrase: %s\n%s\n\n", phrase.Text, phrase.Cypher); err != nil {
			return err
		}
	}
	return nil
}

// explainBloom gives the steps that no file can carry.
func (a *app) explainBloom(board life.Snapshot, manual bool) {
	first := "In the Perspective gallery, import the file and open it."
	if manual {
		first = "Add the search phrases to a Perspective. For Cell, turn captions off and add a colour rule on alive."
		if board.Rule.States() > 2 {
			first = strings.Replace(first, "on alive", "for each value of state", 1)
		}
	}
	stored := layout.Of(board)
	cells := stored.Usage().Nodes
	if !stored.HasFixedCells() {
		const endless = "Bloom's Tick cannot run an endless board, as only this program adds the cells that it needs: " +
			"tick from here, and search again; or %s"
		a.console.note(fmt.Sprintf(endless, boundedCopy(board.Board)))
	}
	a.console.say(`In Bloom, connected to %s:
  1. %s
  2. In Settings, enable write transactions, or Tick cannot run.
  3. In Settings, set the node query limit to at least %s.
  4. Search for "Show all cells", and choose the coordinate layout, on coordinate.
  5. Search for "Tick" to advance one generation.
Bloom's y grows upward, so it shows the printed board upside down.
Bloom never refreshes by itself: after a tick from here, use Refresh Data.`,
		a.server(), first, english.Thousands(min(max(100, cells), bloom.NodeLimit)))
	if cells > bloom.NodeLimit {
		a.console.note(
			fmt.Sprintf("board %q has %s, over Bloom's node limit of %s, so only part of it will show; 'gol-neo4j serve' shows all of it",
				board.Board, english.Count(cells, "cell"), english.Thousands(bloom.NodeLimit)),
		)
	}
}
