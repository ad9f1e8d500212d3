package cli_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"gol-neo4j/internal/cli"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/localdb"
)

const repository = "../.."

var (
	shared lifetest.Shared
	binDir string
)

func TestMain(m *testing.M) {
	defer shared.Close()
	var err error
	if binDir, err = os.MkdirTemp("", "gol-neo4j-bin-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

// user is someone at a shell, in an empty folder, with no settings but those given.
type user struct {
	t     testing.TB
	dir   string
	env   map[string]string
	stdin string
	// program, if set, is run in place of the installed one.
	program string
	// composeURI stands in for port 7687, which may be the developer's own server.
	composeURI string
}

func newUser(t testing.TB) *user {
	return &user{
		t:          t,
		dir:        t.TempDir(),
		env:        map[string]string{"GOL_NEO4J_HOME": t.TempDir()},
		composeURI: "bolt://" + lifetest.ClosedAddress(t),
	}
}

func userOf(t testing.TB, server *lifetest.Server) *user {
	u := newUser(t)
	u.env["NEO4J_URI"], u.env["NEO4J_USERNAME"], u.env["NEO4J_PASSWORD"] = server.URI, localdb.Username, server.Password
	return u
}

// onEmptyDatabase is for tests that run one after another on the shared server.
func onEmptyDatabase(t *testing.T) (*user, *lifetest.Server) {
	server := shared.Get(t)
	server.Empty(t)
	return userOf(t, server), server
}

// onNewDatabase has no indexes either, which costs the server its cached plans.
func onNewDatabase(t *testing.T) (*user, *lifetest.Server) {
	server := shared.Get(t)
	server.Wipe(t)
	return userOf(t, server), server
}

type outcome struct {
	t              testing.TB
	line           string
	code           int
	stdout, stderr string
}

// run splits line at spaces, and adds the other arguments as they are.
func (u *user) run(line string, more ...string) outcome {
	var stdout, stderr lockedBuffer
	args := append(strings.Fields(line), more...)
	code := cli.Main(u.t.Context(), cli.Process{
		Args: args, Stdin: strings.NewReader(u.stdin), Stdout: &stdout, Stderr: &stderr,
		Environ: u.environ(), Dir: u.dir, ComposeURI: u.composeURI,
	})
	return outcome{u.t, strings.Join(args, " "), code, stdout.String(), stderr.String()}
}

func (u *user) environ() (entries []string) {
	for key, value := range u.env {
		entries = append(entries, key+"="+value)
	}
	return entries
}

func (u *user) ok(line string, more ...string) outcome {
	u.t.Helper()
	return u.run(line, more...).exits(0)
}

func (u *user) path(name string) string { return filepath.Join(u.dir, name) }

func (u *user) write(name, content string) string {
	u.t.Helper()
	lifetest.Must(u.t, os.WriteFile(u.path(name), []byte(content), 0o600))
	return u.path(name)
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	lifetest.Must(t, err)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func (o outcome) String() string {
	return fmt.Sprintf("gol-neo4j %s\nexit %d\nstdout:\n%.2000s\nstderr:\n%.2000s", o.line, o.code, o.stdout, o.stderr)
}

func (o outcome) exits(code int) outcome {
	o.t.Helper()
	if o.code != code {
		o.t.Fatalf("want exit %d from %v", code, o)
	}
	return o
}

func (o outcome) says(parts ...string) outcome {
	o.t.Helper()
	return o.holds("stderr", o.stderr, parts)
}

func (o outcome) shows(parts ...string) outcome {
	o.t.Helper()
	return o.holds("stdout", o.stdout, parts)
}

func (o outcome) holds(stream, text string, parts []string) outcome {
	o.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			o.t.Fatalf("want %q on %s from %v", part, stream, o)
		}
	}
	return o
}

func (o outcome) never(part string) outcome {
	o.t.Helper()
	if strings.Contains(o.stdout+o.stderr, part) {
		o.t.Fatalf("want no %q from %v", part, o)
	}
	return o
}

func (o outcome) prints(want string) outcome {
	o.t.Helper()
	if o.stdout != want {
		o.t.Fatalf("want stdout\n%s\nfrom %v", want, o)
	}
	return o
}

// board reads the output of --json.
func (o outcome) board() life.Snapshot {
	o.t.Helper()
	var printed struct {
		Board, Rule, Topology     string
		Width, Height, Population int
		Generation                int64
		Cells                     [][2]int
	}
	lifetest.Must(o.t, json.Unmarshal([]byte(o.stdout), &printed))
	board := lifetest.Board(o.t, printed.Rule+":"+printed.Topology)
	canvas := life.NewBitmapCanvas(life.Size{Width: printed.Width, Height: printed.Height})
	for _, cell := range printed.Cells {
		canvas.Set(life.Cell{X: cell[0], Y: cell[1]}, true)
	}
	board.Board, board.Generation, board.Cells = printed.Board, printed.Generation, canvas.Bitmap()
	if printed.Population != len(printed.Cells) {
		o.t.Fatalf("the population is not the number of cells in %v", o)
	}
	return board
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

var install = sync.OnceValues(func() ([]byte, error) {
	command := exec.Command("go", "install", "./cmd/gol-neo4j")
	command.Dir, command.Env = repository, append(os.Environ(), "GOBIN="+binDir)
	return command.CombinedOutput()
})

// process is the installed program, running on its own.
type process struct {
	*exec.Cmd
	t              testing.TB
	stdout, stderr lockedBuffer
}

func (u *user) command(line string, more ...string) *process {
	u.t.Helper()
	if output, err := install(); err != nil {
		u.t.Fatalf("go install: %v\n%s", err, output)
	}
	p := &process{
		t: u.t,
		Cmd: exec.CommandContext(
			u.t.Context(),
			cmp.Or(u.program, filepath.Join(binDir, "gol-neo4j")),
			append(strings.Fields(line), more...)...),
	}
	p.Dir, p.Stdout, p.Stderr = u.dir, &p.stdout, &p.stderr
	for _, entry := range os.Environ() {
		if !strings.Contains(entry, "NEO4J_") && !strings.HasPrefix(entry, "NO_COLOR=") {
			p.Env = append(p.Env, entry)
		}
	}
	p.Env = append(p.Env, u.environ()...)
	return p
}

func (u *user) start(line string, more ...string) *process {
	u.t.Helper()
	p := u.command(line, more...)
	lifetest.Must(u.t, p.Start())
	return p
}

func (p *process) wait() outcome {
	_ = p.Wait() // the exit code tells
	return outcome{p.t, strings.Join(p.Args[1:], " "), p.ProcessState.ExitCode(), p.stdout.String(), p.stderr.String()}
}

func (p *process) interrupt() outcome {
	p.t.Helper()
	if runtime.GOOS == "windows" {
		p.t.Skip("Windows cannot send Ctrl-C to one process")
	}
	lifetest.Must(p.t, p.Process.Signal(os.Interrupt))
	return p.wait()
}

func storedGeneration(t *testing.T, server *lifetest.Server, board string) int {
	t.Helper()
	return server.Count(t, "OPTIONAL MATCH (b:LifeBoard {name: $b}) RETURN coalesce(b.generation, -1)", "b", board)
}
