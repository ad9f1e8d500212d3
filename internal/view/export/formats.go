package export

import (
	"context"
	"io"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/view/render"
)

func readCells(ctx context.Context, from Source) (Contents, error) {
	if from.Board != nil {
		return Contents{Drawing: render.Draw(*from.Board)}, nil
	}
	board, err := from.Runner.At(ctx, from.Generation)
	return Contents{Drawing: render.Draw(board)}, err
}

// readEdges has the present relationships as they are stored, even those of a plain grid.
func readEdges(ctx context.Context, from Source) (Contents, error) {
	if from.Generation != nil || from.Board != nil {
		return readCells(ctx, from)
	}
	board, err := from.Runner.Engine.SnapshotWithEdges(ctx)
	return Contents{Drawing: render.Draw(board)}, err
}

func readWithSeed(ctx context.Context, from Source) (Contents, error) {
	past, err := from.Runner.Engine.Past(ctx)
	if from.Board != nil {
		past.Now = *from.Board
	} else if err == nil && from.Generation != nil {
		var timeline *history.Timeline
		if timeline, err = history.Read(ctx, past, from.Runner.Reference); err == nil {
			past.Now, err = timeline.At(ctx, *from.Generation)
		}
	}
	return Contents{Drawing: render.Draw(past.Now), seed: past.Seed}, err
}

// byBoard is for a writer that needs only the board, which is cut down to the window.
func byBoard(write func(io.Writer, life.Snapshot) error) func(context.Context, io.Writer, Contents) error {
	return func(_ context.Context, w io.Writer, c Contents) error { return write(w, c.Cropped()) }
}

func writeRLE(_ context.Context, w io.Writer, c Contents) error {
	if c.patternOnly {
		return pattern.WriteBareRLE(w, c.Cropped())
	}
	return pattern.WriteRLE(w, c.Cropped())
}

func writePlaintext(_ context.Context, w io.Writer, c Contents) error {
	if c.IsTooLarge() {
		return life.Unsupportedf(
			"board %q is %s, too vast to draw cell by cell; use RLE, or take a window of it",
			c.Board.Board,
			c.Board.Extent().Size,
		)
	}
	return pattern.WritePlaintext(w, c.Board, c.Shown())
}

func writeJSON(_ context.Context, w io.Writer, c Contents) error { return c.JSON(w, 0) }

func writePNG(_ context.Context, w io.Writer, c Contents) error { return c.PNG(w, c.scale) }

func writeScript(ctx context.Context, w io.Writer, c Contents) error {
	return neo4j.WriteScript(ctx, w, c.seed, c.Board)
}
