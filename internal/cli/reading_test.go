package cli_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
)

// reached lists the keys that the CSV of a spread gives any risk.
func (o outcome) reached(want string) outcome {
	o.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(o.stdout)).ReadAll()
	lifetest.Must(o.t, err)
	var keys []string
	for _, row := range rows[1:] {
		if row[1] != "0" {
			keys = append(keys, row[0])
		}
	}
	if strings.Join(keys, " ") != want {
		o.t.Fatalf("want %s to be reached in %v", want, o)
	}
	return o
}

func TestOneMessageAsksAllThatIsOpen(t *testing.T) {
	u := newUser(t)
	u.stdin = "a.name,b.name\napi,db\nweb,api\nweb,NA\n"
	u.run("spread --graph -").exits(2).prints("").says(
		"--header ", "--header=false", "--null NA", "--null ''", "--orientation reverse      db acts on api, as when api depends on db",
		`"db" → "api"`, "--alive", "--each", "--best")
	const answered = "spread --graph - --header=true --null NA --orientation reverse --alive db"
	u.ok(answered + " --csv").reached("api db web")
	u.ok(answered).shows("--header=true", "--rule threshold:0")

	u.stdin = "api db\nweb api\n"
	for line, code := range map[string]int{
		"tick --engine memory --rule B1+/S0+": 0, "tick --engine memory": 2, "tick --engine memory --rule majority": 2,
		"spread --alive db --rule B1+/S0+": 2, "analyse": 2, "new": 2, "check x.cypher": 2,
	} {
		if ran := u.run(line + " --graph -").exits(code); code == 2 {
			ran.says("Which way do the edges act?")
		}
	}
}

func TestWeightsCountByDefault(t *testing.T) {
	u := newUser(t)
	for text, c := range map[string]struct{ flags, want string }{
		"source,target,weight\nann,bo,9\ncy,bo,1": {"--orientation undirected --rule threshold:50% --alive cy", "cy"},
		"a,x\na,x\na,x\nb,x":                      {"--orientation natural --rule threshold:75% --alive a", "a x"},
		"from,to\nZoe\u0308,b\nb,Zoë":             {"--alive Zoë", "Zoe\u0308 b"},
	} {
		u.stdin = text
		u.ok("spread --csv --graph - " + c.flags).reached(c.want)
	}
	u.stdin = "source,target,weight\na,b,12\n"
	const contact = "spread --graph - --orientation natural --alive a --json --runs 20000 --random-seed 1 --rule "
	for rule, want := range map[string]float64{"sir:10%": 0.718, "sir:0.05w": 0.6, "sir:0.1w": 1} {
		if risk := u.ok(contact + rule).report().Cells[1].Risk; math.Abs(risk-want) > 0.01 {
			t.Errorf("%s gives a risk of %v, want %v", rule, risk, want)
		}
	}
	u.stdin = "source,target,weight\na,b,0.3\n"
	u.run(contact + "sir:1").exits(2).says("as in sir:w")
}

func TestARunThatMustEndIsNotCutShort(t *testing.T) {
	u := newUser(t)
	var chain strings.Builder
	for node := range 149_999 {
		fmt.Fprintln(&chain, node+1, node)
	}
	u.stdin = chain.String()
	const line = "spread --graph - --orientation reverse "
	u.ok(line + "--alive 0").shows("it reaches 150,000 of").never("cut short")
	u.ok(line + "--best 1").shows(`best first: "0"`)
	if cut := u.ok(line + "--alive 0 -n 1000"); !strings.HasPrefix(cut.stdout, "cut short after 1,000 steps") {
		t.Errorf("got %v", cut)
	}
}

const exportedOutbreak = `<graphml><key id="life.rule" for="graph"/><key id="life.state" for="node"/><key id="weight" for="edge"/>
<graph edgedefault="directed"><data key="life.rule">sir:0.5</data>
<node id="a"/><node id="over"><data key="life.state">2</data></node><node id="x"/><node id="y"/><node id="p"/><node id="q"/>
<edge source="a" target="over"><data key="weight">2</data></edge><edge source="over" target="x"><data key="weight">2</data></edge>
<edge source="over" target="y"><data key="weight">2</data></edge><edge source="p" target="q"><data key="weight">2</data></edge>
</graph></graphml>`

func TestBestLeavesTheRecoveredOut(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	file := u.write("flu.graphml", exportedOutbreak)
	u.ok("spread --best 1 --csv --graph", file).reached("p q").says("sir:0.5w") // it names no format version
	replay := u.shell(u.ok("spread --best 1 --graph", file).stdout)
	replay[len(replay)-1].says("population 3,", "cross-check passed")
}

func TestAnAnswerIsWrittenBackToTheNodesItCameFrom(t *testing.T) {
	u, server := onEmptyDatabase(t)
	server.Query(t, "CREATE (:S {id: 1, fails: 'kept'})<-[:NEEDS]-(:S {id: 2})<-[:NEEDS]-(:S {id: '3'}), (:S {id: 4})")
	const edges = "MATCH (a:S) OPTIONAL MATCH (a)-[:NEEDS]->(b) RETURN a.id, b.id"
	u.run("new --rule B1+/S0+ --graph-query", edges).exits(2).says("Which way")
	u.ok("new -b first --rule threshold:0 --alive 1 --orientation reverse --graph-query", edges)
	u.ok("copy first default")
	write := func(statement string) outcome { return u.run("spread --write-query", statement) }
	for statement, want := range map[string]string{
		"MATCH (s:S) SET s.fails = row.reached":             "row.reached, which does not exist",
		"WITH row AS r MATCH (s:S) SET s.fails = r['Risk']": "row.Risk",
		"MATCH (s:S) SET s += row {.risk, .fails}":          "row.fails",
		"MATCH (s:S {id: row.key}) SET s.fails =":           "Invalid input",
		"MATCH (s:S {id: row.key}) SET t.fails = 1":         "`t` not defined (line 1, column 31)",
		"CALL () { CREATE (:S) } IN TRANSACTIONS":           "leave out any IN TRANSACTIONS",
	} {
		write(statement).exits(2).says(want).never("CALL (row)").never("ends reached")
	}
	write("MATCH (s:S {name: row.key}) SET s.fails = 1").exits(1).says("matched nothing", "in the first row is 1")
	write("CYPHER 5 MERGE (s:S {id: row.key}) SET s.via = row.via RETURN s.id").exits(0).says("a copy of what its query gave at 20")
	for range 2 {
		write("MATCH (s:S {id: row.key}) WHERE row.risk > 0 SET s:Failed").exits(0).says("matched for 3 of 4 rows")
	}
	u.ok(
		"spread --each --csv --orientation reverse --graph-query",
		edges,
		"--write-query",
		"MATCH (s:S {id: row.key}) SET s.reach = row.reach",
	).
		prints(
			"key,reach,p95\n1,3,3\n2,2,2\n3,1,1\n4,1,1\n",
		)
	u.ok("query", "MATCH (s:S) RETURN collect([s.id, s.via, s.reach, s.fails]) AS s").
		shows("[1, null, 3.0, 'kept']", "[2, 1, 2.0, null]", "['3', 2, 1.0, null]", "[4, null, 1.0, null]")
}

func TestOnlyNewMeaningsHaveFormatVersion4(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.stdin = "source,target,weight\na,b,2\nb,c,0\n"
	for flags, want := range map[string]int{"B1/S": 3, "si:0.1": 4, "threshold:0": 4, "si:0.1 --weight none": 3, "si:0.1w --weight none": 4} {
		u.ok("new --replace --graph - --orientation natural --alive a --rule " + flags)
		server.Query(t, u.bloomTick())
		if got := server.Count(t, "MATCH (b:LifeBoard {generation: 1}) RETURN b.formatVersion"); got != want {
			t.Errorf("%s has version %d, want %d", flags, got, want)
		}
	}
}
