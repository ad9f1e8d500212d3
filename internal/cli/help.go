package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// flagGroups sort a long list of flags by purpose. A flag that is in none is the command's own, and comes first.
var flagGroups = []struct {
	title string
	names []string
}{
	{"Which board, and its shape", []string{"board", "replace", "size", "rule", "topology"}},
	{"A new board's live cells", []string{"pattern", "at", "cells", "random", "random-seed", "alive", "alive-file"}},
	{"A graph in place of a grid", append([]string{"graph", "graph-query"}, readingFlags...)},
	{"What computes it", []string{"engine", "strategy", "no-verify"}},
	{"Output", []string{"quiet", "json", "csv", "format", "pattern-only", "window", "gif", "plot", "scale", "delay", "every", "force"}},
}

// groupedUsage is the help of a command that has set-up flags.
func groupedUsage(command *cobra.Command) error {
	text := fmt.Sprintf("Usage:\n  %s\n\nExamples:\n%s\n", command.UseLine(), command.Example)
	section := func(title string, belongs func(name string) bool) {
		flags := pflag.NewFlagSet(title, pflag.ContinueOnError)
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if belongs(flag.Name) {
				flags.AddFlag(flag)
			}
		})
		if flags.HasFlags() {
			text += fmt.Sprintf("\n%s:\n%s", title, flags.FlagUsages())
		}
	}

	var grouped []string
	for _, group := range flagGroups {
		grouped = append(grouped, group.names...)
	}
	section("Flags", func(name string) bool { return !slices.Contains(grouped, name) })
	for _, group := range flagGroups {
		section(group.title, func(name string) bool { return slices.Contains(group.names, name) })
	}
	_, err := fmt.Fprintf(command.OutOrStderr(), "%s\nThe server:\n%s", text, command.InheritedFlags().FlagUsages())
	return err
}
