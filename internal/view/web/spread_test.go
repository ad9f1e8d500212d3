package web_test

import (
	"testing"

	"gol-neo4j/internal/lifetest"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAnalyseColoursEachNodeByItsRisk(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory --graph karate --rule sir:1 --alive 11 --random-seed 3"))
	b.await("#shape", "34 nodes, 78 edges · sir:1, random seed 3")
	b.click("#analyse")
	b.await("#analysis", "100 runs reach 34 of 34 nodes*")
	b.awaitData("risks", "33")
	b.awaitTrue(`document.querySelector("#risk-curve").clientWidth > 100`)
	b.fill("#find", "0")
	b.do(chromedp.Focus(chromedp.CSS("#find")), chromedp.KeyEvent(kb.Enter))
	b.await("#cell-risk", "Its risk of being reached is 100%.")
	b.await("#cell-fate", "Susceptible, with 1 successful draw among 1 infectious neighbour, so it becomes infectious.")
	b.stepTo("1")
	b.awaitData("risks", "0")
	b.await("#cell-why", `It was infected at generation 1, with 1 successful draw among 1 infectious neighbour: "11".`)
}

func TestNewTakesImmuneKeys(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.click("#new")
	b.fill("#creator-name", "club")
	b.choose("#creator-space", "karate")
	b.choose("#creator-seed", "keys")
	b.fill("#creator-alive", "11")
	b.fill("#creator-immune", "0")
	b.fill("#creator-rule", "threshold:0")
	b.click("#creator-submit")
	b.await("#shape", "34 nodes*")
	b.click("#analyse")
	b.await("#analysis", "It reaches 1 of 34 nodes (2.94%) in 0 steps; with no immunity it would be 34*")
}
