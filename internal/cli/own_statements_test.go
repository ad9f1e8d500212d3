package cli_test

import (
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/localdb"
)

const decidingTick = `MATCH (c:Cell {board: $board})
WITH c, COUNT { (c)-[:NEIGHBOUR_OF]-({alive: true}) } AS n
SET c.next = n = 3 OR n = 2 AND c.alive;
`

const rightTwoSteps = decidingTick + "MATCH (c:Cell {board: $board}) SET c.alive = c.next REMOVE c.next"

func TestATickOfYourOwnCannotHarmOtherData(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new --size 6x6 --pattern glider")
	u.ok("new -b other --size 6x6 --pattern block")
	const whenAlive = ";\nMATCH (c:Cell {board: $board, alive: true}) WITH c LIMIT 1 "
	for name, text := range map[string]string{
		"task":   decidingTick + "MATCH (n) WHERE n.next IS NOT NULL SET n.alive = n.next REMOVE n.next",
		"person": rightTwoSteps + whenAlive + "MATCH (p:Person) WHERE p.name STARTS WITH 'A' AND p.age > 30 SET p.name = 'X'",
		"type":   rightTwoSteps + whenAlive + "MATCH ()-[k:KNOWS]->() SET k.since = 0",
		"board":  rightTwoSteps + whenAlive + "MATCH (o:Cell {board: 'nowhere'}) SET o.alive = false",
		"named":  rightTwoSteps + whenAlive + "MATCH (b:LifeBoard {name: 'other'}) SET b.generation = 7",
		"seed":   rightTwoSteps + "; MATCH (b:LifeBoard {name: $board}) REMOVE b.seed",
	} {
		file := u.write(name+".cypher", text)
		u.run("check", file).exits(3)
		if name == "task" {
			server.Query(t, "CREATE (:Task {next: '2027-01-05'})")
			u.run("tick --strategy", file).exits(3).says("no part of the board", "nothing was ticked")
			server.Query(t, "MATCH (t:Task {next: '2027-01-05'}) DELETE t RETURN 1 / count(t)")
		}
	}
	u.ok("tick --strategy", u.write("right.cypher", rightTwoSteps))
	late := rightTwoSteps + "; MATCH (b:LifeBoard {name: $board}) WHERE b.generation = size('x') SET b.rule = 'B2/S'"
	u.run("tick --strategy", u.write("late.cypher", late)).exits(3)
	server.Query(t, "MATCH (c:Cell {board: 'default'}) SET c.next = 'mine'")
	u.run("tick --strategy", u.path("right.cypher")).exits(3).says("rolled back")
	u.ok("list").never("B2/S").never("damaged")
}

const articleAsPrinted = `MATCH (c:Cell) DETACH DELETE c

:param {width: 3, height: 2}

UNWIND range(0, $width - 1) AS x
UNWIND range(0, $height - 1) AS y
CREATE (:Cell {coordinate: point({x: x, y: y}), alive: x = y})

MATCH (c:Cell) WHERE c.board IS NULL WITH c ORDER BY c.coordinate.y, c.coordinate.x
RETURN reduce(text = '', c IN collect(c) | text + CASE WHEN c.alive THEN 'X' ELSE '.' END + CASE c.coordinate.x WHEN 2 THEN '\n' ELSE '' END) AS b
`

func TestPastingTheArticleLosesNothing(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	u.stdin = "UNWIND range(0, $height) AS y CREATE (:Row)"
	u.run("query --write").exits(2).says("$height", "no value")
	u.stdin = ":param {width: 5}"
	u.run("query --write").exits(2).says("only :param")
	u.run("query --write", ":use movies\nCREATE ()").exits(2).says("database movies", "NEO4J_DATABASE")
	u.run("query", "RETURN “X”").exits(2).says("curly quotes")

	u.ok("new --size 4x4 --cells []")
	u.ok("query --write", "MATCH (c:Cell) SET c.alive = true")
	u.ok("new -b roams --pattern glider")
	boards := u.ok("list").stdout
	u.stdin = articleAsPrinted
	if lifetest.Release().Version == localdb.LongTermSupport().Version { // Cypher 25 takes them as one statement
		u.run("query --write").exits(2).says("a semicolon is missing, if a new statement starts on line 9", "nothing was run")
	}
	u.stdin = strings.ReplaceAll(articleAsPrinted, "\n\n", ";\n")
	u.run("query --write").exits(2).says("delete cells of 2 boards (default, roams)", "--all-boards")
	u.run("query --write", "MATCH (n) SET n.alive = false").exits(2).says("change the cells of 2 boards")
	u.run("query --write", "MATCH (c:Cell) CALL (c) { DETACH DELETE c } IN TRANSACTIONS").exits(2).says("--all-boards")
	u.ok("query --dry-run").shows("X..\n.X.\n").says("6 nodes created", "DetachDelete", "rolled back")
	u.run("query --dry-run", "UNWIND [1] AS x CALL (x) { CREATE () } IN TRANSACTIONS").exits(2).says("could not roll")
	u.ok("list").prints(boards)

	u.ok("query --write", "MATCH (c:Cell {board: 'default', coordinate: point({x: 0, y: 0})}) DETACH DELETE c")
	u.ok("list").shows("damaged", "ready")
	u.ok("query --write --all-boards").prints("b\nX..\n.X.\n")
	u.ok("list").never("ready")
}

func TestAModelPassesOnlyRightAnswersWhateverTheDatabaseHolds(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	check := func(model, answer string) outcome {
		return u.run("check --against", u.write("model.cypher", model), u.write("answer.cypher", answer))
	}
	const blocks = `MATCH (c:Cell {alive: true}) WHERE COUNT { (c)--({alive: true}) } = 3
		AND all(n IN [(c)--(n {alive: true}) | n] WHERE COUNT { (n)--({alive: true}) } = 3 AND n.coordinate.x >= c.coordinate.x
		AND n.coordinate.y >= c.coordinate.y) RETURN `
	check(blocks+"count(*)", blocks+"CASE WHEN count(*) > 0 THEN 1 ELSE 0 END").exits(3)

	for range 2 {
		check("MATCH (m:Movie) RETURN m.title", "RETURN 1").exits(2).says("could tell no answers apart", "--data")
		check("MATCH (m:Movie) SET m.classic = true", "MATCH (m:Movie) SET m.classic = false").exits(2).says("--data")
		const live = "MATCH (c:Cell {board: $board, alive: true}) RETURN count(c)"
		check(live, "MATCH (c {alive: true}) RETURN count(c)").exits(0)
		check(live, "MATCH (m:Movie) RETURN m.title").exits(3).never("Secret")
		check("CREATE (:Movie {board: 'x', classic: true})", "CREATE (:Movie {board: 'x', classic: false})").exits(3)
		server.Query(t, "CREATE (:Movie {title: 'Secret', alive: true})")
	}
	server.Query(t, "CREATE CONSTRAINT titles FOR (m:Movie) REQUIRE m.id IS UNIQUE")
	defer server.Query(t, "DROP CONSTRAINT titles")
	check("CREATE (:Movie)", "CREATE (:Movie)").exits(2).says("constraint on Movie", "--start-db")
	const standIn = "MATCH (c:Cell {alive: true}) RETURN count(c), {originalType: 'VECTOR(3, INTEGER)', reason: 'UNKNOWN_TYPE'}"
	check(standIn, standIn).exits(2).says("cannot decode")
}
