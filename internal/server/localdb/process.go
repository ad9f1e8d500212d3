package localdb

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"gol-neo4j/internal/wait"

	"github.com/shirou/gopsutil/v4/net"
	"github.com/shirou/gopsutil/v4/process"
)

const stopPatience = time.Minute

// state is what the last start left behind. PID is 0 after a clean stop.
type state struct {
	PID  int `json:"pid"`
	Port int `json:"port"`
	// HTTPPort is Browser's.
	HTTPPort int     `json:"httpPort,omitempty"`
	Options  Options `json:"options"`
}

func (s *Server) writeStopped() error {
	last := s.readState()
	last.PID = 0
	return s.writeState(last)
}

// readState treats a missing or garbled file as a server that never ran.
func (s *Server) readState() (last state) {
	if content, err := os.ReadFile(s.path("state.json")); err != nil || json.Unmarshal(content, &last) != nil {
		return state{}
	}
	return last
}

func (s *Server) writeState(now state) error {
	content, err := json.Marshal(now)
	if err != nil {
		return err
	}
	return writeFile(s.path("state.json"), string(content)+"\n")
}

// marker is a Java argument that only this folder's server carries.
func (s *Server) marker() string {
	dir, err := filepath.EvalSymlinks(s.Dir)
	if err != nil {
		dir = s.Dir
	}
	return fmt.Sprintf("-Dgol-neo4j.server=%.8x", sha256.Sum256([]byte(dir)))
}

// find returns the server's process, or nil. Process ids are reused, so the
// recorded one is only the first place to look.
func (s *Server) find(ctx context.Context) *process.Process {
	if _, err := os.Stat(s.path("conf")); err != nil {
		return nil
	}
	marker := s.marker()
	isOurs := func(p *process.Process) bool {
		line, err := p.CmdlineWithContext(ctx)
		return err == nil && strings.Contains(line, marker+" "+s.Release.MainClass) && ownedByUser(ctx, p)
	}
	if recorded := (&process.Process{Pid: int32(s.readState().PID)}); recorded.Pid > 0 && isOurs(recorded) {
		return recorded
	}
	pids, _ := process.PidsWithContext(ctx) // with no list, nothing is known to be ours
	for _, pid := range pids {
		if candidate := (&process.Process{Pid: pid}); isOurs(candidate) {
			return candidate
		}
	}
	return nil
}

func ownedByUser(ctx context.Context, p *process.Process) bool {
	if runtime.GOOS == "windows" {
		return true // which shows a command line only to its owner or an administrator
	}
	uids, err := p.UidsWithContext(ctx)
	return err == nil && len(uids) > 0 && int(uids[0]) == os.Getuid()
}

// reach tells how to reach the process. The port is one that the system says it
// listens on, so the password cannot go to whoever else took the recorded one.
func (s *Server) reach(ctx context.Context, p *process.Process) (running Running, listening bool, err error) {
	if err := checkPortLister(runtime.GOOS); err != nil {
		return Running{}, false, err
	}
	sockets, err := net.ConnectionsPidWithContext(ctx, "tcp", p.Pid)
	if err != nil {
		return Running{}, false, fmt.Errorf("listing the ports of process %d: %w", p.Pid, err)
	}
	last, servesBrowser := s.readState(), false
	sockets = slices.DeleteFunc(sockets, func(socket net.ConnectionStat) bool {
		isHTTP := int(socket.Laddr.Port) == last.HTTPPort
		servesBrowser = servesBrowser || isHTTP && socket.Status == "LISTEN"
		return socket.Status != "LISTEN" || isHTTP
	})
	if len(sockets) == 0 {
		return Running{}, false, nil
	}
	// A debugger or an agent may have opened a second port.
	at := max(0, slices.IndexFunc(sockets, func(socket net.ConnectionStat) bool { return int(socket.Laddr.Port) == last.Port }))
	port := int(sockets[at].Laddr.Port)
	running = Running{PID: int(p.Pid), URI: "bolt://" + loopback(port)}
	if servesBrowser {
		running.Browser = browserLink(last.HTTPPort, port)
	}
	running.Password, err = s.readPassword()
	return running, true, err
}

// Status tells how to reach the server, waiting for one that is still starting.
// It fails with [ErrNotRunning] if there is none.
func (s *Server) Status(ctx context.Context) (Running, error) {
	for giveUp := time.Now().Add(startPatience); time.Now().Before(giveUp); {
		p := s.find(ctx)
		if p == nil {
			return Running{}, s.notRunning()
		}
		if running, listening, err := s.reach(ctx, p); listening || err != nil {
			return running, err
		}
		if err := pause(ctx); err != nil {
			return Running{}, err
		}
	}
	return Running{}, fmt.Errorf("the private Neo4j runs but does not listen; see %s", s.LogFile())
}

func (s *Server) notRunning() error {
	if pid := s.readState().PID; pid != 0 {
		return fmt.Errorf("%w (it was process %d)", ErrDied, pid)
	}
	return ErrNotRunning
}

// Stop shuts the server down and keeps its data. It fails with [ErrNotRunning] if there is none.
func (s *Server) Stop(ctx context.Context) error {
	if _, err := os.Stat(s.Dir); err != nil {
		return ErrNotRunning
	}
	unlock, err := s.lock(ctx, s.path("lock"), "starting or stopping the private Neo4j")
	if err != nil {
		return err
	}
	defer unlock()
	return s.stop(ctx)
}

func (s *Server) stop(ctx context.Context) error {
	p := s.find(ctx)
	if p == nil {
		return errors.Join(s.notRunning(), s.writeStopped())
	}
	if err := p.TerminateWithContext(ctx); err != nil {
		return fmt.Errorf("stopping process %d: %w", p.Pid, err)
	}
	for giveUp := time.Now().Add(stopPatience); !hasEnded(ctx, p); {
		if time.Now().After(giveUp) {
			return fmt.Errorf("the private Neo4j (process %d) has not stopped after %s; see %s", p.Pid, stopPatience, s.LogFile())
		}
		if err := pause(ctx); err != nil {
			return err
		}
	}
	return s.writeStopped()
}

// hasEnded goes by the process itself. Its command line, by which [Server.find] knows
// it, is gone a while before its files and ports are free.
func hasEnded(ctx context.Context, p *process.Process) bool {
	if running, err := p.IsRunningWithContext(ctx); err != nil || !running {
		return ctx.Err() == nil
	}
	// It stays listed until its parent collects it, which in a container may be never.
	status, _ := p.StatusWithContext(ctx) // Windows has no status, and no zombies
	threads, _ := p.NumThreadsWithContext(ctx)
	return slices.Contains(status, process.Zombie) && threads <= 1
}

// checkPortLister fails on a system where a process's ports are listed by lsof, if that is missing.
func checkPortLister(system string) error {
	if system != "darwin" && system != "freebsd" {
		return nil
	}
	if _, err := exec.LookPath("lsof"); err != nil {
		return errors.New(
			"lsof was not found, and it is needed to find the private Neo4j's port; put it on the PATH (on macOS it is in /usr/sbin)",
		)
	}
	return nil
}

func pause(ctx context.Context) error { return wait.Sleep(ctx, 100*time.Millisecond) }
