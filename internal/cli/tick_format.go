package cli

import (
	"context"
	"io"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/view/export"
)

func (t *tickRun) chooseFormat() error {
	switch {
	case t.format == "" && !t.patternOnly:
		return nil
	case t.quiet || t.asJSON && t.format != "":
		return life.Invalidf("--format, --json and -q each say what to print; keep one")
	}
	format, err := t.formatFor("", t.formatFlags)
	t.writesAs = &format
	return err
}

func (t *tickRun) write(ctx context.Context, w io.Writer, result sim.Result) (export.Contents, error) {
	contents, err := t.writesAs.Read(ctx, export.Source{
		Runner: t.runner(t.boards.Open(t.board)), Board: &result.Board, Window: t.window, Scale: t.gif.Scale, PatternOnly: t.patternOnly,
	})
	if err != nil {
		return contents, err
	}
	contents.Computed = result.Computed()
	return contents, t.writesAs.Write(ctx, w, contents)
}

// checkFormat finds out, before the run, whether the format can hold this kind of board.
func (t *tickRun) checkFormat(ctx context.Context, board life.Snapshot) error {
	switch {
	case t.writesAs == nil || t.writesAs.Name == "cypher":
		return nil
	case t.writesAs.HasEdges:
		return spaces.CheckBounded(board, "format "+t.writesAs.Name)
	}
	board.Cells = board.Space.NewCanvas().Cells()
	_, err := t.write(ctx, io.Discard, sim.Result{Board: board})
	return err
}

func (t *tickRun) printInFormat(ctx context.Context, result sim.Result, remarks []string) error {
	t.console.endProgress()
	contents, err := t.write(ctx, t.out, result)
	if err != nil {
		return err
	}
	t.console.notes(t.writesAs.Notes(contents))
	if t.writesAs.IsPicture {
		remarks = append(remarks, whichPart(contents.Drawing)...)
	}
	t.printStatus(result.Board, remarks...)
	return nil
}
