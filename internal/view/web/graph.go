package web

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/view/render"
)

// drawing answers with a graph's keys, places, outlines and edges, in units of which a node's radius is a quarter.
func (s *Server) drawing(r *http.Request) (any, error) {
	shown, err := s.viewed(r)
	if err != nil {
		return nil, err
	}
	g, err := spaces.GraphOf(shown.Snapshot, "a drawing of nodes and edges")
	if err != nil {
		return nil, err
	}
	corner, size, radius := render.Frame(g)
	unit := 4 * radius
	flatten := func(places ...spaces.Place) (flat []float32) {
		for _, place := range places {
			flat = append(flat, float32((place.X-corner.X)/unit), float32((place.Y-corner.Y)/unit))
		}
		return flat
	}
	outlines, edges := [][]float32{}, []int32{}
	for _, outline := range g.Outlines {
		outlines = append(outlines, flatten(outline...))
	}
	for _, edge := range g.Adjacency().Edges() {
		edges = append(edges, edge.A, edge.B)
	}
	thickness := []float32{}
	if g.Adjacency().Weighted {
		for _, share := range render.Thickness(g.Adjacency()) {
			thickness = append(thickness, float32(share))
		}
	}
	immune := []int{}
	for _, cell := range shown.Traits().ImmuneCells() {
		immune = append(immune, cell.X)
	}
	return map[string]any{
		"immune": immune, "directed": g.Adjacency().Directed, "thickness": thickness,
		"wiring": shown.wiring, "width": size.X / unit, "height": size.Y / unit,
		"keys": g.Keys, "places": flatten(g.Places()...), "outlines": outlines, "edges": edges,
	}, nil
}

// graphSource is a graph from the browser, with how to read it.
type graphSource struct {
	source
	graphbuild.Options
	// Rule is the one that the user has typed, if any.
	Rule string
}

// graphFile is what comes of reading one: its questions, or else the rest.
type graphFile struct {
	graphbuild.Names
	Questions []graphbuild.Question `json:"questions"`
	Rule      string                `json:"rule"`
	HasStates bool                  `json:"hasStates"`
	// Preview has the first edges, and then any notes.
	Preview []string `json:"preview"`
}

func (s *Server) readGraph(r *http.Request) (any, error) {
	var from graphSource
	if err := decode(r.Body, &from); err != nil {
		return nil, err
	}
	request := setup.Request{GraphName: from.Name, Reading: from.Options, Rule: from.Rule}
	read, err := request.OpenGraph(r.Context(), setup.Sources{Graph: from.Content}, Limit())
	if questions, asks := errors.AsType[*graphbuild.Questions](err); asks {
		return graphFile{Names: questions.Names, Questions: questions.List, Rule: spread.UsualRule}, nil
	} else if err != nil {
		return nil, err
	}
	return graphFile{
		Names: read.Names, Rule: cmp.Or(read.Rule, spread.UsualRule), HasStates: read.Alive != nil,
		Preview: slices.Concat(read.Preview, read.Notes),
	}, nil
}
