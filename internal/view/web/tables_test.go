package web_test

import (
	"testing"

	"gol-neo4j/internal/lifetest"
)

func TestADroppedRuleGetsABoardAndItsWalkIsShown(t *testing.T) {
	lifetest.NeedSoak(t)
	b := openBrowser(t, serve(t, nil, "--engine memory"))
	b.await("#generation", "0")
	b.drop("Flip.rule", "@RULE Flip\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2\n")
	b.awaitOpen("#creator", true)
	b.fill("#creator-size", "40x40")
	b.click("#creator-submit")
	b.await("#shape", "40×40*")
	b.awaitOpen("#creator", false)
	b.awaitDrawn(3, 3, false)
	b.clickCell(3, 3)
	b.await("#population", "1")
	b.click("#tool-inspect")
	b.clickCell(3, 3)
	b.await("#cell-fate", "In state 1, with the walk C 1 → W 0 → E 0 → becomes 2, so it is next in state 2.")
}
