package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// cellIn is the one that a request names as x,y. Cell number n of a graph is n,0.
func cellIn(r *http.Request, space life.Space) (life.Cell, error) {
	cell, err := life.ParseCell(r.URL.Query().Get("cell"))
	if err != nil || !space.Contains(cell) {
		return cell, life.Invalidf("the cell must be x,y on the board")
	}
	return cell, nil
}

// inspect answers with a cell's neighbours, and what the rule will do with it.
func (s *Server) inspect(r *http.Request) (any, error) {
	board, err := s.viewed(r)
	if err != nil {
		return nil, err
	}
	cell, err := cellIn(r, board.Space)
	if err != nil {
		return nil, err
	}
	links, err := s.linksOf(r.Context(), board, cell)
	if err != nil {
		return nil, err
	}
	// The tick goes by the stored relationships, even if they have been damaged.
	around := board.Surroundings(cell)
	around.Neighbours = slices.Clone(links.neighbours)
	slices.SortFunc(around.Neighbours, func(a, b life.Neighbour) int { return life.CompareCells(a.Cell, b.Cell) })
	for i, neighbour := range around.Neighbours {
		around.Neighbours[i].State = board.Cells.State(neighbour.Cell)
	}
	return map[string]any{
		"fate":       rules.Fate(board.Snapshot, around),
		"neighbours": describeNeighbours(board.Snapshot, around),
		"links":      links.Links,
	}, nil
}

func describeNeighbours(board life.Snapshot, around life.Surroundings) string {
	const mostNamed = 12
	space, kind := board.Space, board.Describe().EdgeKind
	var live []string
	for _, neighbour := range around.Neighbours {
		if neighbour.State == 1 {
			label := space.Label(neighbour.Cell)
			if kind.Weighted {
				label += fmt.Sprintf(" (%v)", neighbour.Weight)
			}
			live = append(live, label)
		}
	}
	if len(live) > mostNamed {
		live = append(live[:mostNamed], "…")
	}
	text := fmt.Sprint(len(around.Neighbours), " × NEIGHBOUR_OF")
	if kind.Directed {
		text += " pointing at it"
	}
	if len(live) > 0 {
		state := "live"
		if words := rules.WordsOf(board.Rule); words.Seed != "" {
			state = words.States[1]
		}
		text += fmt.Sprintf(", %s: %s", state, strings.Join(live, " "))
	}
	return text
}
