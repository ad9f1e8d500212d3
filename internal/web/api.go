package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/pattern"
	"gol-neo4j/internal/render"
	"gol-neo4j/internal/seed"
)

const (
	// A tab that takes no frame for this long is dropped; it reconnects by itself.
	slowestTab = 30 * time.Second
	// mostStampCells keeps a pattern that is placed by hand within one request.
	mostStampCells = 200_000
)

// answer makes a handler that replies in JSON.
func answer(handle func(*http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if value, err := handle(r); err != nil {
			fail(w, err)
		} else {
			reply(w, http.StatusOK, value)
		}
	})
}

func reply(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // the browser has gone
}

var errTooLarge = fmt.Errorf("that is over the page's limit of %d MiB a request; load it with 'gol-neo4j new --pattern FILE'", maxRequest>>20)

func fail(w http.ResponseWriter, err error) {
	status := http.StatusServiceUnavailable
	switch {
	case errors.Is(err, errTooLarge):
		status = http.StatusRequestEntityTooLarge
	case errors.Is(err, life.ErrInvalid):
		status = http.StatusBadRequest
	case errors.Is(err, life.ErrNoBoard):
		status = http.StatusNotFound
	case errors.Is(err, life.ErrBoardExists), errors.Is(err, life.ErrBoardReplaced):
		status = http.StatusConflict
	}
	reply(w, status, map[string]string{"error": explain(err)})
}

// explain adds the next step that the page has for a failure.
func explain(err error) string {
	for kind, step := range map[error]string{
		life.ErrNoFit:          "choose a larger size",
		life.ErrBoardExists:    "choose another name",
		pattern.ErrUnknownName: "the Pattern list has the built-in ones",
		pattern.ErrOffItsGrid:  "choose another size",
		render.ErrTooLarge:     "download it as RLE instead",
	} {
		if errors.Is(err, kind) {
			return err.Error() + "; " + step
		}
	}
	return err.Error()
}

func decode(r *http.Request, into any) error {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errTooLarge
	}
	if err != nil {
		return life.Invalidf("the request cannot be read: %v", err)
	}
	return nil
}

func (s *Server) info(*http.Request) (any, error) {
	statements := map[cypher.Statement]string{}
	for _, statement := range []cypher.Statement{cypher.Tick, cypher.TickSparse, cypher.TickDense} {
		statements[statement] = statement.Code()
	}
	return map[string]any{
		"board": s.Board, "where": s.Where, "patterns": pattern.Builtins(), "rules": life.RuleNames(), "statements": statements,
	}, nil
}

func (s *Server) listBoards(r *http.Request) (any, error) { return s.Boards.List(r.Context()) }

// source is a pattern from the browser: a name, or a file's content. It is never a path.
type source struct {
	Name    string `json:"name"`
	Content []byte `json:"content"`
}

func (s source) open(options pattern.Options) (*pattern.Pattern, error) {
	if s.Content == nil {
		return pattern.Named(s.Name)
	}
	return pattern.Read(bytes.NewReader(s.Content), fmt.Sprintf("%.80s", cmp.Or(s.Name, "the pattern")), options)
}

func (s *Server) createBoard(r *http.Request) (any, error) {
	var form struct {
		Board, Size, Rule, Topology, Random string
		Pattern                             *source
	}
	err := decode(r, &form)
	if err != nil {
		return nil, err
	}
	request := seed.Request{
		Board: form.Board, Size: form.Size, Rule: form.Rule, Topology: form.Topology,
		Random: form.Random, RandomSeed: seed.NewRandomSeed(),
	}
	if form.Pattern != nil {
		if request.Pattern, err = form.Pattern.open(request.Overrides()); err != nil {
			return nil, err
		}
	} else if form.Random == "" {
		request.Cells = "[]"
	}
	first, err := request.Build(Limit())
	if err != nil {
		return nil, err
	}
	return struct{}{}, s.Boards.Create(r.Context(), first, false)
}

// readPattern describes a pattern, with its cells unless there are too many to place by hand.
func (s *Server) readPattern(r *http.Request) (any, error) {
	var from source
	if err := decode(r, &from); err != nil {
		return nil, err
	}
	p, err := from.open(pattern.Options{})
	if err != nil {
		return nil, err
	}
	width, height := p.Extent(false)
	size := life.Size{Width: int(min(max(1, width), life.MaxSide+1)), Height: int(min(max(1, height), life.MaxSide+1))}
	if size.Check(Limit()) != nil {
		return nil, life.Invalidf("%s is %dx%d, over the limit of %s cells; use a smaller pattern", p.Source, width, height, english.Thousands(Limit().Cells))
	}
	grid, err := p.Centred(size)
	if err != nil {
		return nil, err
	}
	cells := [][2]int{}
	if grid.Population() <= mostStampCells {
		for cell := range grid.Live() {
			cells = append(cells, [2]int{cell.X, cell.Y})
		}
	}
	return map[string]any{"width": size.Width, "height": size.Height, "rule": p.Rule.String(), "bounded": p.Grid != nil, "cells": cells}, nil
}

func (s *Server) export(w http.ResponseWriter, r *http.Request) {
	name, format := r.PathValue("board"), r.URL.Query().Get("format")
	var file bytes.Buffer
	if err := s.writeExport(r.Context(), &file, name, format); err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Type", map[string]string{"rle": "text/plain", "png": "image/png"}[format])
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s.%s"`, name, format))
	_, _ = file.WriteTo(w) // the browser has gone
}

func (s *Server) writeExport(ctx context.Context, file *bytes.Buffer, name, format string) error {
	if err := life.CheckName(name); err != nil {
		return err
	}
	board, err := s.Boards.Open(name).Snapshot(ctx)
	switch {
	case err != nil:
		return err
	case format == "rle":
		return pattern.WriteRLE(file, board)
	case format == "png":
		return render.PNG(file, board, 0)
	}
	return life.Invalidf("the format must be rle or png")
}

func (s *Server) streamFrames(w http.ResponseWriter, r *http.Request) {
	room, leave, err := s.enter(r.PathValue("board"))
	if err != nil {
		fail(w, err)
		return
	}
	defer leave()
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer socket.CloseNow() //nolint:errcheck // nothing is left to say
	for ctx := socket.CloseRead(r.Context()); ctx.Err() == nil; {
		encoded, changed := room.latest()
		if encoded != nil && send(ctx, socket, encoded) != nil {
			return
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

func send(ctx context.Context, socket *websocket.Conn, message []byte) error {
	ctx, cancel := context.WithTimeout(ctx, slowestTab)
	defer cancel()
	return socket.Write(ctx, websocket.MessageText, message)
}
