package cli_test

import (
	"encoding/json"
	"image/gif"
	"os"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
)

const oddKeys = "Source,Target\n\"it's \"\"x\"\" \\\",$board\n$board,=cmd\n=cmd,\"a,b\"\n\"a,b\",\x1b[2J\n007,7\n"

func TestEveryCommandOnAGraph(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new --rule B1+/S0+ --alive", `"a,b"`, "--graph", u.write("odd.csv", oddKeys)).prints("a,b\n").says("7 nodes and 5 edges")
	u.ok("tick").prints("\\u001b[2J\n=cmd\na,b\n").says("cross-check passed")
	state := `,"rule":"B1+/S0+","topology":"graph","generation":1,"population":3,"nodes":7,"edges":5,"alive":["\u001b[2J","=cmd","a,b"]}` + "\n"
	u.ok("show --json").prints(`{"board":"default"` + state)
	u.ok("copy default twin --json").prints(`{"board":"twin"` + state)
	u.ok("list").shows("7 nodes", "graph")
	u.ok("watch -b twin -n 1 --delay 0").shows("a,b\n\n", "$board\n")
	u.ok("tick -b twin --until-stable").says("stable with period 1 since generation 3")
	u.ok("reset -b twin").prints("a,b\n")
	u.ok("copy twin core --rule B/S1+").says("B/S1+ on a graph")

	script := u.ok("export --format cypher").stdout
	server.Empty(t)
	u.ok("query --write -f", u.write("g.cypher", script))
	u.ok("show --json").prints(`{"board":"default"` + state)
	u.ok("doctor").shows("whole: 7 nodes")
	u.ok("export --format csv").shows(`"'=cmd"`)
	u.ok("export", u.path("g.png"))
	u.ok("tick -n 2 --gif", u.path("g.gif"))
	file, err := os.Open(u.path("g.gif"))
	lifetest.Must(t, err)
	defer file.Close()
	frames, err := gif.DecodeAll(file)
	if lifetest.Must(t, err); len(frames.Image) != 3 || string(frames.Image[0].Pix) == string(frames.Image[1].Pix) {
		t.Errorf("the GIF has %d frames, or they do not move", len(frames.Image))
	}

	for line, want := range map[string]string{
		"export --format rle": "needs a grid", "copy default c --size 9x9": "needs a grid", "copy default c --rule B2/S34H": "only edges",
		"export --format graphml": "control character", "rewire add 7 nobody": "no cell with the key", "rewire add 7 007": "neighbours already",
	} {
		u.run(line).exits(2).says(want)
	}
	u.ok("delete default")
	if left := server.Count(t, "MATCH (n) RETURN count(n)"); left != 0 {
		t.Errorf("%d nodes are left", left)
	}
}

func TestAGraphsSetUpExplainsItself(t *testing.T) {
	u := newUser(t)
	const tick = "tick --engine memory "
	emptied := u.ok(tick+"--graph karate -n 5 --alive "+lifetest.MrHisClub).says("emptied the graph", "1 to 17 neighbours")
	_, advice, _ := strings.Cut(emptied.stderr, "try ")
	u.ok(tick + "--graph karate -n 50 --random-seed 1 " + strings.Split(advice, "\n")[0]).never("population 0")
	u.run(tick + "--graph karate --rule B10/S2").exits(2).says("10..10")
	u.ok(tick + "--graph hex:9x9 --rule B10/S2").never("B10..10")
	u.ok(tick + "--graph triangle:30x10 --pattern glider -n 3").says("population 8")
	u.stdin = "1 2\n2 1\n2 2\n"
	u.ok(tick + "--graph - --alive 1 -n 0").prints("1\n").says("1 repeated edge merged; 1 loop dropped")
	for flags, want := range map[string]string{
		"--graph karate --size 5x5": "for grids", "--alive 1": "add --graph", "--graph karate --alive 34": "no cell with the key",
		"--graph none.csv": "does not exist", "--rule B3,10/S2": "only 8", "--graph karate --pattern glider": "--alive or --random",
	} {
		u.run(tick + flags).exits(2).says(want)
	}
}

func TestAGraphQueryCopiesAndNeverWrites(t *testing.T) {
	u, server := onEmptyDatabase(t)
	server.Query(t, "CREATE (a:Person {name: 'Ann'})-[:KNOWS]->(:Person {name: 'Bo'})-[:KNOWS]->(a), (:Person {name: 'Cy'})")
	before := everything(t, server)
	for statement, want := range map[string]string{
		"MATCH (a:Person) SET a.seen = true RETURN a.name, null": "may only read", "MATCH (a:Person) RETURN a.name": "two columns",
		"MATCH (a:Person) RETURN a, a.name": "neither text", "RETURN 1, '1'": "toString", "MATCH (a:Nobody) RETURN a.x, a.y": "no nodes",
	} {
		u.run("new --graph-query", statement).exits(2).says(want)
	}
	if everything(t, server) != before {
		t.Fatal("the database was changed")
	}
	theirs := func() [][]any {
		return server.Query(t, "MATCH (p:Person) RETURN labels(p), properties(p), COUNT { (p)--() } ORDER BY p.name")
	}
	was, _ := json.Marshal(theirs())
	u.ok("tick --rule B1+/S0+ --alive Ann,Cy --graph-query", "MATCH (a:Person) OPTIONAL MATCH (a)-->(b) RETURN a.name, b.name").
		prints("Ann\nBo\nCy\n").says("1 repeated edge merged")
	if now, _ := json.Marshal(theirs()); string(now) != string(was) {
		t.Errorf("their nodes are now %s", now)
	}
}

func (u *user) bloomTick(flags ...string) string {
	_, phrase, _ := strings.Cut(u.ok("bloom --manual", flags...).stdout, "// Search phrase: Tick")
	phrase, _, _ = strings.Cut(phrase, "// Search phrase:")
	return phrase
}

func TestBloomsTickTakesRanges(t *testing.T) {
	u, server := onEmptyDatabase(t)
	for _, rule := range []string{"B2+/S0+", "B3,10..12/S2..4,9+", "B/S10..10", "B01/S"} {
		want := u.ok("tick --engine memory -n 2 --json --graph karate --random 80% --random-seed 3 --rule " + rule).stdout
		u.ok("new --replace --graph karate --random 80% --random-seed 3 --rule " + rule)
		for range 2 {
			server.Query(t, u.bloomTick())
		}
		u.ok("show --json").prints(want)
	}
	u.ok("bloom").shows("Show all cells")
}
