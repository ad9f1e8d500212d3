package render

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/textfile"
)

// latticeJSON streams the cells, of which there may be millions. more has the fields of the board's kind.
func latticeJSON(w io.Writer, d Drawing, more string, period int64, withCells bool) error {
	out := bufio.NewWriterSize(w, 1<<16)
	board := d.Board
	extent := d.Board.Extent()
	// Names, rules and topologies are plain ASCII, which Go and JSON quote alike.
	fmt.Fprintf(
		out,
		`{"board":%q,"width":%d,"height":%d,"rule":%q,"topology":%q,"generation":%d,"population":%d%s`,
		board.Board,
		extent.Width,
		extent.Height,
		board.Describe().Rule,
		board.Space,
		board.Generation,
		life.ExactPopulation(board.Cells),
		more,
	)
	if seed := board.SeedOfChance(); seed != nil {
		fmt.Fprintf(out, `,"randomSeed":%d`, *seed)
	}
	if window := d.Window; !window.Empty() {
		fmt.Fprintf(out, `,"window":[%d,%d,%d,%d]`, window.Corner.X, window.Corner.Y, window.Width, window.Height)
	}
	if period != 0 {
		fmt.Fprintf(out, `,"period":%d`, period)
	}
	if d.Computed != 0 {
		fmt.Fprintf(out, `,"computed":%d`, d.Computed)
	}
	if withCells {
		writeCellLists(out, d.Cropped())
	}
	out.WriteString("}\n")
	return out.Flush()
}

func writeCellLists(out *bufio.Writer, board life.Snapshot) {
	out.WriteString(`,"cells":[`)
	opening := "["
	for cell := range board.Cells.Live() {
		pair := strconv.AppendInt(append(out.AvailableBuffer(), opening...), int64(cell.X), 10)
		pair = strconv.AppendInt(append(pair, ','), int64(cell.Y), 10)
		out.Write(append(pair, ']'))
		opening = ",["
	}
	if board.Rule.States() > 2 {
		out.WriteString(`],"states":[`)
		opening = "["
		for cell, state := range board.Cells.Occupied() {
			fmt.Fprintf(out, "%s%d,%d,%d]", opening, cell.X, cell.Y, state)
			opening = ",["
		}
	}
	out.WriteString("]")
}

func (s *graphStyle) json(w io.Writer, d Drawing, period int64, withCells bool) error {
	g, board := s.graph, d.Board
	alive := []string{}
	for cell := range board.Cells.Live() {
		alive = append(alive, g.Keys[cell.X])
	}
	var states [][2]any
	if board.Rule.States() > 2 {
		states = [][2]any{}
		for cell, state := range board.Cells.Occupied() {
			states = append(states, [2]any{g.Keys[cell.X], state})
		}
	}
	if !withCells {
		alive, states = nil, nil
	}
	var kind *life.EdgeKind
	if !g.Adjacency().IsPlain() {
		kind = &g.Adjacency().EdgeKind
	}
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(struct {
		Board      string `json:"board"`
		Rule       string `json:"rule"`
		Topology   string `json:"topology"`
		Generation int64  `json:"generation"`
		Population int    `json:"population"`
		Period     int64  `json:"period,omitempty"`
		Computed   int64  `json:"computed,omitempty"`
		Nodes      int    `json:"nodes"`
		Edges      int    `json:"edges"`
		*life.EdgeKind
		RandomSeed *uint64  `json:"randomSeed,omitempty"`
		Alive      []string `json:"alive,omitzero"`
		States     [][2]any `json:"states,omitzero"`
	}{
		board.Board, board.Rule.String(), g.String(), board.Generation, board.Cells.Population(), period, d.Computed,
		g.Area(), len(g.Adjacency().Edges()), kind, board.SeedOfChance(), alive, states,
	})
	if err == nil {
		_, err = io.WriteString(w, textfile.Escape(strings.TrimSuffix(line.String(), "\n"))+"\n")
	}
	return err
}
