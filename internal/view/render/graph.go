package render

import (
	"bufio"
	"image"
	"io"
	"math"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/textfile"
)

// graphSide is the least side of a graph's picture, unless the user chooses a scale.
const graphSide = 900

// graphStyle draws nodes and edges, or the polygons of a tiling.
type graphStyle struct {
	graph *spaces.Graph
	// The stencil that was last used, and the room that it was made for.
	stencil *stencil
	room    life.Size
}

func (s *graphStyle) stencilFor(room life.Size) *stencil {
	if s.stencil == nil || s.room != room {
		s.stencil = newStencil(s.graph, room)
		s.room = room
	}
	return s.stencil
}

// clip refuses any window.
func (*graphStyle) clip(board life.Snapshot, _ life.Rect) (life.Rect, error) {
	_, err := spaces.GridOf(board, "a window")
	return life.Rect{}, err
}

func (*graphStyle) shown(board life.Snapshot) life.Rect { return board.Extent() }

func (s *graphStyle) text(w io.Writer, d Drawing) error {
	out := bufio.NewWriter(w)
	for cell, state := range d.Board.Cells.Occupied() {
		out.WriteString(textfile.Escape(s.graph.Keys[cell.X]))
		if state > 1 {
			out.WriteString("\t" + life.StateLetters(state))
		}
		out.WriteString("\n")
	}
	return out.Flush()
}

func (s *graphStyle) bitmap(d Drawing, room life.Size) life.Bitmap {
	return s.stencilFor(room).bitmap(d.Board.Cells)
}

// footprint is a square with room for the nodes.
func (s *graphStyle) footprint(Drawing) life.Size {
	side := int(1.5 * math.Sqrt(float64(s.graph.Area()+1)))
	return life.Size{Width: side, Height: side}
}

func (s *graphStyle) picture(d Drawing, scale int, chosen bool) *image.Paletted {
	side := s.footprint(d).Width * scale
	if !chosen {
		side = max(side, graphSide)
	}
	return s.stencilFor(life.Size{Width: side, Height: side}).picture(d.Board)
}
