package cli_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
)

// services is a graph in which db acts on api, api on web and cron, and cron on api.
const services = "Source,Target,Calls\ndb,api,0.5\napi,web,2\napi,cron,1e-7\ncron,api,3\nidle,,\n"

func TestEveryCommandOnADirectedWeightedGraph(t *testing.T) {
	u, server := onEmptyDatabase(t)
	file := u.write("services.csv", services)
	const edges = "Source,Target,Type,Weight\napi,cron,Directed,1e-07\napi,web,Directed,2\ncron,api,Directed,3\ndb,api,Directed,0.5\nidle,,,\n"
	u.stdin = "\uFEFF\"api\"\r\n\r\n"
	u.ok("new --rule B1+/S0+ --orientation natural --weight calls --alive-file - --json --graph", file).
		shows(
			`"edges":4,"directed":true,"weighted":true`,
		).says("a table, with the columns Source and Target", "ignores the weights").never("dropped")
	u.ok("list --json").shows(`"formatVersion": 3`, `"directed": true`)
	u.ok("export --format csv").prints(edges)

	u.ok("record on")
	u.ok("tick").prints("api\ncron\nweb\n").says("cross-check passed")
	u.ok("rewire add web db 7")
	u.run("rewire add web db").exits(2).says(`leads from "web" to "db" already`)
	u.run("rewire cut web api").exits(2).says("no relationship leads")
	u.run("rewire add web idle -- -1").exits(2).says("not below 0")
	u.ok("rewire cut cron api")
	server.Query(t, u.bloomTick())
	u.ok("why db").shows(`born at generation 2, to 1 live neighbour: "web"`)
	u.ok("query", "MATCH ({key: 'db'})-[:LIVED]->()<-[:PARENT_OF]-()<-[:LIVED]-(c) RETURN c.key AS k").prints("k\nweb\n")
	u.ok("export --format csv").shows("web,db,Directed,7\n", "api,cron,").never("cron,api")
	u.ok("export --format csv --generation 0").prints(edges)
	u.ok("copy default early --generation 0")
	u.ok("rewind 0")
	u.ok("record off")

	u.ok("export", u.path("board.graphml"))
	u.ok("new -b again --graph", u.path("board.graphml"))
	u.ok("copy default other --rule B/S1+")
	script := u.write("board.cypher", u.ok("export --format cypher").stdout)
	u.ok("query --write -f", script)
	server.Query(t, "MATCH (c:Cell {board: 'default', key: 'api'}) SET c.alive = 'yes'")
	u.ok("doctor --repair")
	for _, board := range []string{"default", "early", "again", "other"} {
		u.ok("export --format csv -b " + board).prints(edges)
	}
	server.Query(t, "MATCH (:Cell {board: 'early', key: 'db'})-[r]->() SET r.weight = 'heavy'")
	u.run("tick -b early").exits(1).says(`has the weight the text "heavy"`)
	u.ok("new --replace --size 5x5 --cells []")
	u.ok(
		"query",
		"MATCH (b:LifeBoard {name: 'default'}) RETURN [b.formatVersion, b.directed, b.weighted] AS b",
	).prints(
		"b\n[1, null, null]\n",
	)
}

func TestASearchFollowsEachOrientationOfYourOwnNodes(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	random := rand.New(rand.NewPCG(24, 0))
	var edges []any
	for range 90 {
		edges = append(edges, []any{random.IntN(60), random.IntN(60), random.Float64()})
	}
	server.Query(t, `UNWIND $edges + [[0, 1, 1], [2, 0, 1]] AS e
		MERGE (a:Service {id: e[0]}) MERGE (b:Service {id: e[1]}) CREATE (a)-[:CALLS {share: e[2]}]->(b)`, "edges", edges)
	const query = "MATCH (a:Service)-[r:CALLS]->(b) RETURN a.id, b.id, r.share"
	for orientation, path := range map[string]string{"natural": "-[*0..3]->", "reverse": "<-[*0..3]-", "undirected": "-[*0..3]-"} {
		var want strings.Builder
		for _, row := range server.Query(t, "MATCH (:Service {id: 0})"+path+"(s) RETURN DISTINCT s.id ORDER BY s.id") {
			fmt.Fprintln(&want, row[0])
		}
		for _, how := range []string{"--engine memory", "--replace --strategy classic", "--replace --strategy sparse", "--replace --strategy dense"} {
			u.ok("tick -n 3 --rule B1+/S0+ --alive 0 --orientation "+orientation+" "+how+" --graph-query", query).prints(want.String())
		}
	}
	u.run("new -b x --graph-query", "RETURN 1, 2, -1").exits(2).says("not below 0")
}

func TestFlagsThatDoNotSuitAGraphAreRefused(t *testing.T) {
	u := newUser(t)
	keys := u.write("keys.txt", "0\nnobody\n")
	for flags, want := range map[string]string{
		"--graph karate --orientation natural": "has no direction", "--graph karate --weight w": "is built in",
		"--orientation natural": "add --graph", "--graph - --alive-file -": "both be stdin",
		"--graph karate --alive 0 --alive-file x": "keep one", "--graph karate --alive-file none.txt": "check the path",
		"--graph karate --alive-file " + keys: `keys.txt:2: the graph has no cell with the key "nobody"`,
	} {
		u.run("tick --engine memory " + flags).exits(2).says(want)
	}
	for _, text := range lifetest.AsPeopleSave("0\n33\n") {
		u.stdin = text
		u.ok("tick --engine memory -n 0 --graph karate --alive-file -").prints("0\n33\n")
	}
}
