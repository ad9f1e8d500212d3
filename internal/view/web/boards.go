package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync"

	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spread"
)

func (s *Server) listBoards(r *http.Request) (any, error) { return s.list(r.Context()) }

// list also shows whether the database is there, before work that must not be cut short.
func (s *Server) list(ctx context.Context) (boards []life.Summary, err error) {
	err = s.turns.promptly(ctx, func(ctx context.Context) error {
		boards, err = s.Boards.List(ctx)
		return err
	})
	return boards, err
}

// shapeForm is what the page says of any board that it makes.
type shapeForm struct{ Board, Size, Rule, Topology string }

func (f shapeForm) request() setup.Request {
	return setup.Request{Board: f.Board, Size: f.Size, Rule: f.Rule, Topology: f.Topology, RandomSeed: setup.NewRandomSeed()}
}

// madeBoard answers a request that made one.
type madeBoard struct {
	Notes []string `json:"notes,omitempty"`
	// RandomSeed is there if chance had a part in the board.
	RandomSeed *uint64 `json:"randomSeed,omitempty"`
}

// newBoardForm is the dialog New.
type newBoardForm struct {
	shapeForm
	Random, Alive             string
	Immune                    string
	Pattern, AliveFile, Nodes *source
	Turns                     uint8
	Graph                     *graphSource
}

func (f newBoardForm) open(ctx context.Context, tables rulefile.Library) (setup.Request, error) {
	request, uploads := f.request(), setup.Sources{Tables: tables}
	request.Random, request.Turns = f.Random, f.Turns
	if f.Pattern != nil {
		request.Patterns, uploads.Pattern = []string{f.Pattern.Name}, f.Pattern.Content
	}
	if f.Alive != "" {
		request.Alive = []string{f.Alive}
	}
	if f.AliveFile != nil {
		request.AliveName, uploads.Alive = cmp.Or(f.AliveFile.Name, "the keys"), f.AliveFile.Content
	}
	if f.Immune != "" {
		request.Immune = []string{f.Immune}
	}
	if f.Nodes != nil {
		request.NodesName, uploads.Nodes = cmp.Or(f.Nodes.Name, "the nodes"), f.Nodes.Content
	}
	if f.Graph != nil {
		request.GraphName, request.Reading, uploads.Graph = cmp.Or(f.Graph.Name, "the graph"), f.Graph.Options, f.Graph.Content
	}
	if uploads.Graph != nil && f.Rule == "" {
		request.UsualRule = spread.UsualRule
	}
	request, err := request.Open(ctx, uploads, Limit())
	if !request.OnGraph() && !request.GivesCells() {
		request.Cells = []string{"[]"} // in place of the glider gun
	}
	return request, err
}

func (s *Server) createBoard(r *http.Request) (any, error) {
	var form newBoardForm
	if err := decode(r.Body, &form); err != nil {
		return nil, err
	}
	request, err := form.open(r.Context(), s.tables())
	if err != nil {
		return nil, err
	}
	first, err := request.Build(Limit())
	if err == nil {
		err = CheckSize(first)
	}
	if err != nil {
		return nil, err
	}
	made := madeBoard{Notes: request.Notes(first)}
	if request.UsesChance(first) &&
		(first.Cells.Population() > 0 || first.Rule.Needs().Chance || request.Graph != nil && request.Graph.Random) {
		made.RandomSeed = &request.RandomSeed
	}
	return made, s.build(r.Context(), form.Board, func() error { return s.Boards.Create(r.Context(), first, false) })
}

// build runs work that makes a board. If the user cancels, it removes what is half built, however long that takes.
// A whole board of that name stays, since it may be another client's.
func (s *Server) build(ctx context.Context, name string, work func() error) error {
	// A second try must wait until the first has been cleared away.
	turn, _ := s.building.LoadOrStore(name, new(sync.Mutex))
	turn.(*sync.Mutex).Lock()
	defer turn.(*sync.Mutex).Unlock()

	if _, err := s.list(ctx); err != nil || ctx.Err() != nil {
		return cmp.Or(err, ctx.Err())
	}
	err := work()
	if err != nil && ctx.Err() != nil {
		return errors.Join(ctx.Err(), s.Boards.Discard(s.serving, name))
	}
	return err
}

func (s *Server) copyBoard(r *http.Request) (any, error) {
	var form struct {
		shapeForm
		Generation *int64
	}
	from := r.PathValue("board")
	if err := cmp.Or(decode(r.Body, &form), life.CheckName(from), life.CheckName(form.Board)); err != nil {
		return nil, err
	}
	var made madeBoard
	original := setup.Original{Boards: s.Boards, Name: from, Generation: form.Generation, Reference: s.Runner.Reference}
	request, err := form.request().OpenSeed(r.Context(), setup.Sources{Tables: s.tables()})
	if err != nil {
		return nil, err
	}
	err = s.build(r.Context(), form.Board, func() error {
		copied, err := request.Copy(r.Context(), original, false, Limit())
		if made.Notes = copied.Notes; copied.UsesChance {
			made.RandomSeed = &request.RandomSeed
		}
		return err
	})
	return made, err
}

func (s *Server) deleteBoard(r *http.Request) (any, error) {
	name := r.PathValue("board")
	if err := life.CheckName(name); err != nil {
		return nil, err
	}
	if _, err := s.list(r.Context()); err != nil {
		return nil, err
	}
	// A tab that is closed meanwhile must not leave half a board.
	return struct{}{}, s.Boards.Delete(s.serving, name)
}
