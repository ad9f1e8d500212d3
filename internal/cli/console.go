package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/text/textfile"
	"gol-neo4j/internal/wait"
)

// Work that ends sooner than this shows no progress bar.
const progressAfter = 400 * time.Millisecond

// console writes everything that is not data, and all of it goes to stderr. An
// error starts "error:" and is followed by "hint:" lines that name the next step;
// anything else worth saying starts "note:". The status line stands bare.
type console struct {
	mu       sync.Mutex
	out      io.Writer
	terminal bool
	divert   func(string)
	passedOn []string

	task  string
	since time.Time
	bar   *progressbar.ProgressBar
}

func newConsole(out io.Writer) *console { return &console{out: out, terminal: isTerminal(out)} }

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// userInfo finds the credentials in a URI that was typed in the wrong place, and so is quoted back.
var userInfo = regexp.MustCompile(`://\S*@`)

func (c *console) say(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	message := userInfo.ReplaceAllString(textfile.EscapeLines(fmt.Sprintf(format, args...)), "://***@")
	if c.divert != nil {
		c.divert(message)
		return
	}
	c.clearBar()
	fmt.Fprintln(c.out, message)
}

func (c *console) note(message string) { c.say("note: %s", message) }

func (c *console) notes(messages []string) {
	for _, message := range messages {
		c.note(message)
	}
}

// passOn gives each of the server's notices about a user's statements once.
func (c *console) passOn(notices []string) {
	for _, notice := range notices {
		if !slices.Contains(c.passedOn, notice) {
			c.passedOn = append(c.passedOn, notice)
			c.note("Neo4j says: " + notice)
		}
	}
}

// hold keeps messages off the terminal while a full-screen view owns it. They are
// offered to the view, and the last few are printed on release.
func (c *console) hold(view chan<- string) (release func()) {
	const kept = 20
	var held []string
	c.divertTo(func(message string) {
		held = append(held[max(0, len(held)+1-kept):], message)
		select {
		case view <- message:
		default:
		}
	})
	return func() {
		c.divertTo(nil)
		for _, message := range held {
			c.say("%s", message)
		}
	}
}

func (c *console) divertTo(divert func(string)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clearBar()
	c.divert = divert
}

func (c *console) showCypher(statement cypher.Statement, values map[string]any) {
	var text strings.Builder
	fmt.Fprintf(&text, "// %s\n", statement)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		fmt.Fprintf(&text, "// $%s = %s\n", name, abbreviate(values[name]))
	}
	c.say("%s%s;\n", text.String(), statement.Code())
}

func abbreviate(value any) string {
	const longest = 200
	text, _ := json.Marshal(value) // parameters are numbers, text, lists and maps
	if len(text) > longest {
		return string(text[:longest]) + "..."
	}
	return string(text)
}

func (c *console) progress(p wait.Progress) {
	task, done, total := p.Task, p.Done, p.Total
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.terminal || c.divert != nil {
		return
	}
	if task != c.task || done >= total {
		c.clearBar()
		c.task, c.since = task, time.Now()
	}
	if time.Since(c.since) < progressAfter {
		return
	}
	if c.bar == nil {
		c.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(c.out), progressbar.OptionSetDescription(task), progressbar.OptionSetWidth(30),
			progressbar.OptionSetPredictTime(true), progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond))
	}
	c.bar.ChangeMax64(total)
	_ = c.bar.Set64(done) // a bar that cannot be drawn is no reason to stop
	c.bar.Describe(task)  // which redraws it even while the percentage stands still
}

func (c *console) endProgress() { c.progress(wait.Progress{}) }

func (c *console) clearBar() {
	if c.bar != nil {
		_ = c.bar.Clear()
		c.bar = nil
	}
}
