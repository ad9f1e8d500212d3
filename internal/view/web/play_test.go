package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

func TestDrawAGliderAndPlayIt(t *testing.T) {
	s := newSite(t, lifetest.Board(t, ":T40,40"))
	b := openBrowser(t, s.url)
	glider := lifetest.Board(t, ":T40,40", "", "..X", "...X", ".XXX")
	b.do(chromedp.MouseClickXY(b.at(2, 1)), chromedp.MouseClickXY(b.at(3, 2)))
	fromX, fromY := b.at(1, 3)
	toX, toY := b.at(3, 3)
	b.do(chromedp.DragAndDropXY(fromX, fromY, toX, toY, 1))
	s.awaitStored(t, glider)
	b.await("#cell-fate", "Alive, with 2 live neighbours. 2 is in $survival [2,3], so it survives.")

	b.click("#play")
	lifetest.Eventually(t, "five generations", func() bool { return s.stored(t).Generation >= 5 })
	b.await("#play", "Pause")
	b.click("#play")
	b.await("#play", "Play")
	paused := s.stored(t)
	lifetest.AssertSame(t, paused, lifetest.Naive(glider, paused.Generation))
	b.await("#generation", fmt.Sprint(paused.Generation))
	b.await("#check", "Cross-check passed*")
	b.await("#timing", "ms per generation*")
	b.await("#statement", "WHEN alive THEN liveNeighbours IN $survival*")

	b.click("#step")
	stepped := lifetest.Naive(paused, 1)
	s.awaitStored(t, stepped)
	for button, population := range map[string]string{"#clear": "0", "#random": "560"} {
		b.click(button)
		b.await("#population", population)
		b.click("#undo")
		b.await("#population", "5")
		s.awaitStored(t, stepped)
	}
}

func TestChangesFromElsewhereArrive(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Gun(t, 40))
	b := openBrowser(t, s.url)
	b.awaitDrawn(25, 26, false)
	lifetest.Advance(t, s.boards.Open(s.board), 30)
	b.await("#generation", "30")
	b.awaitDrawn(25, 26, true)

	s.server.Query(t, "MATCH (c:Cell {board: $b, coordinate: point({x: 5, y: 5})}) SET c.alive = true", "b", s.board)
	b.await("#population", "42")
	b.awaitDrawn(5, 5, true)

	b.expect("Failed to load resource") // a request may be on its way when the server or the board goes
	s.cut.Store(true)
	b.await("#trouble", "the database is not answering")
	lifetest.Advance(t, s.boards.Open(s.board), 1)
	s.cut.Store(false)
	b.await("#generation", "31")
	b.await("#trouble", "")

	lifetest.Must(t, s.boards.Delete(t.Context(), s.board))
	b.await("#trouble", "does not exist*")
	again := lifetest.Board(t, ":P5,5", "", "", ".XXX")
	again.Board = s.board
	lifetest.Create(t, s.boards, again)
	b.await("#shape", "5×5 plane · "+conway)

	s.server.Query(
		t,
		"MATCH (:Cell {board: $b, coordinate: point({x: 2, y: 1})})-[r]-(:Cell {coordinate: point({x: 2, y: 2})}) DELETE r",
		"b",
		s.board,
	)
	b.click("#play")
	b.await("#check", "Cross-check failed*")
	b.await("#notice", "[2,1] is dead but should be alive*")
	lifetest.AssertSame(t, s.stored(t), again)
}

func TestPatternsBoardsAndTheKeyboard(t *testing.T) {
	lifetest.NeedSoak(t)
	want := lifetest.Board(t, ":P40,40")
	s := newSite(t, want)
	b := openBrowser(t, s.url)
	gains := func(cells ...life.Cell) {
		t.Helper()
		for _, cell := range cells {
			want.Cells = want.Cells.With([]life.Edit{{Cell: cell, State: 1}})
		}
		s.awaitStored(t, want)
	}

	b.do(chromedp.Focus(chromedp.CSS("#board")), chromedp.KeyEvent(kb.ArrowRight+kb.ArrowUp+kb.Enter))
	gains(life.Cell{X: 21, Y: 19})
	b.choose("#patterns", "blinker")
	b.await("#hint", "blinker*")
	b.do(chromedp.KeyEvent("r"), chromedp.MouseClickXY(b.at(5, 0))) // too near the top, so it moves down
	gains(life.Cell{X: 5, Y: 0}, life.Cell{X: 5, Y: 1}, life.Cell{X: 5, Y: 2})

	b.receive(`ClipboardEvent("paste"`, "clipboardData", `data.setData("text/plain", "x = 2, y = 1\r\n2o!")`)
	b.await("#hint", "pasted*")
	b.do(chromedp.MouseClickXY(b.at(31, 30)))
	gains(life.Cell{X: 30, Y: 30}, life.Cell{X: 31, Y: 30})

	b.do(chromedp.KeyEvent("g"))
	lifetest.Eventually(
		t,
		"the graph",
		func() bool { return evaluate[string](b, `document.querySelector("#board").dataset.view`) == "graph" },
	)
	b.await("#cell-neighbours", "8 × NEIGHBOUR_OF")

	// A file that names its own grid gets a board of its own.
	name := lifetest.UniqueName()
	b.receive(
		`DragEvent("drop"`,
		"dataTransfer",
		fmt.Sprintf(`data.items.add(new File(["x = 3, y = 1, rule = B36/S23:T7,5\n3o!"], "%s.rle"))`, name),
	)
	b.click("#creator-submit")
	b.await("#shape", "7×5 torus · HighLife (B36/S23)")
	lifetest.AssertSame(t, lifetest.Read(t, s.boards.Open(name)), lifetest.Board(t, "B36/S23:T7,5", "", "", "..XXX"))
	b.choose("#boards", s.board)
	b.await("#shape", "40×40 plane · "+conway)

	b.expect("status of 400")
	b.receive(`DragEvent("drop"`, "dataTransfer", `data.items.add(new File(["x = 1\n?"], "<b>bad.rle"))`)
	b.await("#notice", "<b>bad.rle:2:1: unexpected '?'*")
	gains()
}
