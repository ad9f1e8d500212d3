package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/history"
)

func historyCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "history",
		Short:   "List the generations that can be revisited, and the edits",
		Example: "  gol-neo4j history\n  gol-neo4j show --generation 12",
		Args:    flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			timeline, err := a.timeline(command.Context())
			if err != nil {
				return err
			}
			outline, err := timeline.Outline(command.Context())
			switch {
			case err != nil:
			case a.asJSON:
				err = a.printJSONLine(outline)
			default:
				err = a.printTable(outlineRows(outline))
			}
			if err == nil {
				a.printStatus(timeline.Now())
			}
			return err
		},
	}
	a.boardFlag(command)
	a.jsonFlag(command)
	return command
}

func outlineRows(outline history.Outline) [][]any {
	var rows [][]any
	for _, event := range outline.Events {
		what := event.Cause
		if what == history.Edit {
			what = "edited"
		}
		rows = append(rows, []any{event.Generation, event.Generation, what})
	}
	for _, known := range outline.Known {
		rows = append(rows, []any{known[0], known[1], "can be revisited"})
	}
	for _, unknown := range outline.Unknown {
		rows = append(rows, []any{unknown[0], unknown[1], "unknown"})
	}
	slices.SortStableFunc(rows, func(a, b []any) int { return cmp.Compare(a[0].(int64), b[0].(int64)) })
	return append([][]any{{"FROM", "TO", "WHAT"}}, rows...)
}
