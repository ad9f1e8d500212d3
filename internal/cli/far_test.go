package cli_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
)

const onEndlessPlane = "tick --engine memory --topology endless "

// The default board repeats every 60 generations from before generation 120.
func TestABillionGenerationsInNeo4j(t *testing.T) {
	u, server := onEmptyDatabase(t)
	near := func(generation int) string {
		return u.ok(fmt.Sprint("tick --engine memory -n ", 120+(generation-120)%60)).stdout
	}

	u.ok("tick -n 1e9").prints(near(1e9)).says("generation 1000000000", "cross-check passed", "160 generations computed")
	u.ok("show --generation 123,456,789").prints(near(123456789))
	u.ok("why 3,5 --generation 999999999").shows("at generation 999999999")
	u.ok("doctor").shows("whole")
	u.ok("tick -n 2^40 --json -q").shows(`"computed":`).never(`"alive"`)
	u.ok("rewind 500000001").prints(near(500000001)).says("cross-check passed")
	u.ok("copy default early --generation 400000003").prints(near(400000003))
	if stored := server.Count(t, "MATCH (c:LifeCheckpoint {board: 'default'}) RETURN count(c)"); stored > 4 {
		t.Errorf("it stores %d checkpoints", stored)
	}

	// An edit breaks the repeat, and both sides of it can be revisited.
	server.Query(t, "MATCH (c:Cell {board: 'default', alive: true}) SET c.alive = false")
	u.ok("tick -n 1e9").says("population 0")
	u.ok("show --generation 499999999").prints(near(499999999))

	u.ok("new -b small --size 5x5 --pattern blinker")
	for _, flags := range []string{"-n 10000", "-n 10001 --strategy dense", "-n 10001 --no-verify"} {
		u.ok("tick -b small --json " + flags).never("computed")
	}
}

func TestSkippingInMemoryGivesThePlainAnswer(t *testing.T) {
	u := newUser(t)
	for _, setUp := range []string{"--pattern glider --size 5x6 --topology torus", "--rule brians-brain --size 6x5 --topology klein --random 40% --random-seed 1"} {
		want := lifetest.Naive(u.ok("tick --engine memory --json -n 0 "+setUp).board(), 10007)
		lifetest.AssertSame(t, u.ok("tick --engine memory --json -n 10007 "+setUp).shows(`"computed":`).board(), want)
	}
	u.ok("tick --engine memory --graph karate --rule sis:0.5,0.1 --alive 1 --json -n 20000").never("computed")
}

func TestAFarResultStaysATree(t *testing.T) {
	u := newUser(t)
	const far = onEndlessPlane + "-n 2^30 "
	u.ok(far).says("population 178957021", "showing only")
	u.ok(far + "--window 0,0,40x40").prints(u.ok(onEndlessPlane + "-n 1084 --window 0,0,40x40").stdout)
	u.ok(far + "--format png").shows("PNG")
	for _, listing := range []string{"--json", "--format rle", "--format life106"} {
		u.run(far+listing).exits(2).prints("").says("178957021", "--format mc", "--window")
	}

	saved := u.write("gun.mc", u.ok(far+"--format mc").stdout)
	u.ok(onEndlessPlane+"-n 2^30 --format mc --pattern", saved).prints(u.ok(onEndlessPlane + "-n 2^31 --format mc").stdout)
	golly, err := exec.CommandContext(t.Context(), lifetest.NeedGolly(t), "-a", "HashLife", "-m", "0", saved).Output()
	if err != nil || !strings.Contains(string(golly), "1,073,741,824: 178,957,021") {
		t.Errorf("Golly says %s, %v", golly, err)
	}
}

type farPattern struct{ file, generations, population string }

// farPatterns are from Golly's collection, with the populations that bgolly gives.
var farPatterns = []farPattern{
	{"Life/Guns/2c5-spaceship-gun-p416.rle", "1073741824", "172444702"},
	{"Life/Methuselahs/lidka-predecessor.rle", "32768", "1623"},
	{"Life/Breeders/LWSS-breeder.rle", "16777216", "96398757636"},
	{"HashLife/metapixel-galaxy.mc.gz", "4194304", "6138530"},
	{"Life/Signal-Circuitry/Turing-Machine-3-state.rle", "1048576", "36550"},
}

func (p farPattern) path(tb testing.TB) string {
	return lifetest.GollyPattern(tb, p.file)
}

func TestFarPopulationsAreGollys(t *testing.T) {
	u := newUser(t)
	for _, p := range append(farPatterns, farPattern{"Life/Breeders/breeder.lif", "2^40", "1574122161887697318401"}) {
		u.ok(onEndlessPlane+"-q --json -n "+p.generations+" --pattern", p.path(t)).shows(`"population":` + p.population + ",")
	}
}

func TestCtrlCSaysHowFarARunGot(t *testing.T) {
	lifetest.NeedSoak(t)
	running := newUser(t).inTerminal(100, 30, onEndlessPlane+"-q -n 1e12 --rule seeds --size 16x16 --random 50% --random-seed 1")
	running.await(`\([1-9]\d*/1000000000000\)`)
	running.press("\x03")
	running.await(`it had reached generation [1-9]`)
}

func TestPatternsInAndOutWithNoDatabase(t *testing.T) {
	u := newUser(t)
	u.ok(onEndlessPlane + "-n 4 --format rle --pattern bo$2bo$3o! --at 0,0 --pattern block --at 8,8").
		prints("#CXRLE Pos=1,1 Gen=4\nx = 9, y = 9, rule = B3/S23\nbo$2bo$3o5$7b2o$7b2o!\n")
	u.ok("tick --engine memory -n 0 --pattern glider --format rle --pattern-only").shows("x = 3, y = 3, rule = B3/S23\n")
	u.run("tick --engine memory --pattern glider --pattern block --at 1,1").exits(2).says("--at")
	u.run("tick --engine memory --pattern", u.write("My.rule", "@RULE My\n\n@TABLE\n")).exits(2).says("a table starts with")
	u.run("tick --engine memory --format rle -q").exits(2).says("keep one")
	u.run("tick --engine memory --pattern acorn --size 3x3").exits(2).says("--topology endless")
	u.ok("tick --engine memory --pattern glider --size 40x40 -n 200 -q").says("met the edge", "--topology endless")
}

func TestACensusOfSoups(t *testing.T) {
	u := newUser(t)
	const soup = "analyse --json --topology endless --size 8x8 --random 50% --random-seed "
	type entry struct {
		Apgcode string
		Count   int
	}
	type analysis struct {
		Kind                 string
		Lifespan, RandomSeed int64
		Census               []entry
		Soups                []analysis
	}
	read := func(line string) (a analysis) {
		lifetest.Must(t, json.Unmarshal([]byte(u.ok(line).stdout), &a))
		return a
	}
	all, unexplained := read(soup+"1 --runs 6"), map[string]int{}
	for _, e := range all.Census {
		unexplained[e.Apgcode] = e.Count
	}
	for _, s := range all.Soups {
		alone := read(fmt.Sprint(soup, s.RandomSeed))
		if alone.Kind != s.Kind || alone.Lifespan != s.Lifespan {
			t.Errorf("alone it is %+v, and in the census %+v", alone, s)
		}
		for _, e := range alone.Census {
			if unexplained[e.Apgcode] -= e.Count; unexplained[e.Apgcode] == 0 {
				delete(unexplained, e.Apgcode)
			}
		}
	}
	if len(all.Soups) != 6 || len(all.Census) == 0 || len(unexplained) > 0 {
		t.Errorf("%d soups leave %v of %v unexplained", len(all.Soups), unexplained, all.Census)
	}
}

func TestTheCensusNamesEveryBuiltInObject(t *testing.T) {
	u := newUser(t)
	named := 0
	for line := range strings.Lines(u.ok("patterns").stdout) {
		words := strings.Fields(line)
		if words[len(words)-1] != "B3/S23" || words[1] == "gun" || words[1] == "methuselah" {
			continue
		}
		named++
		if got := strings.ToLower(
			u.ok("analyse --topology endless --pattern " + words[0]).stdout,
		); !strings.Contains(
			got,
			strings.ReplaceAll(words[0], "-", " "),
		) {
			t.Errorf("%s is analysed as %s", words[0], got)
		}
	}
	if named < 20 {
		t.Errorf("only %d patterns were tried", named)
	}
}
