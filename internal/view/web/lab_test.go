package web_test

import (
	"os"
	"path/filepath"
	"testing"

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
	for _, caption := range []string{"the ringed cell is alive*", "Its live neighbours: 2.*", "it is alive next*", "wrong in the ringed cells*"} {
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

func TestRingsLeaveACellsColourAndSpareACrash(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40", "", "", ".XXX"), "--lab")
	b := openBrowser(t, s.url)
	b.click("#lab-try")
	b.awaitData("marks", "1")
	b.click("#tool-inspect")
	b.clickCell(2, 2)
	b.click("#graph")
	b.awaitData("view", "graph")
	b.awaitPixels("bad", true)
	ringed := b.pixelsOf("live")
	b.fill("#lab-editor", "MATCH (c:Cell {board: $board}) SET c.alive = 1/0 = 1")
	b.awaitData("marks", "0")
	if plain := b.pixelsOf("live"); ringed < plain*8/10 {
		t.Errorf("a ring leaves %d of %d live pixels", ringed, plain)
	}
	b.click("#lab-try")
	b.await("#lab-verdict", "it fails as it runs*")
	b.awaitPixels("bad", false)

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
}
