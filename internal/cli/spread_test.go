package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/spread"
)

func (o outcome) report() (report spread.Report) {
	o.t.Helper()
	lifetest.Must(o.t, json.Unmarshal([]byte(o.stdout), &report))
	return report
}

func TestTheManualsQuestions(t *testing.T) {
	u, server := onEmptyDatabase(t)
	sessions := u.follow(readFile(t, repository, "docs/spread.md"))
	written := server.Count(t, "MATCH (n) RETURN count(n.reach) + count(n.risk)")
	if len(sessions) != 9 || written != 7+5 {
		t.Errorf("%d commands were compared, and %d answers were written", len(sessions), written)
	}
}

func TestTheMedianRunCanBeReplayed(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	u.ok("new -b club --graph karate --rule sir:0.5 --alive 0 --random-seed 1")
	recovered := strings.Count(u.ok("tick -b club").stdout, "\tB")
	u.ok("new -b grid --size 9x7 --topology torus --random 3")
	file := u.write("my edges.csv", services)
	for _, question := range [][]string{
		{"-b club"},
		{"-b club --best 2"},
		{"-b grid --rule seir:0.2,0.5,0.5 --random 2"},
		{"--size 9x7 --rule sir:0.2 --best 1"},
		{"--graph scale-free:60 --rule sir:0.3 --random 2"},
		{"--rule threshold:1/2 --weight calls --alive api --orientation natural --graph", file},
	} {
		line := "spread --runs 9 --random-seed 4 " + question[0]
		median := u.ok(line, append(question[1:], "--json")...).report().Reached.Median
		if strings.Contains(line, "club") { // whose recovered cells are on the board, and are not reached
			median += recovered
		}
		replay := u.shell(u.ok(line, question[1:]...).stdout)
		replay[len(replay)-1].says(fmt.Sprintf("population %d,", median), "cross-check passed")
	}
}

func TestOneSeedGivesOneOutbreakEverywhere(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new -b g --graph small-world:40 --random-seed 1")
	rows := strings.SplitAfter(u.ok("export --format csv -b g").stdout, "\n")
	slices.Reverse(rows[1:])
	const outbreak = "--rule seir:0.4,0.5,0.3 --alive 3 --random-seed 18446744073709551615"
	u.ok("copy g flu " + outbreak)
	u.ok("record on -b flu")
	u.ok("tick -b flu -n 2 --strategy classic")
	server.Query(t, u.bloomTick("-b", "flu"))
	u.ok("tick -b flu -n 9")
	u.ok("rewind -b flu 4")
	end := u.ok("tick -b flu --until-stable").says("nothing more can change").never("period")
	u.ok("tick -b flu --until-stable --no-verify").prints(end.stdout).says(end.stderr[:strings.Index(end.stderr, ",")])
	u.stdin = strings.Join(rows, "")
	u.ok("tick --engine memory --until-stable --graph - " + outbreak).prints(end.stdout)
	u.ok("export -b flu --generation 3", u.path("flu.graphml"))
	u.ok("tick --engine memory --until-stable --graph", u.path("flu.graphml")).prints(end.stdout)
	u.ok("copy flu early --generation 2")
	u.ok("query --write -f", u.write("early.cypher", u.ok("export -b early --format cypher").stdout))
	u.ok("tick -b early --until-stable").prints(end.stdout)

	report := u.ok("spread -b g --runs 1 --json " + outbreak).report()
	if reached := strings.Count(end.stdout, "\n"); report.Reached.Min != reached || reached < 10 {
		t.Fatalf("spread reaches %d, and the board %d", report.Reached.Min, reached)
	}
	for _, cell := range report.Cells {
		if cell.Via == nil {
			continue
		}
		var parents []string
		for _, row := range server.Query(t, "MATCH (:Cell {board: 'flu', key: $k})-[:LIVED]->()<-[:PARENT_OF]-()<-[:LIVED]-(p) RETURN p.key ORDER BY toInteger(p.key)", "k", cell.Key) {
			parents = append(parents, fmt.Sprintf("%q", row[0]))
		}
		u.ok(
			"why -b flu",
			cell.Key.(string),
		).shows(
			fmt.Sprintf("infected at generation %v,", cell.Generation),
			fmt.Sprintf(": %q", cell.Via),
			": "+strings.Join(parents, " ")+"\n",
		)
	}
}

func TestAnOutbreakSurvivesEditsByHand(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new --graph karate --rule sis:0.3,0.2 --alive 33 --random-seed 1 --json").shows(`"randomSeed":1,`)
	u.ok("list --json").shows(`"formatVersion": 3`)
	server.Query(
		t,
		"MATCH (c:Cell {key: '33'}) CREATE (c)-[:NEIGHBOUR_OF]->(:Cell {board: 'default', key: '!', alive: false, coordinate: point({x: 99, y: 99})})",
	)
	u.ok("tick -n 5").says("cross-check passed")
	server.Query(t, "MATCH (c:Cell) REMOVE c.number")
	u.run("tick").exits(3)
	u.ok("doctor --repair").shows("35 cells whose number is wrong")
	u.ok("tick")
	u.run("tick --strategy dense").exits(2).says("dense cannot run sis:0.3,0.2")
	u.run("analyse").exits(2).says("gol-neo4j spread")

	u.ok("new --replace --size 9x9 --cells [[4,4]]")
	u.ok("new --replace --size 9x9 --cells [[4,4]] --rule si:0.1").says("repeats this run")
	rle, asJSON := u.ok("export --format rle").stdout, u.ok("export --format json").stdout
	script := u.write("grid.cypher", u.ok("export --format cypher").stdout)
	server.Query(t, "MATCH (c:Cell {coordinate: point({x: 3, y: 3})}) DETACH DELETE c")
	u.ok("doctor --repair")
	want := u.ok("tick -n 6").stdout
	for _, u.stdin = range []string{rle, asJSON} {
		u.ok("tick -n 6 --engine memory --pattern -").prints(want).never("repeats")
	}
	u.ok("query --write -f", script)
	u.ok("tick -n 6").prints(want)
}

func TestSpreadRefusesBadInputAndChangesNothing(t *testing.T) {
	u, server := onEmptyDatabase(t)
	const club = "--graph karate --rule si:0.5 "
	for flags, want := range map[string]string{
		club: "no seed", club + "--random 0": "no node is alive", club + "--alive nobody": `no cell with the key "nobody"`,
		club + "--alive 0 --runs 0": "from 1 to 10,000,000", club + "--best 35": "1 to 34", club + "--alive 0 -n 1e6": "to 100,000",
		club + "--alive 0 --plot a.pdf": "SVG or PNG", club + "--alive 0 --json --csv": "keep one", club + "-b x": "drop one",
		"--pattern glider --topology endless": "needs a bounded grid", "--rule majority --topology endless --random 5": "endless plane",
	} {
		u.run("spread " + flags).exits(2).says(want)
	}
	line := "spread " + club + "--alive 0 --plot " + u.path("curve.svg") + " --write-query"
	u.run(line, "CREATE (:Risk {of: 1 / (33 - toInteger(row.key))})").exits(2).says("nothing was changed", "by zero")
	u.run(line, "CREATE (:Risk) x").exits(2).says("line 1, column 16")
	if _, err := os.Stat(u.path("curve.svg")); err == nil || server.Count(t, "MATCH (n) RETURN count(n)") > 0 {
		t.Error("something was written")
	}
	u.run(line, "MATCH (p:Person {name: row.key}) SET p.risk = row.risk").exits(1).says("matched nothing")
	u.ok(line, "CREATE (:Risk {of: row.key})")
	if plot := readFile(t, u.path("curve.svg")); !strings.Contains(plot, ">reached</text>") {
		t.Errorf("the plot is %.200s", plot)
	}
	u.stdin = "Source,Target\n=cmd,b\nc,\n"
	u.ok("spread --graph - --orientation natural --alive =cmd --csv").prints("key,risk,generation,via\n'=cmd,1,0,\nb,1,1,'=cmd\nc,0,,\n")
}
