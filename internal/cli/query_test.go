package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
)

// everything describes all that a database holds, to show that it has not changed.
func everything(t *testing.T, server *lifetest.Server) string {
	t.Helper()
	return fmt.Sprint(
		server.Query(t, "MATCH (n) RETURN elementId(n) AS id, labels(n), properties(n), [(n)-[r]->() | elementId(r)] ORDER BY id"),
		server.Query(t, "SHOW INDEXES YIELD name ORDER BY name"), server.Query(t, "SHOW USERS YIELD user ORDER BY user"))
}

func TestQueryOnlyReadsUnlessAsked(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new -b b --rule highlife " + smallExample)
	before := everything(t, server)
	for _, statement := range []string{
		"CREATE (:Guest)", "MATCH (c) SET c.alive = null", "MATCH (c) CALL (c) { DETACH DELETE c } IN TRANSACTIONS",
		"CREATE INDEX FOR (g:Guest) ON g.name", "CALL db.createLabel('Guest')", "CREATE USER guest SET PASSWORD 'long enough'",
	} {
		u.run("query", statement).exits(2).says("--write")
	}
	if everything(t, server) != before {
		t.Fatal("the database was changed")
	}
	u.ok("query -b b --json", "RETURN $board AS b, $birth AS birth, $width AS w").prints(`[{"b":"b","birth":[3,6],"w":5}]` + "\n")

	u.stdin = "CREATE (:Guest {note: 'a;b // c'}); // one; two\nUNWIND [1, 2] AS i CALL (i) { CREATE (:Guest) } IN TRANSACTIONS;\n  RETURN nothing;\nCREATE (:Guest)"
	u.run("query --write").exits(2).says("line 3, column 10", "nothing was run")
	u.stdin = strings.Replace(u.stdin, "nothing", "1 / COUNT { (:Nobody) }", 1)
	u.run("query --write").exits(1).says("line 3", "the 2 statements before it had been committed")
	u.ok("query", "MATCH (g:Guest) RETURN count(g) AS guests, max(g.note) AS note").prints("guests  note\n3       a;b // c\n")
	u.ok("query --write --json", "MATCH (g:Guest) DELETE g").prints("[]\n").says("3 nodes deleted")
}

func TestQueryPrintsEveryKindOfValue(t *testing.T) {
	u, server := onEmptyDatabase(t)
	server.Query(t, "CREATE (:`A\u001b`:B {text: $text})-[:R {at: point({x: 1, y: 2.5})}]->(:C)", "text", "\x1b[2J\u009b'\n日本")
	u.ok("query", "MATCH p = (:C)<--(a) RETURN a.text AS text, p, [1.0, null, date('2026-12-25')] AS list").never("\x1b").never("\u009b").
		shows(
			`\u001b[2J\u009b'\n日本  (:C)<-[:R {at: point({x: 1, y: 2.5})}]-(:`,
			`{text: '\u001b[2J\u009b\'\n日本'})  [1.0, null, 2026-12-25]`,
		)

	var decoded []struct {
		Text, Odd string
		Path      struct{ Nodes []struct{ Labels []string } }
	}
	printed := u.ok("query --json", "MATCH path = (a:B)-->() RETURN a.text AS text, path, 0.0/0.0 AS odd").never("\x1b").never("\u009b")
	lifetest.Must(t, json.Unmarshal([]byte(printed.stdout), &decoded))
	if got := decoded[0]; got.Text != "\x1b[2J\u009b'\n日本" || got.Odd != "NaN" || got.Path.Nodes[1].Labels[0] != "C" {
		t.Errorf("got %+v", got)
	}

	// The first rows come though the last never would.
	endless := u.start("query", "UNWIND range(1, 100000) AS i UNWIND range(1, 100000) AS j RETURN j")
	lifetest.Eventually(t, "rows", func() bool { return strings.Contains(endless.stdout.String(), "\n5000\n") })
	endless.interrupt().exits(130)
}

func TestAFailedBatchSaysWhatLanded(t *testing.T) {
	u, server := onEmptyDatabase(t)
	const divide = " AS x CALL (x) { CREATE (:Row {share: 1 / x}) } IN TRANSACTIONS OF 1 ROW"
	u.run("query --write", "UNWIND [0, 1]"+divide).exits(2).never("had been committed")
	u.run("query --write", "UNWIND [1"+divide).exits(2).never("had been committed")
	u.run("query --write", "UNWIND [1, 1, 0]"+divide).exits(1).says("2 of its batches had been committed")
	if rows := server.Count(t, "MATCH (r:Row) RETURN count(r)"); rows != 2 {
		t.Errorf("%d rows landed", rows)
	}
	// A message can be made to hold anything, and this one has no batches.
	u.run("query --write", "RETURN date('(Transactions committed: 3)')").exits(2)
}

func TestMistypedNamesAreWarnedOf(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	const count = "MATCH (c:Cell {board: $board}) RETURN count(c)"
	u.ok("query --write", "CREATE (:Cell {board: $board})-[:KNOWS]->(:Person {name: 'Ann'})").never("note")
	u.ok("query", count).never("note")
	u.ok("query -b typo", count).says(`$board is "typo", and no board or cell has that name`)
	u.ok("query", "MATCH (p:Persno)-[:KNOWZ]-(q) RETURN q.nome").says("Persno", "KNOWZ", "nome")
	u.ok("new -b people --graph-query", "MATCH (p:Person) OPTIONAL MATCH (p)-[:KNOWZ]-(q) RETURN p.name, q.name").says("KNOWZ")
}

func TestAPlanFitsASlide(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	ran := u.ok("query --dry-run", `PROFILE CREATE (a:Slide {name: 'x'}) WITH a OPTIONAL MATCH (a)--(b:Slide)--(c)
		WHERE b.aRatherLongNameForAProperty > 3 AND c.anotherRatherLongNameForOne < 4 OR EXISTS { (b)-->(:Slide) } RETURN count(c)`).
		says("db hits  details", "+ProduceResults", "+Create", "Total database accesses: ")
	for line := range strings.Lines(ran.stderr) {
		if len(line) > 101 && !strings.HasPrefix(line, "note:") && !strings.Contains(line, "rolled back") {
			t.Errorf("too wide: %s", line)
		}
	}
}
