package cli_test

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
)

func codeBlocks(page, language string) string {
	var code strings.Builder
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		code.WriteString(block[1])
	}
	return code.String()
}

var (
	shellCommand = regexp.MustCompile(`(?m)^(?:\$ |  )?gol-neo4j ((?:"[^"]*"|'[^'\n]*'|\\\n|[^#>\n])*).*`)
	shellWord    = regexp.MustCompile(`'([^']*)'|"([^"]*)"|([^\s\\]+)`)
	codeBlock    = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")
)

// arguments reads a command as a shell would, in the user's folder, beside a copy of cypher/.
func (u *user) arguments(command string) (args []string) {
	for _, word := range shellWord.FindAllStringSubmatch(command, -1) {
		arg := word[1] + word[2] + word[3]
		if _, err := os.Stat(u.path(arg)); err == nil {
			arg = u.path(arg)
		} else if strings.HasPrefix(arg, "cypher/") {
			arg = filepath.Join(repository, arg)
		}
		args = append(args, arg)
	}
	return args
}

// shell runs each of the program's commands in a text, and gives their outcomes.
func (u *user) shell(text string) (outcomes []outcome) {
	u.t.Helper()
	for _, command := range shellCommand.FindAllStringSubmatch(text, -1) {
		outcomes = append(outcomes, u.ok("", u.arguments(command[1])...))
	}
	return outcomes
}

// saveCypher keeps a block under the name in its first line, if it has one.
func (u *user) saveCypher(block string) {
	if name, named := strings.CutPrefix(strings.SplitN(block, "\n", 2)[0], "// "); named {
		u.write(name, block)
	}
}

// follow does what a page says, from the top, and compares what a console block shows.
func (u *user) follow(page string) (outcomes []outcome) {
	u.t.Helper()
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		switch block[1] {
		case "cypher":
			u.saveCypher(block[2])
		case "sh":
			outcomes = append(outcomes, u.shell(block[2])...)
		case "console":
			for _, session := range strings.Split(strings.ReplaceAll(block[2], "\\\n", ""), "$ gol-neo4j ")[1:] {
				command, printed, _ := strings.Cut(session, "\n")
				outcomes = append(outcomes, u.ok("", u.arguments(command)...).prints(printed))
			}
		}
	}
	return outcomes
}

func TestRecipes(t *testing.T) {
	lifetest.NeedSoak(t)
	u, _ := onEmptyDatabase(t)
	u.stdin = "XX.....\n..X..XX\n.X...XX\n"
	u.ok("new --size 7x3 --pattern -")
	u.ok("new -b full --size 12x12 --random 100%") // on which a search by paths would never end
	answers := map[string]string{
		"clusters.cypher":         "first                cells\npoint({x: 0, y: 0})  4\npoint({x: 5, y: 1})  4\n",
		"shortest_path.cypher":    "steps  cells\n3      [[0.0, 0.0], [1.0, 0.0], [2.0, 1.0], [1.0, 2.0]]\n",
		"about_to_be_born.cypher": "x    y    parents\n0.0  1.0  [[0.0, 0.0], [1.0, 0.0], [1.0, 2.0]]\n",
		"majority.cypher":         "cell  lives\n8     false\n",
		"join_back.cypher":        "name  alive\n7     true\n8     false\n",
		"ancestors.cypher":        "cell                 born\npoint({x: 1, y: 2})  0\npoint({x: 2, y: 2})  0\npoint({x: 3, y: 2})  0\n",
		"descendants.cypher":      "cell                 living\npoint({x: 1, y: 2})  2\npoint({x: 2, y: 2})  2\npoint({x: 3, y: 2})  2\n",
		"longest_life.cypher":     "cell                 born  died  generations\npoint({x: 2, y: 2})  0     null  62\n",
		"first_case.cypher":       "cell  infectiousFrom\n11    0\n0     1\n5     2\n16    3\n",
		"as_of.cypher":            "cell\npoint({x: 1, y: 2})\npoint({x: 2, y: 2})\npoint({x: 3, y: 2})\n",
	}
	u.ok("new -b tree " + blinker)
	u.ok("record on -b tree")
	u.ok("tick -b tree -n 61") // by when there are 2⁶¹ lines of descent
	u.ok("new -b majority --graph karate --alive " + lifetest.MrHisClub)
	u.ok("query --write", "CREATE (:Person {name: 7})-[:KNOWS]->(:Person {name: 8})")
	u.ok("new -b join_back --alive 7 --orientation undirected --graph-query", "MATCH (a:Person)-->(b) RETURN a.name, b.name")
	u.stdin = "11 0\n0 5\n0 7\n5 16\n"
	u.ok("new -b flu --rule sir:1 --alive 11 --orientation undirected --graph -")
	u.ok("record on -b flu")
	u.ok("tick -b flu --until-stable")
	boards := map[string]string{
		"first_case.cypher": "flu",
		"majority.cypher":   "majority", "join_back.cypher": "join_back",
		"ancestors.cypher": "tree", "descendants.cypher": "tree", "longest_life.cypher": "tree", "as_of.cypher": "tree",
	}
	files, _ := filepath.Glob(filepath.Join(repository, "cypher/recipes/*"))
	for _, file := range files {
		u.ok("query -b "+cmp.Or(boards[filepath.Base(file)], "default")+" -f", file).prints(answers[filepath.Base(file)])
		u.ok("query -b full -f", file)
	}
	if len(files) != len(answers) {
		t.Errorf("the recipes are %v", files)
	}
}

// typeIn gives a page's commands to a shell that can find no other program, and compares what a console block shows.
// The test's own server stands in for the ones that docker compose and --start-db would start.
func (u *user) typeIn(page, programFolder string) (ran int) {
	u.program, u.env["PATH"] = "sh", programFolder
	run := func(line, shown string) {
		if !strings.Contains(line, "gol-neo4j ") {
			return
		}
		ran++
		result := u.start("-c", strings.NewReplacer("go build ./cmd/gol-neo4j && ", "", " --start-db", "").Replace(line)).wait()
		if strings.Contains(shown, ": wrong: ") {
			result.exits(3)
		} else {
			result.exits(0)
		}
		want := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(shown), "⋮\n", "(?s:.*)") + "$")
		notes := strings.ReplaceAll(result.stderr, u.env["NEO4J_URI"], "bolt://localhost:7687")
		if !want.MatchString(result.stdout) && !want.MatchString(result.stdout+notes) {
			u.t.Errorf("the page shows\n%s\nfor %v", shown, result)
		}
	}
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		switch block[1] {
		case "cypher":
			u.saveCypher(block[2])
		case "sh":
			for line := range strings.Lines(block[2]) {
				run(line, "⋮\n")
			}
		case "console":
			for _, session := range regexp.MustCompile(`(?m)^\$ `).Split(block[2], -1) {
				line, shown, _ := strings.Cut(session, "\n")
				run(line, shown)
			}
		}
	}
	return ran
}

const readmeCommands, lessonCommands = 7, 14

func TestTheReadmeRunsAsWritten(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	cypherFolder, err := filepath.Abs(filepath.Join(repository, "cypher"))
	lifetest.Must(t, err)
	lifetest.Must(t, os.Symlink(cypherFolder, u.path("cypher")))
	if ran := u.typeIn(readFile(t, repository, "README.md"), binDir); ran != readmeCommands {
		t.Errorf("%d commands were found", ran)
	}
}

// manual lists the pages under the top of a checkout, or of an archive.
func manual(top string) []string {
	pages, _ := filepath.Glob(filepath.Join(top, "docs/*.md"))
	return append(pages, filepath.Join(top, "README.md"), filepath.Join(top, "cypher/README.md"), filepath.Join(top, "CHANGELOG.md"))
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) { checkLinks(t, repository) }

func checkLinks(t *testing.T, top string) {
	for _, page := range manual(top) {
		for _, link := range regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`).FindAllStringSubmatch(readFile(t, page), -1) {
			target, anchor := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page))), link[2]
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !hasHeading(readFile(t, target), anchor) {
				t.Errorf("%s: %s has no heading %s", page, target, anchor)
			}
		}
	}
}

func hasHeading(page, anchor string) bool {
	asAnchors := regexp.MustCompile(`[^\w#\n -]`).ReplaceAllString(strings.ToLower(page), "")
	return strings.Contains(strings.ReplaceAll(asAnchors, " ", "-"), "#-"+anchor+"\n")
}

func TestHelpGroupsTheFlagsAndLosesNone(t *testing.T) {
	u := newUser(t)
	for _, command := range []string{"tick", "watch", "serve", "new", "copy", "analyse", "spread"} {
		help := u.ok(command+" --help").shows("\nFlags:\n", "\nIts live cells:\n", "\nThe server:\n")
		help.shows(regexp.MustCompile(`(?m)^--[\w-]+`).FindAllString(u.ok("__complete "+command+" --").stdout, -1)...)
	}
	u.ok("spread --help").never("--size").never("--pattern")
}

// Asking for help parses a command line without running it.
func TestCommandsInTheDocsExist(t *testing.T) {
	u := newUser(t)
	checked := 0
	for _, page := range manual(repository) {
		for _, line := range regexp.MustCompile(`(?m)^(?:go run ./cmd/)?gol-neo4j ([^#|>\n]*)`).FindAllStringSubmatch(codeBlocks(readFile(t, page), "sh"), -1) {
			u.ok(line[1] + " --help").shows("Usage:\n  gol-neo4j " + strings.Fields(line[1])[0])
			checked++
		}
	}
	if checked < 10 {
		t.Errorf("only %d commands were found", checked)
	}
}
