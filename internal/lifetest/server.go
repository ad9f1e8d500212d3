package lifetest

import (
	"context"
	"errors"
	"maps"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"

	"gol-neo4j/internal/server/localdb"
)

// ReleaseKey names the variable that, set to "current", runs the tests on the
// newest release under Cypher 25. That needs Java 21 or later.
const ReleaseKey = "GOL_NEO4J_TEST_RELEASE"

// Release is the version of Neo4j that tests start.
func Release() localdb.Release {
	if os.Getenv(ReleaseKey) != "current" {
		return localdb.LongTermSupport()
	}
	return localdb.Release{
		Version: "2026.08.1", MainClass: "org.neo4j.server.Neo4jCommunity", MinJava: 21,
		Settings: map[string]string{
			"db.query.default_language":      "CYPHER_25",
			"dbms.fleet_manager.enabled":     "false",
			"server.fleet_discovery.enabled": "false",
		},
	}
}

// Server is a real Neo4j that a test started.
type Server struct {
	localdb.Running
	Launcher *localdb.Server

	mu     sync.Mutex
	driver neo4j.DriverWithContext
}

// NeedServer skips a test that needs Neo4j under -short, and only then.
func NeedServer(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("needs a real Neo4j, which -short leaves out")
	}
}

// newLauncher describes a server in dir that shares the user's downloaded jars, and nothing else.
func newLauncher(tb testing.TB, dir string) *localdb.Server {
	tb.Helper()
	_, cacheDir, err := localdb.Folders("")
	Must(tb, err)
	launcher := &localdb.Server{Dir: dir, CacheDir: cacheDir, Release: Release(), Attached: true, Probe: probe}
	if _, measuring := tb.(*testing.B); !measuring {
		// A test's server does not live long enough to repay Java's optimising compiler.
		launcher.JavaOptions = []string{
			"-XX:TieredStopAtLevel=1", "-XX:CompileThresholdScaling=0.3", "-XX:ReservedCodeCacheSize=256m", "-Xmx2g",
		}
	}
	return launcher
}

// StartServer gives one test a server of its own, which adjust may set up.
func StartServer(tb testing.TB, adjust func(*localdb.Server)) *Server {
	tb.Helper()
	NeedServer(tb)
	launcher := newLauncher(tb, tb.TempDir())
	adjust(launcher)
	server := &Server{Launcher: launcher}
	tb.Cleanup(server.Kill)
	server.Start(tb)
	return server
}

// Start starts the server, or starts it again at the same address.
func (s *Server) Start(tb testing.TB) {
	tb.Helper()
	s.hangUp()
	var err error
	if s.Running, _, err = s.Launcher.Start(context.Background()); err != nil {
		tb.Fatalf("these tests need a real Neo4j, and so Java and Maven (go test -short skips them): %v", err)
	}
}

// Kill ends the server as a crash would.
func (s *Server) Kill() {
	s.hangUp()
	running, err := s.Launcher.Status(context.Background())
	if err != nil {
		return
	}
	if process, err := os.FindProcess(running.PID); err == nil && process.Kill() == nil {
		for err == nil || !errors.Is(err, localdb.ErrNotRunning) {
			time.Sleep(20 * time.Millisecond)
			_, err = s.Launcher.Status(context.Background())
		}
	}
}

// Shared is one server for all of a package's tests, started when first needed.
type Shared struct {
	Settings map[string]string

	once   sync.Once
	server *Server
}

// Get returns the running server.
func (s *Shared) Get(tb testing.TB) *Server {
	tb.Helper()
	NeedServer(tb)
	s.once.Do(func() {
		dir, err := os.MkdirTemp("", "gol-neo4j-test-") //nolint:usetesting // it outlives the test that starts it
		Must(tb, err)
		launcher := newLauncher(tb, dir)
		// Tests fill and empty the database all the time, and planning is most of what they cost.
		launcher.Settings = map[string]string{"dbms.cypher.min_replan_interval": "1h"}
		if _, measuring := tb.(*testing.B); !measuring {
			launcher.Settings["internal.cypher.use_parameter_size"] = "false" // or a longer list gets a new plan
		}
		maps.Copy(launcher.Settings, s.Settings)
		s.server = &Server{Launcher: launcher}
		s.server.Start(tb)
	})
	if s.server == nil || s.server.URI == "" {
		tb.Fatal("the shared Neo4j did not start; see the first failure")
	}
	return s.server
}

// Close is for TestMain.
func (s *Shared) Close() {
	if s.server != nil {
		s.server.Kill()
		_ = os.RemoveAll(s.server.Launcher.Dir)
	}
}

// Address is the server's host and port.
func (s *Server) Address() string { return strings.TrimPrefix(s.URI, "bolt://") }

func connect(uri, username, password string) (neo4j.DriverWithContext, error) {
	return neo4j.NewDriverWithContext(uri, neo4j.BasicAuth(username, password, ""), func(c *config.Config) { c.TelemetryDisabled = true })
}

// probe tries TLS too, for the servers that insist on it.
func probe(ctx context.Context, uri, username, password string) error {
	var failures error
	for _, scheme := range []string{"bolt:", "bolt+ssc:"} {
		driver, err := connect(strings.Replace(uri, "bolt:", scheme, 1), username, password)
		if err != nil {
			return err
		}
		_, err = driver.NewSession(ctx, neo4j.SessionConfig{AccessMode: neo4j.AccessModeRead}).Run(ctx, "RETURN 1", nil)
		if _ = driver.Close(ctx); err == nil {
			return nil
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

// Eventually waits for a condition that another goroutine or process will bring about.
func Eventually(tb testing.TB, what string, condition func() bool) {
	tb.Helper()
	for giveUp := time.Now().Add(time.Minute); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			tb.Fatalf("still waiting for %s", what)
		}
	}
}
