//go:build unix

package cli_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"reflect"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"github.com/hinshun/vt10x"
	"golang.org/x/term"

	"gol-neo4j/internal/lifetest"
)

// terminal runs the program in a real pseudo-terminal, and emulates the screen.
type terminal struct {
	*process
	keyboard, device *os.File
	screen           vt10x.Terminal
	raw              lockedBuffer
	modes            *term.State
}

func (u *user) inTerminal(columns, rows int, line string) *terminal {
	u.env["TERM"] = "xterm-256color"
	t := &terminal{process: u.command(line), screen: vt10x.New(vt10x.WithSize(columns, rows))}
	var err error
	t.keyboard, t.device, err = pty.Open()
	lifetest.Must(u.t, err)
	u.t.Cleanup(func() { _, _ = t.device.Close(), t.keyboard.Close() })
	t.resize(columns, rows)
	t.modes, err = term.GetState(int(t.device.Fd()))
	lifetest.Must(u.t, err)
	t.Stdin, t.Stdout, t.Stderr = t.device, t.device, t.device
	t.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	lifetest.Must(u.t, t.Start())
	go func() {
		for output := bufio.NewReader(io.TeeReader(t.keyboard, &t.raw)); t.screen.Parse(output) == nil; {
			continue
		}
	}()
	return t
}

func (t *terminal) resize(columns, rows int) {
	t.screen.Resize(columns, rows)
	lifetest.Must(t.t, pty.Setsize(t.device, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}))
}

func (t *terminal) press(keys string) {
	_, err := t.keyboard.WriteString(keys)
	lifetest.Must(t.t, err)
}

func (t *terminal) await(pattern string) (match []string) {
	t.t.Helper()
	defer func() {
		if match == nil {
			t.t.Logf("the screen:\n%s", t.screen)
		}
	}()
	lifetest.Eventually(t.t, pattern, func() bool {
		match = regexp.MustCompile(pattern).FindStringSubmatch(t.screen.String())
		return match != nil
	})
	return match
}

// ends also checks that the terminal is as it was.
func (t *terminal) ends(code int, lastWords string) {
	t.t.Helper()
	t.wait().exits(code)
	t.await(lastWords)
	modes, err := term.GetState(int(t.device.Fd()))
	lifetest.Must(t.t, err)
	t.screen.Lock()
	defer t.screen.Unlock()
	if !reflect.DeepEqual(modes, t.modes) || t.screen.Mode()&vt10x.ModeAltScreen != 0 || !t.screen.CursorVisible() {
		t.t.Error("the terminal was not restored")
	}
}

func TestWatchInATerminal(t *testing.T) {
	u, server := onEmptyDatabase(t)
	tty := u.inTerminal(100, 20, "watch --size 5x5 --cells [[1,2],[2,2],[3,2]] --delay 1h")
	tty.await(`generation 0 · population 3`)
	tty.await(`│  ██████  │`)
	tty.press("n")
	tty.await(`generation 1 · population 3 · cross-check passed · paused`)
	tty.await(`(│    ██    │ *\n){3}`)
	tty.press(strings.Repeat("+", 25) + " ")
	tty.await(`generation \d\d.* no delay`)
	tty.press("q")
	tty.ends(0, `default: generation \d+`)
	tty.await(fmt.Sprintf("default: generation %d,", storedGeneration(t, server, "default")))
	if !strings.Contains(tty.raw.String(), "32m") {
		t.Error("there was no colour")
	}

	tty = u.inTerminal(100, 20, "watch --delay 0")
	tty.await(`cross-check passed`)
	tty.press("\x03")
	tty.ends(130, `is stored at generation`)
	tty.await(fmt.Sprintf("is stored at generation %d,", storedGeneration(t, server, "default")))

	tty = u.inTerminal(100, 20, "watch")
	tty.await(`cross-check passed`)
	u.ok("delete default")
	tty.ends(1, "deleted or replaced")
}

func TestWatchPansAndFollowsAResize(t *testing.T) {
	u := newUser(t)
	u.env["NO_COLOR"] = "1"
	tty := u.inTerminal(92, 14, "watch --engine memory --size 200x100 --cells [[100,50]] --delay 1h")
	tty.await(`at 55,40 of 200x100`)
	tty.await(`┊ {45}▀ {44}┊`)
	tty.press("\x1b[C\x1b[A")
	tty.await(`at 66,38 of`)
	tty.await(`┊ {34}▀ {55}┊`)
	tty.resize(210, 60)
	tty.await(`│ {100}▀ {99}│`)
	tty.resize(3, 2)
	tty.resize(92, 14)
	tty.await(`at 66,38 of`)
	lifetest.Must(t, tty.Process.Signal(syscall.SIGTERM))
	tty.ends(130, "interrupted")
	if styled := regexp.MustCompile("\x1b\\[[0-9;]*[1-9][0-9;]*m").FindString(tty.raw.String()); styled != "" {
		t.Errorf("NO_COLOR was set, but it wrote %q", styled)
	}

	u.inTerminal(80, 24, "watch --engine memory -n 2 --delay 0 "+smallExample).ends(0, `(?s)│████  ████│.*generation 2`)
}

func TestWatchFitsAndFollowsOnTheEndlessPlane(t *testing.T) {
	u := newUser(t)
	u.env["NO_COLOR"] = "1"
	tty := u.inTerminal(
		92,
		14,
		"watch --engine memory --topology endless --cells [[1,0],[2,1],[0,2],[1,2],[2,2],[-400,0],[-400,1],[-401,0],[-401,1]] --delay 1h",
	)
	tty.await(`at -424,-49, 1:5`)
	tty.press("\x1b[C\x1b[Cf" + strings.Repeat("+", 25))
	tty.await(`generation \d\d\d`)
	tty.press(" ")
	tty.await(`paused`)
	tty.await(`┊ {43,45}[▀▄█ ]{3} {42,44}┊(?s:.*)at -?\d+,\d\d+\)`)
	tty.press("q")
	tty.ends(0, "population 9")
}

func TestProgressAndPicturesOnATerminal(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	u.inTerminal(80, 24, "export --format png").ends(2, "send it to a file")
	tty := u.inTerminal(80, 24, "tick -n 1000000000 --strategy classic") // which skips no period, and so cannot end first
	tty.await(`ticking default +0% \|`)
	tty.press("\x03")
	tty.ends(130, "is stored at generation")
}
