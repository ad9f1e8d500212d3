package web_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

func TestWhatTheUserDoesComesBeforeTheNextTick(t *testing.T) {
	lifetest.NeedSoak(t)
	seed := lifetest.Gun(t, 40)
	s := newSite(t, seed)
	b := openBrowser(t, s.url)
	awaitTick := func(number int32) { lifetest.Eventually(t, "a tick", func() bool { return s.ticks.Load() == number }) }
	s.slow.Store(true)
	b.click("#play")
	awaitTick(1)

	// Four strokes make a block only if no tick comes between them.
	want := lifetest.Naive(seed, 1)
	for _, cell := range []life.Cell{{X: 5, Y: 5}, {X: 6, Y: 6}, {X: 5, Y: 6}, {X: 6, Y: 5}} {
		b.do(chromedp.MouseClickXY(b.at(cell.X, cell.Y)))
		want = want.With(life.Edit{Cell: cell, State: 1})
	}
	b.awaitDrawn(6, 5, true)
	b.fill("#speed", "4") // answered only after the strokes have arrived
	b.await("#speed-text", "20/s")
	s.release <- struct{}{}
	awaitTick(2)

	b.click("#play")
	b.await("#play", "Play") // while that tick is still held up
	b.click("#clear")
	b.awaitTrue(`document.querySelector("#clear").ariaBusy === "true"`)
	s.slow.Store(false)
	s.release <- struct{}{}
	b.await("#population", "0")
	b.awaitTrue(`document.querySelector("#clear").ariaBusy === "false"`)
	b.click("#undo")
	s.awaitStored(t, lifetest.Naive(want, 1))
	if ticks := s.ticks.Load(); ticks != 2 {
		t.Errorf("%d ticks were sent", ticks)
	}
}

func TestClicksDuringAnOutageAreRefusedAndNeverRun(t *testing.T) {
	lifetest.NeedSoak(t)
	seed := lifetest.Gun(t, 40)
	s := newSite(t, seed)
	b := openBrowser(t, s.url)
	b.expect("status of 503")
	s.cut.Store(true)
	b.click("#step") // perhaps before the outage has been noticed
	b.await("#notice", "not done*")
	b.await("#trouble", "the database is not answering")
	for _, act := range []func(){
		func() { b.do(chromedp.MouseClickXY(b.at(5, 5))) },
		func() { b.click("#clear") },
		func() { b.click("#play") },
		func() { b.click("#download-rle") },
	} {
		b.click("#notice")
		b.await("#notice", "")
		act()
		b.await("#notice", "not done*")
	}
	b.awaitDrawn(5, 5, false)
	b.awaitTrue(`document.body.innerText.split("is not answering").length === 2`)
	b.click("#delete")
	b.click("#deleter-submit")
	b.await("#deleter-error", "not done*")
	b.click("#deleter-cancel")

	s.cut.Store(false)
	b.await("#trouble", "")
	b.click("#step")
	b.await("#generation", "1")
	b.await("#play", "Play")
	lifetest.AssertSame(t, s.stored(t), lifetest.Naive(seed, 1))
}

func TestOnAPhoneMessagesAndResultsAreInTheWindow(t *testing.T) {
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.expect("status of 400")
	b.do(chromedp.EmulateViewport(390, 700))
	b.awaitInWindow("#theme")
	for content, shown := range map[string][]string{"Dear Bob": {"#notice"}, "3o!": {"#board", "#placing"}} {
		b.awaitTrue(`(document.querySelector("#download-png").scrollIntoView(), scrollY > 300)`)
		b.receive(`DragEvent("drop"`, "dataTransfer", fmt.Sprintf(`data.items.add(new File([%q], "a.rle"))`, content))
		for _, selector := range shown {
			b.awaitInWindow(selector)
		}
		b.do(chromedp.KeyEvent(kb.Escape))
	}
}

func TestKeysWorkAfterAClickAndATabbedControlKeepsItsOwn(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.click("#random")
	b.await("#population", "560")
	b.do(chromedp.KeyEvent(" "))
	b.await("#play", "Pause")
	b.click("#clear")
	b.await("#population", "0")
	b.do(chromedp.KeyEvent("d" + kb.ArrowRight + kb.Enter))
	b.await("#population", "1")

	b.click("#clear")
	b.await("#population", "0")
	b.do(chromedp.KeyEvent(kb.Tab + " "))
	b.await("#population", "560")
	b.await("#play", "Play")

	evaluate[bool](b, `(context => {
		window.drawn = {chart: 0, board: 0};
		const clear = context.clearRect;
		context.clearRect = function (...box) { drawn[this.canvas.id]++; clear.apply(this, box) };
		return true;
	})(CanvasRenderingContext2D.prototype)`)
	b.click("#tool-inspect")
	fromX, fromY := b.at(5, 5)
	b.do(chromedp.DragAndDropXY(fromX, fromY, fromX+90, fromY+90, 5))
	b.awaitTrue(`drawn.board > 0`)
	if times := evaluate[int](b, `drawn.chart`); times != 0 {
		t.Errorf("a pan drew the chart %d times", times)
	}
}

func TestSaveACopyAndDeleteIt(t *testing.T) {
	lifetest.NeedSoak(t)
	seed := lifetest.Board(t, ":P5,5", "", "", ".XXX")
	s := newSite(t, seed)
	b := openBrowser(t, s.url)
	b.expect("status of 400")
	b.click("#copy")
	b.fill("#creator-size", "2x2")
	b.click("#creator-submit")
	b.await("#creator-error", "it needs at least 3x1; choose a larger size*")
	b.fill("#creator-size", "7x3")
	b.fill("#creator-rule", "highlife")
	b.choose("#creator-topology", "torus")
	b.click("#creator-submit")
	b.await("#shape", "7×3 torus · HighLife (B36/S23)")
	copied := s.boards.Open(s.board + "-copy")
	lifetest.AssertSame(t, lifetest.Read(t, copied), lifetest.Board(t, "B36/S23:T7,3", "", "..XXX"))

	b.click("#delete")
	b.await("#deleter-text", s.board+"-copy*")
	b.click("#deleter-cancel")
	lifetest.Read(t, copied)
	b.click("#delete")
	b.click("#deleter-submit")
	b.awaitTrue(`!document.querySelector("#deleter").open && document.querySelector("#boards").value !== %q`, s.board+"-copy")
	if _, err := s.boards.Open(s.board + "-copy").Snapshot(t.Context()); !errors.Is(err, life.ErrNoBoard) {
		t.Errorf("got %v", err)
	}
	lifetest.AssertSame(t, s.stored(t), seed)
}

func TestOnAPhoneNothingCoversPlaceAndASwipeScrolls(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	for _, size := range [][2]int64{{844, 390}, {667, 375}, {568, 320}, {1200, 560}, {390, 700}} {
		b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateTouch))
		b.choose("#patterns", "glider")
		b.await("#hint", "glider*")
		b.awaitTrue(`[...document.querySelectorAll("#placing button, #zoom button:not([hidden]), #new, #open")].every((button) => {
			const { x, y, width, height } = button.getBoundingClientRect();
			return [0.2, 0.8].every((share) => document.elementFromPoint(x + width * share, y + height * share) === button);
		}) && document.querySelector("#new").nextElementSibling.id === "open" // at %v`, size)
		b.do(chromedp.KeyEvent(kb.Escape))
	}
	x, y := b.at(20, 25)
	b.swipe(x, y, -150)
	b.awaitTrue(`scrollY > 50`)
	b.click("#step")
	b.await("#generation", "1")
	b.await("#population", "39")
}

func TestFieldsAndListsKeepTheirKeys(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.awaitTrue(`(data => {
		data.setData("text/plain", "glider");
		return document.querySelector("#find").dispatchEvent(new ClipboardEvent("paste", { clipboardData: data, bubbles: true, cancelable: true }));
	})(new DataTransfer())`)
	b.do(chromedp.Focus(chromedp.CSS("#patterns")), chromedp.KeyEvent(kb.ArrowDown+"glider"))
	b.awaitTrue(`document.querySelector("#patterns").value === "glider"`)
	b.await("#hint", "")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.await("#hint", "Click to place glider")
	b.await("#population", "36")
}

func TestNewSaysWhyAFileCannotBePlaced(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	for content, why := range map[string]string{
		"x = 3, y = 1, rule = B36/S23\n3o!":     "has the rule B36/S23, and this board has B3/S23",
		"x = 3, y = 1, rule = B3/S23:T9,9\n3o!": "names its own size and surface",
		"50o!":                                  "is 50×1, which is larger than this board",
	} {
		b.drop("a.rle", content)
		b.await("#creator-why", "a.rle "+why+", so it needs a board of its own.")
		b.do(chromedp.KeyEvent(kb.Escape))
	}
}

func TestTheInspectorSaysThatARequestFailedAndTriesAgain(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.awaitTrue(`(window.working = fetch, window.fetch = () => Promise.reject(), true)`)
	b.click("#tool-inspect")
	b.clickCell(5, 5)
	b.await("#cell-fate", "It could not be read: gol-neo4j serve is not answering.")
	b.awaitTrue(`(window.fetch = working, true)`)
	b.await("#cell-fate", "Dead, with 0 live neighbours*")
}
