package cli_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAForkLandsWholeOrNotAtAll(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("tick -b src -n 40 --size 12x12 --pattern glider --topology torus")
	old := u.ok("new -b dst --size 12x12 --topology torus --random 30% --json").stdout
	server.Query(t, "MATCH (c:Cell {board: 'src', coordinate: point({x: 7, y: 7})})-[r]-() DELETE r") // which fails the ticks
	u.run("copy src dst --replace --generation 39").exits(3)
	u.ok("show -b dst --json").prints(old)
	u.ok("doctor --repair")
	u.ok("copy src dst --replace --generation 39").prints(u.ok("show -b src --generation 39").stdout)
	u.ok("tick -b dst").prints(u.ok("show -b src").says("generation 40").stdout)
}

func TestThePastOutlivesCellsAndRulesChangedByHand(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.stdin = "b c\nc d\nd e\ne f\nf g\ng h\nh i\n"
	u.ok("tick -n 2 --graph - --rule B1+/S0+ --alive b")
	server.Query(t, u.bloomTick())
	server.Query(t, `MATCH (b:Cell {key: 'b'})
		CREATE (b)-[:NEIGHBOUR_OF]->(:Cell {board: 'default', key: 'a', alive: false, coordinate: point({x: -9, y: -9})})`)
	u.ok("show --generation 1").prints("b\nc\n")
	u.ok("tick")
	server.Query(t, "MATCH (c:Cell {key: 'c'}) DETACH DELETE c")
	u.ok("tick")
	server.Query(t, "MATCH (b:LifeBoard) SET b.rule = 'B1+/S'")
	u.ok("tick")
	u.ok("copy default whole")
	for generation, want := range []string{"b", "b c", "b c d", "b c d e", "a b d e f", "a b d e f g", "h"} {
		for _, board := range []string{"default", "whole"} {
			u.ok(fmt.Sprint("show -b ", board, " --generation ", generation)).prints(strings.ReplaceAll(want, " ", "\n") + "\n")
		}
	}
	u.ok("history --json").shows(`"known":[[0,6]]`, `{"generation":0,"cause":"seed"},{"generation":3,"cause":"edit"}`)
	u.ok("why c --generation 2").shows(`born at generation 1, to 1 live neighbour: "b"`)
	u.ok("doctor -b whole").never("contradict")
	u.run("rewind 1").exits(2).says("other cells", "copy")
	u.ok("copy default early --generation 1")
	u.ok("tick -b early").prints("b\nc\nd\n").says("cross-check passed")
	u.ok("rewind 4").prints("a\nb\nd\ne\nf\n")
	u.ok("show --generation 2").prints("b\nc\nd\n")

	// An earlier release stored no first shape.
	server.Query(t, "MATCH (b:LifeBoard {name: 'early'}) REMOVE b.firstShape, b.firstShapeOf SET b.rule = 'B1+/S'")
	u.run("tick -b early").exits(1).says("would lose its past")
}

func TestACellThatLostItsAliveIsNamed(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new --size 9x9 --pattern blinker")
	server.Query(t, "MATCH (c:Cell {coordinate: point({x: 8, y: 0})}) REMOVE c.alive")
	u.run("tick").exits(1).says("[8,0]", "alive")
	u.run("show").exits(1).says("[8,0]")
	u.ok("list").shows("damaged")
	u.ok("doctor --repair")
	u.ok("tick")
}

func TestAFamilyTreeNeverStoresADifferenceThatDiesOut(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new --size 5x5 --cells [[1,1],[2,2],[3,3]]")
	server.Query(t, "MATCH (:Cell {coordinate: point({x: 1, y: 1})})-[r]-(:Cell {coordinate: point({x: 2, y: 2})}) DELETE r")
	u.ok("record on")
	u.run("tick -n 2").exits(3).says("generation 1", "[2,2]")
	if ended := server.Count(t, "MATCH (s:LifeSpan) WHERE s.died IS NOT NULL RETURN count(s)"); ended > 0 {
		t.Errorf("%d spans have ended", ended)
	}
}

func TestBloomsTickSaysWhyItCannotRun(t *testing.T) {
	u, server := onEmptyDatabase(t)
	for _, rule := range []string{"B3/S23", "brians-brain"} {
		u.ok("new --replace --size 6x6 --cells [[1,1]] --rule " + rule)
		phrase := u.bloomTick()
		server.Query(t, "MATCH (c:Cell {coordinate: point({x: 5, y: 0})}) REMOVE c.alive")
		u.run("query --write", phrase).exits(2).says("Tick did nothing: a cell has no state")
		u.ok("new --replace --size 6x6 --cells [] --rule wireworld")
		u.run("query --write", phrase).exits(2).says("out of date")
		u.ok("new --replace --pattern glider --rule " + rule)
		u.ok("bloom").says("cannot run an endless board", "copy --size")
		u.run("query --write", u.bloomTick()).exits(2).says("endless board", "copy --size")
		u.ok("delete default")
		u.run("query --write", phrase).exits(2).says("the board is gone")
	}
}
