package web

import (
	"net/http"

	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
)

// askPast makes a handler for a question about a board's timeline, at the generation in the query if there is one.
func (s *Server) askPast(ask func(r *http.Request, timeline *history.Timeline, generation int64) (any, error)) http.Handler {
	return answer(func(r *http.Request) (any, error) {
		generation, err := generationIn(r)
		if err != nil {
			return nil, err
		}
		timeline, err := s.timeline(r)
		if err != nil {
			return nil, err
		}
		if generation == nil {
			return ask(r, timeline, timeline.Now().Generation)
		}
		return ask(r, timeline, *generation)
	})
}

func outline(r *http.Request, timeline *history.Timeline, _ int64) (any, error) {
	outline, err := timeline.Outline(r.Context())
	return struct {
		history.Outline
		Changes string `json:"changes"`
	}{outline, outline.Changes}, err
}

func earlier(r *http.Request, timeline *history.Timeline, generation int64) (any, error) {
	board, err := timeline.At(r.Context(), generation)
	if err == nil {
		err = CheckSize(board)
	}
	if err != nil {
		return nil, err
	}
	return describe(board, wiringOf(board)), nil
}

func (s *Server) why(r *http.Request, timeline *history.Timeline, generation int64) (any, error) {
	reason, err := timeline.Why(r.Context(), func(space life.Space) (life.Cell, error) { return cellIn(r, space) }, generation)
	if err != nil {
		return nil, err
	}
	parents := [][2]int{}
	for _, parent := range reason.Parents {
		parents = append(parents, [2]int{parent.X, parent.Y})
	}
	return map[string]any{"story": reason.Story(), "cause": reason.Cause, "parents": parents}, nil
}
