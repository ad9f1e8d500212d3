package web

import (
	"net/http"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces/graphgen"
)

// mostStampCells keeps a pattern that is placed by hand within one request.
const mostStampCells = 200_000

func (s *Server) info(*http.Request) (any, error) {
	return map[string]any{
		"board": s.Board, "where": s.Where, "patterns": pattern.Builtins(), "rules": rules.Suggestions(), "statements": cypher.Ticks(),
		"graphs": graphgen.Generators(), "lab": s.Lab != nil, "hasModel": s.Homework.Model != nil,
		"hasData": s.Homework.Data != nil, "question": s.Homework.Question,
	}, nil
}

// source is a pattern from the browser: a name, or a file's content. It is never a path.
type source struct {
	Name    string `json:"name"`
	Content []byte `json:"content"`
}

// readPattern describes a pattern, with its cells unless there are too many to place by hand.
func (s *Server) readPattern(r *http.Request) (any, error) {
	var from source
	if err := decode(r.Body, &from); err != nil {
		return nil, err
	}
	p, err := setup.Sources{Pattern: from.Content, Tables: s.tables()}.OpenPattern(from.Name, pattern.Options{})
	if err != nil {
		return nil, err
	}
	if table := rules.TableOf(p.Rule); table != nil {
		s.dropped.Store(table.Name, table)
	}
	width, height := p.Extent(false)
	size := life.Size{Width: int(min(max(1, width), life.MaxSide+1)), Height: int(min(max(1, height), life.MaxSide+1))}
	if size.Check(Limit()) != nil { // but it may do for an endless board of its own
		return map[string]any{
			"width":   width,
			"height":  height,
			"rule":    p.Rule.String(),
			"bounded": false,
			"cells":   []int{},
			"states":  []int{},
		}, nil
	}
	grid, err := p.Centred(size)
	if err != nil {
		return nil, err
	}
	cells, states := [][2]int{}, []int{}
	if grid.Population() <= mostStampCells {
		for cell, state := range grid.Occupied() {
			cells = append(cells, [2]int{cell.X, cell.Y})
			states = append(states, int(state))
		}
	}
	return map[string]any{
		"width":   size.Width,
		"height":  size.Height,
		"rule":    p.Rule.String(),
		"bounded": p.Grid != nil,
		"cells":   cells,
		"states":  states,
	}, nil
}

func (s *Server) tables() rulefile.Library {
	library := s.Tables
	library.Own = func(name string) (*rules.Table, error) {
		dropped, _ := s.dropped.Load(name)
		table, _ := dropped.(*rules.Table)
		return table, nil
	}
	return library
}
