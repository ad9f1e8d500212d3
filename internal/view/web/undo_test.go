package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gol-neo4j/internal/lifetest"
)

func TestResetKeepsADrawingAndAsksBeforeItDiscards(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40"))
	b := openBrowser(t, s.url)
	drawn := lifetest.Board(t, ":P40,40", "", "XXX")
	b.stroke(0, 1, 2, 1)
	b.stepTo("1")
	b.click("#reset")
	s.awaitStored(t, drawn)

	s.run(t, "record on")
	b.stepTo("1", "2", "3")
	b.clickCell(20, 20)
	b.await("#population", "4")
	b.click("#reset")
	b.await("#confirm-text", "This discards the edit at generation 3 and the family tree after generation 0,*")
	b.click("#confirm-submit")
	s.awaitStored(t, drawn)
	if past := s.run(t, "history"); strings.Contains(past, "unknown") {
		t.Errorf("the history is\n%s", past)
	}
}

func TestUndoAndRedoOutlastAWireAndAnotherBoard(t *testing.T) {
	lifetest.NeedSoak(t)
	seed := lifetest.Board(t, ":P40,40")
	s := newSite(t, seed)
	other := lifetest.Board(t, ":P5,5")
	lifetest.Create(t, s.boards, other)
	b := openBrowser(t, s.url)
	b.clickCell(3, 3)
	b.await("#population", "1")
	b.click("#tool-wire")
	b.clickCell(3, 3)
	b.clickCell(30, 30)
	b.await("#shape", "rewired*")
	b.awaitPixels("seam", true)
	b.awaitTrue(`[...document.querySelector("#boards").options].some((option) => option.value === %q)`, other.Board)
	b.choose("#boards", other.Board)
	b.await("#shape", "5×5*")
	b.awaitEnabled("#undo", false)
	b.choose("#boards", s.board)

	b.awaitEnabled("#undo", true)
	b.click("#undo")
	b.await("#shape", "40×40 plane · "+conway)
	b.awaitPixels("seam", false)
	b.click("#undo")
	s.awaitStored(t, seed)
	b.awaitEnabled("#undo", false)
	b.click("#redo")
	b.await("#population", "1")
	b.do(chromedp.KeyEvent("y", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.await("#shape", "rewired*")
	b.awaitEnabled("#redo", false)
	b.stepTo("1")
	b.await("#check", "Cross-check passed*")
	b.awaitEnabled("#undo", false)
}

func TestControlsKeepTheirPlaces(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	const places = `JSON.stringify([...document.querySelectorAll("#time button, #controls button, #zoom button")].map((e) => e.getBoundingClientRect()))`
	b.stepTo("1")
	for _, width := range []int64{1400, 390} {
		b.do(chromedp.EmulateViewport(width, 900))
		before := evaluate[string](b, places)
		b.do(chromedp.KeyEvent("b"))
		b.await("#past-text", "Generation 0 of 1")
		inThePast := evaluate[string](b, places)
		b.do(chromedp.KeyEvent(kb.Escape))
		b.choose("#patterns", "glider")
		b.await("#hint", "glider*")
		if inThePast != before || evaluate[string](b, places) != before {
			t.Errorf("at a width of %d, controls have moved", width)
		}
		b.do(chromedp.KeyEvent(kb.Escape))
		b.await("#hint", "")
	}
}

func TestResetOffersTheLastEdit(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Gun(t, 40))
	b := openBrowser(t, s.url)
	s.run(t, "tick -q -n 47")
	b.await("#generation", "47")
	b.click("#clear")
	b.await("#population", "0")
	b.stroke(0, 1, 2, 1)
	b.await("#population", "3")
	drawn := s.stored(t)
	b.stepTo("48")
	b.click("#reset")
	b.await("#confirm-text", "Going back only to generation 47 keeps every edit.*")
	b.click("#confirm-instead")
	s.awaitStored(t, drawn)
}

func TestADrawingOutlastsRandomStepAndReset(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40"))
	b := openBrowser(t, s.url)
	b.stroke(0, 1, 2, 1)
	b.click("#random")
	b.await("#population", "560")
	b.stepTo("1")
	b.awaitEnabled("#undo", false)
	b.click("#reset")
	b.await("#notice", "Undo takes back your edits*")
	b.click("#undo")
	s.awaitStored(t, lifetest.Board(t, ":P40,40", "", "XXX"))

	// They are not offered for cells that they do not lead to.
	b.stepTo("1")
	s.run(t, "reset -q")
	b.await("#generation", "0")
	b.awaitEnabled("#undo", false)
}

func TestUndoBringsBackAnErasedCellsParents(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40", "", "XXX"))
	b := openBrowser(t, s.url)
	s.run(t, "record on")
	b.stepTo("1", "2")
	tree := func() string {
		return fmt.Sprint(s.server.Query(t, `MATCH (cell:Cell {board: $b})-[:LIVED]->(span)
			RETURN toString(cell.coordinate) AS at, span.born AS born, span.died,
			  COLLECT { MATCH (span)<-[:PARENT_OF]-(life)<-[:LIVED]-(parent) RETURN toString(parent.coordinate) + life.born AS p ORDER BY p }
			ORDER BY at, born`, "b", s.board))
	}
	whole := tree()
	b.clickCell(20, 20)
	b.clickCell(0, 1) // which has just been born
	b.click("#clear")
	b.await("#population", "0")
	b.stepTo("3")
	b.click("#reset")
	b.click("#confirm-instead")
	b.await("#generation", "2")
	for _, step := range [][2]string{{"#undo", "3"}, {"#undo", "4"}, {"#redo", "3"}, {"#undo", "4"}, {"#undo", "3"}} {
		b.click(step[0])
		b.await("#population", step[1])
	}
	if got := tree(); got != whole {
		t.Errorf("the tree was\n%s\nand is\n%s", whole, got)
	}
}

func TestAQuestionIsAskedAgainIfAnotherTabHasDrawn(t *testing.T) {
	lifetest.NeedSoak(t)
	seed := lifetest.Board(t, ":P40,40")
	s := newSite(t, seed)
	b := openBrowser(t, s.url)
	b.stepTo("1")
	b.clickCell(3, 3)
	b.click("#reset")
	b.awaitOpen("#confirm", true)
	openTab(t, s.url, s.board).do(`{"do": "draw", "cells": [[9, 9]], "states": [1]}`)
	b.click("#confirm-submit")
	b.await("#confirm-text", "The board was changed while you were being asked. This discards the edit at generation 1*")
	if population := s.stored(t).Cells.Population(); population != 2 {
		t.Fatalf("%d cells are left", population)
	}
	b.click("#confirm-submit")
	s.awaitStored(t, seed)
}
