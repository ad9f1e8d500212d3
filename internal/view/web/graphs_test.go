package web_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

func TestGraphsInThePage(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40"))
	b := openBrowser(t, s.url)
	b.click("#tool-wire")
	b.do(chromedp.MouseClickXY(b.at(3, 3)))
	b.await("#hint", "[3,3]*")
	b.do(chromedp.MouseClickXY(b.at(30, 30)))
	b.await("#shape", "40×40 plane, rewired · "+conway)
	b.await("#cell-neighbours", "9 × NEIGHBOUR_OF")

	tiling := lifetest.UniqueName()
	b.click("#new")
	b.choose("#creator-space", "hyperbolic")
	b.choose("#creator-seed", "empty")
	b.do(chromedp.SendKeys(chromedp.CSS("#creator-name"), tiling), chromedp.SendKeys(chromedp.CSS("#creator-size"), "5,4,1"))
	b.click("#creator-submit")
	b.await("#shape", "11 nodes, 25 edges · "+conway)
	b.awaitData("view", "tiling")
	b.click("#tool-draw")
	b.do(chromedp.MouseClickXY(b.at(20, 20)))
	b.await("#population", "1")
	b.await("#cell-name", `key "0"`)
	b.await("#cell-neighbours", "10 × NEIGHBOUR_OF")

	network := lifetest.UniqueName()
	b.receive(
		`DragEvent("drop"`,
		"dataTransfer",
		fmt.Sprintf(`data.items.add(new File(["<b>x</b>\t<img src=y>\r\n<img src=y>\t<b>x</b>\r\n"], "%s.txt"))`, network),
	)
	b.await("#creator-title", "New board")
	b.choose("#creator-seed", "empty")
	b.click("#creator-submit")
	b.await("#notice", "1 repeated edge merged*")
	b.awaitData("view", "network")
	b.do(chromedp.Focus(chromedp.CSS("#board")), chromedp.KeyEvent(kb.ArrowLeft+kb.ArrowUp+kb.Enter))
	b.await("#population", "1")
	stored := func() life.Snapshot { return lifetest.Read(t, s.boards.Open(network)) }
	b.await("#cell-name", fmt.Sprintf("key %q", lifetest.LiveKeys(stored())[0]))
	b.do(chromedp.KeyEvent("w" + kb.Enter + kb.ArrowRight + kb.ArrowDown + kb.Enter))
	b.await("#shape", "2 nodes, 0 edges · threshold:0")
	b.await("#cell-neighbours", "0 × NEIGHBOUR_OF")
	if edges := stored().Space.(life.Wired).Adjacency().Edges(); len(edges) != 0 {
		t.Errorf("the edges are %v", edges)
	}
}

func TestANodeIsNamedAndFound(t *testing.T) {
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	const nodes = 80
	key := func(node int) string { return fmt.Sprintf("com.example.billing.%d.service.production", node%nodes) }
	var edges strings.Builder
	for node := 1; node < nodes; node++ {
		fmt.Fprintln(&edges, key(node), key(node/3))
	}
	b.recordDrawing()
	b.drop("services.edges", edges.String())
	b.await("#creator-title", "New board")
	b.click("#choose-orientation-2")
	b.choose("#creator-seed", "keys")
	b.fill("#creator-alive", key(7)+","+key(41))
	b.click("#creator-submit")
	b.await("#population", "2")
	b.awaitData("view", "network")
	b.awaitTrue(`(window.names = drawing.board.texts).length >= 70 && new Set(names.map(({ text }) => text)).size === names.length`)
	b.awaitTrue(`!names.some((a) => names.some((b) => a !== b && a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < 11))`)

	b.click("#find")
	b.do(chromedp.KeyEvent("G.41."))
	b.awaitTrue(`String([...document.querySelector("#find-keys").options].map(({ value }) => value)) === %q`, key(41))
	b.do(chromedp.KeyEvent(kb.Enter))
	b.await("#cell-name", fmt.Sprintf("key %q", key(41)))
	b.await("#cell-fate", "Reached*")
	b.awaitTrue(`(canvas => {
		const copy = new OffscreenCanvas(1, 1).getContext("2d");
		copy.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
		const [red, green] = copy.getImageData(0, 0, 1, 1).data;
		return green > red + 80;
	})(document.querySelector("#board"))`)
}

func TestACutWireShowsAtAnyZoom(t *testing.T) {
	lifetest.NeedSoak(t)
	url := serve(t, nil, "--engine memory --size 400x400 --cells []")
	b := openBrowser(t, url)
	b.awaitPixels("bad", false)
	openTab(t, url, "default").do(`{"do": "rewire", "cells": [[5, 5], [6, 5]]}`)
	b.awaitPixels("bad", true)
}

func TestAQuickStrokeOnATilingLeavesNoGaps(t *testing.T) {
	url := serve(t, nil, "--engine memory --graph penrose:5 --random 0 --rule B/S1..20")
	b := openBrowser(t, url)
	b.awaitData("view", "tiling")
	b.stroke(6, 14, 33, 25)
	b.awaitEnabled("#undo", true)
	drawn := b.text("#population")
	if count, _ := strconv.Atoi(drawn); count < 10 {
		t.Fatalf("%s tiles were drawn", drawn)
	}
	b.stepTo("1") // only a tile that touches another survives
	b.await("#population", drawn)
}

func TestNewAsksHowToReadATableAndPreviewsIt(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.drop("calls.csv", "who,whom,cost\nann,bo,2\nbo,cy,0.5\n")
	b.await("#reading-questions", "Which columns*")
	b.click("#choose-columns-0")
	b.await("#reading-questions", "bo acts on ann*")
	b.awaitTrue(`!document.querySelector("#reading-questions").textContent.includes("--")`)
	b.click("#choose-orientation-1")
	b.choose("#reading-weight", "cost")
	b.await("#reading-preview", `"bo" → "ann", weight 2*`)
	b.choose("#creator-seed", "key-file")
	b.awaitTrue(
		`(data => (data.items.add(new File(["bo\r\n"], "seeds.txt")), document.querySelector("#creator-alive-file").files = data.files).length === 1)(new DataTransfer())`,
	)
	b.fill("#creator-rule", "B1+/S0+")
	b.click("#creator-submit")
	b.await("#shape", "3 nodes, 2 directed weighted edges · B1+/S0+")
	b.stepTo("1", "2")
	b.await("#population", "2")
	b.fill("#find", "ann")
	b.do(chromedp.Focus(chromedp.CSS("#find")), chromedp.KeyEvent(kb.Enter))
	b.await("#cell-neighbours", `1 × NEIGHBOUR_OF pointing at it, live: "bo" (2)`)
}

func TestNewListsAFilesNamesAndTakesADrop(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.expect("status of 400")
	namesNoFlag := func() { b.t.Helper(); b.awaitTrue(`!document.body.innerText.includes("--")`) }
	b.click("#new")
	b.fill("#creator-name", "mine")
	b.drop("calls.csv", "when,note,who,whom,cost\n1,x,ann,bo,2\n2,y,bo,NA,3\n")
	b.await("#reading-from", "Automaticwhennotewhowhomcost")
	b.choose("#reading-from", "3")
	b.choose("#reading-to", "4")
	b.choose("#reading-weight", "cost")
	b.await("#reading-questions", `no edge"bo" aloneyes, it is a key like any other"bo" to "NA"*`)
	b.click("#creator-submit")
	b.await("#creator-error", "a choice is still to be made*")
	namesNoFlag()
	b.click("#choose-null-0")
	b.click("#choose-orientation-0")
	b.await("#reading-preview", `"ann" → "bo", weight 2*`)

	b.drop("people.gml", `graph [ node [ id 1 name "Ann" ] node [ id 2 name "Bo" ] edge [ source 1 target 2 hours 3 ] ]`)
	b.await("#reading-weight", "hours*")
	b.await("#reading-from", "")
	namesNoFlag()
	b.choose("#reading-key", "name")
	b.await("#reading-preview", "with the keys from name*")
	b.fill("#creator-rule", "si:0.5")
	b.click("#creator-submit")
	b.await("#boards", "mine*")
	b.await("#shape", "2 nodes, 1 edge · si:0.5*")
	b.click("#copy")
	b.fill("#creator-rule", "si:0.4")
	b.click("#creator-submit")
	b.await("#notice", "its random seed is*")
	namesNoFlag()
	b.drop("large.csv", strings.Repeat("a,b\n", 800_000))
	b.await("#notice", "over the page's limit*")
	namesNoFlag()
}

func TestZoomPartsNodesAndNamesKeepOffArrowheads(t *testing.T) {
	lifetest.NeedSoak(t)
	var graph strings.Builder
	graph.WriteString(`<graphml><key id="x" attr.name="x"/><key id="y" attr.name="y"/><graph edgedefault="directed">`)
	const node = `<node id="%d"><data key="x">%f</data><data key="y">%f</data></node>`
	fmt.Fprintf(&graph, node+node, 0, 0.0, 0.0, 99, 0.01, 0.0)
	for i := 1; i <= 16; i++ {
		y, x := math.Sincos(float64(i) * math.Pi / 8)
		fmt.Fprintf(&graph, node+`<edge source="%[1]d" target="0"/><edge source="0" target="%[1]d"/>`, i, 10*x, 10*y)
	}
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.recordDrawing()
	b.drop("hub.graphml", graph.String()+"</graph></graphml>")
	b.await("#reading-preview", "read as GraphML*")
	b.choose("#reading-orientation", "natural")
	b.click("#creator-submit")
	b.awaitTrue(`drawing.board.arrows.length === 64 && drawing.board.texts.length >= 17`)
	b.awaitTrue(
		`!drawing.board.arrows.some(({ x, y }) => drawing.board.texts.some((t) => x > t.x && x < t.x + t.width && y > t.y && y < t.y + 10))`,
	)
	const overlap = `drawing.board.discs.some((a, _, all) => all.some((b) => a.x !== b.x && Math.hypot(a.x - b.x, a.y - b.y) < 2 * a.radius))`
	b.awaitTrue(overlap)
	b.do(chromedp.KeyEvent(strings.Repeat("+", 14)))
	b.awaitTrue(`drawing.board.discs.length === 2 && !` + overlap)
}
