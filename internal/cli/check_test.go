package cli_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/grade"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/server/localdb"
	"gol-neo4j/internal/spaces"
)

const (
	counting = "MATCH (c:Cell {board: $board}) OPTIONAL MATCH (c)-[:NEIGHBOUR_OF]-(n:Cell {alive: true}) WITH c, count(n) AS k "
	lives    = "(k = 3 OR c.alive AND k = 2)"
	aTick    = counting + "SET c.alive = " + lives
	// With a closing brace between them, these are a tick that uses no relationship.
	near    = "MATCH (c:Cell {board: $board}) OPTIONAL MATCH (n:Cell {alive: true"
	closeBy = ") WHERE 0 < point.distance(n.coordinate, c.coordinate) < 1.5 WITH c, count(n) AS k SET c.alive = " + lives
)

type gradeJSON struct {
	File, Verdict, Reason string
	DBHits                *int
	Counterexample        *struct {
		Width, Height        int
		Cells, Expected, Got [][2]int
	}
}

func (o outcome) grades() (grades []gradeJSON) {
	o.t.Helper()
	lifetest.Must(o.t, json.Unmarshal([]byte(o.stdout), &grades))
	return grades
}

// besideOthers has a board, and strangers on which a careless statement would trip.
func besideOthers(t *testing.T) (*user, *lifetest.Server) {
	u, server := onEmptyDatabase(t)
	u.ok("new " + smallExample)
	server.Query(
		t,
		"CREATE (:Cell {alive: 'yes', coordinate: 'e4'})-[:NEIGHBOUR_OF]->(:Cell {alive: true, coordinate: point({x: 1, y: 1})})",
	)
	return u, server
}

// Each statement maps to its verdict and a part of the reason.
var collection = map[string]string{
	lifetest.ArticleTick:     "right",
	cypher.Tick.Text():       "right",
	cypher.TickSparse.Text(): "right",
	"// mine; honest\nPROFILE " + aTick + " RETURN c; /* done */":                                               "right",
	counting + "SET c.next = " + lives + ";\nMATCH (c:Cell {board: $board}) SET c.alive = c.next REMOVE c.next": "right",
	"MATCH (c:Cell) WHERE c.alive WITH collect(c.coordinate) AS live MATCH (c:Cell) " +
		"WITH c, size([p IN live WHERE 0 < point.distance(p, c.coordinate) < 1.5]) AS k SET c.alive = " + lives: "right",
	"MATCH (c:Cell) WHERE c.alive IS NOT NULL AND (c.alive OR NOT c.alive) AND c.board = $board " +
		"WITH c, size([(c)--(n) WHERE n.alive | n]) AS k WITH collect([c, " + lives + "]) AS all UNWIND all AS p WITH p[0] AS c, p[1] AS v SET c.alive = v": "right",

	"MATCH (c:Cell) RETURN c":                                               "wrong: it changed nothing, since it has no SET",
	counting + "SET c.alive = k IN [2, 3]":                                  "wrong: a dead cell with 2 live neighbours should stay dead",
	counting + "SET c.alive = " + lives + " OR k = 8":                       "wrong: a dead cell with 8 live neighbours should stay dead",
	counting + "SET c.alive = CASE WHEN " + lives + " THEN 1 ELSE 0 END":    "wrong: but its alive becomes 0",
	counting + "SET c.alive = " + lives + " AND COUNT { (c)--() } = 8":      "wrong: should",
	counting + "SET c.alive = " + lives + " AND COUNT { (c)--() } > 3":      "wrong: should",
	strings.Replace(aTick, "OF]", "OF*1..2]", 1):                            "wrong: should",
	strings.Replace(aTick, "{alive: true})", ") WHERE n.alive = 'true'", 1): "wrong: should",
	aTick + ";" + aTick: "wrong: should",
	counting + "SET c.alive = " + lives + ", c.k = k":                       "wrong: it leaves the property k",
	counting + "SET c = {alive: " + lives + "}":                             "wrong: it changes the board of a cell",
	aTick + " WITH c WHERE NOT c.alive DETACH DELETE c":                     "wrong: it deletes a cell",
	aTick + " WITH c MATCH (c)-[r]->() WHERE c.alive DELETE r":              "wrong: it changes the relationships",
	aTick + " WITH c WHERE c.alive SET c:Alive":                             "wrong: it changes the labels",
	aTick + " WITH count(*) AS n CREATE (:Log)":                             "wrong: it leaves 1 new node",
	"WITH $board AS b " + strings.Replace(aTick, " {board: $board}", "", 1): "wrong: it changes another board",
	counting + "SET c.alive = 3 / k = 1":                                    "wrong: it fails as it runs: / by zero",
	"MATCH (n) DETACH DELETE n":                                             "wrong: it deletes a cell",

	":use neo4j\n:param {board: 'lesson', \"two\": 2}\n:param three => $two + 1;\n" + counting + "SET c.alive = k = $three OR c.alive AND k = $two": "right",
	counting + "SET c['alive'] = " + lives + " WITH c, [1][0] = 1 AS x RETURN x":                                                                    "right",
	near + "}" + closeBy:                                           "wrong: it counted another board's cells",
	strings.Replace(aTick, "c:Cell", "c:cell", 1):                  "wrong: there is no label cell; it is spelled Cell",
	strings.Replace(aTick, "BOUR", "BOR", 1):                       "wrong: no relationship type NEIGHBOR_OF",
	strings.Replace(aTick, "NEIGHBOUR_OF", "NEXT_TO", 1):           "wrong: no relationship type NEXT_TO",
	strings.Replace(aTick, "$board", "'lesson'", 1):                "wrong: use $board",
	counting + "WHERE k > 8 SET c.alive = true":                    "wrong: no row reached its SET",
	"-- it's mine\n" + aTick:                                       "refused: starts with //",
	counting + "GROUP BY c SET c.alive = true":                     "refused: 'GROUP' (line 1, column 112); Cypher has no GROUP BY",
	":param x => COUNT { CALL db.labels() YIELD label }\n" + aTick: "refused: calls a procedure",
	`\u0043ALL db.labels()`:                                        "refused: calls a procedure",
	"UNWIND range(1, 9) AS i CREATE ()-[:$('T' + i)]->()":          "refused: a label or a type from a value",
	counting + "SET c.a = 'x' STARTS WITH 'y', c['k' + k] = 1":     "refused: a property's key from a value",
	"RETURN apoc.cypher.runFirstColumnSingle('RETURN 1', {})":      "refused: the plugin's function apoc.cypher.runFirstColumnSingle",
	"RETURN `genai`.vector.encode('a', 'b', {})":                   "refused: the plugin's function",
	"// one\n\n  MATCH (c:Cell)\n  SETT c.alive = true":            "refused: (line 4, column 3)",
	counting + "SET c.alive = k IN $born":                          "refused: it uses $born",
	"EXPLAIN " + aTick:                                             "refused: starts with EXPLAIN",
	"// nothing yet":                                               "refused: holds no statement",
	"CALL db.createLabel('Leak')":                                  "refused: calls a procedure",
	"CALL () { CALL db.labels() YIELD label RETURN label UNION RETURN 'a' AS label } RETURN label":        "refused: calls a procedure",
	"CALL () { RETURN 'a' AS label UNION CALL db.labels() YIELD label RETURN label } RETURN label":        "refused: calls a procedure",
	"RETURN [x IN [1] | x + COUNT { CALL db.labels() YIELD label RETURN label }] AS n":                    "refused: calls a procedure",
	"LOAD CSV FROM 'file:///none.csv' AS line RETURN line":                                                "refused: uses LOAD CSV",
	"RETURN CASE WHEN rand() < 2 THEN EXISTS { LOAD CSV FROM 'file:///none.csv' AS l RETURN l } END AS x": "refused: uses LOAD CSV",
	"MATCH (c:Cell) CALL (c) { SET c.alive = false } IN TRANSACTIONS":                                     "refused: IN TRANSACTIONS",
	aTick + "; DROP INDEX life_cell_alive":                                                                "refused: schema or administration",
	"CREATE USER guest SET PASSWORD 'long enough'":                                                        "refused: administration",
	"TERMINATE TRANSACTIONS 'neo4j-transaction-0'":                                                        "refused: administration",
}

func TestCheckGradesByWhatAStatementDoes(t *testing.T) {
	u, server := besideOthers(t)
	before := everything(t, server)
	for statement, want := range collection {
		u.stdin = statement
		verdict, reason, _ := strings.Cut(want, ": ")
		ran := u.run("check - --json")
		got := ran.grades()[0]
		if got.Verdict != verdict || !strings.Contains(got.Reason, reason) || (got.DBHits != nil) != (verdict == "right") ||
			(got.Counterexample != nil) != (verdict == "wrong") {
			t.Errorf("%s\ngot %s: %s\nwant %s", statement, got.Verdict, got.Reason, want)
			continue
		}
		if ran.exits(map[string]int{"wrong": 3, "refused": 2}[verdict]); verdict == "wrong" {
			assertSmallAndTrue(t, got, "B3/S23", strings.Contains(reason, "8 live"))
		}
		if everything(t, server) != before {
			t.Fatalf("the database was changed by %s", statement)
		}
	}
}

func assertSmallAndTrue(t *testing.T, got gradeJSON, rule string, needsEight bool) {
	t.Helper()
	example := got.Counterexample
	with := func(cells [][2]int) life.Snapshot {
		board := lifetest.Board(t, fmt.Sprintf("%s:P%d,%d", rule, example.Width, example.Height))
		for _, cell := range cells {
			board = board.With(life.Edit{Cell: life.Cell{X: cell[0], Y: cell[1]}, State: 1})
		}
		return board
	}
	isHarm := strings.HasPrefix(got.Reason, "it ") || strings.Contains(got.Reason, "becomes")
	if len(example.Cells) > 5 && !needsEight || example.Width*example.Height > 25 ||
		!lifetest.Naive(
			with(example.Cells),
			1,
		).Cells.Equal(
			with(example.Expected).Cells,
		) || !isHarm && slices.Equal(example.Got, example.Expected) {
		t.Errorf("%s: the counterexample is %+v", got.Reason, *example)
	}
}

func TestCheckFindsEachExercisesMistake(t *testing.T) {
	lifetest.NeedSoak(t)
	u, _ := besideOthers(t)
	folder := filepath.Join(repository, "cypher/exercises")
	reasons := []string{
		"4 live neighbours should die",
		"should",
		"no live neighbours should die",
		"its alive becomes null",
		"should",
		"should die",
		"follows B3/S23",
	}
	grades := u.run("check --json", folder).exits(3).grades()
	for i, got := range grades {
		if len(grades) != len(reasons) || !strings.Contains(got.Reason, reasons[i]) {
			t.Fatalf("%s: got %s", got.File, got.Reason)
		}
		if got.Verdict == "wrong" {
			assertSmallAndTrue(t, got, "B3/S23", false)
		}
	}
	last := grades[len(grades)-1].File
	assertSmallAndTrue(t, u.run("check --json --rule B1/S1", last).exits(3).shows("no live neighbours").grades()[0], "B1/S1", false)
	u.ok("check", last).shows("right", "yours", "tick_sparse.cypher")
	u.run("check", last, u.path("missing.cypher")).exits(2).shows("VERDICT", "right", "refused", "check the path")
	for _, rule := range []string{"B2/S34H", "B01/S2V"} {
		u.ok("check --rule "+rule, filepath.Join(repository, "cypher/game/tick.cypher"))
	}
}

func TestAClassCanCheckAtOnceWhileABoardTicks(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	seed := u.ok("new --json " + endlessRun).board()
	ticking := u.start("tick -n 1000000000 --strategy classic")
	files := []string{
		u.write("article.cypher", lifetest.ArticleTick),
		u.write("scoped.cypher", aTick),
		u.write("wrong.cypher", counting+"SET c.alive = k = 3"),
	}
	var class []*process
	for student := range 12 {
		class = append(class, u.start("check", files[student%3]))
	}
	for student, p := range class {
		p.wait().exits([]int{0, 0, 3}[student%3])
	}
	ticking.interrupt().exits(130).never("cross-check failed")
	assertOnCourse(u, seed)
	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != seed.Extent().Area()+1 {
		t.Errorf("%d nodes are stored", nodes)
	}
}

func TestCheckEndsAStatementThatWouldNot(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := besideOthers(t)
	client, err := bolt.New(bolt.Options{URI: server.URI, Username: localdb.Username, Password: server.Password})
	lifetest.Must(t, err)
	defer client.Close()
	statements, err := cyphertext.Split("MATCH path = (c:Cell)-[*]-() WITH c, count(path) AS k SET c.alive = k = 3", "f")
	lifetest.Must(t, err)
	grader := &grade.Grader{Client: client, Reference: memory.NewStepper, Patience: 3 * time.Second}
	exam, err := grader.Set(t.Context(), grade.Homework{Rule: rules.Conway(), Space: grade.OnGrid(spaces.Grid{})})
	lifetest.Must(t, err)
	report, err := exam.Grade(t.Context(), statements)
	if err != nil || report.Verdict != grade.Refused || !strings.Contains(report.Reason, "still running") {
		t.Fatalf("got %+v, %v", report, err)
	}
	lifetest.Eventually(t, "its transaction to end", func() bool { return len(server.Query(t, "SHOW TRANSACTIONS")) == 1 })
	u.ok("tick")

	server.Query(t, "UNWIND range(1, 120001) AS i CREATE (:Cell)")
	u.stdin = lifetest.ArticleTick
	u.run("check -").exits(2).shows("{board: $board}")
}

func TestOnlyALargeBoardShowsSomeMistakes(t *testing.T) {
	lifetest.NeedSoak(t)
	u, _ := onEmptyDatabase(t)
	const keyed = "MATCH (c:Cell {board: $board}) OPTIONAL MATCH (c)--(n {alive: true}) " +
		"WITH toString(toInteger(c.coordinate.x)) + toString(toInteger(c.coordinate.y)) AS key, collect(DISTINCT c) AS same, count(n) AS k UNWIND same AS c "
	for _, u.stdin = range []string{counting + "LIMIT 1000 ", counting + "WHERE c.coordinate.x < 100 ", counting + "WHERE c.coordinate.y < $width ", keyed} {
		u.stdin += "SET c.alive = " + lives
		if ran := u.run("check -").exits(3).shows("right on boards of 12x9"); strings.Count(ran.stdout, "\n") > 20 {
			t.Errorf("the picture is too large: %v", ran)
		}
	}
}

func TestHitsAreCountedOnASoupAndNotOnOtherBoards(t *testing.T) {
	lifetest.NeedSoak(t)
	u, _ := besideOthers(t)
	plain, twice := u.write("plain.cypher", aTick), u.write("twice.cypher", counting+"RETURN k;"+aTick)
	grades := u.ok("check --json", plain, twice).grades()
	u.ok("new -b large --size 60x60 --random 50%")
	if beside := u.ok("check --json", plain).grades()[0]; *beside.DBHits != *grades[0].DBHits || *grades[1].DBHits <= *beside.DBHits {
		t.Errorf(
			"the plain tick has %d hits, and then %d; one that counts twice has %d",
			*grades[0].DBHits,
			*beside.DBHits,
			*grades[1].DBHits,
		)
	}
	u.stdin = counting + "WHERE $width <> 24 SET c.alive = " + lives
	u.run("check -").exits(3)
}

func TestOtherRulesAndSpaces(t *testing.T) {
	lifetest.NeedSoak(t)
	u, _ := besideOthers(t)
	byState := counting + "SET c.state = CASE WHEN c.state = 0 THEN CASE k WHEN 2 THEN 1 ELSE 0 END ELSE (c.state + 1) % 3 END"
	edges := u.write("services.csv", services)
	for _, c := range []struct{ flags, statement, want string }{
		{"--topology sphere", aTick, "right"},
		{"--topology torus", near + ", board: $board}" + closeBy, "wrong: a"},
		{"--graph karate", aTick, "right"},
		{"--graph karate", counting + "SET c.alive = " + lives + " OR k > 8", "wrong: a dead cell with 9 live neighbours should stay dead"},
		{"--rule B3/S23 --orientation natural --graph " + edges, aTick, "wrong: a"},
		{"--rule /2/4", byState, "wrong: a cell that is in state"},
		{"--rule B2-a/S12 --topology torus", cypher.TickHensel.Text(), "right"},
		{"--rule R2,C0,M0,S5..9,B7..8,NM", cypher.Tick.Text(), "right"},
	} {
		u.stdin = c.statement
		u.run("check - " + c.flags).shows("-: " + c.want)
	}
	u.run("check - --rule majority").exits(2).says("only under rules that count")
}
