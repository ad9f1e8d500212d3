package cli_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gol-neo4j/internal/lifetest"
)

func (u *user) writeZip(name string, files map[string]string) string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.Create(path)
		lifetest.Must(u.t, err)
		_, err = w.Write([]byte(files[path]))
		lifetest.Must(u.t, err)
	}
	lifetest.Must(u.t, archive.Close())
	return u.write(name, content.String())
}

// marks gives each row of a mark sheet as student:verdict, and whether it is a copy.
func (o outcome) marks() string {
	o.t.Helper()
	sheet, err := csv.NewReader(strings.NewReader(o.stdout)).ReadAll()
	if err != nil || len(sheet) == 0 || fmt.Sprint(sheet[0]) != "[student file verdict reason dbHits sameAs id]" {
		o.t.Fatalf("%v: %v", err, o)
	}
	var marks []string
	for _, row := range sheet[1:] {
		if row[5] != "" {
			row[2] += " again"
		}
		marks = append(marks, row[0]+":"+row[2])
	}
	return strings.Join(marks, ", ")
}

func TestAZipOfAClassBecomesAMarkSheet(t *testing.T) {
	lifetest.NeedSoak(t)
	u, _ := onEmptyDatabase(t)
	const moodle = "_7_assignsubmission_file_"
	renamed := strings.NewReplacer("(c", "(cell", "c.", "cell.", "WITH c,", "with\n cell, // mine\n").Replace(aTick)
	class := u.writeZip("class.zip", map[string]string{
		"=Ann" + moodle + "/tick.txt":     "\uFEFF" + aTick + "\r\n",
		"Bo" + moodle + "/my answer.md":   "# Mine\n```cypher\n" + renamed + "\n```\n",
		"Cy" + moodle + "/tick.docx":      "PK\x03\x04",
		"Di" + moodle + "/../../a.cypher": counting + "RETURN k",
		"Ed" + moodle + "/":               "",
		"Flo" + moodle + "/tick.cypher":   strings.Repeat(" ", 2<<20),
		"__MACOSX/._tick.txt":             "\x00",
	})
	line := "check --csv --feedback " + u.path("feedback")
	ran := u.run(line, class).exits(3).shows("is a Word document", "the folder is empty", "over the limit").says("skipped 1 path")
	if got := ran.marks(); got != "'=Ann:right, Bo:right again, Cy:refused, Di:wrong, Ed:refused, Flo:refused" {
		t.Errorf("the marks are %s", got)
	}
	letters, _ := os.ReadDir(u.path("feedback"))
	if letter := readFile(
		t,
		u.path("feedback"),
		"Di"+moodle+"feedback.txt",
	); len(letters) != 6 ||
		!strings.Contains(letter, "before    expected  got") {
		t.Errorf("there are %d letters, and Di's is\n%s", len(letters), letter)
	}
	u.run(line, class).exits(2).says("--force")

	lifetest.Must(t, os.MkdirAll(u.path("folder/bo"), 0o700))
	u.write("folder/ann.cypher", "// none")
	u.write("folder/bo/tick.txt", "// none")
	u.run("check", u.path("folder")).exits(2).says("skipped 1 path", "tick.txt")
	if got := u.run("check --csv", u.path("folder")).marks(); got != "ann:refused, bo:refused" {
		t.Errorf("the marks are %s", got)
	}
}

func TestTheTeachersThreeAssignments(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := besideOthers(t)
	before, page := everything(t, server), readFile(t, repository, "docs/teaching.md")
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		u.saveCypher(block[2])
	}
	const rows = "MATCH (c:Cell) WHERE c.alive WITH toInteger(c.coordinate.y) AS row, count(*) AS n RETURN row, n"
	const sides = "MATCH (a:Cell {board: $board}) UNWIND [[1, 0], [0, %d]] AS d MATCH (b:Cell {board: $board, coordinate: point({x: a.coordinate.x + d[0], y: a.coordinate.y + d[1]})}) CREATE (b)-[:NEIGHBOUR_OF]->(a)"
	commands := shellCommand.FindAllStringSubmatch(codeBlocks(page, "sh"), -1)[1:]
	for i, c := range []struct{ right, wrong, reason string }{
		{counting + "SET c.state = [CASE k WHEN 2 THEN 1 ELSE 0 END, 2, 0][c.state]", counting + "SET c.state = [1, 2, 0][c.state]", "should next be dead"},
		{rows + " ORDER BY row", rows, "in another order"},
		{fmt.Sprintf(sides, -1), fmt.Sprintf(sides, 2), "another graph"},
	} {
		u.writeZip("class.zip", map[string]string{"class/ann.cypher": c.right, "class/bo/a.cypher": c.wrong})
		if got := u.run("", u.arguments(commands[i][1])...).exits(3).shows(c.reason).marks(); got != "ann:right, bo:wrong" {
			t.Errorf("%s gives %s", commands[i][1], got)
		}
	}
	if everything(t, server) != before {
		t.Error("the database was changed")
	}
}

func TestAnyStatementIsGradedAgainstAModel(t *testing.T) {
	lifetest.NeedSoak(t)
	u, _ := besideOthers(t)
	const cells = "UNWIND range(0, $height - 1) AS y UNWIND range(%d, $width - 1) AS x CREATE (:Cell {coordinate: point({x: x, y: y}), alive: false})"
	const live = "MATCH (c:Cell {board: $board, alive: true}) "
	for _, c := range []struct{ flags, model, right, wrong, shows string }{
		{"--start empty", fmt.Sprintf(cells, 0), strings.Replace(fmt.Sprintf(cells, 0), "CREATE", "MERGE", 1), fmt.Sprintf(cells, 1), "only the model leaves:\n  (:Cell {alive: false, coordinate: point({x: 0, y: 0})})"},
		{"--graph karate --param least=2", counting + "WHERE k >= $least RETURN c, k", counting + "WHERE k > 1 RETURN c AS cell, 1.0 * k", counting + "WHERE k > 2 RETURN c, k", "only the model returns"},
		{"--graph karate", live + "RETURN collect(c.key)", live + "WITH c ORDER BY c.key RETURN collect(c.key)", live + "RETURN collect(c.key), 1", "2 columns, and the model 1"},
		{"--graph karate", counting + "RETURN k, c.key ORDER BY k", counting + "RETURN k, c.key ORDER BY k, c.key DESC", counting + "RETURN k, c.key ORDER BY c.key", "another order"},
		{"--graph karate", live + "CREATE (c)-[:IN]->(:Group)", live + "CREATE (:Group)<-[:IN]-(c)", live + "CREATE (c)<-[:IN]-(:Group)", "only yours leaves"},
	} {
		line := "check - " + c.flags + " --against " + u.write("model.cypher", c.model)
		u.stdin = c.right
		u.ok(line).shows("right", "  model")
		u.stdin = c.wrong
		u.run(line).exits(3).shows(c.shows)
	}
	u.run(
		"check - --graph karate --against",
		u.write("model.cypher", "RETURN rand()"),
	).exits(
		2,
	).says(
		"the model cannot be used",
		"different results",
	)
}

func TestAFaultOfTheServerCostsNoGrade(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	slow := u.write("b.cypher", "MATCH path = (c:Cell {board: $board})-[*]-() RETURN count(path) AS endless")
	files := []string{u.write("a.cypher", counting+"RETURN k"), slow, u.write("c.cypher", aTick)}
	running := func() (ids []any) {
		for _, row := range server.Query(t, "SHOW TRANSACTIONS YIELD transactionId, currentQuery WHERE currentQuery STARTS WITH 'MATCH path' RETURN transactionId") {
			ids = append(ids, row[0])
		}
		return ids
	}
	p := u.start("check --csv", files...)
	lifetest.Eventually(t, "the second file to run", func() bool { return running() != nil })
	if got := p.interrupt().exits(130).marks(); got != "a:wrong, b:ungraded, c:ungraded" {
		t.Errorf("after Ctrl-C the marks are %s", got)
	}
	lifetest.Eventually(t, "its statement to end", func() bool { return running() == nil })

	p = u.start("check --csv --timeout 2s", files...)
	ended := make(chan outcome)
	go func() { ended <- p.wait() }()
	for {
		select {
		case ran := <-ended:
			if got := ran.exits(1).marks(); got != "a:wrong, b:ungraded, c:right" {
				t.Errorf("with an administrator ending its statement, the marks are %s", got)
			}
			return
		case <-time.After(100 * time.Millisecond):
			if ids := running(); ids != nil {
				server.Query(t, "TERMINATE TRANSACTIONS $ids", "ids", ids)
			}
		}
	}
}

func TestATickOfYourOwn(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	own := func(statement string) string { return " --strategy " + u.write("own.cypher", statement) }
	u.run("tick" + own(lifetest.ArticleTick)).exits(2).says("does not use $board")
	u.run("tick --no-verify" + own(aTick)).exits(2).says("always cross-checked")
	u.run("tick"+own(counting+"SET c.alive = k = 3")).exits(3).says("should survive", "nothing was ticked")
	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 0 {
		t.Fatalf("%d nodes were stored", nodes)
	}
	u.ok("tick -n 30"+own(aTick)).says("generation 30, population 41", "own.cypher, cross-check passed")
	u.run(
		"tick"+own(counting+"SET c.alive = "+lives+" WITH count(*) AS n WHERE $width = 40 CREATE (:Log)"),
	).exits(
		3,
	).says(
		"+1 nodes",
		"rolled back",
	)
	u.run("tick"+own(counting+"WHERE $width <> 40 SET c.alive = "+lives)).exits(3).says("cross-check failed", "passed on the test boards")
	u.ok("show -q").says("generation 30")
	u.ok("tick -b wide -n 2 --graph scale-free:3000" + own(aTick))
	u.ok(
		"watch -b brain -n 5 --delay 0s --rule brians-brain --size 9x9 --random 30%" + own(
			counting+"SET c.state = [CASE k WHEN 2 THEN 1 ELSE 0 END, 2, 0][c.state]",
		),
	)
	u.ok("bench --workload soup-once --side 40 --repeats 1 --warm-up 0s --json" + own(aTick)).shows("own.cypher")
	u.ok("record on")
	u.run("tick" + own(aTick)).exits(2).says("is recorded")
}

func TestQueryTakesBrowsersLinesAndParameters(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	for _, u.stdin = range lifetest.AsPeopleSave(":use neo4j;\n:param width => 2\n:params {\n  \"name\": '=a;b',\n  n: 1\n}\nRETURN $width * $n AS n, $name AS name, null AS none\n") {
		u.ok("query --csv --param n=1.5").prints("n,name,none\n3,'=a;b,\n").says(":use neo4j was skipped")
	}
	u.ok("query", ":param board => 'mine'\nRETURN $board AS b").prints("b\nmine\n")
	u.ok("query -b given", ":param board => 'mine'\nRETURN $board AS b").prints("b\ngiven\n")
	u.run("query --param name=Ann", "RETURN $name").exits(2).says("double quotes")
	u.run("query", "MATCH (c)\nRETRUN c").exits(2).says("(line 2, column 1)", "^").never("FOREACH")
}
