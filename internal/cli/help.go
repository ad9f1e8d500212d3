package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// commonFlags are what most users of a command need, in the order in which they come first in its help.
var commonFlags = map[string][]string{
	"tick":    {"generations", "board", "pattern", "random", "size", "rule", "until-stable", "engine", "quiet"},
	"new":     {"board", "pattern", "random", "size", "rule", "graph", "replace"},
	"watch":   {"board", "pattern", "random", "size", "rule", "delay", "engine"},
	"serve":   {"board", "listen", "engine", "lab"},
	"analyse": {"pattern", "board", "rule", "generations", "random", "size", "runs"},
	"copy":    {"generation", "size", "rule", "replace"},
	"spread":  {"graph", "graph-query", "orientation", "nodes", "rule", "alive", "immune", "each", "best", "csv", "write-query"},
}

// gridFlags work on spread too, whose help leaves them to tick's.
var gridFlags = []string{"size", "topology", "pattern", "at", "cells"}

// flagGroups sort the other flags by purpose.
var flagGroups = []struct {
	title string
	names []string
}{
	{"Which board, and its shape", []string{"board", "replace", "size", "rule", "topology"}},
	{"Its live cells", []string{"pattern", "at", "cells", "random", "random-seed", "alive", "alive-file"}},
	{"A graph, and how to read it", append([]string{"graph", "graph-query"}, readingFlags...)},
	{"Its nodes", nodeFlags},
	{"What computes it", []string{"engine", "strategy", "no-verify"}},
	{"Output", []string{"quiet", "json", "csv", "format", "pattern-only", "window"}},
	{"Pictures", []string{"gif", "plot", "scale", "delay", "every", "force"}},
}

// groupedUsage is the help of a command that has set-up flags.
func groupedUsage(command *cobra.Command) error {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage:\n  %s\n\nExamples:\n%s\n", command.UseLine(), command.Example)
	var shown []string
	section := func(title string, names []string) {
		flags := pflag.NewFlagSet(title, pflag.ContinueOnError)
		flags.SortFlags = false
		for _, name := range names {
			if flag := command.LocalFlags().Lookup(name); flag != nil && !slices.Contains(shown, name) {
				flags.AddFlag(flag)
				shown = append(shown, name)
			}
		}
		if flags.HasAvailableFlags() {
			fmt.Fprintf(&text, "\n%s:\n%s", title, flags.FlagUsages())
		}
	}
	section("Flags", commonFlags[command.Name()])
	for _, group := range flagGroups {
		section(group.title, group.names)
	}
	var all []string
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) { all = append(all, flag.Name) })
	section("Other flags", all)
	_, err := fmt.Fprintf(command.OutOrStderr(), "%s\nThe server:\n%s", &text, command.InheritedFlags().FlagUsages())
	return err
}
