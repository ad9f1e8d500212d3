package cli_test

import (
	"context"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"gol-neo4j/internal/cli"
	"gol-neo4j/internal/lifetest"
)

func TestCopyAndItsHint(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	seed := u.ok("new --json " + smallExample).board()
	now := u.ok("tick -n 2 --json").board()

	refused := u.run("tick --rule highlife").exits(2).never("--replace")
	high := u.ok(regexp.MustCompile(`'gol-neo4j (copy [^']*)'`).FindStringSubmatch(refused.stderr)[1] + " --json").board()
	lifetest.AssertSame(t, high, lifetest.Board(t, "B36/S23:P5,5", strings.Fields(smallResult)...))
	u.run("new --random 3").exits(2).says("--replace to discard")

	lifetest.AssertSame(t, u.ok("copy default b --json").board(), now)
	lifetest.AssertSame(t, u.ok("reset -b b --json").board(), seed)
	u.run("copy default b").exits(2).says("already exists", "--replace")
	u.run("copy default b --replace --size 4x4").exits(2).says("needs at least 5x5")
	u.run("copy default default --replace").exits(2).says("onto itself")
	u.run("copy none c").exits(2).says("the boards are: b, default, default-2")
	u.ok("copy default b --replace --size 7x5 --topology torus").prints("...X...\n..X.X..\n.XX.XX.\n..X.X..\n...X...\n").says("B3/S23:T7,5")
	u.ok("copy b b --replace --size 5x5").prints(smallResult)

	u.run("delete b none default-2").exits(2).says("nothing was deleted")
	u.ok("delete b default-2 b")
	u.ok("list").says("1 board")
	u.ok("show").prints(smallResult)
}

func TestNoCommandCostsCellsThatItCannotAccountFor(t *testing.T) {
	u, server := onEmptyDatabase(t)
	server.Query(t, "CREATE (:Cell {board: 'default', coordinate: 'e4'})")
	u.run("tick").exits(1).says("did not make", `"e4"`, "another name with -b")
	u.run("delete default").exits(2)
	if kept := server.Count(t, "MATCH (c:Cell {coordinate: 'e4'}) DELETE c RETURN count(*)"); kept != 1 {
		t.Fatal("the stranger is gone")
	}

	u.ok("tick -n 2 " + smallExample)
	server.Query(t, "MATCH (b:LifeBoard) SET b.status = 'Ready'")
	u.run("new").exits(2).says("already exists")
	fix := regexp.MustCompile(`MATCH .*`).FindString(u.run("doctor --repair").exits(1).shows(`status is the text "Ready"`).stdout)
	server.Query(t, fix)
	u.ok("show").prints(smallResult)

	server.Query(t, "MATCH (c:Cell {coordinate: point({x: 0, y: 0})}) SET c.alive = 'true'")
	u.run("tick").exits(1).says("[0,0]", `the text "true"`).prints("")
	server.Query(t, "MATCH (c:Cell {coordinate: point({x: 0, y: 0})}) REMOVE c:Cell")
	u.ok("doctor --repair")
	u.ok("doctor")

	server.Query(t, "MATCH (b:LifeBoard) DELETE b")
	server.Query(t, regexp.MustCompile(`MATCH .* c.board`).FindString(u.run("tick").exits(1).stderr))
	u.ok("adopt").prints(smallResult)
}

func TestAServerInAnotherSpellingIsTheOneThatIsTicked(t *testing.T) {
	_, server := onEmptyDatabase(t)
	u := newUser(t)
	file := u.write("tutorial.env", "NEO4J_URL="+server.URI+"\nNEO4J_USER=neo4j\nNEO4J_PASSWORD="+server.Password+"\n")
	u.ok("tick -n 2 "+smallExample+" --env-file", file).says("on " + server.URI)
	u.write(".env", "GRAPH_DB="+server.URI+"\n")
	u.run("tick").exits(2).says("./.env:1 seems to name a server")
}

// Each of these would run for many seconds or for ever, and print something if it got through.
func TestCtrlCEndsWorkThatHasNoServerToWaitFor(t *testing.T) {
	t.Parallel()
	never, _ := io.Pipe()
	_, full := io.Pipe()
	for line, process := range map[string]cli.Process{
		"tick --engine memory --size 16384x8192 --random 20%": {Stdout: full},
		"tick --engine memory --pattern -":                    {Stdin: never},
		"tick --engine memory":                                {Stdout: full},
		"watch --engine memory":                               {Stdout: full},
		"patterns":                                            {Stdout: full},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(200*time.Millisecond, cancel)
		var stderr lockedBuffer
		process.Args, process.Stderr = strings.Fields(line), &stderr
		outcome{t, line, cli.Main(ctx, process), "", stderr.String()}.exits(130).says("interrupted").never("repeats this seed")
	}
}
