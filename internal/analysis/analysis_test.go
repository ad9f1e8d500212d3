package analysis_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/analysis"
	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/setup"
)

// analyse takes RLE, or a name.
func analyse(t *testing.T, source, rule string, bound int64) analysis.Report {
	t.Helper()
	p, err := pattern.Named(source)
	if strings.HasSuffix(source, "!") {
		p, err = pattern.Read(strings.NewReader(source), "test", pattern.Options{})
	}
	lifetest.Must(t, err)
	board, err := setup.Request{Board: "b", Pattern: p, Rule: rule, PreferEndless: true}.Build(life.MemoryLimit())
	lifetest.Must(t, err)
	report, err := analysis.Analyse(t.Context(), board, memory.NewStepper, bound)
	lifetest.Must(t, err)
	return report
}

func objects(report analysis.Report) string {
	var lines []string
	for _, line := range report.Census {
		lines = append(lines, fmt.Sprint(line.Count, " ", line.Name))
	}
	return inOrder(strings.Join(lines, ", "))
}

func inOrder(list string) string {
	return strings.Join(slices.Sorted(strings.SplitSeq(list, ", ")), ", ")
}

func TestFinalCensuses(t *testing.T) {
	for rle, want := range map[string]struct {
		lifespan   int64
		population int
		objects    string
	}{
		"b2o$2o$bo!":                 {1103, 116, "8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship"},
		"bo$3bo$2o2b3o!":             {5206, 633, "41 blinker, 34 block, 30 beehive, 13 glider, 8 boat, 5 loaf, 3 ship, 2 barge, 2 pond, 1 mango"},
		"6bo$2o$bo3b3o!":             {130, 0, ""},
		"3o$obo$obo!":                {173, 55, "6 block, 5 blinker, 2 pond"},
		"ob2o$3o$bo!":                {148, 28, "3 block, 2 glider, 1 ship"},
		"3o2$bo$bo$bo!":              {243, 46, "4 beehive, 4 blinker, 2 boat"},
		"o3b3o$3o2bo$bo!":            {17331, 1744, "136 blinker, 109 block, 65 beehive, 40 glider, 18 boat, 18 loaf, 7 ship, 4 tub, 3 pond, 2 toad"},
		"2ob2o$2ob2o!":               {0, 8, "2 block"},
		"2o9000000b2o$2o9000000b2o!": {0, 8, "2 block"},
		// A glider that is far from the eater at first, and on course for it.
		"bo$2bo$3o300$302b2o$302bobo$304bo$304b2o!": {1198, 7, "1 eater 1"},
	} {
		got := analyse(t, rle, "", analysis.DefaultBound)
		if got.Lifespan == nil || *got.Lifespan != want.lifespan || got.Population != want.population ||
			objects(got) != inOrder(want.objects) {
			t.Errorf("%s %v: %s", rle, got, objects(got))
		}
	}
}

func TestEachNamedObjectIsOneThingWithItsOwnCode(t *testing.T) {
	for code := range strings.FieldsSeq(`xs4_33 xs6_696 xs7_2596 xs5_253 xs6_356 xs4_252 xs8_6996 xs7_25ac xs12_g8o653z11 xs6_25a4
		xs14_g88m952z121 xs8_69ic xs7_178c xs8_25ak8 xs6_39c xs14_69bqic xs8_35ac xs9_31ego xs8_3pm xs10_g8o652z01 xs6_bd xs14_g88b96z123
		xs16_g88m996z1221 xs9_178ko xp2_7 xp2_7e xp2_318c xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 xp15_4r4z4r4 xp2_2a54
		xq4_153 xq4_6frc xq4_27dee6 xq4_27deee6`) {
		got := analyse(t, code, "", 100)
		if got.Apgcode != code || len(got.Census) != 1 || got.Census[0].Apgcode != code || got.Census[0].Count != 1 ||
			got.Census[0].Name == "" {
			t.Errorf("%s: got %v, %s, %+v", code, got, got.Apgcode, got.Census)
		}
	}
	if got := analyse(t, "2ob2o$2ob2o!", "", 100).Apgcode; got != "xs8_rr" {
		t.Errorf("the bi-block is %s", got)
	}
}

func TestKinds(t *testing.T) {
	for _, c := range [][3]string{
		{"block", "", "still life of 4 cells"},
		{"queen-bee-shuttle", "", "oscillator of 20 cells, with period 30"},
		{"glider", "", "spaceship of 5 cells, with period 4, moving 1,1 each period, at c/4"},
		{"lwss", "", "spaceship of 9 cells, with period 4, moving -2,0 each period, at c/2"},
		{"loafer", "", "spaceship of 20 cells, with period 7, moving -1,0 each period, at c/7"},
		{"brain-ship", "", "spaceship of 4 cells, with period 1, moving 0,-1 each period, at c"},
		{"bo$o3bo$3bo$2bo2bo$bo$3bo2bo$5bo!", "B2/S35H", "spaceship of 10 cells, with period 5, moving 1,1 each period, at c/5"},
		{"glider", "B3/S2-i34q", "spaceship of 5 cells, with period 4, moving 1,1 each period, at c/4"},
		{"bo$2bo$3o7$3o$o$bo!", "", "settles at generation 0 into 10 cells, with period 4 and ships that fly off"},
		{"2o$o!", "", "settles at generation 1 into 4 cells, with period 1"},
		{"diehard", "", "dies out at generation 130"},
		{"gosper-gun", "", "unsettled: still growing at generation 900, with 186 cells"},
		{"r-pentomino", "", "unsettled at generation 900, with 204 cells"},
		{"glider", "B3/S23:T8,6", "oscillator of 5 cells, with period 96"},
		{"wire-clock", "", "oscillator of 18 cells, with period 10"},
		{"bosco", "", "oscillator of 64 cells, with period 166"},
	} {
		if got := analyse(t, c[0], c[1], 900).String(); got != c[2] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[2])
		}
	}
	if got := analyse(t, "pi-heptomino", "B3/S23:P60,60", 900); objects(got) != "2 pond, 5 blinker, 6 block" || *got.Lifespan != 173 {
		t.Errorf("on a plane: %v, %s", got, objects(got))
	}
}
