package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/view/export"
)

type exportRun struct {
	*app
	formatFlags
	scale int
	force bool
}

// formatFlags say how a board is written, for export and for tick.
type formatFlags struct {
	format      string
	patternOnly bool
}

func (f *formatFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.format, "format", "", "write it in this `format`: "+strings.Join(export.Names(), ", "))
	command.Flags().BoolVar(&f.patternOnly, "pattern-only", false, "write only the live cells' bounding box, with no surface in the rule")
	complete(command, "format", choices(export.Names()...))
}

func exportCommand(a *app) *cobra.Command {
	e := &exportRun{app: a}
	command := &cobra.Command{
		Use:   "export [FILE]",
		Short: "Write a board as a pattern file or a picture",
		Long: `Write a board to a file, in the format of its extension, or as RLE to stdout.
RLE and JSON keep size, position, rule, topology and generation. Cypher is a script
that builds the board again, with its seed too. GraphML is its graph with the states,
and CSV its edges; a graph goes to stdout as GraphML.`,
		Example: `  gol-neo4j export gun.rle
  gol-neo4j export -b soup soup.png --scale 4
  gol-neo4j export --format cells
  gol-neo4j export board.cypher`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return e.run(command.Context(), strings.Join(args, ""))
		},
	}
	a.boardFlag(command)
	a.jsonFlag(command)
	a.windowFlag(command)
	a.generationFlag(command)
	e.addTo(command)
	command.Flags().Var(number(&e.scale, 0), "scale", "a PNG's `pixels` per cell (default: to suit the board)")
	command.Flags().BoolVar(&e.force, "force", false, "overwrite the file if it exists")
	return command
}

func (e *exportRun) run(ctx context.Context, path string) error {
	format, err := e.formatFor(path, e.formatFlags)
	if err != nil {
		return err
	}
	var contents export.Contents
	err = e.writeOutput(ctx, path, e.force, func(w io.Writer) error {
		runner, err := e.storedRunner(ctx)
		if err != nil {
			return err
		}
		contents, err = format.Read(
			ctx,
			export.Source{Runner: *runner, Generation: e.generation, Window: e.window, Scale: e.scale, PatternOnly: e.patternOnly},
		)
		if err != nil {
			return err
		}
		return format.Write(ctx, w, contents)
	})
	if err != nil {
		return err
	}
	e.console.notes(format.Notes(contents))
	remarks := []string{"exported"}
	if format.IsPicture {
		remarks = append(remarks, whichPart(contents.Drawing)...)
	}
	e.printStatus(contents.Whole, remarks...)
	return nil
}

func (a *app) formatFor(path string, flags formatFlags) (export.Format, error) {
	toStdout := path == "" || path == "-"
	name := strings.ToLower(cmp.Or(flags.format, strings.TrimPrefix(filepath.Ext(path), ".")))
	if a.asJSON && flags.format == "" {
		name = "json"
	}
	format, found := export.Find(name)
	switch {
	case name == "" && toStdout:
		return export.Usual(), nil
	case name == "gif":
		return format, life.Invalidf("a GIF is a run, not one board; make one with 'gol-neo4j tick -n 60 --gif FILE'")
	case !found:
		var endings []string
		for _, format := range export.Formats() {
			endings = append(endings, "."+format.Endings[0])
		}
		return format, life.Invalidf("format %q is unknown; end the file's name in one of %s, or give a --format of %s",
			name, strings.Join(endings, ", "), strings.Join(export.Names(), ", "))
	case format.HasEdges && !a.window.Empty():
		return format, life.Invalidf("format %s holds a whole board, so it cannot go with --window; drop one", name)
	case format.HasEdges && flags.patternOnly:
		return format, life.Invalidf("format %s holds a whole board, so it cannot go with --pattern-only; drop one", name)
	case format.IsPicture && toStdout && isTerminal(a.Stdout):
		return format, life.Invalidf("a PNG cannot be shown on a terminal; send it to a file")
	}
	return format, nil
}
