package web

import (
	"context"
	"net/http"
	"strings"

	"gol-neo4j/internal/grade"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/spaces"
)

// labRequest reads a statement from the lab, and the board that it is for.
func (s *Server) labRequest(r *http.Request) (statements []cyphertext.Statement, board life.Snapshot, err error) {
	var form struct{ Statement string }
	if err := decode(r.Body, &form); err != nil {
		return nil, board, err
	}
	if statements, err = cyphertext.Read(strings.NewReader(form.Statement), "the editor", cyphertext.MaxText); err != nil {
		return nil, board, err
	}
	board, err = s.stored(r)
	return statements, board, err
}

func (s *Server) tryStatement(r *http.Request) (any, error) {
	statements, board, err := s.labRequest(r)
	if err != nil {
		return nil, err
	}
	if s.Homework.Data != nil {
		return s.tryOnData(r.Context(), statements)
	}
	trial, err := s.Lab.Try(r.Context(), s.Homework, statements, board)
	if err != nil {
		return nil, err
	}
	return map[string]any{"wrong": trial.Wrong(), "summary": trial.Summary(), "generation": board.Generation, "trial": trial}, nil
}

func (s *Server) tryOnData(ctx context.Context, statements []cyphertext.Statement) (any, error) {
	s.grading.Lock()
	defer s.grading.Unlock()
	trial, summary, err := s.Exam.TryOnData(ctx, statements)
	if err != nil {
		return nil, err
	}
	return map[string]any{"wrong": trial.Wrong(), "summary": summary, "result": trial.Result()}, nil
}

func (s *Server) gradeStatement(r *http.Request) (any, error) {
	statements, board, err := s.labRequest(r)
	if err != nil {
		return nil, err
	}
	if s.Homework.Data != nil {
		s.grading.Lock()
		defer s.grading.Unlock()
		return s.Exam.Grade(r.Context(), statements)
	}
	homework := s.Homework
	homework.Rule, homework.Space = board.Rule, grade.OnGrid(spaces.Grid{})
	exam, err := s.Lab.Set(r.Context(), homework)
	if err != nil {
		return nil, err
	}
	return exam.Grade(r.Context(), statements)
}
