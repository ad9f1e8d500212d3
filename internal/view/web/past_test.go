package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gol-neo4j/internal/lifetest"
)

func TestThePastInThePage(t *testing.T) {
	lifetest.NeedSoak(t)
	seed := lifetest.Board(t, ":P40,40", ".X", "..X", "XXX")
	s := newSite(t, seed)
	b := openBrowser(t, s.url)
	lifetest.Advance(t, s.boards.Open(s.board), 8)
	b.await("#generation", "8")
	b.do(chromedp.MouseClickXY(b.at(8, 0)))
	b.await("#population", "6")
	b.click("#step")
	b.await("#generation", "9")
	lifetest.Eventually(t, "the edit's mark", func() bool {
		return evaluate[string](b, `document.querySelector("#timeline-marks i")?.title ?? ""`) == "Edited at generation 8"
	})
	present := s.stored(t)

	b.do(chromedp.KeyEvent("b"))
	b.await("#past-text", "Generation 8 of 9*")
	b.awaitDrawn(8, 0, true)
	evaluate[bool](b, `Object.assign(document.querySelector("#timeline"), {value: 1}).dispatchEvent(new Event("input"))`)
	b.await("#past-text", "Generation 1 of 9*")
	b.awaitDrawn(0, 1, true)
	b.do(chromedp.MouseClickXY(b.at(0, 1)))
	b.await("#cell-why", "It was born at generation 1, to 3 live neighbours: [1,0] [0,2] [1,2].")
	lifetest.AssertSame(t, s.stored(t), present)

	b.click("#past-rewind")
	b.await("#confirm-text", "This discards the edit at generation 8,*")
	b.click("#confirm-cancel")
	b.awaitOpen("#confirm", false)
	lifetest.AssertSame(t, s.stored(t), present)
	b.do(
		chromedp.Focus(chromedp.CSS("#past-rewind")),
		chromedp.KeyEvent(kb.Tab),
		chromedp.Focus(chromedp.CSS("#past-rewind")),
		chromedp.KeyEvent(kb.Enter),
	)
	b.click("#confirm-submit")
	s.awaitStored(t, lifetest.Naive(seed, 1))
	b.await("#past-text", "")
}

func TestThePastOfABoardInMemory(t *testing.T) {
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.await("#population", "36")
	b.click("#step")
	b.await("#generation", "1")
	b.do(chromedp.KeyEvent("b"))
	b.await("#population", "36")
	b.click("#past-fork")
	b.click("#creator-submit")
	b.await("#past-text", "")
	b.await("#generation", "0")
	lifetest.Eventually(t, "the fork to be listed beside its original", func() bool {
		return evaluate[int](b, `document.querySelectorAll("#boards option").length`) == 2
	})
}

func TestWhatIsInViewIsWhatActs(t *testing.T) {
	lifetest.NeedSoak(t)
	seed := lifetest.Board(t, ":P40,40", "", "", "XXX", "", "", "", "......X")
	s := newSite(t, seed, "--lab")
	b := openBrowser(t, s.url)
	s.run(t, "tick -q -n 2")
	s.run(t, "rewire add 1,2 6,6")
	s.run(t, "tick -q")
	b.await("#generation", "3")
	b.click("#download-rle")
	b.await("#notice", "only the cells of the rewired grid*")

	b.do(chromedp.Focus(chromedp.CSS("#timeline")), chromedp.KeyEvent(strings.Repeat(kb.ArrowLeft, 2)))
	b.await("#past-text", "Generation 1 of 3")
	b.click("#forward")
	b.await("#past-text", "Generation 2 of 3")
	b.fill("#timeline", "0")
	b.await("#past-text", "Generation 0 of 3")
	b.awaitPixels("seam", false)
	b.click("#tool-inspect")
	b.clickCell(1, 2)
	b.await("#cell-neighbours", "8 × NEIGHBOUR_OF, live: [0,2] [2,2]")
	b.await("#cell-fate", "so it survives*")

	link := evaluate[string](b, `document.querySelector("#download-rle").href`)
	if file := call(t, link, ""); !strings.Contains(file.body, "3o4$6bo") || file.header.Get("Gol-Note") != "" {
		t.Errorf("got %v", file)
	}
	b.click("#analyse")
	b.await("#analysis", "Settles at generation 1 into 3 cells*")
	b.click("#lab-try")
	b.await("#lab-verdict", "From generation 0, 1 cell came out wrong, such as [1,2]*")
	b.click("#copy")
	b.click("#creator-submit")
	b.await("#past-text", "")
	lifetest.AssertSame(t, lifetest.Read(t, s.boards.Open(s.board+"-copy")), seed)
}

func TestAGenerationThatIsNotThereShowsNoOther(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40", "", "XXX"))
	b := openBrowser(t, s.url)
	b.expect("status of 400")
	s.run(t, "tick -q -n 2")
	s.server.Query(t, `MATCH (board:LifeBoard {name: $b}), (cell:Cell {board: $b, coordinate: point({x: 9, y: 9})})
		SET board.generation = 9, cell.alive = true`, "b", s.board)
	b.await("#generation", "9")
	b.awaitTrue(`document.querySelector("#timeline-marks .unknown") !== null`)
	b.await("#past-leave", "")
	present := s.stored(t)
	staysUnedited := func() {
		t.Helper()
		b.await("#generation", "–")
		b.awaitEnabled("#clear", false)
		b.awaitEnabled("#past-rewind", false)
		b.awaitEnabled("#analyse", false)
		b.clickCell(20, 20)
	}

	resume := s.hold(t, "LifeCheckpoint", func() { b.fill("#timeline", "1") })
	b.await("#absent", "Loading generation 1…")
	staysUnedited()
	resume()
	b.await("#generation", "1")

	b.fill("#timeline", "5")
	b.await("#absent", "is unknown*")
	b.awaitPixels("live", false)
	staysUnedited()
	b.click("#past-leave")
	b.await("#generation", "9")
	lifetest.AssertSame(t, s.stored(t), present)
}
