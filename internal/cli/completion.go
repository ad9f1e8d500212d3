package cli

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/spaces/graphgen"
)

func complete(command *cobra.Command, flag string, with cobra.CompletionFunc) {
	if err := command.RegisterFlagCompletionFunc(flag, with); err != nil {
		panic(err) // the flag's name is misspelt
	}
}

func choices(names ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)
}

// completePatterns offers the built-in names; the shell falls back to files.
func completePatterns(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, builtin := range pattern.Builtins() {
		if strings.HasPrefix(builtin.Name, typed) {
			names = append(names, cobra.CompletionWithDesc(builtin.Name, string(builtin.Kind)))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

// completeGraphs offers an example of each generator; the shell falls back to files.
func completeGraphs(_ *cobra.Command, _ []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	for _, generator := range graphgen.Generators() {
		if strings.HasPrefix(generator.Name, typed) {
			names = append(names, strings.TrimSuffix(generator.Name+":"+generator.Example, ":"))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

// completeBoards gives up quickly and quietly: a Tab must not hang, or start a server.
func (a *app) completeBoards(command *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	ctx, cancel := context.WithTimeout(command.Context(), 2*time.Second)
	defer cancel()
	a.startDB = false
	a.console = newConsole(io.Discard)
	var names []string
	if boards, err := a.connect(ctx, neo4j.Options{}); err == nil {
		summaries, _ := boards.List(ctx)
		for _, summary := range summaries {
			names = append(names, summary.Board)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
