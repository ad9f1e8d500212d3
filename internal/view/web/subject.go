package web

import (
	"context"
	"net/http"

	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// Every route about one board takes ?generation=N, and is then about that generation of its past.

// generationIn is nil if a request is about the present.
func generationIn(r *http.Request) (*int64, error) {
	text := r.URL.Query().Get("generation")
	if text == "" {
		return nil, nil
	}
	generation, err := english.ParseNumber[int64](text)
	if err != nil {
		return nil, life.Invalidf("the generation must be a whole number")
	}
	return &generation, nil
}

// timeline reads the past of the board that a request names.
func (s *Server) timeline(r *http.Request) (*history.Timeline, error) {
	name := r.PathValue("board")
	if err := life.CheckName(name); err != nil {
		return nil, err
	}
	var past life.Past
	err := s.turns.promptly(r.Context(), func(ctx context.Context) (err error) {
		past, err = s.Boards.Open(name).Past(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	return history.Read(r.Context(), past, s.Runner.Reference)
}

// stored reads the board that a request is about.
func (s *Server) stored(r *http.Request) (board life.Snapshot, err error) {
	name := r.PathValue("board")
	generation, err := generationIn(r)
	if err == nil {
		err = life.CheckName(name)
	}
	if err != nil {
		return board, err
	}
	if generation == nil {
		err = s.turns.promptly(r.Context(), func(ctx context.Context) error {
			board, err = s.Boards.Open(name).Snapshot(ctx)
			return err
		})
		return board, err
	}
	timeline, err := s.timeline(r)
	if err != nil {
		return board, err
	}
	return timeline.At(r.Context(), *generation)
}

// A view is a board as a tab shows it.
type view struct {
	life.Snapshot
	room     *room
	instance int64
	wiring   int64
	isPast   bool
}

var errNotShown = life.Invalidf("no board of that name is being shown")

// viewed is like stored, but takes the present from the last frame, which costs the database nothing.
func (s *Server) viewed(r *http.Request) (v view, err error) {
	room, leave, err := s.enter(r.PathValue("board"))
	if err != nil {
		return v, err
	}
	defer leave()
	v = view{room: room, isPast: r.URL.Query().Get("generation") != ""}
	var present *boardJSON
	room.amend(func(f *frame) { present, v.instance = f.Board, f.Instance })
	switch {
	case v.isPast:
		if v.Snapshot, err = s.stored(r); err == nil {
			v.wiring = wiringOf(v.Snapshot)
		}
	case present == nil:
		err = errNotShown
	default:
		v.Snapshot, v.wiring = present.snapshot, present.WiringDigest
	}
	return v, err
}
