package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"gol-neo4j/internal/lifetest"
)

func TestTheLab(t *testing.T) {
	lifetest.NeedSoak(t)
	seed := lifetest.Board(t, ":T5,5", "", "", "XX..X")
	s := newSite(t, seed, "--lab")
	b := openBrowser(t, s.url)
	b.expect("status of 400")
	b.click("#lab-try") // the starter lets nothing survive on two
	b.await("#lab-verdict", "1 cell came out wrong, such as [0,2]*")
	b.awaitTrue(`document.querySelector("#board").dataset.marks === "1"`)

	b.click("#lab-grade")
	b.await("#lab-verdict", "Wrong: a live cell with 2 live neighbours should survive")
	for _, caption := range []string{"the ringed cell is alive*", "Its live neighbours: 2.*", "it is alive next*", "wrong in the crossed cells*"} {
		b.await("#example-caption", caption)
		b.click("#example-next")
	}

	b.click("#lab-editor")
	b.awaitTrue(`!document.querySelector("#lab-editor").setSelectionRange(999, 999)`)
	b.do(chromedp.KeyEvent(" OR cell.alive AND liveNeighbours = 2")) // none of which is a shortcut here
	b.click("#lab-try")
	b.await("#lab-verdict", "every cell came out right*")
	b.click("#lab-grade")
	b.await("#lab-verdict", "tick_sparse.cypher*")

	b.fill("#lab-editor", "CALL db.labels() // <b>")
	b.click("#lab-try")
	b.await("#lab-verdict", "Refused: it calls a procedure*")
	lifetest.AssertSame(t, s.stored(t), seed)
}

func TestWrongCellsAreCrossedAndACrashShowsItsError(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40", "", "", ".XXX"), "--lab")
	b := openBrowser(t, s.url)
	b.click("#lab-try")
	b.awaitData("marks", "1")
	b.click("#tool-inspect")
	b.clickCell(2, 2)
	b.click("#graph")
	b.awaitData("view", "graph")
	b.awaitPixels("text", true)
	b.awaitPixels("bad", false)
	b.fill("#lab-editor", "MATCH (c:Cell {board: $board}) SET c.alive = 1/0 = 1")
	for _, button := range []string{"#lab-try", "#lab-grade"} {
		b.click(button)
		b.await("#lab-stale", "")
		b.awaitEnabled(button, true)
		b.await("#lab-verdict", "it fails as it runs: / by zero*")
		b.awaitData("marks", "0")
		b.await("#example", "")
		b.await("#lab-picture", "")
	}

	b.fill("#lab-editor", "MATCH (c:Cell {board: $board}) SET c.alive = false AND 'held' IS NULL")
	resume := s.hold(t, "'held'", func() { b.click("#lab-grade") })
	b.await("#lab-running", "Cancel*")
	b.click("#lab-running-cancel")
	b.awaitEnabled("#lab-grade", true)
	resume()
	b.click("#lab-grade")
	b.await("#lab-verdict", "Wrong*")
}

func TestTheLabTakesAModel(t *testing.T) {
	lifetest.NeedSoak(t)
	model := filepath.Join(t.TempDir(), "model.cypher")
	lifetest.Must(t, os.WriteFile(model, []byte("MATCH (c:Cell {board: $board, alive: true}) RETURN count(c)"), 0o600))
	b := openBrowser(t, newSite(t, lifetest.Board(t, ":T5,5", "XX"), "--lab --against "+model).url)
	b.click("#lab-try")
	b.await("#lab-picture", "only the model returns:\n  count(c)\n  2\nonly yours returns:\n  count(cell)\n  25*")
	b.fill("#lab-editor", "MATCH (c:Cell {board: $board}) RETURN sum(toInteger(c.alive))")
	b.click("#lab-try")
	b.await("#lab-verdict", "it does what the model does*")
}

func TestTheLabAsksAQuestionOnATeachersData(t *testing.T) {
	lifetest.NeedSoak(t)
	const homework = "../../../cypher/homework/"
	flags := "--lab --against " + homework + "replaceable.cypher --data " + homework + "kitchen.cypher"
	b := openBrowser(t, newSite(t, lifetest.Board(t, ":T5,5", "XX"), flags).url)
	b.await("#lab-question", "Which dishes use an ingredient*")
	b.fill("#lab-editor", "MATCH (d:Dish)-->()<-[:REPLACES]-() RETURN d.name ORDER BY d.name")
	b.click("#lab-grade")
	b.await("#lab-verdict", "Wrong: it returns other rows*")
	b.awaitTrue(
		`document.querySelectorAll("#lab-graph circle").length === 4 && document.querySelector("#lab-graph").textContent.includes("REPLACES")`,
	)
	b.fill("#lab-editor", "MATCH (d:Dish)-->()<-[:REPLACES]-() RETURN DISTINCT d.name ORDER BY d.name")
	b.click("#lab-try")
	b.await("#lab-verdict", "On the whole of the data, it does what the model does*")
	b.await("#lab-picture", "yours returns:\n  d.name\n  'fritters'*")
	b.awaitTrue(`document.querySelector("#lab-graph").childElementCount === 0`)
	b.fill("#lab-editor", "MATCH (d:dish)-->()<-[:REPLACES]-() RETURN DISTINCT d.name ORDER BY d.name")
	b.click("#lab-try")
	b.await("#lab-verdict", "dish is spelled Dish*")
}

const rightTick = `MATCH (cell:Cell {board: $board})
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(n:Cell {alive: true})
WITH cell, count(n) AS live
SET cell.alive = live = 3 OR cell.alive AND live = 2`

func TestTryGivesGradesReasonAndItStaysWhileTheTextIsMended(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, newSite(t, lifetest.Board(t, ":T5,5", "", "XXX"), "--lab").url)
	b.fill("#lab-editor", strings.Replace(rightTick, "$board", "'default'", 1))
	b.await("#lab-lines", "1\n2\n3\n4")
	b.click("#lab-try")
	const reason = "it names the board 'default', and is tried on others; use $board in its place*"
	b.await("#lab-verdict", reason)
	b.await("#lab-stale", "")

	b.fill("#lab-editor", rightTick+strings.Repeat("\n", 30))
	b.await("#lab-stale", "Before your latest changes:")
	b.await("#lab-verdict", reason)
	b.awaitTrue(`(document.querySelector("#lab-editor").scrollTop = 100) === document.querySelector("#lab-lines").scrollTop`)
}

func TestTheLabsOwnLockIsNoOutage(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40", "", "XXX"), "--lab")
	b := openBrowser(t, s.url)
	b.click("#play")
	b.await("#check", "Cross-check passed*")
	b.fill("#lab-editor", strings.Replace(rightTick, " {board: $board}", "", 1))
	resume := s.hold(t, "PROFILE\nMATCH (cell:Cell)\n", func() { b.click("#lab-grade") })
	b.stroke(20, 20, 22, 20)
	b.stroke(30, 30, 32, 30)
	// This is longer than any wait that is otherwise given up.
	for start := time.Now(); time.Since(start) < 14*time.Second; time.Sleep(100 * time.Millisecond) {
		if shown := b.text("#trouble") + b.text("#notice"); shown != "" {
			t.Fatalf("the page says %q", shown)
		}
	}
	resume()
	b.await("#lab-verdict", "Right*")
	b.await("#population", "9")
	b.await("#play", "Pause")
}

func TestEachTabKeepsItsOwnDraft(t *testing.T) {
	lifetest.NeedSoak(t)
	url := newSite(t, lifetest.Board(t, ":T5,5"), "--lab").url
	first := openBrowser(t, url)
	reload := func(b *browser, want string) {
		t.Helper()
		b.do(chromedp.Navigate(url))
		b.awaitTrue(`document.querySelector("#lab-editor").value === %q`, want)
	}
	first.awaitTrue(`!localStorage.setItem("gol-neo4j-lab", "RETURN 0")`) // as version 3 saved it
	reload(first, "RETURN 0")
	second := first.openTab(url)
	second.fill("#lab-editor", "RETURN 2")
	first.fill("#lab-editor", "RETURN 1")
	reload(second, "RETURN 2")
	reload(first, "RETURN 1")

	third := first.openTab(url)
	third.awaitTrue(`document.querySelector("#lab-editor").value === "RETURN 1"`)
	third.await("#lab-drafts", "Other drafts…RETURN 2RETURN 0")
	third.choose("#lab-drafts", "RETURN 2")
	third.await("#lab-drafts", "Other drafts…RETURN 1RETURN 0")
}
