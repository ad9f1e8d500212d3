package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
)

const (
	smallExample = "--size 5x5 --cells [[2,1],[1,2],[2,2],[3,2],[1,3],[3,3],[2,4]]"
	smallResult  = "..X..\n.X.X.\nXX.XX\n.X.X.\n..X..\n"
)

func TestMemoryEngineNeedsNothing(t *testing.T) {
	u := newUser(t)
	u.env["NEO4J_URI"] = "not even a valid setting"
	u.ok("tick -n 2 --engine memory " + smallExample).prints(smallResult).says("generation 2, population 10, on the in-memory engine")
	lifetest.AssertSame(t, u.ok("tick -n 30 --engine memory --json").board(), lifetest.Naive(lifetest.Gun(t, 40), 30))
	u.ok("tick -n 0 --engine memory --size 3x2 --cells [[2,1],[0,1],[1,0]] --json").
		prints(
			`{"board":"default","width":3,"height":2,"rule":"B3/S23","topology":"P3,2","generation":0,"population":3,"cells":[[1,0],[0,1],[2,1]]}` + "\n",
		)
}

// No server is running, so an exit code of 2 also shows that none was contacted.
func TestBadInputIsRefusedBeforeAnyServerIsTouched(t *testing.T) {
	u := newUser(t)
	for line, want := range map[string]string{
		"new --size 5":                            "not WIDTHxHEIGHT",
		"new --size 0x5":                          "no cells",
		"new --size -3x5":                         "not WIDTHxHEIGHT",
		"new --size 2001x2000":                    "4,000,000 cells in Neo4j",
		"new --size 99999999999999999999x2":       "limit",
		"new --size=":                             "--size is empty",
		"new --size 5x5":                          "needs at least 38x38",
		"new --size 5x5 --cells [[5,0]]":          "cell [5,0] is off the 5x5 board",
		"new --cells [[-1,0]]":                    "off the board",
		"new --cells [[1,2,3]]":                   "not a pair",
		"new --cells [[1.5,2]]":                   "not a pair",
		"new --cells [[1,null]]":                  "not a pair",
		"new --cells [1,2]":                       "not a pair",
		"new --cells null":                        "not a list",
		"new --cells [[1,2]":                      "cannot be read",
		"new --cells [] --random 3":               "keep one",
		"new --random 101%":                       "more random cells",
		"new --random 1.5":                        "more random cells",
		"new --random lots":                       "no amount",
		"new --random-seed 3":                     "add --random",
		"new --at 1,1":                            "add --pattern",
		"new --pattern glider --at 1":             "not X,Y",
		"new --pattern glidr":                     "did you mean glider?",
		"new --pattern zzzzzz":                    "'gol-neo4j patterns' lists",
		"new --pattern glider --size 2x2":         "a larger --size",
		"new --size 6x6":                          "or give --cells, --pattern or --random",
		"new --pattern missing.rle":               "does not exist",
		"new --pattern pulsar --size 9x9":         "needs at least 13x13",
		"new --rule B9/S23":                       "counts 9 neighbours",
		"new --rule B2-z/S12":                     "B2-z/S12",
		"new --rule B3/S23:T50,50 --size 60x60":   "drop one or the other",
		"new --topology donut":                    "choose one of plane",
		"new --topology sphere --size 40x50":      "must be square",
		"new --topology klein --rule B2/S34H":     "not be mutual",
		`new -b a"'})//`:                          "is not allowed",
		"show -b ../x":                            "is not allowed",
		"analyse acorn.lif":                       "--pattern",
		"watch glider":                            "--pattern",
		"new friends.csv":                         "--graph",
		"tick 30":                                 "with -n",
		"why -3,3":                                "why -- -3,3",
		"why 3 3":                                 "as in 3,3",
		"tick --gif x.png":                        "end it in .gif",
		"tick --rule Foo.rule":                    "cannot read the rule",
		"tick -n 2^60":                            "at most 2^53-1",
		"show soup":                               "name a board with -b",
		"delete":                                  "needs a board's name",
		"delete a -b b":                           "one at a time",
		"tick -n -1":                              "cannot run backwards",
		"tick -n many":                            "tick --help",
		"tick --engine gpu":                       "neo4j or memory",
		"tick --strategy quick":                   "auto, classic",
		"tick --strategy sparse --rule B0/S":      "use auto",
		"tick --engine memory --size 20000x20000": "268,435,456 cells in memory",
		"tick --engine memory --start-db":         "drop one",
		"tick --start-db --uri bolt://x":          "cannot go with",
		"tick --timeout 0s":                       "more than 0",
		"tick --delay 1s":                         "add --gif",
		"export board.doc":                        "end the file's name in",
		"list --env-file nowhere.txt":             "check the path",
		"serve --lab --listen 0.0.0.0:0":          "only on loopback",
		"serve --lab --listen :0":                 "only on loopback",
		"serve --lab --engine memory":             "drop one",
		"check":                                   "needs a file",
		"check a --rule B9":                       "counts 9 neighbours",
		"query RETURN 1":                          "single quotes",
		"query a.cypher":                          "put -f before it",
		"query -f missing.cypher":                 "check the path",
		"query":                                   "holds no statement",
		"tock":                                    "tick",
		"db restart":                              "unknown command",
	} {
		u.run(line).exits(2).says(want).prints("")
	}
}

func TestAMisplacedURIIsNotQuotedWithItsPassword(t *testing.T) {
	for _, line := range []string{"", "tick", "list", "list --uri", "list --env-file", "show -b", "tick -n"} {
		newUser(t).run(line, "bolt://neo4j:hunter/2@localhost").exits(2).never("hunter")
	}
}

func TestRandomSeedIsReportedAndRepeatsARun(t *testing.T) {
	u := newUser(t)
	first := u.ok("tick -n 0 --engine memory --random 300").says("population 300")
	seed := regexp.MustCompile(`--random-seed \d+`).FindString(first.stderr)
	u.ok("tick -n 0 --engine memory --random 300 " + seed).prints(first.stdout)
	if second := u.ok("tick -n 0 --engine memory --random 300"); second.stdout == first.stdout || strings.Count(first.stdout, "\n") != 50 {
		t.Error("want a different 50x50 board each time")
	}
}

func TestInstalledProgramHasVersionHelpAndCompletion(t *testing.T) {
	u := newUser(t)
	u.start("--version").wait().exits(0).shows("gol-neo4j version 0.")
	u.start("tick -n 2 --engine memory " + smallExample).wait().exits(0).prints(smallResult)
	commands := regexp.MustCompile(`(?m)^  ([a-z]+)  +[A-Z]`).FindAllStringSubmatch(u.ok("--help").stdout, -1)
	if len(commands) < 12 {
		t.Fatalf("the help lists only %v", commands)
	}
	for _, command := range commands {
		if command[1] != "help" && command[1] != "completion" {
			u.ok(command[1] + " --help").shows("Examples:\n  gol-neo4j " + command[1])
		}
	}
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		u.ok("completion " + shell).shows("gol-neo4j")
	}
	u.ok("__complete new --pattern gl").shows("glider\tspaceship").never("block")
	u.ok("__complete new --topology t").shows("torus")
	u.ok("patterns").shows("r-pentomino", "1,103 generations", "Bill Gosper")
}
