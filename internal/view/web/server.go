// Package web serves the live page. A WebSocket carries frames to the browser and
// its actions back, in order; everything else is a small JSON request.
// Start at [Server], which has the routes, and then at player.go.
package web

import (
	"cmp"
	"context"
	"embed"
	"io/fs"
	"net"
	"net/http"
	"path"
	"sync"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/grade"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
)

//go:embed page
var files embed.FS

// Server is the page for one catalog of boards.
type Server struct {
	Boards life.Catalog
	// Board is the one that the page opens with.
	Board string
	// Runner is copied for each board, and given its engine.
	Runner sim.Runner
	// Where names the database, without credentials.
	Where string
	// Host is the name that the user asked to listen on.
	Host string
	// Neighbours reads stored relationships. It is nil for an engine that has none.
	Neighbours func(context.Context, life.Snapshot, []life.Cell) (map[life.Cell][]life.Cell, error)
	// Tables is where a rule is looked for by its name, after those that have been dropped on the page.
	Tables  rulefile.Library
	dropped sync.Map
	// Lab, if set, lets the page try and grade statements.
	Lab *grade.Grader
	// Homework is the lab's. It gets its rule from the board in view.
	Homework grade.Homework
	// Exam is that homework as it was set at the start. With data of its own, it serves for every answer.
	Exam    *grade.Exam
	grading sync.Mutex

	serving context.Context
	turns   *turns
	loops   sync.WaitGroup
	mu      sync.Mutex
	rooms   map[string]*room
	// building has a *sync.Mutex for each name of which the page has made a board.
	building sync.Map
}

// Serve tells ready the page's address, and then runs until ctx ends.
func (s *Server) Serve(ctx context.Context, listener net.Listener, ready func(url string)) error {
	serving, stop := context.WithCancel(ctx)
	s.serving, s.turns = serving, newTurns()
	if s.Lab != nil {
		s.Lab.TakeTurn = s.turns.takeAll
	}
	guard := newGuard(listener.Addr().(*net.TCPAddr), s.Host)
	server := &http.Server{
		Handler:           guard.protect(s.routes()),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       time.Minute,
		BaseContext:       func(net.Listener) context.Context { return serving },
	}
	context.AfterFunc(serving, func() { _ = server.Close() })
	ready(guard.url())
	err := server.Serve(listener)

	// Taking the lock keeps a late request from starting a loop during the wait.
	s.mu.Lock()
	stop()
	s.mu.Unlock()
	s.loops.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{file}", serveFile)
	mux.HandleFunc("GET /{$}", serveFile)
	mux.Handle("GET /api/info", answer(s.info))
	mux.Handle("GET /api/boards", answer(s.listBoards))
	mux.Handle("POST /api/boards", answer(s.createBoard))
	mux.Handle("POST /api/boards/{board}/copy", answer(s.copyBoard))
	mux.Handle("DELETE /api/boards/{board}", answer(s.deleteBoard))
	mux.Handle("POST /api/pattern", answer(s.readPattern))
	mux.Handle("POST /api/graph", answer(s.readGraph))
	mux.Handle("GET /api/boards/{board}/drawing", answer(s.drawing))
	mux.Handle("GET /api/boards/{board}/analysis", answerInTime(s.analyse))
	mux.Handle("GET /api/boards/{board}/history", s.askPast(outline))
	mux.Handle("GET /api/boards/{board}/past", s.askPast(earlier))
	mux.Handle("GET /api/boards/{board}/why", s.askPast(s.why))
	mux.HandleFunc("GET /api/boards/{board}/frames", s.connectTab)
	mux.HandleFunc("GET /api/boards/{board}/export", s.export)
	mux.Handle("GET /api/boards/{board}/links", answer(s.links))
	mux.Handle("GET /api/boards/{board}/cell", answer(s.inspect))
	mux.Handle("GET /api/boards/{board}/wires", answer(s.wires))
	if s.Lab != nil {
		mux.Handle("POST /api/boards/{board}/try", answerInTime(s.tryStatement))
		mux.Handle("POST /api/boards/{board}/grade", answerInTime(s.gradeStatement))
	}
	return mux
}

func serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.PathValue("file"), "index.html")
	content, err := fs.ReadFile(files, "page/"+name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaTypes[path.Ext(name)]+"; charset=utf-8")
	_, _ = w.Write(content) // the browser has gone
}

// Ticked says which statement has just advanced a board, and how quickly.
func (s *Server) Ticked(board string, statement cypher.Statement, perGeneration time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.rooms[board]; r != nil {
		r.amend(func(f *frame) {
			f.Statement = statement
			f.Milliseconds = milliseconds(perGeneration)
		})
	}
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// linger keeps a board's room, with its history, across a reload of the page.
const linger = 3 * time.Second

// enter joins the room of a board, which all tabs share.
func (s *Server) enter(board string) (r *room, leave func(), err error) {
	if err := life.CheckName(board); err != nil {
		return nil, nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.serving.Err(); err != nil {
		return nil, nil, err
	}
	if r = s.rooms[board]; r == nil {
		ctx, stop := context.WithCancel(s.serving)
		r = newRoom(board, s.Runner.Check, s.turns, stop)
		if s.rooms == nil {
			s.rooms = map[string]*room{}
		}
		s.rooms[board] = r
		s.loops.Go(func() { newPlayer(r, s.Boards, s.Runner).run(ctx) })
	}
	r.visitors++
	r.reopen()
	return r, func() { time.AfterFunc(linger, func() { s.leave(r) }) }, nil
}

func (s *Server) leave(r *room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r.visitors--
	if r.visitors == 0 && !r.desert() {
		delete(s.rooms, r.board)
		r.stop()
	}
}

// Some Windows registries give scripts a type that browsers refuse.
var mediaTypes = map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
