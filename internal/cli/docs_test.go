package cli_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/localdb"
)

func codeBlocks(page, language string) string {
	var code strings.Builder
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		code.WriteString(block[1])
	}
	return code.String()
}

func TestTheWalkRunsInCypherShell(t *testing.T) {
	page := readFile(t, repository, "docs/cypher.md")
	walk := codeBlocks(page, "cypher")
	for _, statement := range []cypher.Statement{
		cypher.SchemaCellCoordinate, cypher.SchemaCellAlive, cypher.SetupCells, cypher.SetupNeighbours,
		cypher.Seed, cypher.Tick, cypher.TickSparse, cypher.ASCII, cypher.Delete,
	} {
		if !strings.Contains(walk, statement.Code()+";") {
			t.Errorf("the page does not have %s as it now is", statement)
		}
	}

	u, server := onNewDatabase(t)
	classpath, err := server.Launcher.Classpath(t.Context(), "cypher-shell")
	lifetest.Must(t, err)
	java, err := localdb.FindJava(t.Context(), server.Launcher.Release)
	lifetest.Must(t, err)
	shell := exec.CommandContext(t.Context(), java, "-Duser.home="+u.dir, "-cp", classpath, "org.neo4j.shell.Main",
		"--address", server.URI, "--username", localdb.Username, "--format", "plain", "--file", u.write("walk.cypher", walk))
	shell.Env = []string{"NEO4J_PASSWORD=" + server.Password}
	output, err := shell.CombinedOutput()
	want := codeBlocks(page, "text")
	if err != nil || !strings.Contains(string(output), want) || strings.ReplaceAll(want, `"`, "") != smallResult {
		t.Fatalf("%v: want\n%sin\n%s", err, want, output)
	}
	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 0 {
		t.Errorf("the walk left %d nodes", nodes)
	}
}

// Asking for help parses a command line without running it.
func TestCommandsInTheDocsExist(t *testing.T) {
	u := newUser(t)
	pages, _ := filepath.Glob(filepath.Join(repository, "docs/*.md"))
	checked := 0
	for _, page := range append(pages, filepath.Join(repository, "README.md")) {
		for _, line := range regexp.MustCompile(`(?m)^(?:go run ./cmd/)?gol-neo4j ([^#|>\n]*)`).FindAllStringSubmatch(codeBlocks(readFile(t, page), "sh"), -1) {
			u.ok(line[1] + " --help").shows("Usage:\n  gol-neo4j " + strings.Fields(line[1])[0])
			checked++
		}
	}
	if checked < 10 {
		t.Errorf("only %d commands were found", checked)
	}
}
