// Package export has the one table of the formats in which a board can be written, for the
// command line and the page. Start at [Formats].
package export

import (
	"context"
	"io"
	"slices"
	"strings"

	"gol-neo4j/internal/format/graphfile"
	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/view/render"
)

// A Format is one way to write a board.
type Format struct {
	Name string
	// Endings are those of its files, the usual one first. Each is also a name for it.
	Endings   []string
	MediaType string
	// HasEdges is set if it holds the board's relationships, and so all of the board.
	HasEdges bool
	// IsPicture is set if it is not text.
	IsPicture bool
	// takesTrees is set if it need not list every cell.
	takesTrees bool

	read  func(context.Context, Source) (Contents, error)
	write func(context.Context, io.Writer, Contents) error
}

// Formats lists them all.
func Formats() []Format {
	const text = "text/plain"
	return []Format{
		{Name: "rle", Endings: []string{"rle"}, MediaType: text, read: readCells, write: writeRLE},
		{
			Name:       "mc",
			Endings:    []string{"mc", "macrocell"},
			MediaType:  text,
			takesTrees: true,
			read:       readCells,
			write:      byBoard(pattern.WriteMacrocell),
		},
		{Name: "cells", Endings: []string{"cells", "plaintext", "txt"}, MediaType: text, read: readCells, write: writePlaintext},
		{Name: "life106", Endings: []string{"lif", "life"}, MediaType: text, read: readCells, write: byBoard(pattern.WriteLife106)},
		{Name: "json", Endings: []string{"json"}, MediaType: "application/json", read: readCells, write: writeJSON},
		{
			Name:       "png",
			Endings:    []string{"png"},
			MediaType:  "image/png",
			IsPicture:  true,
			takesTrees: true,
			read:       readCells,
			write:      writePNG,
		},
		{Name: "cypher", Endings: []string{"cypher", "cql"}, MediaType: text, HasEdges: true, read: readWithSeed, write: writeScript},
		{
			Name:      "graphml",
			Endings:   []string{"graphml"},
			MediaType: "application/xml",
			HasEdges:  true,
			read:      readEdges,
			write:     byBoard(graphfile.WriteGraphML),
		},
		{Name: "csv", Endings: []string{"csv"}, MediaType: "text/csv", HasEdges: true, read: readEdges, write: byBoard(graphfile.WriteCSV)},
	}
}

// Usual is the format that keeps most of a board's cells: GraphML for a graph, and else RLE.
func Usual() Format { return Format{read: readCells, write: writeUsual} }

// Names lists those of the formats.
func Names() (names []string) {
	for _, format := range Formats() {
		names = append(names, format.Name)
	}
	return names
}

// Find takes a format's name or a file's ending, in any case.
func Find(name string) (_ Format, found bool) {
	name = strings.ToLower(name)
	for _, format := range Formats() {
		if format.Name == name || slices.Contains(format.Endings, name) {
			return format, true
		}
	}
	return Format{}, false
}

// Source says what to export.
type Source struct {
	Runner sim.Runner
	// Generation is nil for the present.
	Generation *int64
	// Window, if it is not empty, is the only part to write.
	Window life.Rect
	// Scale is a picture's pixels per cell, or 0 to suit the board.
	Scale int
	// Board, if it is set, is written in place of the present, which another client may have changed.
	Board *life.Snapshot
	// PatternOnly leaves out all but the cells and the rule.
	PatternOnly bool
}

// Contents are all that a format needs to write a board.
type Contents struct {
	render.Drawing
	// Whole is the board as it was read.
	Whole       life.Snapshot
	seed        life.Snapshot
	scale       int
	patternOnly bool
}

// Read fetches what the format holds.
func (f Format) Read(ctx context.Context, from Source) (Contents, error) {
	contents, err := f.read(ctx, from)
	if err != nil {
		return Contents{}, err
	}
	contents.Whole, contents.scale = contents.Board, from.Scale
	if contents.Drawing, err = contents.WithWindow(from.Window); err != nil {
		return Contents{}, err
	}
	if !f.takesTrees && from.Window.Empty() {
		if err := life.CheckListable(contents.Board.Cells, "this format"); err != nil {
			return Contents{}, err
		}
	}
	if from.PatternOnly {
		return contents.asPattern()
	}
	return contents, nil
}

// asPattern moves the cells to the endless plane, with the corner of their box at the origin.
func (c Contents) asPattern() (Contents, error) {
	board := c.Cropped()
	if spaces.OwnGraph(board) != nil {
		return c, life.Refusef(life.ErrNeedsGrid, "a pattern needs a grid, and board %q is a graph", board.Board)
	}
	if board.Cells.Covered() <= life.MemoryLimit().Cells { // a tree stays where it is
		var canvas life.TileCanvas
		corner := board.Cells.Box().Corner
		for cell, state := range board.Cells.Occupied() {
			canvas.Put(cell.Minus(corner), state)
		}
		board.Cells = canvas.Tiles()
	}
	board.Space, board.Generation = spaces.Endless{}, 0
	c.Drawing, c.patternOnly = render.Draw(board), true
	return c, nil
}

// Notes say what a file of this format leaves out of the board.
func (f Format) Notes(contents Contents) []string {
	if contents.Whole.Describe().Rewired && !f.HasEdges {
		return []string{"this format has only the cells of the rewired grid; cypher and graphml keep its relationships too"}
	}
	return nil
}

// Write takes what Read has fetched.
func (f Format) Write(ctx context.Context, w io.Writer, contents Contents) error {
	return f.write(ctx, w, contents)
}
