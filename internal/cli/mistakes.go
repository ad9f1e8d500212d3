package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
)

// flagsOnly refuses an argument, and names the flag that was probably meant.
func flagsOnly(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	flag, advice := likelyFlag(args[0])
	if flag == "pattern" && command.Name() == "spread" {
		flag, advice = "graph", "give a graph with --graph"
	}
	if command.Flags().Lookup(flag) == nil {
		advice = "name a board with -b"
	}
	return life.Invalidf("%s takes no argument, but got %q; %s", command.Name(), args[0], advice)
}

var graphEndings = []string{".csv", ".tsv", ".graphml", ".gml", ".gexf", ".net", ".dot", ".gv", ".mtx", ".edges", ".edgelist"}

func likelyFlag(arg string) (flag, advice string) {
	_, notANumber := strconv.Atoi(arg)
	_, notAFile := os.Stat(arg)
	_, notBuiltIn := pattern.Named(arg)
	ending := strings.ToLower(filepath.Ext(strings.TrimSuffix(arg, ".gz")))
	switch {
	case notANumber == nil:
		return "generations", "give a number of generations with -n"
	case slices.Contains(graphEndings, ending):
		return "graph", "give a graph with --graph"
	case notBuiltIn == nil || notAFile == nil || ending != "":
		return "pattern", "give a pattern with --pattern"
	}
	return "board", "name a board with -b"
}

var (
	negativeCell = regexp.MustCompile(`^-\d+,-?\d+$`)
	twoNumbers   = regexp.MustCompile(` (-?\d+),? (-?\d+)( |$)`)
)

// usageHint follows a command line that could not be read.
func usageHint(command *cobra.Command, args []string) string {
	takesCells := command.Name() == "why" || command.HasParent() && command.Parent().Name() == "rewire"
	apart := twoNumbers.FindStringSubmatch(" " + strings.Join(command.Flags().Args(), " "))
	switch at := slices.IndexFunc(args, negativeCell.MatchString); {
	case takesCells && at >= 0:
		return fmt.Sprintf("a cell that starts with a minus goes after the flags and --, as in '%s -- %s'", command.CommandPath(), args[at])
	case takesCells && apart != nil:
		return fmt.Sprintf("write a cell as X,Y with no space, as in %s,%s", apart[1], apart[2])
	}
	return fmt.Sprintf("see '%s --help'", command.CommandPath())
}

// checkGIFName keeps a GIF out of a file that is named as another kind of picture.
func checkGIFName(path string) error {
	ending := strings.ToLower(filepath.Ext(path))
	if slices.Contains([]string{".png", ".jpg", ".jpeg", ".svg", ".webp", ".mp4"}, ending) {
		return life.Invalidf("--gif writes a GIF, but %s ends in %s; end it in .gif, or use --format png for one picture", path, ending)
	}
	return nil
}
