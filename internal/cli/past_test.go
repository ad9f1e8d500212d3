package cli_test

import (
	"encoding/json"
	"testing"

	"gol-neo4j/internal/lifetest"
)

const blinker = "--size 5x5 --cells [[1,2],[2,2],[3,2]]"

func TestGoingBack(t *testing.T) {
	u, server := onEmptyDatabase(t)
	seed := u.ok("new --json " + smallExample).board()
	u.ok("tick -n 3")
	u.ok("query --write", "MATCH (c:Cell {coordinate: point({x: 0, y: 0})}) SET c.alive = true")
	edited := u.ok("show --json").board()
	u.ok("tick -n 4 --no-verify")
	u.ok(
		"history --json",
	).prints(
		`{"board":"default","first":0,"generation":7,"known":[[0,7]],"unknown":[],"events":[{"generation":0,"cause":"seed"},{"generation":3,"cause":"edit"}]}` + "\n",
	)
	u.ok("history").shows("3     3   edited")
	u.ok("show --generation 2").prints(smallResult).says("generation 2")
	lifetest.AssertSame(t, u.ok("export --format json --generation 3").board(), edited)
	u.ok("why 0,0 --generation 3").shows("set by an edit at generation 3")
	for _, line := range []string{"show --generation 8", "export --generation 8", "why 0,0 --generation 8", "copy default never --generation 8", "rewind 8"} {
		u.run(line).exits(2).says("in the future")
	}
	u.run("show --generation soon").exits(2).says("not a whole number")

	u.ok("copy default fork --generation 5")
	lifetest.AssertSame(
		t,
		u.ok("rewind 1 --json").says("discarded 6 generations, up to 7, with 1 edit", "copy default NEW --generation").board(),
		lifetest.Naive(seed, 1),
	)
	lifetest.AssertSame(t, u.ok("tick -n 4 --json").board(), lifetest.Naive(seed, 5))
	lifetest.AssertSame(t, u.ok("show -b fork --generation 4 --json").board(), lifetest.Naive(edited, 1))

	u.ok("record on -b fork")
	u.ok("new -b fork --replace " + blinker)
	u.ok("record on")
	u.ok("delete default")
	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 26 {
		t.Errorf("%d nodes are left, want the new board's 26", nodes)
	}
}

func TestAScriptOfAnEarlierGeneration(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	want := u.ok("tick -n 2 --json " + smallExample).board()
	u.ok("tick -n 3")
	u.run("export --format cypher --generation 6").exits(2).says("in the future")
	u.ok("export --generation 2", u.path("earlier.cypher"))
	u.ok("query --write -f", u.path("earlier.cypher"))
	lifetest.AssertSame(t, u.ok("show --json").board(), want)
}

func TestRecordingAndBloomsAncestors(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new " + blinker)
	u.ok("record on").says("each birth stores a node").never("Aura")
	u.ok("tick")
	var perspective struct {
		Templates []struct{ Text, Cypher string }
	}
	lifetest.Must(t, json.Unmarshal([]byte(u.ok("bloom").stdout), &perspective))
	if rows := server.Query(t, perspective.Templates[2].Cypher, "x", 2, "y", 1); len(rows) != 4 {
		t.Errorf("%q gives %d paths, want the cell's own and three to its parents", perspective.Templates[2].Text, len(rows))
	}
	u.ok("record off").says("deleted")
	if left := server.Count(t, "MATCH (b:LifeBoard) RETURN COUNT { (:LifeSpan) } + b.formatVersion - 1"); left != 0 {
		t.Error("the tree or its format is left")
	}
}

func TestRewindingAPatternThatHasTravelled(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	u.ok("tick -b g --topology endless --pattern glider -n 100")
	want := u.ok("show -b g --generation 50 --json").stdout
	u.ok("rewind -b g 50 --json").prints(want).says("cross-check passed")
	u.ok("rewind -b g 0").says("nothing to cross-check").never("passed")
	u.ok("doctor -b g")
}

func TestRewindingRestoresParallelRelationships(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("tick --size 2x2 --topology torus --cells [[0,0]]")
	u.ok("rewire cut 0,0 1,0")
	u.ok("rewire add 0,0 1,0").says("rewired")
	u.ok("rewind 0 --json").never("rewired")
	if got := server.Count(t, "MATCH ()-[r:NEIGHBOUR_OF]->() RETURN count(r)"); got != 16 {
		t.Errorf("a 2x2 torus has %d relationships, want 16", got)
	}
	u.ok("doctor")
}
