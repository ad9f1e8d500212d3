package web

import (
	"context"
	"fmt"
	"math"
	"net/http"

	"gol-neo4j/internal/analysis"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/text/english"
)

// analyse answers with what a board becomes, and where the objects of each line of the census then lie.
func (s *Server) analyse(r *http.Request) (any, error) {
	board, err := s.stored(r)
	if err != nil {
		return nil, err
	}
	if board.Rule.Needs().Weights {
		return s.analyseSpread(r.Context(), board)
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

// mostColoured is the largest board whose cells the page can colour one by one.
const mostColoured = 250_000

// analyseSpread makes the runs that the command spread would, from the board's cells.
func (s *Server) analyseSpread(ctx context.Context, board life.Snapshot) (any, error) {
	question := spread.Question{Board: board, RandomSeed: board.RandomSeed, Reference: s.Runner.Reference}.WithUsualLimits()
	question.Board.Generation = 0
	report, err := question.Run(ctx)
	if err != nil {
		return nil, err
	}
	summary := report.String()
	percents := []byte{}
	if len(report.Cells) > mostColoured {
		summary += fmt.Sprintf("; a board of over %s cells is not coloured", english.Thousands(mostColoured))
	} else {
		for _, cell := range report.Cells {
			percents = append(percents, byte(math.Round(100*cell.Risk)))
		}
	}
	return map[string]any{
		"summary": summary, "generation": board.Generation, "census": []any{}, "cells": []any{},
		"spread": map[string]any{"curve": report.Curve, "risks": percents},
	}, nil
}
