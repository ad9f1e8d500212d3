package cli_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"gol-neo4j/internal/lifetest"
)

// The promises of compatibility. testdata/released holds what each release stored
// and answered, as recorded from its own binary.

var recordFrom = flag.String("record", "", "rewrite testdata/released/`NAME` from the gol-neo4j binary in that folder")

// An exchange is one line of a script, and what the release answered to it.
//
//	$ command      its exit code and stdout
//	> route body   the status and body from 'serve'; with a body, it is a POST
//	cypher: text   a statement, as a user would run it
//
// With "~" before it, values vary from run to run, so only JSON fields and their types count.
type exchange struct{ line, answer string }

var exchangeStart = regexp.MustCompile(`(?m)^(?:~?[$>]|cypher:) .*\n`)

func readScript(t *testing.T, path string) (script []exchange) {
	text := readFile(t, path)
	answers := exchangeStart.Split(text, -1)[1:]
	for i, line := range exchangeStart.FindAllString(text, -1) {
		script = append(script, exchange{strings.TrimSpace(line), answers[i]})
	}
	return script
}

// replayer plays scripts with the installed program.
type replayer struct {
	*user
	server *lifetest.Server
	page   string
}

func (r *replayer) play(t *testing.T, line string) (answer string) {
	kind, rest, _ := strings.Cut(strings.TrimPrefix(line, "~"), " ")
	switch kind {
	case "cypher:":
		r.server.Query(t, rest)
		return ""
	case "$":
		ended := r.start(rest).wait()
		return fmt.Sprintf("exit %d\n%s", ended.code, ended.stdout)
	}
	if r.page == "" {
		serving := r.start("serve -b plane --listen 127.0.0.1:0")
		lifetest.Eventually(t, "the page's address", func() bool { return strings.HasSuffix(serving.stdout.String(), "\n") })
		r.page = strings.TrimSpace(serving.stdout.String())
	}
	route, body, isPost := strings.Cut(rest, " ")
	if strings.HasSuffix(route, "/frames") {
		socket, _, err := websocket.Dial(t.Context(), r.page+route, nil) //nolint:bodyclose // the library closes it
		lifetest.Must(t, err)
		defer socket.CloseNow() //nolint:errcheck // the frame has been read
		_, frame, err := socket.Read(t.Context())
		lifetest.Must(t, err)
		return fmt.Sprintf("status 101\n%s\n", frame)
	}
	request, err := http.NewRequestWithContext(t.Context(), map[bool]string{true: http.MethodPost}[isPost], r.page+route, strings.NewReader(body))
	lifetest.Must(t, err)
	request.Header.Set("Content-Type", "application/json")
	reply, err := http.DefaultClient.Do(request)
	lifetest.Must(t, err)
	defer reply.Body.Close()
	content, err := io.ReadAll(reply.Body)
	lifetest.Must(t, err)
	return fmt.Sprintf("status %d\n%s", reply.StatusCode, content)
}

// keeps reports whether got has all that want has. Later releases may add JSON fields.
func keeps(got, want any, valuesVary bool) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, ok := got.(map[string]any)
		for key, value := range want {
			_, has := fields[key]
			ok = ok && has && keeps(fields[key], value, valuesVary)
		}
		return ok
	case []any:
		items, ok := got.([]any)
		for i, item := range want {
			if valuesVary {
				ok = ok && slices.ContainsFunc(items, func(other any) bool { return keeps(other, item, true) })
			} else {
				ok = ok && len(items) == len(want) && keeps(items[i], item, false)
			}
		}
		return ok && (valuesVary || len(items) == len(want))
	}
	return got == want || valuesVary && reflect.TypeOf(got) == reflect.TypeOf(want)
}

var flagInHelp = regexp.MustCompile(`(?m)^ +((?:-\w, )?--[\w-]+)`)

func (e exchange) isKeptBy(answer string) bool {
	gotCode, got, _ := strings.Cut(answer, "\n")
	wantCode, want, _ := strings.Cut(e.answer, "\n")
	var gotJSON, wantJSON any
	switch {
	case strings.HasSuffix(e.line, "--help"):
		return gotCode == wantCode && !slices.ContainsFunc(strings.Split(want, "\n"), func(flag string) bool { return !strings.Contains("\n"+got, "\n"+flag+"\n") && flag != "" })
	case json.Unmarshal([]byte(want), &wantJSON) == nil:
		return gotCode == wantCode && json.Unmarshal([]byte(got), &gotJSON) == nil && keeps(gotJSON, wantJSON, e.line[0] == '~')
	}
	return answer == e.answer
}

// brief keeps the flags of a help text, and puts JSON on one line.
func brief(line, answer string) string {
	code, output, _ := strings.Cut(answer, "\n")
	var compact bytes.Buffer
	switch {
	case strings.HasSuffix(line, "--help"):
		answer = code + "\n"
		for _, match := range flagInHelp.FindAllStringSubmatch(output, -1) {
			answer += match[1] + "\n"
		}
	case json.Compact(&compact, []byte(output)) == nil:
		answer = code + "\n" + compact.String() + "\n"
	}
	return answer
}

func TestWhatEachReleaseStoredAndAnswered(t *testing.T) {
	releases, _ := filepath.Glob("testdata/released/*")
	if len(releases) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, dir := range releases {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			u, server := onNewDatabase(t)
			r := &replayer{user: u, server: server}
			recording := filepath.Base(*recordFrom) == filepath.Base(dir)
			if recording {
				u.program = filepath.Join(*recordFrom, "gol-neo4j")
				r.recordBoards(t, dir)
			}
			for statement := range strings.SplitSeq(strings.TrimSuffix(readFile(t, dir, "boards.cypher"), ";\n"), ";\n") {
				server.Query(t, statement)
			}
			server.Query(t, "CALL db.awaitIndexes()")
			var recorded strings.Builder
			for _, e := range readScript(t, filepath.Join(dir, "session.txt")) {
				answer := brief(e.line, r.play(t, e.line))
				if recorded.WriteString(e.line + "\n" + answer); !recording && !e.isKeptBy(answer) {
					t.Errorf("%s\ngot  %s\nwant %s", e.line, answer, e.answer)
				}
			}
			if recording {
				lifetest.Must(t, os.WriteFile(filepath.Join(dir, "session.txt"), []byte(recorded.String()), 0o600))
			}
		})
	}
}

// recordBoards plays setup.txt, and writes all that is then stored as Cypher.
func (r *replayer) recordBoards(t *testing.T, dir string) {
	for _, e := range readScript(t, filepath.Join(dir, "setup.txt")) {
		if answer := r.play(t, e.line); answer != "" && !strings.HasPrefix(answer, "exit 0") {
			t.Fatalf("%s: %s", e.line, answer)
		}
	}
	var script strings.Builder
	for _, listing := range []string{"SHOW CONSTRAINTS YIELD createStatement", "SHOW RANGE INDEXES YIELD createStatement, owningConstraint WHERE owningConstraint IS NULL"} {
		for _, row := range r.server.Query(t, listing) {
			fmt.Fprintf(&script, "%s;\n", row[0])
		}
	}
	for _, board := range r.server.Query(t, "MATCH (b:LifeBoard) RETURN b.name, properties(b) ORDER BY b.name") {
		var properties []string
		for key, value := range board[1].(map[string]any) {
			literal, _ := json.Marshal(value)
			properties = append(properties, fmt.Sprintf("%s: %s", key, literal))
		}
		graph := r.server.Query(t, `MATCH (c:Cell {board: $b}) WITH c ORDER BY c.coordinate.y, c.coordinate.x
			WITH collect(c) AS cells
			RETURN [c IN cells | [c.coordinate.x, c.coordinate.y, c.alive]],
				COLLECT { UNWIND range(0, size(cells) - 1) AS i WITH i, cells[i] AS c MATCH (c)-[:NEIGHBOUR_OF]->(d)
					RETURN [i, [j IN range(0, size(cells) - 1) WHERE cells[j] = d][0]] AS pair ORDER BY pair }`, "b", board[0])[0]
		cells, _ := json.Marshal(graph[0])
		pairs, _ := json.Marshal(graph[1])
		fmt.Fprintf(&script, "CREATE (b:LifeBoard {%s})\nWITH b UNWIND %s AS c\n"+
			"CREATE (cell:Cell {board: b.name, coordinate: point({x: c[0], y: c[1]}), alive: c[2]})\nWITH collect(cell) AS cells UNWIND %s AS pair\n"+
			"WITH cells[pair[0]] AS a, cells[pair[1]] AS b CREATE (a)-[:NEIGHBOUR_OF]->(b);\n", strings.Join(slices.Sorted(slices.Values(properties)), ", "), cells, pairs)
	}
	lifetest.Must(t, os.WriteFile(filepath.Join(dir, "boards.cypher"), []byte(script.String()), 0o600))
	r.server.Wipe(t)
}
