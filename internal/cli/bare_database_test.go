package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/localdb"
)

// These tests drop the indexes, which empties the server's cache of plans. The name of
// their file makes them run first, while there are none to lose. The last leaves every index.

func TestFirstSession(t *testing.T) {
	u, server := onNewDatabase(t)
	gun := lifetest.Gun(t, 40)
	after := func(n int64) string { return lifetest.Picture(lifetest.Naive(gun, n).Cells) }

	u.ok("list --json").prints("[]\n")
	u.run("show").exits(2).says("no boards yet")
	u.ok("tick -n 30").prints(after(30)).says("default: generation 30, population 41, on " + server.URI + ", cross-check passed")
	u.ok("tick -n 30").prints(after(60)).says("generation 60, population 46")
	cells, relationships := server.Count(t, "MATCH (c:Cell) RETURN count(c)"), server.Count(t, "MATCH ()-[r]->() RETURN count(r)")
	if cells != 1600 || relationships != 6162 {
		t.Errorf("the default board has %d cells and %d relationships", cells, relationships)
	}
	u.ok("show --show-cypher").prints(after(60)).says(cypher.ASCII.Code(), `// $board = "default"`).never(server.Password)
	u.ok("tick -n 0").prints(after(60))
	u.ok("list").shows("default  40x40  B3/S23  P40,40    60          46          ready")
	u.ok("__complete show -b d").shows("default")

	u.run("new").exits(2).says("already exists", "--replace", "-b")
	u.run("tick --size 50x50").exits(2).says("already exists")
	u.run("new --replace --size 5x5 --cells [[9,9]]").exits(2)
	u.run("tick -b other").exits(2).says("the boards are: default")
	u.ok("show").prints(after(60))

	u.ok("reset").prints(after(0))
	u.ok("delete default").prints("")
	u.run("delete -b default").exits(2).says("does not exist")
	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 0 {
		t.Errorf("%d nodes are left", nodes)
	}
}

func TestDoctorFindsMissingIndexesAndDoubledCells(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	u.ok("new " + smallExample)
	server.Query(t, "DROP INDEX life_cell_alive")
	u.ok("tick -n 2").prints(smallResult)
	u.run("doctor").exits(1).shows("not online: index on Cell[board alive]")
	u.ok("doctor --repair")

	server.Query(t, "DROP CONSTRAINT life_cell_coordinate")
	server.Query(t, "CREATE (:Cell {board: 'default', coordinate: point({x: 0, y: 0}), alive: false})")
	u.run("doctor --repair").exits(1).shows("1 doubled cell", "gol-neo4j delete default")
	u.run("show").exits(1).says("do not form a 5x5 grid")
	u.ok("delete default")
	u.ok("doctor")
}

func TestAUserWhoMayNotCreateConstraints(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onNewDatabase(t)
	proxy := lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
		if r.Has("IF NOT EXISTS") {
			return r.Refuse("Neo.ClientError.Security.Forbidden")
		}
		return lifetest.Pass
	})
	u.env["NEO4J_URI"] = proxy.URI
	refused := u.run("new "+smallExample).exits(1).says("may write, but may not create", "administrator").never("cannot be written to")
	_, statements, _ := strings.Cut(refused.stderr, "try again:\n")
	userOf(t, server).ok("query --write", statements+"CALL db.awaitIndexes()")
	u.ok("new " + smallExample)
}

func TestTheLessonRunsAsWritten(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onNewDatabase(t)
	outcomes := u.follow(readFile(t, repository, "cypher/README.md"))
	var accesses []int
	for _, ran := range outcomes {
		if total := regexp.MustCompile(`Total database accesses: (\d+)`).FindStringSubmatch(ran.stderr); total != nil {
			hits, _ := strconv.Atoi(total[1])
			accesses = append(accesses, hits)
		}
	}
	if len(outcomes) != lessonCommands || len(accesses) != 2 || accesses[0] < 5*accesses[1] {
		t.Errorf("the lesson has %d commands, and its profiles take %v hits", len(outcomes), accesses)
	}
	u.ok("query -b lesson --write -f", u.path("cells.cypher")).never("created")
	u.ok("delete lesson ant")
	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 0 {
		t.Errorf("the lesson left %d nodes", nodes)
	}
}

func TestAnExportedScriptRebuildsTheBoardAndNothingElse(t *testing.T) {
	u, server := onEmptyDatabase(t)
	seed := u.ok("new -b b --rule B36/S23:K7*,6 --random 40% --random-seed 1 --json").board()
	want := u.ok("tick -b b -n 3 --json").board()
	u.ok("export -b b", u.path("b.cypher"))
	assertRebuilt := func() {
		t.Helper()
		lifetest.AssertSame(t, u.ok("tick -b b --json").board(), lifetest.Naive(want, 1))
		lifetest.AssertSame(t, u.ok("reset -b b --json").board(), seed)
		u.ok("doctor")
	}

	other := u.ok("new -b other --json " + smallExample).board()
	u.ok("new -b b --replace --size 9x9 --random 50%")
	for range 2 {
		u.ok("query --write -f", u.path("b.cypher")).prints("")
	}
	assertRebuilt()
	lifetest.AssertSame(t, u.ok("show -b other --json").board(), other)

	server.Wipe(t)
	// Maven has no shell of the current release, and the older one speaks to both.
	jars := localdb.Server{CacheDir: server.Launcher.CacheDir, Release: localdb.LongTermSupport()}
	classpath, err := jars.Classpath(t.Context(), "cypher-shell")
	lifetest.Must(t, err)
	java, err := localdb.FindJava(t.Context(), server.Launcher.Release)
	lifetest.Must(t, err)
	shell := exec.CommandContext(
		t.Context(),
		java,
		"-XX:TieredStopAtLevel=1",
		"-Duser.home="+u.dir,
		"-cp",
		classpath,
		"org.neo4j.shell.Main",
		"--address",
		server.URI,
		"--username",
		localdb.Username,
		"--file",
		u.path("b.cypher"),
	)
	shell.Env = []string{"NEO4J_PASSWORD=" + server.Password}
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	assertRebuilt()

	server.Query(t, "CREATE (:Cell {board: 'b', coordinate: 'e4'})")
	u.ok("query --write -f", u.path("b.cypher"))
	if kept := server.Count(t, "MATCH (c:Cell {coordinate: 'e4'}) RETURN count(c)"); kept != 1 {
		t.Error("a stranger was deleted")
	}
}

func releases(t *testing.T) []string {
	dirs, _ := filepath.Glob("testdata/released/*")
	if len(dirs) == 0 {
		t.Fatal("no release is recorded")
	}
	return dirs
}

// Each board answers as it did for as long as the release's script only reads it, and doctor replays all of its past.
func TestWhatEachReleaseStoredOpensWhole(t *testing.T) {
	for _, dir := range releases(t) {
		u, server := onEmptyDatabase(t)
		loadBoards(t, server, dir)
		script := readScript(t, filepath.Join(dir, "session.txt"))
		for _, row := range server.Query(t, "MATCH (b:LifeBoard {status: 'ready'}) RETURN b.name") {
			for _, e := range script {
				if words := strings.Fields(e.line); !slices.Contains(words, row[0].(string)) {
					continue
				} else if words[1] != "show" && words[1] != "history" {
					break
				}
				if got := u.run(strings.TrimLeft(e.line, "~$ ")); !e.isKeptBy(fmt.Sprintf("exit %d\n%s", got.code, got.stdout)) {
					t.Errorf("%s: %v\nwant %s", dir, got, e.answer)
				}
			}
		}
		u.ok("doctor")
	}
}

func TestWhatEachReleaseStoredAndAnswered(t *testing.T) {
	lifetest.NeedSoak(t)
	for _, dir := range releases(t) {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			u, server := onNewDatabase(t)
			r := &replayer{user: u, server: server}
			recording := filepath.Base(*recordFrom) == filepath.Base(dir)
			if recording {
				u.program = filepath.Join(*recordFrom, "gol-neo4j")
				r.recordBoards(t, dir)
				lifetest.Must(t, os.WriteFile(filepath.Join(dir, "version.txt"), []byte(r.version()), 0o600))
			}
			if released := readFile(t, dir, "version.txt"); !recording && r.version() == released {
				t.Errorf("the program's version is still that of this release, %s", released)
			}
			loadBoards(t, server, dir)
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
