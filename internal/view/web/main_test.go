package web_test

import (
	"bufio"
	"context"
	"io"
	"strings"
	"sync/atomic"
	"testing"

	"gol-neo4j/internal/cli"
	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/localdb"
)

var shared lifetest.Shared

func TestMain(m *testing.M) {
	defer shared.Close()
	m.Run()
}

// serve runs the real command, and returns the address that it prints.
func serve(t *testing.T, environ []string, line string) string {
	t.Helper()
	ctx, stop := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	ended := make(chan int)
	go func() {
		code := cli.Main(ctx, cli.Process{
			Args: strings.Fields("serve --listen 127.0.0.1:0 " + line), Stdout: stdout, Stderr: t.Output(),
			Environ: environ, Dir: t.TempDir(),
		})
		_ = stdout.Close()
		ended <- code
	}()
	t.Cleanup(func() {
		stop()
		if code := <-ended; code != 130 {
			t.Errorf("serve ended with %d", code)
		}
	})
	url, err := bufio.NewReader(printed).ReadString('\n')
	lifetest.Must(t, err)
	return strings.TrimSpace(url)
}

// site is a page served from a real Neo4j, over a network that can be cut.
type site struct {
	url, board string
	server     *lifetest.Server
	boards     *neo4j.Store
	cut        atomic.Bool
	proxy      *lifetest.Proxy
	// While slow is set, each tick waits for a value from release.
	slow    atomic.Bool
	ticks   atomic.Int32
	release chan struct{}
	// held is a text. Each request that has it waits for a value from release, and is counted in holds.
	held  atomic.Pointer[string]
	holds atomic.Int32
}

func newSite(t *testing.T, seed life.Snapshot, flags ...string) *site {
	t.Helper()
	s := &site{server: shared.Get(t), board: seed.Board, release: make(chan struct{})}
	var err error
	s.boards, err = neo4j.New(
		neo4j.Options{URI: s.server.URI, Username: localdb.Username, Password: s.server.Password, Reference: memory.NewStepper},
	)
	lifetest.Must(t, err)
	t.Cleanup(s.boards.Close)
	lifetest.Create(t, s.boards, seed)
	s.proxy = lifetest.StartProxy(t, s.server, 0, func(r lifetest.Request) lifetest.Fault {
		isSlowTick := r.Has("$survival") && s.ticks.Add(1) > 0 && s.slow.Load()
		held := s.held.Load()
		if isSlowTick || held != nil && r.Has(*held) && s.holds.Add(1) > 0 {
			select {
			case <-s.release:
			case <-t.Context().Done():
			}
		}
		if s.cut.Load() {
			return lifetest.CutBefore
		}
		return lifetest.Pass
	})
	s.url = serve(
		t,
		[]string{"NEO4J_URI=" + s.proxy.URI, "NEO4J_USERNAME=" + localdb.Username, "NEO4J_PASSWORD=" + s.server.Password},
		"-b "+seed.Board+" "+strings.Join(flags, " "),
	)
	return s
}

func (s *site) stored(t *testing.T) life.Snapshot { return lifetest.Read(t, s.boards.Open(s.board)) }

func (s *site) awaitStored(t *testing.T, want life.Snapshot) {
	t.Helper()
	lifetest.Eventually(t, "the database to hold\n"+lifetest.Picture(want.Cells), func() bool { return s.stored(t).SameState(want) })
}

// hold stops the first request with a text that an action causes, until resume is called.
func (s *site) hold(t *testing.T, text string, act func()) (resume func()) {
	t.Helper()
	before := s.holds.Load()
	s.held.Store(&text)
	act()
	lifetest.Eventually(t, "a request with "+text, func() bool { return s.holds.Load() > before })
	s.held.Store(nil)
	return func() {
		for range s.holds.Swap(before) - before {
			s.release <- struct{}{}
		}
	}
}

// run runs a command on the site's database, as another user would.
func (s *site) run(t *testing.T, line string) string {
	t.Helper()
	var printed strings.Builder
	environ := []string{"NEO4J_URI=" + s.server.URI, "NEO4J_USERNAME=" + localdb.Username, "NEO4J_PASSWORD=" + s.server.Password}
	process := cli.Process{
		Args:    append(strings.Fields(line), "-b", s.board),
		Stdout:  &printed,
		Stderr:  t.Output(),
		Environ: environ,
		Dir:     t.TempDir(),
	}
	if code := cli.Main(t.Context(), process); code != 0 {
		t.Fatalf("%s ended with %d", line, code)
	}
	return printed.String()
}
