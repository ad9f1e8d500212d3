package localdb

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"gol-neo4j/internal/text/lazy"
)

const startPatience = 3 * time.Minute

var errPortTaken = errors.New("another program took the port")

// Start returns once the server takes queries. started is false if it was already running.
func (s *Server) Start(ctx context.Context) (running Running, started bool, err error) {
	if err := checkPortLister(runtime.GOOS); err != nil {
		return Running{}, false, err
	}
	unlock, err := s.lock(ctx, s.path("lock"), "starting or stopping the private Neo4j")
	if err != nil {
		return Running{}, false, err
	}
	defer unlock()
	if err := os.Chmod(s.Dir, 0o700); err != nil {
		return Running{}, false, err
	}
	options := s.options()
	if s.find(ctx) != nil && options == s.SavedOptions() {
		running, err = s.awaitReady(ctx, func() bool { return s.find(ctx) != nil })
		return running, false, err
	}
	java, err := FindJava(ctx, s.Release)
	if err != nil {
		return Running{}, false, err
	}
	classpath, err := s.Classpath(ctx, "neo4j")
	if err != nil {
		return Running{}, false, err
	}
	if options.Browser {
		more, err := s.fetch(ctx, browser)
		if err != nil {
			return Running{}, false, err
		}
		classpath += string(os.PathListSeparator) + more
	}
	if s.find(ctx) != nil {
		s.notice("stopping the private Neo4j, to start it with the new options; its data is kept")
		if err := s.stop(ctx); err != nil {
			return Running{}, false, err
		}
	}
	if last := s.readState(); last.PID != 0 {
		s.notice("the last private Neo4j (process %d) ended without being stopped; its data is kept", last.PID)
	}
	s.notice("starting a private Neo4j %s", s.Release.Version)
	for range 3 {
		if running, err = s.launch(ctx, java, classpath, options); !errors.Is(err, errPortTaken) {
			break
		}
	}
	return running, err == nil, err
}

func (s *Server) launch(ctx context.Context, java, classpath string, options Options) (running Running, err error) {
	last := s.readState()
	next := state{Options: options, HTTPPort: last.HTTPPort}
	if next.Port, err = freePort(last.Port); err == nil && options.Browser {
		next.HTTPPort, err = freePort(last.HTTPPort)
	}
	if err != nil {
		return Running{}, err
	}
	if err := s.writeSettings(next); err != nil {
		return Running{}, err
	}
	if err := s.ensurePassword(ctx, java, classpath); err != nil {
		return Running{}, err
	}
	// Both logs start empty, so that what they say is about this start.
	if err := writeFile(s.LogFile(), ""); err != nil {
		return Running{}, err
	}
	console, err := os.Create(s.consoleFile())
	if err != nil {
		return Running{}, err
	}
	defer console.Close()

	var heap []string
	if options.Heap != "" {
		heap = []string{"-Xmx" + options.Heap}
	}
	command := exec.Command(java, slices.Concat(s.JavaOptions, heap, []string{
		"-XX:+UseG1GC", "-Dfile.encoding=UTF-8",
		"--add-opens=java.base/java.nio=ALL-UNNAMED", "--add-opens=java.base/java.io=ALL-UNNAMED",
		"--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
		"-cp", classpath, s.marker(), s.Release.MainClass, "--home-dir=" + s.Dir, "--config-dir=" + s.path("conf"),
	})...)
	command.Dir = s.Dir
	command.Env = s.javaEnvironment()
	command.Stdout, command.Stderr = console, console
	command.SysProcAttr = processAttributes(s.Attached)
	if err := command.Start(); err != nil {
		return Running{}, fmt.Errorf("starting Java: %w", err)
	}
	alive, exited := context.WithCancel(context.Background())
	go func() {
		_ = command.Wait() // the logs say more than the exit code
		exited()
	}()

	next.PID = command.Process.Pid
	if err = s.writeState(next); err == nil {
		running, err = s.awaitReady(ctx, func() bool { return alive.Err() == nil })
	}
	if err != nil {
		// A start that failed or was interrupted leaves no process behind, and no options that may be why.
		_ = command.Process.Kill()
		<-alive.Done()
		return Running{}, errors.Join(err, s.writeState(state{Port: next.Port, HTTPPort: next.HTTPPort, Options: last.Options}))
	}
	return running, nil
}

func (s *Server) consoleFile() string { return s.path("logs", "console.log") }

// awaitReady waits for a login to succeed, for as long as alive holds.
func (s *Server) awaitReady(ctx context.Context, alive func() bool) (Running, error) {
	lastFailure := errors.New("it does not listen")
	for giveUp := time.Now().Add(startPatience); time.Now().Before(giveUp); {
		if !alive() {
			return Running{}, s.startFailure()
		}
		if p := s.find(ctx); p != nil {
			running, listening, err := s.reach(ctx, p)
			if listening && err != nil {
				return Running{}, err
			}
			if listening {
				lastFailure = s.Probe(ctx, running.URI, Username, running.Password)
				if lastFailure == nil && s.SavedOptions().Browser && running.Browser == "" {
					lastFailure = errors.New("it does not serve Browser")
				} else if lastFailure == nil {
					return running, nil
				}
				if errors.Is(lastFailure, ErrRefused) {
					return Running{}, fmt.Errorf("%w; if its password was changed, put the new one in %s", lastFailure, s.path("password"))
				}
			}
		}
		if err := pause(ctx); err != nil {
			return Running{}, err
		}
	}
	return Running{}, fmt.Errorf("the private Neo4j is not ready after %s: %w; see %s", startPatience, lastFailure, s.LogFile())
}

var javaCause = lazy.Regexp(`(?m)^(?:Caused by: |.* ERROR |Error:? )(.+)$`)

func (s *Server) startFailure() error {
	log, _ := os.ReadFile(s.LogFile()) // a missing log just adds nothing
	console, _ := os.ReadFile(s.consoleFile())
	output := string(log) + string(console)
	if strings.Contains(output, "already in use") {
		return errPortTaken
	}
	cause := lastLines(output, 1)
	if causes := javaCause().FindAllStringSubmatch(output, -1); causes != nil {
		cause = causes[len(causes)-1][1]
	}
	return fmt.Errorf("the private Neo4j ended while starting (%s); see the logs in %s", strings.TrimSpace(cause), s.path("logs"))
}
