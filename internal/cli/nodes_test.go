package cli_test

import (
	"encoding/json"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/spread"
)

const (
	loans = "source,target,weight\nAcme,Bolt,6\nAcme,Core,3\nBolt,Core,2.5\nCore,Dune,4\nBolt,Echo,1\n"
	banks = "bank,Capital,staff\nAcme,1,20\nBolt,6,30\nCore,5.5,9\nDune,4.5,7\nEcho,1,3\nLone,2,1\n"
)

func bankFlags(u *user) string {
	return " --orientation natural --rule capacity:@capital --graph " + u.write(
		"loans.csv",
		loans,
	) + " --nodes " + u.write(
		"banks.csv",
		banks,
	)
}

func TestEachNodeHasItsOwnLimit(t *testing.T) {
	u := newUser(t)
	flags := bankFlags(u)
	u.ok("spread --alive Acme"+flags).shows("it reaches 4 of 6 nodes (66.7%) in 2 steps", `Acme
├── Bolt (step 1)
│   └── Echo (step 2)
└── Core (step 2, with Bolt)
`).says(`adds 1 with no edge, such as "Lone"`).never("cell").never("generation")
	u.ok("spread --each --csv" + flags).prints("key,reach,p95\nAcme,4,4\nBolt,2,2\nCore,1,1\nDune,1,1\nEcho,1,1\nLone,1,1\n")
	u.ok("spread --alive Acme --immune Bolt" + flags).shows("it reaches 1 of 6 nodes (16.7%) in 0 steps; with no immunity it would be 4")
	u.ok("spread --alive Acme --csv" + flags + " --rule capacity:@staff --rule capacity:3").
		prints("rule,mean,p5,median,p95\ncapacity:@capital,4,4,4,4\ncapacity:@staff,1,1,1,1\ncapacity:3,4,4,4,4\n")
	u.stdin = `graph [ node [ id 1 share 0 ] node [ id 2 share "100%" ] node [ id 3 share 0.5 immune 1 ] node [ id 4 share 0.5 ]
		edge [ source 1 target 2 ] edge [ source 1 target 3 ] edge [ source 1 target 4 ] edge [ source 2 target 4 ] ]`
	u.ok("tick -n 1 --engine memory --graph - --rule threshold:@share --alive 1").prints("1\n4\n")
}

func TestATableOfNodesAsPeopleSaveIt(t *testing.T) {
	u := newUser(t)
	line := "spread --alive Acme --csv --orientation natural --rule capacity:@capital --graph " + u.write("loans.csv", loans) + " --nodes -"
	u.stdin = banks
	want := u.ok(line).stdout
	semicolons := strings.NewReplacer(",", ";", ".", ",").Replace(banks)
	for _, u.stdin = range []string{
		"\ufeff" + strings.ReplaceAll(banks, "\n", "\r\n"), semicolons, "sep=;\n" + semicolons, strings.ReplaceAll(banks, ",", "\t"),
		strings.ReplaceAll(banks, ",", " "), strings.ReplaceAll(banks, ",", ", "), "# banks\n" + banks + banks + "\n,,\n", banks[len("bank"):],
	} {
		u.ok(line).prints(want)
	}
	for text, cause := range map[string]string{
		"Acme,1\nBolt,6\n":                           "stdin:1: this has a number, so it is no header",
		",bank,capital\n0,Acme,1\n1,Bolt,6\n":        "may be row numbers or keys",
		"Banks,,\n,,\n" + banks:                      `"Banks" above it, which may be a title`,
		"id,bank,capital\n1,Acme,1\n":                `its first key is "1"`,
		banks + "Acme,2,20\n":                        `stdin:8: stdin has the node "Acme" twice`,
		strings.Replace(banks, "5.5", `"5,500"`, 1):  "5,500 may be a fraction, or have a mark for thousands",
		strings.Replace(banks, "5.5", "NA", 1):       `node "Core" has the capital "NA", which is not a number`,
		strings.Replace(banks, "5.5", "-1", 1):       "below 0",
		strings.Replace(banks, "5.5", "", 1):         `node "Core" has no number in capital`,
		strings.Replace(banks, "Capital", "fund", 1): "their attributes are: fund, staff",
		"": "has no nodes",
	} {
		u.stdin = text
		u.run(line).exits(2).says(cause)
	}
}

func TestLimitsAndImmunityOnAStoredBoard(t *testing.T) {
	u, server := onEmptyDatabase(t)
	flags := bankFlags(u)
	for more, cause := range map[string]string{
		" --alive Acme --immune Acme": `"Acme" is both a seed and immune`,
		" --immune Nobody":            `no cell with the key "Nobody"`,
	} {
		u.run("new" + flags + more).exits(2).says(cause)
	}
	u.run("new" + strings.Replace(flags, "capacity", "threshold", 1)).exits(2).says(`"Bolt" has the capital "6", which is above 1`)
	u.run("new --graph karate --rule threshold:@alive").exits(2).says("needs another name")
	u.run("new --graph karate --immune 1").exits(2).says("knows no immunity")
	u.run("new --size 9x9 --random 3 --rule capacity:@capital").exits(2).says("a grid has none")
	u.run("new --size 9x9 --random 3 --rule si:0.1 --immune 1").exits(2).says("a grid has none")
	if stored := server.Count(t, "MATCH (n) RETURN count(n)"); stored > 0 {
		t.Fatalf("refusals stored %d nodes", stored)
	}

	u.ok("new --alive Acme --immune Echo" + flags)
	u.ok("list --json").shows(`"formatVersion": 4`)
	u.ok("query --csv", "MATCH (c:Cell {key: 'Echo'}) RETURN c.capital, c.staff, c.immune").shows("1,3,true")
	u.ok("record on")
	u.ok("tick -n 3").prints("Acme\nBolt\nCore\n").says("cross-check passed")
	u.ok("why Core").shows("2 reached neighbours weighing 5.5, against a capacity of 5.5")
	u.ok("why Echo").shows("and now has immunity")
	u.ok("why Dune").shows("1 reached neighbour weighing 4, against a capacity of 4.5")
	server.Query(t, "MATCH (d:Cell {key: 'Dune'}), (e:Cell {key: 'Echo'}) SET d.capital = 4 REMOVE e.immune")
	server.Query(t, u.bloomTick())
	u.ok("tick").prints("Acme\nBolt\nCore\nDune\nEcho\n")
	u.ok("show --generation 2").prints("Acme\nBolt\nCore\n")
	u.ok("doctor")

	u.ok("copy default early --generation 1")
	u.ok("rewind 1")
	u.ok("rewire add Bolt Lone 2")
	u.ok("tick -n 5").prints("Acme\nBolt\nCore\nLone\n")
	u.ok("export -b early", u.path("early.graphml"))
	u.ok("tick -n 5 --engine memory --graph", u.path("early.graphml")).prints("Acme\nBolt\nCore\n")
	u.ok("query --write -f", u.write("early.cypher", u.ok("export -b early --format cypher").stdout))
	u.ok("tick -n 5 -b early").prints("Acme\nBolt\nCore\n")

	replay := u.shell(
		u.ok(
			"spread -b early --alive Acme --immune Core --rule capacity:@staff --nodes",
			u.write("more.csv", "bank,staff\nBolt,1\nEcho,1\n"),
		).stdout,
	)
	replay[len(replay)-1].prints("Acme\nBolt\nEcho\n")
	u.ok(
		"spread -b early --each --write-query",
		"MATCH (c:Cell {board: $board, key: row.key}) SET c.reach = row.reach",
	).says(
		"5 values set",
	)
	u.ok("spread --csv --alive Acme --orientation natural --rule capacity:@capital --graph-query",
		"MATCH (a:Cell {board: 'early'})-[r]->(b:Cell) RETURN a.key, b.key, r.weight",
		"--nodes-query", "MATCH (c:Cell {board: 'early'}) RETURN c.key, c.capital, c.immune").shows("Core,1,2,Acme", "Echo,0,,", "Lone,0,,")

	phrase := u.bloomTick()
	server.Query(t, "MATCH (c:Cell {board: 'default', key: 'Dune'}) SET c.capital = 'much'")
	u.run("tick").exits(2).says(`node "Dune" has no number in capital`)
	server.Refuses(t, phrase, "a cell lacks the number")
}

func TestASweepIsItsRulesOneByOne(t *testing.T) {
	u := newUser(t)
	const line = "spread --graph karate --random 2 --immune 33 --random-seed 5 --json"
	sweep := []string{"threshold:1/3", "sir:0.1", "sis:0.2,0.5"}
	var got spread.Comparison
	printed := u.ok(line+" -n 50 --rule "+strings.Join(sweep, " --rule ")+" --plot", u.path("sweep.svg")).stdout
	lifetest.Must(t, json.Unmarshal([]byte(printed), &got))
	for i, rule := range sweep {
		if want := u.ok(line + " -n 50 --rule " + rule).report(); !reflect.DeepEqual(*got.Scenarios[i], want) {
			t.Errorf("%s: got %+v, want %+v", rule, got.Scenarios[i].Reached, want.Reached)
		}
	}
	for _, text := range append(sweep, ">step<", ">nodes reached<", "Reach under 3 rules") {
		if !strings.Contains(readFile(t, u.path("sweep.svg")), text) {
			t.Errorf("the plot lacks %s", text)
		}
	}
	u.run("spread --graph karate --each --rule si:0.1 --rule si:0.2").exits(2).says("give one --rule")
}

func TestAReplayCommandWorksForAnyKey(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("needs bash")
	}
	u := newUser(t)
	for _, key := range []string{"it's", "a,b", `say "hi"`, " padded ", "-n", "two\nlines", "tab\t$HOME`id`\\", "\u202eevil", "!!", "Zoë"} {
		edges, _ := json.Marshal([]map[string]string{{"source": key, "target": "x"}})
		printed := u.ok("spread --best 1 --orientation natural --graph", u.write("g.json", string(edges))).stdout
		_, command, _ := strings.Cut(printed, "\n  gol-neo4j ")
		words, err := exec.Command(bash, "-c", `printf '%s\0' `+command).Output()
		lifetest.Must(t, err)
		u.ok("", append(strings.Split(strings.TrimSuffix(string(words), "\x00"), "\x00"), "--engine", "memory")...).says("population 2")
	}
}
