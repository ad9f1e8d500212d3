package tui

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
)

// Terminal is where an animation is shown.
type Terminal struct {
	// In is nil if the keyboard is not stdin.
	In     io.Reader
	Out    io.Writer
	Colour bool
	// Verdict says what the cross-check found in so many generations.
	Verdict func(advanced int64) string
	// Notes are shown beneath the board as they come.
	Notes <-chan string
}

// Animate takes over the terminal until the watch ends, and leaves its last
// frame on the restored screen. Ctrl-C gives [context.Canceled].
func (w *Watch) Animate(ctx context.Context, terminal Terminal) error {
	working, stop := context.WithCancel(ctx)
	defer stop()
	if terminal.In == nil {
		if keyboard, _, err := tea.OpenTTY(); err == nil {
			defer keyboard.Close()
			terminal.In = keyboard
		}
	}
	s := &screen{Watch: w, terminal: terminal, working: working, stop: stop, camera: camera{fitting: true}}
	if !s.followsPattern() {
		s.centre = middleOfLife(s.shown())
	}
	program := tea.NewProgram(s, tea.WithInput(terminal.In), tea.WithOutput(terminal.Out), tea.WithoutSignalHandler())
	defer context.AfterFunc(ctx, func() { program.Send(interrupted{}) })()
	if _, err := program.Run(); err != nil {
		return fmt.Errorf("the terminal failed: %w", err)
	}
	if s.err == nil {
		_, s.err = fmt.Fprintln(terminal.Out, s.picture())
	}
	return s.err
}

const noteLasts = 8 * time.Second

// Messages to the screen.
type (
	interrupted struct{}
	note        string
	stale       note
	due         int // the alarm's number, so that a cancelled one can be ignored
	frame       struct {
		result  sim.Result
		err     error
		started time.Time
	}
)

// screen is the state of an animation. At most one frame is being fetched at a time.
type screen struct {
	*Watch
	terminal Terminal
	working  context.Context
	stop     context.CancelFunc

	window life.Size
	centre life.Cell
	note   string
	camera

	paused, busy, quitting bool
	alarm                  int
	err                    error
}

func (s *screen) Init() tea.Cmd { return tea.Batch(s.schedule(time.Now()), s.awaitNote) }

func (s *screen) awaitNote() tea.Msg {
	select {
	case text := <-s.terminal.Notes:
		return note(text)
	case <-s.working.Done():
		return nil
	}
}

func (s *screen) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	if s.followsPattern() {
		defer s.aim()
	}
	switch message := message.(type) {
	case tea.WindowSizeMsg:
		s.window = (life.Size{Width: message.Width, Height: message.Height})
		if s.fitting {
			s.zoom = 0
		}
	case tea.KeyPressMsg:
		return s, s.press(message.String())
	case interrupted:
		return s, s.quit(context.Canceled)
	case note:
		s.note = string(message)
		return s, tea.Batch(s.awaitNote, tea.Tick(noteLasts, func(time.Time) tea.Msg { return stale(message) }))
	case stale:
		if s.note == string(message) {
			s.note = ""
		}
	case due:
		if int(message) == s.alarm && !s.paused {
			return s, s.fetch()
		}
	case frame:
		return s, s.receive(message)
	}
	return s, nil
}

func (s *screen) press(key string) tea.Cmd {
	const shortest, longest = 10 * time.Millisecond, 10 * time.Second
	switch key {
	case "q", "esc":
		return s.quit(nil)
	case "ctrl+c":
		return s.quit(context.Canceled)
	case "space", "p":
		s.paused = !s.paused
		return s.schedule(time.Time{})
	case "n", "s", ".", "enter":
		s.paused = true
		return s.fetch()
	case "+", "=":
		s.Delay = (s.Delay / 2).Round(time.Millisecond)
		if s.Delay < shortest {
			s.Delay = 0
		}
		return s.schedule(time.Now())
	case "-", "_":
		s.Delay = min(max(2*s.Delay, shortest), longest)
	case "0":
		s.camera = camera{fitting: true}
	case "f":
		s.fitting, s.following = false, !s.following
	case "left", "h":
		s.pan(-1, 0)
	case "right", "l":
		s.pan(1, 0)
	case "up", "k":
		s.pan(0, -1)
	case "down", "j":
		s.pan(0, 1)
	}
	return nil
}

func (s *screen) schedule(started time.Time) tea.Cmd {
	if s.finished() {
		return s.quit(nil)
	}
	s.alarm++
	alarm := due(s.alarm)
	if started.IsZero() {
		return func() tea.Msg { return alarm }
	}
	return tea.Tick(s.rest(started), func(time.Time) tea.Msg { return alarm })
}

func (s *screen) fetch() tea.Cmd {
	if s.busy || s.quitting {
		return nil
	}
	s.busy = true
	from := s.Result
	return func() tea.Msg {
		started := time.Now()
		result, err := s.next(s.working, from)
		return frame{result, err, started}
	}
}

func (s *screen) receive(f frame) tea.Cmd {
	s.busy, s.Result = false, f.result
	switch {
	case s.quitting && (f.err == nil || f.err == context.Canceled): //nolint:errorlint // wrapped, it has more to say
		return tea.Quit
	case f.err != nil:
		return s.quit(f.err)
	}
	return s.schedule(f.started)
}

// quit waits for a frame in flight, so that the stored generation is known.
func (s *screen) quit(cause error) tea.Cmd {
	s.quitting, s.err = true, cmp.Or(cause, s.err)
	s.stop()
	if s.busy {
		return nil
	}
	return tea.Quit
}
