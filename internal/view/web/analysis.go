package web

import (
	"net/http"

	"gol-neo4j/internal/analysis"
)

// analyse answers with what a board becomes, and where the objects of each line of the census then lie.
func (s *Server) analyse(r *http.Request) (any, error) {
	board, err := s.stored(r)
	if err != nil {
		return nil, err
	}
	if board.Rule.Needs().Weights {
		return s.analyseSpread(r, board)
	}
	report, err := analysis.Analyse(r.Context(), board, s.Runner.Reference, analysis.DefaultBound)
	cells := make([][][2]int, len(report.Census))
	for i, line := range report.Census {
		for _, cell := range line.Cells {
			cells[i] = append(cells[i], [2]int{cell.X, cell.Y})
		}
	}
	if err != nil {
		return nil, err
	}
	return map[string]any{"summary": report.String(), "generation": report.Generation, "census": report.Census, "cells": cells}, nil
}
