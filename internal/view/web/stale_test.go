package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"gol-neo4j/internal/lifetest"
)

func TestNothingOutlivesWhatItDescribes(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40", "", "", ".XXX"), "--lab")
	other := lifetest.Board(t, ":P40,40", "", "", ".XXX")
	lifetest.Create(t, s.boards, other)
	b := openBrowser(t, s.url)
	b.expect("Failed to load resource")
	const isListed = `[...document.querySelector("#boards").options].some((option) => option.value === %q) === %v`
	b.awaitTrue(isListed, other.Board, true)
	for _, change := range []func(){
		func() { b.click("#step") },
		func() { b.choose("#boards", other.Board) },
		func() { b.choose("#boards", s.board) },
		func() { s.run(t, "new --replace --size 40x40 --pattern blinker") },
		func() { b.click("#clear") },
	} {
		b.click("#analyse")
		b.click("#census button")
		b.click("#lab-try")
		b.await("#lab-verdict", "came out wrong*")
		b.awaitData("marks", "4")
		change()
		b.await("#analysis", "")
		b.await("#census", "")
		b.await("#lab-verdict", "")
		b.awaitData("marks", "0")
		b.await("#check", "Cross-check*")
	}
	b.click("#lab-try")
	b.await("#lab-verdict", "came out right*")

	b.stepTo("1", "2")
	b.do(chromedp.KeyEvent("b"))
	b.await("#past-text", "Generation 1 of 2")
	s.run(t, "new --replace --size 9x9 --pattern block")
	s.run(t, "tick -q -n 5")
	b.await("#generation", "5")
	b.await("#past-text", "")
	lifetest.Must(t, s.boards.Delete(t.Context(), other.Board))
	evaluate[bool](b, `document.querySelector("#boards").dispatchEvent(new Event("focus"))`)
	b.awaitTrue(isListed, other.Board, false)

	s.cut.Store(true)
	b.await("#trouble", "the database is not answering")
	b.click("#step")
	b.await("#notice", "not done*")
	s.cut.Store(false)
	b.await("#trouble", "")
	b.await("#notice", "")
}

func TestOnlyAHeldLockIsBlamedOnAnotherClient(t *testing.T) {
	s := newSite(t, lifetest.Board(t, ":P40,40"))
	b := openBrowser(t, s.url)
	resume := s.hold(t, "SET board.lock", func() { b.click("#step") })
	b.await("#trouble", "it is slow, as it is when it has just started*")
	resume()
	b.await("#trouble", "")
}
