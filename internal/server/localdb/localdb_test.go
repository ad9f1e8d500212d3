//go:build unix

package localdb_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	psnet "github.com/shirou/gopsutil/v4/net"
	"github.com/shirou/gopsutil/v4/process"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/localdb"
)

func assertSays(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("got %v, want it to say %q", err, part)
		}
	}
}

// onPath makes shell scripts the only programs there are.
func onPath(t *testing.T, scripts map[string]string) {
	dir := t.TempDir()
	for name, script := range scripts {
		lifetest.Must(t, os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\nPATH=/bin:/usr/bin\n"+script+"\n"), 0o700))
	}
	t.Setenv("PATH", dir)
	t.Setenv("JAVA_HOME", "")
}

func unstarted(t *testing.T) *localdb.Server {
	return &localdb.Server{Dir: t.TempDir(), CacheDir: t.TempDir(), Release: localdb.LongTermSupport()}
}

func TestMissingTools(t *testing.T) {
	const java17 = `echo 'openjdk version "17.0.1"' >&2`
	for want, scripts := range map[string]map[string]string{
		"Java was not found; Neo4j 5.26.30 needs Java 17": {},
		"is Java 8; Neo4j":                       {"java": `echo 'java version "1.8.0_402"' >&2`},
		"is Java 11; Neo4j":                      {"java": `echo 'openjdk version "11.0.2" 2019-01-15' >&2`},
		"does not run (No Java runtime present)": {"java": `echo 'No Java runtime present'; exit 1`},
		"install Maven":                          {"java": java17},
		"could not download Neo4j (Checksum validation failed)": {"java": java17, "mvn": `echo '[ERROR] Checksum validation failed'; exit 1`},
	} {
		onPath(t, scripts)
		_, _, err := unstarted(t).Start(t.Context())
		assertSays(t, err, want)
	}
	t.Setenv("JAVA_HOME", t.TempDir())
	_, _, err := unstarted(t).Start(t.Context())
	assertSays(t, err, "JAVA_HOME is", "holds no Java")
}

func TestAnInterruptedDownloadIsNeverTakenForWhole(t *testing.T) {
	server := unstarted(t)
	lib := filepath.Join(server.CacheDir, "neo4j-"+server.Release.Version, "lib")
	onPath(t, map[string]string{"mvn": "mkdir lib; echo half > lib/half.jar; exec sleep 60"})
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := server.Classpath(ctx, "neo4j")
		ended <- err
	}()
	lifetest.Eventually(t, "the first jar", func() bool {
		_, err := os.Stat(filepath.Join(lib, "half.jar"))
		return err == nil
	})
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}

	downloads := 0
	server.Notice = func(message string) { downloads += strings.Count(message, "downloading Neo4j") }
	onPath(t, map[string]string{"mvn": `case "$*" in *--strict-checksums*) mkdir lib; echo a > lib/a.jar; echo b > lib/b.jar;; esac`})
	fetch := func(wantDownloads int) {
		t.Helper()
		_, err := server.Classpath(t.Context(), "neo4j")
		if jars, _ := os.ReadDir(lib); err != nil || len(jars) != 2 || downloads != wantDownloads {
			t.Fatalf("got %v and %v after %d downloads, want 2 jars after %d", err, jars, downloads, wantDownloads)
		}
	}
	fetch(1)
	fetch(1)
	lifetest.Must(t, os.Remove(filepath.Join(lib, "b.jar")))
	fetch(2)
}

func TestARealServer(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Setenv("NEO4J_CONF", t.TempDir()) // another installation's, which must not be used
	server := lifetest.StartServer(t, func(s *localdb.Server) { s.Dir = filepath.Join(s.Dir, "a folder with spaces") })
	launcher, ctx := server.Launcher, t.Context()
	server.Query(t, "CREATE (:Kept)")

	t.Run("listens on one loopback port and keeps its password private", func(t *testing.T) {
		sockets, err := psnet.ConnectionsPid("inet", int32(server.PID))
		lifetest.Must(t, err)
		for _, socket := range sockets {
			if !net.ParseIP(socket.Laddr.IP).IsLoopback() || !strings.HasSuffix(server.URI, fmt.Sprint(":", socket.Laddr.Port)) {
				t.Errorf("it has the socket %v", socket)
			}
		}
		folder, err := os.Stat(launcher.Dir)
		lifetest.Must(t, err)
		line, err := (&process.Process{Pid: int32(server.PID)}).Cmdline()
		lifetest.Must(t, err)
		if len(sockets) == 0 || folder.Mode().Perm() != 0o700 || strings.Contains(line, server.Password) {
			t.Errorf("got %d sockets, mode %v and command line %s", len(sockets), folder.Mode(), line)
		}
		if on := server.Query(
			t,
			"SHOW SETTINGS 'dbms.usage_report.enabled', 'client.allow_telemetry' YIELD value WHERE value = 'false'",
		); len(
			on,
		) != 2 {
			t.Error("reporting is not turned off")
		}
	})

	bystander := exec.CommandContext(ctx, "sleep", "600")
	lifetest.Must(t, bystander.Start())
	strangersPort, err := net.Listen("tcp", "127.0.0.1:0")
	lifetest.Must(t, err)
	defer strangersPort.Close()
	var contacted atomic.Bool
	go func() {
		_, err := strangersPort.Accept()
		contacted.Store(err == nil)
	}()
	goStale := func() {
		state := fmt.Sprintf(`{"pid": %d, "port": %d}`, bystander.Process.Pid, strangersPort.Addr().(*net.TCPAddr).Port)
		lifetest.Must(t, os.WriteFile(filepath.Join(launcher.Dir, "state.json"), []byte(state), 0o600))
	}

	t.Run("is found even when the record is wrong", func(t *testing.T) {
		goStale()
		running, started, err := launcher.Start(ctx)
		if err != nil || started || running != server.Running {
			t.Errorf("got %v, %v, %v", running.URI, started, err)
		}
	})
	t.Run("never mistakes another process or port for its own", func(t *testing.T) {
		server.Kill()
		goStale()
		_, err := launcher.Status(ctx)
		assertSays(t, err, "not running", "ended without being stopped")
		if err := launcher.Stop(ctx); !errors.Is(err, localdb.ErrNotRunning) {
			t.Errorf("got %v", err)
		}
		goStale()
		server.Start(t)
		if pid, _ := syscall.Wait4(bystander.Process.Pid, nil, syscall.WNOHANG, nil); pid != 0 || contacted.Load() {
			t.Errorf("the bystander was signalled (%v), or the stranger contacted (%v)", pid != 0, contacted.Load())
		}
		if kept := server.Count(t, "MATCH (n:Kept) RETURN count(n)"); kept != 1 {
			t.Error("the data did not survive the restart")
		}
	})
	t.Run("says why it cannot start", func(t *testing.T) {
		lifetest.Must(t, launcher.Stop(ctx))
		launcher.Settings = map[string]string{"server.memory.pagecache.size": "plenty"}
		_, _, err := launcher.Start(ctx)
		assertSays(t, err, "ended while starting", "plenty")

		lifetest.Must(t, os.Remove(filepath.Join(launcher.Dir, "password")))
		_, _, err = launcher.Start(ctx)
		assertSays(t, err, "password is lost")
	})
}
