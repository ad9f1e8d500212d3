// Package localdb runs a private Neo4j Community server, with no Docker: it
// fetches the jars through Maven and starts them on the user's Java. Start at [Server.Start].
package localdb

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// Username is the only user of a new server.
const Username = "neo4j"

var (
	// ErrNotRunning means that the private server is stopped.
	ErrNotRunning = errors.New("the private Neo4j is not running")
	// ErrDied means that it ended without being stopped. It is also an [ErrNotRunning].
	ErrDied = fmt.Errorf("%w: it died, or ended without being stopped", ErrNotRunning)
	// ErrRefused is for a probe to return when waiting will not help.
	ErrRefused = errors.New("the private Neo4j refused its own password")
)

// Release is a version of Neo4j Community and what it takes to run it.
type Release struct {
	Version   string
	MainClass string
	MinJava   int
	// Settings exist in this release only; another would refuse to start on them.
	Settings map[string]string
}

// LongTermSupport is the release that users get.
func LongTermSupport() Release {
	return Release{
		Version: "5.26.30", MainClass: "org.neo4j.server.CommunityEntryPoint", MinJava: 17,
		// A stop would otherwise spend ten seconds waiting on an idle network.
		Settings: map[string]string{"internal.dbms.bolt.netty_server_shutdown_quiet_period": "0"},
	}
}

// Server is one private Neo4j, running or not.
type Server struct {
	// Dir holds its data, settings, logs and password.
	Dir string
	// CacheDir holds the jars, which servers can share.
	CacheDir string
	Release  Release
	// Probe logs in, and returns nil once the server takes queries.
	Probe func(ctx context.Context, uri, username, password string) error
	// Notice, if set, is told of slow steps and surprises.
	Notice func(message string)

	// Options, if set, replace the saved ones. A server that runs with others is started again.
	Options *Options
	// Settings are added to the server's configuration.
	Settings map[string]string
	// JavaOptions are added to Java's command line.
	JavaOptions []string
	// Password is given to a new server in place of a random one.
	Password string
	// Attached ties the server to this process, where the system allows that.
	Attached bool
}

// Running tells how to reach a server.
type Running struct {
	PID      int
	URI      string
	Password string
	// Browser is the link to Neo4j Browser, if it is served.
	Browser string
}

// Folders gives the user's data and cache folders for this program, or two
// under home if that is not empty.
func Folders(home string) (dir, cacheDir string, err error) {
	if home != "" {
		home, err = filepath.Abs(home)
		return filepath.Join(home, "server"), filepath.Join(home, "cache"), err
	}
	cacheDir, errCache := os.UserCacheDir()
	dir, errData := userDataDir()
	if err := errors.Join(errCache, errData); err != nil {
		return "", "", fmt.Errorf("no folder for the private Neo4j: %w; set GOL_NEO4J_HOME to one", err)
	}
	return filepath.Join(dir, "gol-neo4j", "server"), filepath.Join(cacheDir, "gol-neo4j"), nil
}

func userDataDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // local application data, which does not roam
	case "darwin":
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// LogFile is where the server says what went wrong.
func (s *Server) LogFile() string { return s.path("logs", "neo4j.log") }

func (s *Server) path(names ...string) string {
	return filepath.Join(append([]string{s.Dir}, names...)...)
}

func (s *Server) notice(format string, args ...any) {
	if s.Notice != nil {
		s.Notice(fmt.Sprintf(format, args...))
	}
}

// lock waits for a file lock, which the system drops if this process dies.
func (s *Server) lock(ctx context.Context, path, waitingFor string) (release func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(path)
	locked, err := lock.TryLock()
	if err == nil && !locked {
		s.notice("waiting for another command that is %s", waitingFor)
		_, err = lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	return func() { _ = lock.Close() }, err
}

// writeFile replaces a private file, so that a reader sees all of it or none.
func writeFile(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", []byte(content), 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
