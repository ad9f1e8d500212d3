package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

func listCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "list",
		Short:   "List the boards",
		Example: "  gol-neo4j list\n  gol-neo4j list --json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			boards, err := a.connect(command.Context(), neo4j.Options{})
			if err != nil {
				return err
			}
			summaries, err := boards.List(command.Context())
			if err != nil {
				return err
			}
			if a.asJSON {
				err = a.printJSON(summaries)
			} else if len(summaries) > 0 {
				err = a.printTable(boardRows(summaries))
			}
			if slices.ContainsFunc(summaries, func(s life.Summary) bool { return s.Status == life.StatusDamaged }) {
				a.console.say("hint: 'gol-neo4j doctor' says what the damage is, and what can mend it")
			}
			a.console.say("%s on %s", english.Count(len(summaries), "board"), a.server())
			return err
		},
	}
	a.jsonFlag(command)
	return command
}

func boardRows(summaries []life.Summary) [][]any {
	rows := [][]any{{"BOARD", "SIZE", "RULE", "TOPOLOGY", "GENERATION", "POPULATION", "STATUS"}}
	for _, s := range summaries {
		if !layout.KnowsFormat(s.FormatVersion) {
			s.Status = fmt.Sprintf("unsupported format %d", s.FormatVersion)
		}
		if s.Rewired {
			s.Topology += " rewired"
		}
		rows = append(rows, []any{s.Board, s.Size(), s.Rule, s.Topology, s.Generation, s.Population, s.Status})
	}
	return rows
}
