package web_test

import (
	"bytes"
	"encoding/base64"
	"image/png"
	"strings"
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
	b.awaitData("shaded", "true")
	b.awaitTrue(`document.querySelector("#risk-curve").clientWidth > 100`)
	b.fill("#find", "0")
	b.do(chromedp.Focus(chromedp.CSS("#find")), chromedp.KeyEvent(kb.Enter))
	b.await("#cell-risk", "Its risk of being reached is 100%, usually by \"11\" → \"0\".")
	b.await("#cell-fate", "Susceptible, with 1 successful draw among 1 infectious neighbour, so it becomes infectious.")
	b.stepTo("1")
	b.awaitData("shaded", "false")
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

// downloaded presses a button, and gives the name and the bytes of the file that the page then saves.
func (b *browser) downloaded(button string) (name string, content []byte) {
	b.t.Helper()
	file := evaluate[struct{ Name, Content string }](b, `new Promise((resolve) => {
		let blob;
		URL.createObjectURL = (saved) => (blob = saved, "");
		HTMLAnchorElement.prototype.click = async function () {
			resolve({ name: this.download, content: btoa(String.fromCharCode(...new Uint8Array(await blob.arrayBuffer()))) });
		};
		document.querySelector(%q).click();
	})`, button)
	content, err := base64.StdEncoding.DecodeString(file.Content)
	lifetest.Must(b.t, err)
	return file.Name, content
}

func TestAnOwnGraphFromTheFileToTheAnswer(t *testing.T) {
	lifetest.NeedSoak(t)
	s := newSite(t, lifetest.Board(t, ":P40,40"))
	b := openBrowser(t, s.url)
	name := lifetest.UniqueName()
	b.click("#new")
	b.chooseFile("#creator-source", name+".csv", "source,target\nweb,api\napi,db\nmail,db\n=cmd,mail\nlone,other\n")
	b.click("#choose-orientation-1")
	b.await("#reading-preview", `"api" → "web"*`)
	b.click("#creator-submit")
	b.await("#shape", "7 nodes, 5 directed edges · threshold:0")
	b.await("#population-name", "Reached")
	b.await("#population", "0")
	b.awaitData("tool", "inspect")
	b.awaitData("view", "network")
	s.board = name

	b.click("#analyse")
	b.await("#listing-table", "nodereach95th percentiledb55api22*")
	if file, csv := b.downloaded("#download-csv"); file != name+"-reach.csv" || string(csv) != s.run(t, "spread --each --csv") {
		t.Errorf("%s has\n%s", file, csv)
	}
	b.click("#listing tbody tr:nth-child(2)")
	b.await("#risk-from", `From "api" alone, it reaches 2 of 7 nodes*`)
	b.await("#cell-name", `key "api"`)

	b.fill("#find", "db")
	b.click("#role-seed")
	b.await("#population", "1")
	b.await("#cell-why", "It is a seed, set by an edit at generation 0.")
	b.fill("#find", "mail")
	b.click("#role-immune")
	b.awaitTrue(`document.querySelector("#role-immune").ariaPressed === "true"`)
	b.click("#role-seed")
	b.await("#notice", `node "mail" is immune*`)
	b.click("#analyse")
	b.await("#analysis", "It reaches 3 of 7 nodes (42.9%) in 2 steps; with no immunity it would be 5.")
	b.await("#listing-table", "noderiskstepviaapi100%1dbweb100%2api")
	b.click("#listing tbody tr:nth-child(2)")
	b.awaitData("path", "3")
	b.await("#cell-risk", `Its risk of being reached is 100%, by "db" → "api" → "web".`)
	b.await("#cell-fate", "Not reached, with 0 of 1 neighbour reached*")
	if _, csv := b.downloaded("#download-csv"); string(csv) != s.run(t, "spread --csv") {
		t.Errorf("the table is\n%s", csv)
	}
	_, picture := b.downloaded("#download-curve")
	_, err := png.Decode(bytes.NewReader(picture))
	lifetest.Must(t, err)

	b.click("#play")
	b.await("#notice", "The spread has ended: from generation 2, nothing more can change.")
	b.await("#play", "Play")
	b.click("#reset")
	b.awaitEnabled("#undo", true)
	b.click("#undo") // the immunity
	lifetest.Eventually(t, "no immunity", func() bool { return s.stored(t).Traits().IsZero() })
	b.click("#tool-immune")
	b.fill("#find", "db")
	b.do(chromedp.Focus(chromedp.CSS("#find")), chromedp.KeyEvent(kb.Enter))
	b.click("#board") // whose middle it now is
	b.await("#population", "0")
	b.click("#undo")
	b.await("#population", "1")
	if found := s.run(t, "doctor"); !s.stored(t).Traits().IsZero() || strings.Contains(found, "repair") {
		t.Errorf("the doctor says\n%s", found)
	}
}

func TestRiskHasOneScaleAndTheCurveIsExplained(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory --graph karate --rule sir:0.05 --alive 11 --random-seed 3"))
	b.do(chromedp.Focus(chromedp.CSS("#find")), chromedp.KeyEvent("11"+kb.Enter))
	b.await("#cell-why", "It is a first case, from generation 0.")
	b.click("#fit")
	b.recordDrawing()
	b.click("#analyse")
	b.await("#risk-band", "A line is the mean of 100 runs, and nine in ten of them lie in its band.")
	b.awaitTrue(`["0", "1", "nodes", "steps"].every((label) => drawing["risk-curve"].texts.some(({ text }) => text === label))`)
	for range 2 {
		b.awaitPixels("#ffffff", true)
		b.awaitPixels("#ffe9a3", true)
		b.awaitTrue(`drawing.board.texts.length > 25 && drawing.board.last === "text"`)
		b.click("#theme")
	}
	b.click("#analyse-each")
	b.await("#analysis", "Each of 34 nodes in turn is the only seed*")

	b.fill("#speed", "8")
	b.click("#play")
	b.await("#notice", "The spread has ended: from generation 1,*")
	b.await("#generation", "1")
}
