package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gol-neo4j/internal/analysis"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

const inMemory = "tick --engine memory "

func TestAPatternGetsNoWallsThatNobodyAskedFor(t *testing.T) {
	u := newUser(t)
	u.ok(inMemory + "-q --pattern acorn -n 5206").says("population 633")
	u.stdin = u.ok(inMemory + "--pattern acorn -n 2000 --format rle").stdout
	u.ok(inMemory + "-q --pattern - -n 3206").says("generation 5206, population 633")
	u.ok(inMemory+"-q --pattern acorn -n 5206 --size 260x260").says("population 620", "met the edge")
	u.run(inMemory + "--pattern glider --format graphml").exits(2).says("copy --size")

	const grows = "x = 1, y = 1, rule = R2,C0,M1,S1..9,B1..9,NM\no!"
	u.stdin = u.ok(inMemory+"-n 9 --format rle --pattern", grows).stdout
	u.run(inMemory+"-n 10 --pattern", grows).exits(1).says("generation 10", "--size", "--topology")
	u.run(inMemory + "--pattern -").exits(1).says("generation 10")
	u.run("analyse --pattern", grows).exits(1).says("--size", "--topology")
	u.ok(inMemory+"-n 10 --size 40x40 --pattern", grows)
	u.run("spread --pattern glider --rule threshold:0").exits(1).says("--size")
	u.ok("spread --pattern block --rule threshold:50%").shows("reaches 4 of")
}

func TestACountOfTenIsNotTakenForTwo(t *testing.T) {
	u := newUser(t)
	u.run(inMemory+"--graph karate --alive 0 --rule B10/S2").exits(2).says("10..10", "B01/S2")
	u.ok(inMemory + "--graph karate --alive 0 --rule B10..10/S2")
}

func TestWhatRepeatsAsAWholeIsNamed(t *testing.T) {
	u := newUser(t)
	u.ok(
		"analyse -n 42 --pattern",
		lifetest.GollyPattern(t, "Non-Totalistic/p42-knightship.rle"),
	).shows(
		"spaceship of 97 cells, with period 42",
	)
	u.ok("analyse --pattern", lifetest.GollyPattern(t, "Life/Spaceships/Corder-lineship.rle")).shows("period 96", "c/12", "ov_q96")
	u.ok("analyse -n 41 --pattern", lifetest.GollyPattern(t, "Non-Totalistic/p42-knightship.rle")).shows("unsettled")
}

func TestACensusLineLeadsToItsSoup(t *testing.T) {
	u := newUser(t)
	const soups = "analyse --random 50% --size 16x16 --random-seed "
	var survey analysis.Survey
	lifetest.Must(t, json.Unmarshal([]byte(u.ok(soups+"7 --runs 6 --json").stdout), &survey))
	for _, line := range survey.Census {
		u.ok(soups + fmt.Sprint(*line.RandomSeed)).shows(line.Apgcode)
	}
	_, command, _ := strings.Cut(u.ok(soups+"7 --runs 6").stdout, "\ngol-neo4j ")
	u.stdin = u.ok(command + " --format rle").stdout
	u.ok("analyse --pattern -").shows("has already settled", survey.Census[len(survey.Census)-1].Apgcode)
}

func TestB0IsReadAndWrittenAsGollyDoes(t *testing.T) {
	u := newUser(t)
	size := life.Size{Width: 8, Height: 6}
	for _, rule := range []string{"B013/S02", "B013/S0278"} {
		for generation := range 2 {
			soup := fmt.Sprintf("%s--rule %s:T8,6 --random 30%% --random-seed 1 -n ", inMemory, rule)
			file := u.write("b0.rle", u.ok(soup+fmt.Sprint(generation, " --format rle")).stdout)
			later := u.ok(soup + fmt.Sprint(generation+2, " --json"))
			u.ok(inMemory+"-n 2 --json --pattern", file).prints(later.stdout)
			want := lifetest.Bitmap(later.board())
			if generation == 1 || strings.HasSuffix(rule, "8") {
				want = want.Inverse()
			}
			if got := lifetest.GollyCells(t, file, 2, lifetest.GollyCorner(size), size); !got.Equal(want) {
				t.Errorf("%s from generation %d: Golly gives\n%s", rule, generation, lifetest.Picture(got))
			}
		}
	}
	u.ok(inMemory+"-n 0 --pattern", "#CXRLE Pos=-1,-1 Gen=1\nx = 2, y = 2, rule = B0/S:T2,2\n2o$o!").prints("XX\nX.\n") // an earlier export
	u.run("analyse --pattern", "x = 1, y = 1, rule = B013568/S01\no!").exits(2).says("B0", "--size")
	u.run(inMemory+"--pattern", "x = 1, y = 1, rule = B0/S:P4,4\no!").exits(2).says("B0")
	u.run(inMemory+"--rule B0/S:P4,4 --cells [] --format rle").exits(2).says("B0", "JSON")
	u.run(inMemory + "--rule B0/S:T4,4 --cells [] --format mc").exits(2).says("Golly cannot open")
	u.run(inMemory + "--pattern bosco --format mc").exits(2).says("Golly cannot open")
}

func TestWhatIsWrittenFarAwayIsRead(t *testing.T) {
	u := newUser(t)
	u.stdin = u.ok(inMemory + "--pattern gosper-gun -n 2^52 --format mc").stdout
	u.ok(inMemory + "-q -n 0 --pattern -").says("population 750599937895124")
	for _, format := range []string{"rle", "json", "life106", "mc"} {
		const far = inMemory + "--pattern lwss -n 9e15 --format "
		u.stdin = u.ok(far + format).stdout
		u.ok(inMemory + "-n 0 --pattern - --format life106").prints(u.ok(far + "life106").stdout)
	}
}

func TestALargeSoupIsReadBack(t *testing.T) {
	lifetest.NeedSoak(t)
	u := newUser(t)
	u.stdin = u.ok(inMemory + "-n 0 --size 8300x8300 --random 50% --format mc").stdout
	u.ok(inMemory + "-q -n 0 --pattern -").says("population 34445000")
}

func TestAPatternKeepsItsNameAuthorAndComments(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	const comments = "#N Glider\n#O Richard K. Guy\n#C The smallest.\n#C\n#C Found in 1969.\n"
	for _, file := range []string{
		comments + "x = 3, y = 3\nbo$2bo$3o!",
		"#N Glider\r\n#O Richard K. Guy\r\nx = 3, y = 3\r\nbo$2bo$3o! The smallest.\r\n\r\nFound in 1969.\r\n",
	} {
		u.stdin = file
		for _, format := range []string{"rle", "mc", "cells"} {
			u.stdin = u.ok(inMemory + "--pattern - --format " + format).stdout
		}
		u.ok("new --replace --pattern -")
		u.ok("copy default other --replace --size 9x9")
		u.ok("export -b other").shows("Gen=0\n" + comments + "x = 9")
	}
}
