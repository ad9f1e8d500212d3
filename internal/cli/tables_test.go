package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gol-neo4j/internal/lifetest"
)

// drift moves every cell one step east, and swaps the states 1 and 2.
const drift = `@RULE Drift
@TABLE
n_states:3
neighborhood:oneDimensional
symmetries:none
var c={0,1,2}
var e={c}
c,1,e,2
c,2,e,1
c,0,e,0
`

func TestATableIsFoundWhereverItLies(t *testing.T) {
	u := newUser(t)
	const rle, tick = "x = 2, y = 1, rule = Drift\nAB!\n", "tick --engine memory -n 3 --pattern"
	alone := u.write("a.rle", rle)
	u.run(tick, alone).exits(2).says("no file Drift.rule was found", "GOL_NEO4J_RULES")
	u.ok(tick, u.write("both.rle", rle+drift)).prints("BX\n")
	u.ok(tick, u.writeZip("one.zip", map[string]string{"d/a.rle": rle, "Drift.rule": drift, "README": "hi"})).prints("BX\n")
	two := u.writeZip("two.zip", map[string]string{"a.rle": rle, "b.rle": strings.Replace(rle, "AB", "AA", 1), "Drift.rule": drift})
	u.run(tick, two).exits(2).says("several patterns", "two.zip/")
	u.ok(tick, two+"/b.rle", "--rule", "Drift").prints("BB\n")

	u.env["GOL_NEO4J_RULES"] = t.TempDir()
	file := filepath.Join(u.env["GOL_NEO4J_RULES"], "Drift.rule")
	lifetest.Must(t, os.WriteFile(file, []byte(drift), 0o600))
	u.ok(tick, alone).prints("BX\n")
	u.ok(tick, "AB!", "--rule", file+":T4,1").prints("BX..\n")
	u.ok(tick, "AB!", "--rule", u.write("a.rule-old.RULE", drift)).prints("BX\n")
	u.run(tick, "AB!", "--rule", file+"s").exits(2).says("Drift.rules")
	u.ok("analyse --pattern", alone).shows("period 2", "c")
	u.run(tick, file).exits(2).says("is a rule, and no pattern", "--rule")
	u.run("tick --engine memory --rule Drift --graph karate").exits(2).says("cannot run on a graph")
	u.run("tick --engine memory --rule Drift --random 3 --topology klein").exits(2).says("cannot run on topology klein")
	u.run("spread --rule Drift --size 9x9 --random 3").exits(2).says("is a table")
}

func TestEveryCommandUnderATable(t *testing.T) {
	u, server := onEmptyDatabase(t)
	const ruleNodes = "MATCH (r:LifeRule) RETURN count(r)"
	want := func(n int, more string) string {
		return u.ok(fmt.Sprint("tick --engine memory --pattern langtons-ant -n ", n, more)).stdout
	}
	u.ok("tick --pattern langtons-ant -n 300").prints(want(300, "")).says("cross-check passed")
	u.ok("list --json").shows(`"rule": "Langtons-Ant"`, `"formatVersion": 4`, `"status": "ready"`)
	u.ok("show --generation 7").prints(want(7, ""))
	u.ok("rewind 100").prints(want(100, ""))
	u.ok("reset")
	u.ok("tick")
	u.ok("why 0,0").shows("took that state at generation 1, with the walk C 2 → N 0 → E 0 → S 0 → W 0 → becomes 1")
	one := server.Count(t, ruleNodes)

	const torus = " --size 9x9 --topology torus"
	u.ok("copy default ring --generation 0" + torus)
	server.Query(t, u.bloomTick("-b", "ring"))
	u.ok("tick -b ring -n 199").prints(want(200, torus))
	u.ok("query --write -f", u.write("ring.cypher", u.ok("export -b ring --format cypher").stdout))
	server.Query(t, "MATCH (r:LifeRule {board: 'ring', becomes: 1}) SET r.becomes = 0")
	u.run("tick -b ring -n 9").exits(3)
	u.ok("doctor --repair").shows("a decision graph that is not its rule's")
	u.ok("tick -b ring -n 9 --gif", u.path("ant.gif")).prints(want(209, torus))
	u.ok("export -b ring", u.path("ring.mc"))
	u.ok("tick --engine memory -n 1 --pattern", u.path("ring.mc")).prints(want(210, torus))
	u.run("rewire add -b ring 0,0 5,5").exits(2).says("Langtons-Ant")
	if both := server.Count(t, ruleNodes); both != 2*one || one == 0 {
		t.Errorf("one board has %d nodes of its rule, and two have %d", one, both)
	}

	u.ok("new -b ring --replace --size 4x1 --topology torus --cells [[0,0]] --rule", u.write("Drift.rule", drift))
	u.write("Drift.rule", "no longer a rule")
	u.ok("tick -b ring -n 3").prints("...B\n")
	u.ok("new --replace")
	u.ok("delete ring")
	if left := server.Count(t, ruleNodes); left > 0 {
		t.Errorf("%d nodes of rules are left", left)
	}
}

// BenchmarkTables sets Langton's loops in memory against bgolly, and in Neo4j the gun beside the ant, which is theirs.
func BenchmarkTables(b *testing.B) {
	b.Run("loops", func(b *testing.B) {
		u, loops := newUser(b), lifetest.GollyPattern(b, "Loops/Langtons-Loops.rle")
		u.start("--version").wait()
		golly := []string{"-q", "-q", "-a", "RuleLoader", "-s", lifetest.GollyPattern(b, "../Rules") + "/", "-i", "1", "-m", "3000", loops}
		inTurn(b, func() time.Duration {
			return timed(func() { u.start("tick --engine memory -q -n 3000 --pattern", loops).wait().exits(0) })
		}, func() time.Duration {
			return timed(func() { lifetest.Must(b, exec.Command(lifetest.NeedGolly(b), golly...).Run()) })
		})
	})
	b.Run("ant", func(b *testing.B) {
		u := userOf(b, shared.Get(b))
		ticking := func(seed string) func() time.Duration {
			return func() time.Duration {
				u.ok("new --replace -q " + seed)
				return timed(func() { u.ok("tick -q -n 2000") })
			}
		}
		gun, ant := ticking(""), ticking("--pattern langtons-ant")
		gun() // to warm the server
		ant()
		inTurn(b, gun, ant)
	})
}
