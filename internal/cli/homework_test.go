package cli_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gol-neo4j/internal/lifetest"
)

var kitchen = filepath.Join(repository, "cypher/homework")

// kitchenAnswers have, for each exercise, right answers and then wrong ones, each with a part of its reason.
var kitchenAnswers = map[string]struct {
	right []string
	wrong map[string]string
}{
	"replaceable": {
		[]string{
			"match (d:Dish)-[:USES]->(i)<-[:REPLACES]-() return distinct d.name order by d.name",
			"MATCH (d:Dish) WHERE EXISTS { (d)-[:USES]->()<-[:REPLACES]-() } RETURN d.name AS n ORDER BY n",
			"MATCH ()-[:REPLACES]->(i) WITH collect(i) AS all MATCH (d:Dish)-->(i) WHERE i IN all WITH DISTINCT d RETURN d.name ORDER BY d.name ASC",
			"MATCH (d:Dish)--(:Ingredient)<-[r:REPLACES]-() WITH d, count(r) AS c RETURN d.name ORDER BY d.name",
			"PROFILE MATCH (a)-[:REPLACES]->(b), (d)-[:USES]->(b) WITH d.name AS n ORDER BY n RETURN DISTINCT n ORDER BY n;",
			"MATCH (d:Dish) RETURN count(d); MATCH (d:Dish) WHERE size([(d)-->(i)<-[:REPLACES]-() | i]) > 0 RETURN d.name ORDER BY d.name",
			"CREATE INDEX dish_name IF NOT EXISTS FOR (d:Dish) ON (d.name); MATCH (d:Dish)-->()<-[:REPLACES]-() RETURN DISTINCT d.name ORDER BY d.name",
		},
		map[string]string{
			"UNWIND ['fritters', 'omelette', 'risotto', 'salad'] AS dish RETURN dish":                      "but not on a part of it",
			"MATCH (d:Dish)-[:USES]->()<-[:REPLACES]-() RETURN d.name ORDER BY d.name":                     "as it repeats some",
			"MATCH (d:Dish)-[:USES]->()-[:REPLACES]->() RETURN DISTINCT d.name ORDER BY d.name":            "other rows",
			"MATCH (d:Dish)-[:USES]->()<-[:REPLACES]-() RETURN DISTINCT d.name ORDER BY d.name DESC":       "another order",
			"MATCH (d:dish)-[:USES]->()<-[:REPLACE]-() RETURN DISTINCT d.name ORDER BY d.name":             "dish is spelled Dish, and REPLACE is spelled REPLACES",
			"MATCH (d:Dish)-[:USES]->()<-[:REPLACES]-() RETURN DISTINCT d.name, d.minutes":                 "2 columns, and the model 1",
			"MATCH (d:Dish)-->()<-[:REPLACES]-() RETURN DISTINCT d.name ORDER BY d.name; RETURN 'done'":    "of its 2 results, only the last counts",
			"MATCH (d:Dish)-->()<-[:REPLACES]-() SET d.seen = true RETURN DISTINCT d.name ORDER BY d.name": "another graph",
		},
	},
	"quick": {
		[]string{
			"MATCH (v:Ingredient) WHERE v.kind = 'vegetable' RETURN v.name, COUNT { (d:Dish WHERE d.minutes < 30)-->(v) } AS n ORDER BY n DESC",
			"MATCH (v {kind: 'vegetable'}) OPTIONAL MATCH (v)<-[:USES]-(d) WHERE 30 > d.minutes RETURN count(d) AS dishes, v.name AS vegetable ORDER BY dishes DESC",
			"MATCH (v {kind: 'vegetable'}) RETURN v.name AS name, size([(v)<-[:USES]-(d) WHERE d.minutes <= 29 | d]) AS n ORDER BY n DESC, name DESC",
			"MATCH (v {kind: 'vegetable'}) OPTIONAL MATCH (v)--(d:Dish) RETURN v.name, sum(CASE WHEN d.minutes < 30 THEN 1.0 ELSE 0 END) AS n ORDER BY -n",
			"MATCH (v {kind: 'vegetable'}) CALL (v) { MATCH (d:Dish)-->(v) WHERE d.minutes < 30 RETURN count(*) AS n } RETURN v.name, n ORDER BY n DESC, v.name",
			":param limit => 30\nMATCH (v {kind: 'vegetable'}) OPTIONAL MATCH (v)<--(d:Dish) WHERE d.minutes < $limit RETURN v.name, count(DISTINCT d) ORDER BY count(DISTINCT d) DESC",
			"MATCH (v {kind: 'vegetable'}) OPTIONAL MATCH (v)<--(d:Dish) WITH v, [x IN collect(d) WHERE x.minutes < 30] AS ds RETURN v.name, size(ds) ORDER BY size(ds) DESCENDING",
		},
		map[string]string{
			"MATCH (v {kind: 'vegetable'})<--(d:Dish) WHERE d.minutes < 30 RETURN v.name, count(d) AS n ORDER BY n DESC":                     "2 rows missing",
			"MATCH (v {kind: 'vegetable'}) OPTIONAL MATCH (v)<--(d:Dish) WHERE d.minutes <= 30 RETURN v.name, count(d) AS n ORDER BY n DESC": "other rows",
			"MATCH (v {kind: 'vegetable'}) OPTIONAL MATCH (v)<--(d:Dish) WHERE d.minutes < 30 RETURN v.name, count(*) AS n ORDER BY n DESC":  "other rows",
			"MATCH (v {kind: 'vegetable'}) OPTIONAL MATCH (v)<--(d:Dish) WHERE d.minutes < 30 RETURN v.name, count(d) AS n ORDER BY n":       "another order",
			"MATCH (v {kind: 'vegetable'}) OPTIONAL MATCH (v)-->(d:Dish) WHERE d.minutes < 30 RETURN v.name, count(d) AS n ORDER BY n DESC":  "other rows",
			"MATCH (v {kind: 'vegetable'}) OPTIONAL MATCH (v)<--(d:Dish) WHERE d.minuts < 30 RETURN v.name, count(d) AS n ORDER BY n DESC":   "minuts is spelled minutes",
			"MATCH (v {kind: 'vegetable'}) RETURN v.name, 1 / COUNT { (v)--() }":                                                             "it fails as it runs",
		},
	},
	"kinds": {
		[]string{
			"MATCH (i:Ingredient WHERE i.kind IS NOT NULL) MERGE (k:Kind {name: i.kind}) MERGE (i)-[:IS_A]->(k) SET i.kind = null RETURN count(*)",
			"MATCH (i:Ingredient) WITH i.kind AS name, collect(i) AS all WHERE name IS NOT NULL CREATE (k:Kind {name: name}) FOREACH (i IN all | CREATE (k)<-[:IS_A]-(i) REMOVE i.kind)",
			"MATCH (i) WHERE i.kind IS NOT NULL WITH DISTINCT i.kind AS n CREATE (:Kind {name: n});\nMATCH (i:Ingredient), (k:Kind) WHERE i.kind = k.name CREATE (i)-[:IS_A]->(k);\nMATCH (i) REMOVE i.kind",
			"CREATE CONSTRAINT FOR (k:Kind) REQUIRE k.name IS UNIQUE; MATCH (i:Ingredient) WHERE i.kind IS NOT NULL MERGE (k:Kind {name: i.kind}) CREATE (i)-[:IS_A]->(k) REMOVE i.kind",
			"MATCH (i:Ingredient) FOREACH (n IN [x IN [i.kind] WHERE x IS NOT NULL] | MERGE (k:Kind {name: n}) MERGE (i)-[:IS_A]->(k)) REMOVE i.kind RETURN i",
			"MATCH (i:Ingredient) CALL (i) { WITH i WHERE i.kind IS NOT NULL MERGE (k:Kind {name: i.kind}) CREATE (i)-[:IS_A]->(k) } SET i = {name: i.name}",
			"MATCH (i:Ingredient) WHERE i.kind <> '' SET i:Todo; MATCH (i:Todo) MERGE (k:Kind {name: i.kind}) CREATE (i)-[:IS_A]->(k) REMOVE i:Todo, i.kind",
		},
		map[string]string{
			"MATCH (i:Ingredient) WHERE i.kind IS NOT NULL CREATE (i)-[:IS_A]->(:Kind {name: i.kind}) REMOVE i.kind":                                               "another graph",
			"MATCH (i:Ingredient) WHERE i.kind IS NOT NULL MERGE (i)-[:IS_A]->(:Kind {name: i.kind}) REMOVE i.kind":                                                "another graph",
			"MATCH (i:Ingredient) WHERE i.kind IS NOT NULL MERGE (k:Kind {name: i.kind}) CREATE (i)<-[:IS_A]-(k) REMOVE i.kind":                                    "another graph",
			"MATCH (i:Ingredient) WHERE i.kind IS NOT NULL MERGE (k:Kind {name: i.kind}) CREATE (i)-[:IS_A]->(k)":                                                  "another graph",
			"MATCH (i:Ingredient) MERGE (k:Kind {name: i.kind}) CREATE (i)-[:IS_A]->(k) REMOVE i.kind":                                                             "it fails as it runs",
			"MATCH (i:Ingredient) WHERE i.kind IS NOT NULL MERGE (k:Kinds {name: i.kind}) CREATE (i)-[:IS_A]->(k) REMOVE i.kind":                                   "Kinds is spelled Kind",
			"UNWIND ['fat', 'vegetable', 'grain', 'protein'] AS n CREATE (k:Kind {name: n}) WITH k MATCH (i {kind: k.name}) CREATE (i)-[:IS_A]->(k) REMOVE i.kind": "but not on a part of it",
		},
	},
}

type dataGrade struct {
	Student, Verdict, Reason string
	Counterexample           struct {
		Create               string
		Nodes, Relationships []any
	}
}

func (o outcome) dataGrades() (grades []dataGrade) {
	o.t.Helper()
	if err := json.Unmarshal([]byte(o.stdout), &grades); err != nil {
		o.t.Fatal(o)
	}
	return grades
}

func gradeKitchen(t *testing.T, exercise string) {
	u, server := onEmptyDatabase(t)
	server.Query(
		t,
		"CREATE (:Dish {name: 'secret', minutes: 1})-[:USES]->(:Ingredient {name: 'secret', kind: 'vegetable'})<-[:REPLACES]-()",
	)
	before, answers := everything(t, server), kitchenAnswers[exercise]
	files, reasons := map[string]string{}, map[string]string{}
	for i, text := range slices.Concat(answers.right, slices.Sorted(maps.Keys(answers.wrong))) {
		files[fmt.Sprint(i, ".cypher")], reasons[fmt.Sprint(i)] = text, answers.wrong[text]
	}
	model := filepath.Join(kitchen, exercise+".cypher")
	grades := u.run("check --json --against", model, "--data", filepath.Join(kitchen, "kitchen.cypher"), u.writeZip("class.zip", files)).
		exits(3).never("secret").dataGrades()
	if len(grades) != len(files) || everything(t, server) != before {
		t.Errorf("%d of %d were graded, or the database was changed", len(grades), len(files))
	}
	for _, g := range grades {
		want, example := reasons[g.Student], g.Counterexample
		if (g.Verdict == "right") != (want == "") || g.Verdict == "refused" || !strings.Contains(g.Reason, want) || len(example.Nodes) > 4 {
			t.Errorf("%s\nis %s: %s\n%s", files[g.Student+".cypher"], g.Verdict, g.Reason, example.Create)
		}
		if g.Verdict == "wrong" && g.Student == "8" { // pasted, a counterexample shows the mistake
			u.run(
				"check --vary=false --against",
				model,
				"--data",
				u.write("small.cypher", example.Create),
				u.write("a.cypher", files["8.cypher"]),
			).exits(
				3,
			)
		}
	}
}

func TestHomeworkOfAQuestion(t *testing.T) { gradeKitchen(t, "replaceable") }

func TestHomeworkOfACountAndOfAWrite(t *testing.T) {
	gradeKitchen(t, "quick")
	gradeKitchen(t, "kinds")
}

func TestHomeworkAsksOnlyWhatTheModelSettles(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	data := u.write("data.txt", `CREATE CONSTRAINT IF NOT EXISTS FOR (p:P) REQUIRE p.name IS UNIQUE; CALL db.awaitIndexes(300);
		CREATE (a:P {name: 'a', born: date('2001-02-03')}), (b:P {name: 'b'}), (c:P {name: 'c'}), (d:P {name: 'd'}),
		(a)-[:K]->(b), (a)-[:K]->(c), (a)-[:K]->(d), (b)-[:K]->(c), (d)-[:K]->(c)`)
	check := func(model, answer string, more ...string) outcome {
		return u.run(
			"check --data",
			append([]string{data, "--against", u.write("model.cypher", model), u.write("a.cypher", answer)}, more...)...)
	}
	const most = "MATCH (p:P)-->() RETURN p.name, count(*) AS n ORDER BY n DESC"
	check(most+" LIMIT 1", most+", p.name LIMIT 1").exits(0)
	check(most+" LIMIT 1", most+", p.name DESC LIMIT 1").exits(0)
	check(most+" LIMIT 2", most).exits(2).says("a LIMIT that cuts a tie")
	check(most+" LIMIT 1", "RETURN 'a', 3").exits(3)
	check(most+" LIMIT 1", "RETURN 'a', 3", "--vary=false").exits(0)
	check("MATCH (p:P) RETURN {all: collect(p.name)}", "MATCH (p:P) WITH p ORDER BY p.name DESC RETURN {all: collect(p.name)}").exits(0)
	const pairs = "MATCH (a:P)-[:K]->()<-[:K]-(b) WHERE a.name %s b.name MERGE (a)-[:PEER]-(b)"
	check(fmt.Sprintf(pairs, "<"), fmt.Sprintf(pairs, ">")).exits(0)
	check("MATCH (p:P) RETURN max(p.born)", "RETURN null").exits(3).shows("born: date('2001-02-03')", "max(p.born)")
	check("MATCH (m:Movie) RETURN m", "RETURN 1", "--vary=false").exits(2).says("could tell no answers apart", "the data's: P")
	check(most, strings.Repeat("RETURN 1;", 70_000)).exits(2).shows("over 1,000 statements")
	if os.Getenv(lifetest.ReleaseKey) == "current" {
		check(most, "CYPHER 25 PROFILE "+most).exits(0)
	}
	server.Query(t, "CREATE CONSTRAINT names FOR (p:P) REQUIRE p.id IS UNIQUE")
	defer server.Query(t, "DROP CONSTRAINT names")
	check("MATCH (n) RETURN count(n)", most).exits(2).says("constraint on P", "--start-db")
}

func TestHomeworkOnBoardsPassesEveryRightSetUp(t *testing.T) {
	lifetest.NeedSoak(t)
	u, _ := onEmptyDatabase(t)
	const cells = "UNWIND range(0, $width - 1) AS x CREATE (:Cell {board: $board, coordinate: point({x: x, y: 0}), alive: false})"
	u.ok("check --start empty --against", u.write("model.cypher", cells), u.writeZip("class.zip", map[string]string{
		"a.cypher": cells + " RETURN count(*)",
		"b.cypher": "MATCH (c:Cell) DETACH DELETE c;\n" + cells,
		"c.cypher": "CREATE INDEX FOR (c:Cell) ON (c.alive);\n" + cells,
	}))
	const live = "MATCH (c:Cell {board: $board, alive: true}) "
	line := "check --against " + u.write("model.cypher", live+"RETURN count(c)") + " " +
		u.write("a.cypher", live+"WITH count(c) AS n RETURN CASE WHEN $width = 77 THEN 0 ELSE n END")
	u.ok(line)
	u.run(line+" --data", u.write("wide.rle", "x = 1, y = 1, rule = B3/S23:P77,3\no!")).exits(3).never("LIMIT")
}

// BenchmarkHomework grades a class on a graph of 200 nodes, in which every other answer is wrong, and no two are alike.
func BenchmarkHomework(b *testing.B) {
	u := userOf(b, shared.Get(b))
	data := u.write("data.cypher", `UNWIND range(0, 149) AS i CREATE (:Person {name: 'p' + i, born: 1940 + i * 7 % 60});
		UNWIND range(0, 49) AS i CREATE (m:Movie {title: 'm' + i, released: 1980 + i % 30}) WITH m, i
		MATCH (p:Person) WHERE (toInteger(substring(p.name, 1)) * 31 + i * i) % 29 = 0 CREATE (p)-[:ACTED_IN]->(m)`)
	const query = "MATCH (p%d:Person)-[:ACTED_IN]->(m:Movie) WHERE m.released > 1990 RETURN %s p%[1]d.name AS name ORDER BY name"
	model, serial := u.write("model.cypher", fmt.Sprintf(query, 0, "DISTINCT")), 0
	grading := func(count int) func() time.Duration {
		return func() time.Duration {
			files := map[string]string{}
			for i := range count {
				serial++
				files[fmt.Sprint(i, ".cypher")] = fmt.Sprintf(query, serial, []string{"DISTINCT", ""}[i%2])
			}
			class := u.writeZip("class.zip", files)
			return timed(func() {
				u.run("check --csv --against", model, "--data", data, class).says(fmt.Sprintf("%d right, %[1]d wrong", count/2))
			})
		}
	}
	grading(10)() // to warm the server
	inTurn(b, grading(10), grading(100))
}
