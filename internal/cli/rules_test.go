package cli_test

import (
	"fmt"
	"image/color"
	"image/gif"
	"os"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
)

func TestEveryCommandKeepsStates(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.stdin = "x = 5, y = 1, rule = WireWorld:P5,1\nBA2C!"
	u.ok("tick --pattern -").prints("CBXC.\n").says("population 4", "cross-check passed")
	state := `"population":4,"cells":[[2,0]],"states":[[0,0,3],[1,0,2],[2,0,1],[3,0,3]]}`
	u.ok("show").prints("CBXC.\n")
	u.ok("list --json").shows(`"population": 4`, `"formatVersion": 2`)
	u.ok("copy default twin --json").shows(state)
	u.ok("tick -b twin --until-stable").prints("CCCC.\n").says("period 1 since generation 4")
	u.ok("reset -b twin").prints("BXCC.\n")
	u.ok("export").shows("rule = WireWorld:P5,1\nCBAC!")
	u.ok("bloom").shows("state_bigint", "#0080ff", "#ff8000")

	script := u.ok("export --format cypher").stdout
	server.Empty(t)
	u.ok("query --write -f", u.write("w.cypher", script))
	u.ok("show --json").shows(state)
	u.ok(
		"query",
		"MATCH (c:Cell) RETURN c.state AS s, c.alive AS a ORDER BY c.coordinate.x",
	).prints(
		"s  a\n3  false\n2  false\n1  true\n3  false\n0  false\n",
	)
	u.ok("reset").prints("BXCC.\n")

	u.ok("tick --scale 1 --gif", u.path("w.gif"))
	file, err := os.Open(u.path("w.gif"))
	lifetest.Must(t, err)
	defer file.Close()
	frames, err := gif.DecodeAll(file)
	if lifetest.Must(
		t,
		err,
	); frames.Image[1].At(2, 0) != (color.RGBA{0, 128, 255, 255}) ||
		frames.Image[1].At(0, 0) != (color.RGBA{255, 128, 0, 255}) {
		t.Errorf("the second frame is %v", frames.Image[1].Pix)
	}
	u.ok("tick -b brain --pattern brain-ship --gif", u.path("three-colours.gif"))
	u.ok("tick -b net --graph karate --rule wireworld --alive 11").shows("0\n1\tC\n", "11\tB\n")
	u.ok("tick --engine memory -n 0 --graph", u.write("net.graphml", u.ok("export -b net").stdout)).shows("0\n1\tC\n", "11\tB\n")

	for line, want := range map[string]string{
		"export --format cells": "use RLE or JSON", "copy default c --rule life": "only 2 states",
		"new -b c --rule B2-a/S12 --topology klein": "plane or a torus", "new -b c --rule B2-a/S12 --graph karate": "a graph",
		"new -b c --rule bosco --size 9x40 --random 1": "at least 10x10", "new -b c --rule bosco --size 600x600": "21,402,450 relationships",
	} {
		u.run(line).exits(2).says(want)
	}
	u.ok("new -b h --rule B2-a/S12 " + smallExample)
	u.run("rewire add -b h 0,0 3,3").exits(2).says("a rewired grid")
	u.ok("doctor")
}

func TestAliveOrStateMayBeSetByHand(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.stdin = "x = 11, y = 1, rule = /2/4:P11,1\nA.A.A.B!"
	set := func(x int, change string) {
		server.Query(t, fmt.Sprintf("MATCH (c:Cell {coordinate: point({x: %d, y: 0})}) SET %s", x, change))
	}
	for _, tick := range []func(){
		func() { u.ok("tick --strategy classic") }, func() { u.ok("tick --strategy sparse") }, func() { u.ok("tick --strategy dense") },
		func() { server.Query(t, u.bloomTick()) },
	} {
		u.ok("new --replace --pattern -")
		for x, change := range map[int]string{0: "c.alive = false", 2: "c.state = 0", 4: "c.state = 3", 6: "c.alive = true", 8: "c.state = 1", 10: "c.state = 2"} {
			set(x, change)
		}
		u.ok("show").prints("....C.X.X.B\n")
		tick()
		u.ok("show").prints("......BXB.C\n").says("generation 1")
	}
	phrase := u.bloomTick()
	for _, bad := range []string{"4", "-1", "'two'", "1.5"} {
		set(0, "c.state = "+bad)
		u.run("tick").exits(1).says("not a whole number from 0 to 3")
		server.Refuses(t, phrase, "no state that can be read")
		u.ok("doctor --repair").shows("whose state the rule does not have")
		u.ok("show").prints("......BXB.C\n").says("generation 1")
	}
}

func TestBloomsTickRunsEveryFamilyOrDeclines(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	var earlier string
	for _, setUp := range []string{
		"--rule B2-a/S12:T7+2,6", "--rule 12/2-a/3:P7,6", "--rule R2,C3,M1,S5..9,B5..8,NC:T7,6", "--rule wireworld --graph karate", "--rule 3+/2/4 --graph karate",
	} {
		setUp += " --json --random 35% --random-seed 1"
		u.ok("new --replace " + setUp)
		phrase := u.bloomTick()
		if earlier != "" {
			server.Refuses(t, earlier, "out of date")
		}
		server.Query(t, phrase)
		server.Query(t, phrase)
		u.ok("show --json").prints(u.ok("tick --engine memory -n 2 " + setUp).stdout)
		earlier = phrase
	}
}

func TestAnOpenRangeStaysOpenWhenAGridIsRewired(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	stored := func(want string) {
		t.Helper()
		if got := fmt.Sprint(
			server.Query(t, "MATCH (b:LifeBoard {name: 'default'}) RETURN b.rule, b.openRule, b.formatVersion")[0],
		); got != want {
			t.Fatalf("the board has %s, want %s", got, want)
		}
	}
	const closed = "B12345678/S012345678"
	u.ok("tick --size 5x5 --rule B1+/S0+ --random 100% --json").shows(closed)
	stored("[" + closed + " B1+/S0+ 1]")
	u.ok("export").shows("rule = " + closed + ":P5,5")
	u.ok("copy default copied --size 7x7")
	u.ok("rewire add 1,1 3,3")
	stored("[B1+/S0+ <nil> 2]")
	u.ok("tick").says("population 25")
	u.ok("show --generation 0 --json").shows(closed)
	u.ok("rewind 0")
	stored("[" + closed + " B1+/S0+ 1]")
	u.ok("rewire add -b copied 2,2 4,4").says("B1+/S0+")

	server.Query(t, "MATCH (b:LifeBoard {name: 'default'}) SET b.rule = 'B3/S23'")
	u.ok("tick").says("population 4")

	u.ok("new --replace --size 5x5 --rule 0+/1+/3 --random 100%")
	phrase := strings.Split(u.ok("bloom --manual").stdout, "// Search phrase: Tick\n")[1]
	server.Query(t, phrase)
	u.ok("rewire add 1,1 3,3")
	server.Query(t, phrase)
	u.ok("show").says("generation 2").prints(strings.Repeat("XXXXX\n", 5))
}

func TestLargerThanLifeWithEveryState(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	u.ok("tick --rule R1,C256,M0,S8..8,B8..8,NM --size 3x3 --cells [[1,1]] -n 254 --json").shows(`"states":[[1,1,255]]`)
	u.ok("tick").says("population 0")
}

func TestAHandEditThatWasTakenInDoesNotHideTheNext(t *testing.T) {
	u, server := onEmptyDatabase(t)
	set := func(assignments string) {
		server.Query(t, "MATCH (c:Cell {coordinate: point({x: 0, y: 0})}) SET "+assignments)
	}
	u.ok("tick --size 3x1 --rule brians-brain --cells [[0,0]] -n 2")
	set("c.alive = true")
	u.ok("reset")
	set("c.state = 2")
	u.ok("show").prints("B..\n")

	u.ok("new --replace --size 3x1 --rule 0/2/3 --cells []")
	set("c.alive = true, c.state = 1")
	u.ok("tick").prints("X..\n")
	set("c.state = 2")
	u.ok("reset")
	set("c.alive = true")
	u.ok("tick")
	set("c.alive = false, c.state = 0")
	u.ok("tick").prints("...\n")
	set("c.state = 1")
	u.ok("show").prints("X..\n")
}

func TestCopiesAndExportsKeepWhatTheyCanAndSayWhatTheyDrop(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	u.ok("tick -b hensel --rule B2-a/S12 --size 4x4 --random 40%")
	present := u.ok("export -b hensel --format graphml").stdout
	u.ok("tick -b hensel")
	u.ok("export -b hensel --format graphml --generation 1").prints(present)

	u.ok("new -b club --graph karate --alive 0")
	want := u.ok("new -b wire --graph karate --alive 0 --rule wireworld").stdout
	u.ok("copy club copied --rule wireworld").prints(want).says("population 34")

	u.ok("new " + smallExample)
	u.ok("rewire add 0,0 4,4")
	u.ok("copy default larger --size 6x6").says("drops that wiring")
	u.ok("copy default high --rule highlife").says("rewired").never("drops")
}
