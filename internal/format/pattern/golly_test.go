package pattern_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/setup"
)

func after(board life.Snapshot, generations int64) life.Cells {
	stepper := memory.NewStepper(board)
	stepper.Step(generations)
	return stepper.Cells()
}

func TestGollyContinuesAnExportAndWeContinueGollys(t *testing.T) {
	bgolly := lifetest.NeedGolly(t)
	random := rand.New(rand.NewPCG(6, 0))
	for range 60 {
		board := lifetest.RandomBoard(t, random, 40)
		board = lifetest.WithoutB0(board)
		board.Generation = 1000
		size, rle, macrocell := board.Extent().Size, filepath.Join(t.TempDir(), "a.rle"), filepath.Join(t.TempDir(), "a.mc")
		var file strings.Builder
		lifetest.Must(t, pattern.WriteRLE(&file, board))
		lifetest.Must(t, os.WriteFile(rle, []byte(file.String()), 0o600))

		want := lifetest.Naive(board, 3)
		got := want
		got.Cells = lifetest.GollyCells(t, rle, 3, lifetest.GollyCorner(size), size, "-a", "QuickLife")
		lifetest.AssertSame(t, got, want)

		// -m is a generation to reach, so this also shows that Golly read ours.
		lifetest.Must(t, exec.CommandContext(t.Context(), bgolly, "-q", "-q", "-a", "HashLife", "-m", "1003", "-o", macrocell, rle).Run())
		saved, err := os.ReadFile(macrocell)
		lifetest.Must(t, err)
		lifetest.AssertSame(t, mustLoad(t, string(saved), setup.Request{}), want)
	}
}

func TestGollyContinuesAnExportOfEveryFamilyAndSpellsItsRuleAlike(t *testing.T) {
	bgolly, random := lifetest.NeedGolly(t), rand.New(rand.NewPCG(9, 0))
	for i := range 80 {
		board := lifetest.RandomFamilyBoard(t, random, []string{"Generations", "WireWorld", "Hensel", "Larger"}[i%4], 20)
		size, ours, theirs := board.Extent().Size, filepath.Join(t.TempDir(), "a.rle"), filepath.Join(t.TempDir(), "b.rle")
		var file strings.Builder
		lifetest.Must(t, pattern.WriteRLE(&file, board))
		lifetest.Must(t, os.WriteFile(ours, []byte(file.String()), 0o600))
		options, want := lifetest.GollyOptions(t, board.Rule), lifetest.Naive(board, 3)
		got := want
		got.Cells = lifetest.GollyStates(t, ours, 3, lifetest.GollyCorner(size), size, options...)
		lifetest.AssertSame(t, got, want)

		lifetest.Must(t, exec.CommandContext(t.Context(), bgolly, append(options, "-m", "0", "-o", theirs, ours)...).Run())
		if saved, _ := os.ReadFile(theirs); !strings.Contains(string(saved), "rule = "+board.Rule.String()+":") {
			t.Errorf("Golly spells %s as in %.200s", board.Rule, saved)
		}
	}
}

// collection is Golly's installed patterns.
type collection struct{ rules string }

func TestGollysCollection(t *testing.T) {
	lifetest.NeedSoak(t)
	share := filepath.Join(filepath.Dir(lifetest.NeedGolly(t)), "..", "share", "golly")
	c := collection{rules: filepath.Join(share, "Rules") + "/"}
	counts := map[string]int{}
	lifetest.Must(t, filepath.WalkDir(filepath.Join(share, "Patterns"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			t.Run(entry.Name(), func(t *testing.T) { counts[c.check(t, path)]++ })
		}
		return err
	}))
	for _, outcome := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%4d %s", counts[outcome], outcome)
	}
	if counts["loads and matches"] < 310 {
		t.Errorf("only %d files were compared", counts["loads and matches"])
	}
}

func (c collection) check(t *testing.T, path string) (outcome string) {
	p, err := pattern.Open(path, nil, pattern.Options{Tables: rulefile.Library{Folders: []string{c.rules}}})
	if err != nil {
		return "refused: " + c.checkRefusal(t, path, err)
	}
	if rules.TableOf(p.Rule) != nil || filepath.Ext(path) == ".zip" {
		return c.checkTable(t, path, p)
	}
	request := setup.Request{Board: "b", Pattern: p}
	endless, refusal := request.Build(life.MemoryLimit())
	if p.Grid == nil { // cells are compared on a plane with room around them
		request.Topology = "plane"
	}
	board, err := request.Build(life.MemoryLimit())
	if err != nil {
		if corner, size := c.bounds(
			t,
			path,
			"-a",
			"HashLife",
		); refusal != nil ||
			endless.Extent() != (life.Rect{Corner: corner, Size: size}) {
			t.Errorf("Golly has it as %s at %v, but we as %v: %v", size, corner, endless.Extent(), refusal)
		}
		return "too large to compare cell by cell, and has Golly's bounding box"
	}

	const steps = 4 // even, so that a B0 rule is shown as it is
	options := lifetest.GollyOptions(t, board.Rule)
	text, _ := os.ReadFile(path)
	if strings.Contains(path, ".mc") && options[1] == "QuickLife" {
		options = []string{"-a", "HashLife"}
	}
	size := board.Extent().Size
	corner := lifetest.GollyCorner(size)
	if strings.Contains(string(text), "rule = LifeHistory") {
		if !c.historyCells(t, path, steps, size).Equal(after(board, steps)) {
			t.Error("it differs from Golly")
		}
		return "loads and matches"
	}
	if p.Grid == nil {
		// Line the two up by the live cells, which are centred here.
		start, live := c.bounds(t, path, options...)
		corner = start.Plus(corner).Plus(life.Cell{X: live.Width / 2, Y: live.Height / 2})
	}
	read := lifetest.GollyCells
	if board.Rule.States() > 2 {
		read = lifetest.GollyStates
	}
	if !read(t, path, 0, corner, size, options...).Equal(board.Cells) {
		t.Error("it loads differently from Golly")
	}
	got, want := after(board, steps), read(t, path, steps, corner, size, options...)
	for cell := range got.Diff(want).Live() {
		// Golly's plane is endless, and under B0 our dead border shows at once.
		if p.Grid != nil || min(cell.X, cell.Y, size.Width-1-cell.X, size.Height-1-cell.Y) >= steps*board.Rule.Needs().Reach {
			t.Fatalf("cell %v differs from Golly after %d generations", cell, steps)
		}
	}
	return "loads and matches"
}

// checkTable compares all cells after 100 generations, through the macrocell file that Golly writes.
func (c collection) checkTable(t *testing.T, path string, p *pattern.Pattern) (outcome string) {
	board, err := setup.Request{Board: "b", Pattern: p}.Build(life.MemoryLimit())
	if err != nil {
		return "refused: a table's pattern that covers too many cells"
	}
	folder := c.rules
	if archive, err := zip.OpenReader(path); err == nil {
		defer archive.Close()
		unpacked := t.TempDir()
		lifetest.Must(t, os.CopyFS(unpacked, archive))
		if path = unpacked + strings.TrimPrefix(p.Source, path); rules.TableOf(p.Rule) != nil {
			folder = unpacked + "/"
		}
	}
	if !after(board, 100).Equal(byRuleLoader(t, path, folder, board.Generation+100).Cells) {
		t.Error("it differs from Golly")
	}
	return "loads and matches"
}

func (c collection) bounds(t *testing.T, path string, options ...string) (corner life.Cell, size life.Size) {
	lines, err := lifetest.RunGolly(t, path, "edges\n", options...)
	lifetest.Must(t, err)
	var right, bottom int
	_, err = fmt.Sscanf(strings.ReplaceAll(lines[0], ",", ""), "Bounding box %d %d .. %d %d", &corner.X, &corner.Y, &right, &bottom)
	lifetest.Must(t, err)
	return corner, life.Size{Width: right - corner.X + 1, Height: bottom - corner.Y + 1}
}

// historyCells asks for each cell's state, since only the odd ones are alive.
func (c collection) historyCells(t *testing.T, path string, steps int, size life.Size) life.Bitmap {
	canvas := life.NewBitmapCanvas(size)
	for cell, state := range lifetest.GollyStates(t, path, int64(steps), lifetest.GollyCorner(size), size, "-a", "RuleLoader", "-s", c.rules).Occupied() {
		canvas.Set(cell, state%2 == 1)
	}
	return canvas.Bitmap()
}

// checkRefusal confirms the reason given, by which of Golly's algorithms takes the file.
func (c collection) checkRefusal(t *testing.T, path string, refusal error) (reason string) {
	takes := func(algorithm string) bool {
		_, err := lifetest.RunGolly(t, path, "", "-a", algorithm, "-s", c.rules)
		return err == nil
	}
	says := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(refusal.Error()) }
	var confirmed bool
	switch {
	case filepath.Ext(path) == ".zip":
		reason, confirmed = "zip archive", says("no pattern file|several patterns|wall cells|built into Golly|over the limit")
	case says("no pattern format"):
		reason, confirmed = "script", filepath.Ext(path) == ".lua"
	case says("is a rule table"):
		reason, confirmed = "rule with no file", takes("JvN") && !takes("RuleLoader")
	case says("Wolfram"):
		reason, confirmed = "Wolfram rule", says(`rule "[wW]\d+"`) && (takes("QuickLife") || takes("HashLife"))
	case says("is endless in one direction"):
		reason, confirmed = "endless tube", says(`"T(0,\d+|\d+,0)"`)
	}
	if !confirmed || !errors.Is(refusal, life.ErrInvalid) {
		t.Errorf("the reason is not confirmed: %v", refusal)
	}
	return reason
}
