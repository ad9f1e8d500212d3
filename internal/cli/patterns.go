package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

func patternsCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "patterns",
		Short:   "List the built-in patterns",
		Example: "  gol-neo4j patterns\n  gol-neo4j new -b pulsar --pattern pulsar",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if a.asJSON {
				return a.printJSON(pattern.Builtins())
			}
			rows := [][]any{{"NAME", "KIND", "KNOWN FOR", "BOARD", "FOUND BY", "RULE"}}
			for _, b := range pattern.Builtins() {
				rows = append(
					rows,
					[]any{b.Name, b.Kind, knownFor(b), life.Size{Width: b.Side, Height: b.Side}, cmp.Or(b.Discoverer, "-"), b.Rule},
				)
			}
			return a.printTable(rows)
		},
	}
	a.jsonFlag(command)
	return command
}

func knownFor(b pattern.Builtin) string {
	switch b.Kind {
	case pattern.StillLife:
		return "never changes"
	case pattern.Spaceship:
		return fmt.Sprintf("travels, with period %d", b.Generations)
	case pattern.Methuselah:
		return "runs for " + english.Count(b.Generations, "generation")
	case pattern.Gun:
		return fmt.Sprintf("a glider every %d generations", b.Generations)
	default:
		return fmt.Sprintf("period %d", b.Generations)
	}
}
