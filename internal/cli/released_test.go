package cli_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
)

// The promises of compatibility. testdata/released holds what each release stored
// and answered, as recorded from its own binary.

var recordFrom = flag.String("record", "", "rewrite testdata/released/`NAME` from the gol-neo4j binary in that folder")

// An exchange is one line of a script, and what the release answered to it.
//
//	$ command      its exit code and stdout; a last argument may be in single quotes
//	cypher: text   a statement, as a user would run it
//
// With "~" before it, values vary from run to run, so only JSON fields and their types count.
type exchange struct{ line, answer string }

var exchangeStart = regexp.MustCompile(`(?m)^(?:~?\$|cypher:) .*\n`)

func readScript(t *testing.T, path string) (exchanges []exchange) {
	text := readFile(t, path)
	answers := exchangeStart.Split(text, -1)[1:]
	for i, line := range exchangeStart.FindAllString(text, -1) {
		exchanges = append(exchanges, exchange{strings.TrimSpace(line), answers[i]})
	}
	return exchanges
}

// replayer plays scripts with the installed program.
type replayer struct {
	*user
	server *lifetest.Server
}

func (r *replayer) play(t *testing.T, line string) (answer string) {
	kind, rest, _ := strings.Cut(strings.TrimPrefix(line, "~"), " ")
	if kind == "cypher:" {
		r.server.Query(t, rest)
		return ""
	}
	args := strings.SplitN(strings.TrimSuffix(rest, "'"), " '", 2)
	ended := r.start(args[0], args[1:]...).wait()
	return fmt.Sprintf("exit %d\n%s", ended.code, ended.stdout)
}

func (r *replayer) version() string {
	return strings.Fields(r.start("--version").wait().exits(0).stdout)[2] + "\n"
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
		return gotCode == wantCode &&
			!slices.ContainsFunc(
				strings.Split(want, "\n"),
				func(flag string) bool { return !strings.Contains("\n"+got, "\n"+flag+"\n") && flag != "" },
			)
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

// recordBoards plays setup.txt, and writes all that is then stored as Cypher.
func (r *replayer) recordBoards(t *testing.T, dir string) {
	for _, e := range readScript(t, filepath.Join(dir, "setup.txt")) {
		if answer := r.play(t, e.line); answer != "" && !strings.HasPrefix(answer, "exit 0") {
			t.Fatalf("%s: %s", e.line, answer)
		}
	}
	var dump strings.Builder
	for _, listing := range []string{"SHOW CONSTRAINTS YIELD createStatement", "SHOW RANGE INDEXES YIELD createStatement, owningConstraint WHERE owningConstraint IS NULL"} {
		for _, row := range r.server.Query(t, listing) {
			fmt.Fprintf(&dump, "%s;\n", row[0])
		}
	}
	for _, board := range r.server.Query(t, "MATCH (b:LifeBoard) RETURN b.name ORDER BY b.name") {
		dump.WriteString(dumpBoard(t, r.server, board[0]) + ";\n")
	}
	lifetest.Must(t, os.WriteFile(filepath.Join(dir, "boards.cypher"), []byte(dump.String()), 0o600))
	r.server.Wipe(t)
}

// dumpBoard writes one statement that makes all of a board's nodes and relationships again.
func dumpBoard(t *testing.T, server *lifetest.Server, board any) string {
	const ofBoard = "coalesce(n.board, n.name) = $board"
	var statement strings.Builder
	var labels []string
	places := map[string]int{}
	for _, group := range server.Query(t, "MATCH (n) WHERE "+ofBoard+" WITH n ORDER BY n RETURN labels(n)[0] AS label, collect(n) ORDER BY label", "board", board) {
		var nodes []any
		for _, value := range group[1].([]any) {
			node := value.(bolt.Node)
			for key, property := range node.Props {
				if data, isBytes := property.([]byte); isBytes {
					node.Props[key] = cyphertext.Code("$bytes_" + hex.EncodeToString(data))
				}
			}
			places[node.ElementId] = len(places)
			nodes = append(nodes, node.Props)
		}
		labels = append(labels, group[0].(string))
		fmt.Fprintf(
			&statement,
			"CALL () { UNWIND %s AS stored CREATE (n:%s) SET n = stored RETURN collect(n) AS %[2]s }\n",
			cyphertext.Literal(nodes),
			group[0],
		)
	}
	fmt.Fprintf(&statement, "WITH %s AS nodes\n", strings.Join(labels, " + "))
	for _, group := range server.Query(t, "MATCH (n)-[r]->() WHERE "+ofBoard+" WITH r ORDER BY r RETURN type(r) AS type, collect(r) ORDER BY type", "board", board) {
		var pairs [][]any
		for _, value := range group[1].([]any) {
			relationship := value.(bolt.Relationship)
			pairs = append(pairs, []any{places[relationship.StartElementId], places[relationship.EndElementId], relationship.Props})
		}
		fmt.Fprintf(
			&statement,
			"CALL (nodes) { UNWIND %s AS pair WITH nodes[pair[0]] AS a, nodes[pair[1]] AS b, pair[2] AS stored CREATE (a)-[r:%s]->(b) SET r = stored }\n",
			cyphertext.Literal(pairs),
			group[0],
		)
	}
	return statement.String() + "FINISH"
}

// Cypher has no literal for bytes, so a dump spells them in the name of a parameter.
var bytesParameter = regexp.MustCompile(`\$(bytes_([0-9a-f]*))`)

func loadBoards(t *testing.T, server *lifetest.Server, dir string) {
	for statement := range strings.SplitSeq(strings.TrimSuffix(readFile(t, dir, "boards.cypher"), ";\n"), ";\n") {
		var params []any
		for _, match := range bytesParameter.FindAllStringSubmatch(statement, -1) {
			data, err := hex.DecodeString(match[2])
			lifetest.Must(t, err)
			params = append(params, match[1], data)
		}
		server.Query(t, strings.Replace(statement, "` FOR (n:", "` IF NOT EXISTS FOR (n:", 1), params...)
	}
	server.Query(t, "CALL db.awaitIndexes()")
}
