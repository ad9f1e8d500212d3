package lifetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// NeedProgram returns the path of the first of these programs that is installed.
// With none, the test fails in CI and is skipped elsewhere.
func NeedProgram(tb testing.TB, install string, names ...string) string {
	tb.Helper()
	if testing.Short() {
		tb.Skipf("needs %s, which -short leaves out", names[0])
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		tb.Fatalf("%s is not installed; %s", names[0], install)
	}
	tb.Skipf("%s is not installed; %s", names[0], install)
	return ""
}

// NeedGolly returns the path of bgolly.
func NeedGolly(tb testing.TB) string {
	tb.Helper()
	return NeedProgram(tb, "install Golly (on Debian: apt-get install golly)", "bgolly")
}

// RunGolly loads a file into bgolly and gives it commands. It returns the lines
// that they print, or an error if bgolly refuses the file.
func RunGolly(tb testing.TB, file, script string, options ...string) ([]string, error) {
	tb.Helper()
	command := exec.CommandContext(tb.Context(), NeedGolly(tb), append(options, "--exec", "-", file)...)
	command.Stdin = strings.NewReader(script)
	output, err := command.CombinedOutput()
	_, printed, prompted := strings.Cut(string(output), "bgolly> ")
	if err != nil || !prompted {
		return nil, fmt.Errorf("bgolly refused %s: %s", file, output)
	}
	return strings.Split(strings.ReplaceAll(printed, "bgolly> ", ""), "\n"), nil
}

// GollyCells runs a file and reads back an area whose top left is at corner, in Golly's coordinates.
func GollyCells(tb testing.TB, file string, generations int64, corner life.Cell, size life.Size, options ...string) life.Bitmap {
	tb.Helper()
	script := strings.Repeat("step 1\n", int(generations)) +
		fmt.Sprintf("copy %d %d %d %d\nshowcut\n", corner.X, corner.Y, corner.X+size.Width-1, corner.Y+size.Height-1)
	lines, err := RunGolly(tb, file, script, options...)
	Must(tb, err)
	canvas := life.NewBitmapCanvas(size)
	for _, line := range lines {
		var cell life.Cell
		if _, err := fmt.Sscanf(line, "%d %d", &cell.X, &cell.Y); err == nil {
			canvas.Set(cell, true)
		}
	}
	return canvas.Bitmap()
}

// GollyCorner is the top left of a bounded grid, in Golly's coordinates.
func GollyCorner(size life.Size) life.Cell {
	return life.Cell{X: -(size.Width / 2), Y: -(size.Height / 2)}
}

// Golly advances a board in bgolly. Under a B0 rule Golly shows cells relative to
// a background that may be alive, which is undone here. On a plane that
// background reaches outside the board, so it has no answer and ok is false.
func Golly(t *testing.T, seed life.Snapshot, generations int64) (after life.Snapshot, ok bool) {
	t.Helper()
	rule, topology := Parts(seed)
	b0 := life.BornFromNothing(rule)
	if b0 && topology.Surface == spaces.Plane {
		return life.Snapshot{}, false
	}
	alwaysInverted := b0 && rule.Survival.Has(len(seed.Rule.Steps()))
	cells, size := Bitmap(seed), seed.Extent().Size
	if alwaysInverted {
		cells = cells.Inverse()
	}
	cells = GollyCells(
		t,
		writeForGolly(t, cells, fmt.Sprintf("%s:%s", seed.Rule, seed.Space)),
		generations,
		GollyCorner(size),
		size,
		"-a",
		"QuickLife",
	)
	if alwaysInverted || b0 && generations%2 == 1 {
		cells = cells.Inverse()
	}
	seed.Cells, seed.Generation = cells, seed.Generation+generations
	return seed, true
}

// GollyWithDeadBorder advances a Moore rule on a plane by Golly's Larger than Life
// algorithm, which keeps the outside dead even under B0. It takes one unbroken
// range each of births and survivals.
func GollyWithDeadBorder(t *testing.T, seed life.Snapshot, generations int64) life.Snapshot {
	t.Helper()
	counts, _ := Parts(seed)
	birth := counts.Birth.List(8)
	survival := counts.Survival.List(8)
	size := seed.Extent().Size
	rule := fmt.Sprintf("R1,C0,M0,S%d..%d,B%d..%d,NM:%s", survival[0], survival[len(survival)-1], birth[0], birth[len(birth)-1], seed.Space)
	seed.Cells = GollyCells(t, writeForGolly(t, Bitmap(seed), rule), generations, GollyCorner(size), size, "-a", "Larger than Life")
	seed.Generation += generations
	return seed
}

func writeForGolly(tb testing.TB, cells life.Bitmap, rule string) string {
	tb.Helper()
	runs := strings.NewReplacer(".", "b", "X", "o", "\n", "$\n").Replace(Picture(cells))
	path := filepath.Join(tb.TempDir(), "board.rle")
	Must(
		tb,
		os.WriteFile(
			path,
			fmt.Appendf(nil, "x = %d, y = %d, rule = %s\n%s!\n", cells.Size().Width, cells.Size().Height, rule, runs),
			0o600,
		),
	)
	return path
}

// GollyPattern is the path of one that comes with Golly.
func GollyPattern(tb testing.TB, name string) string {
	return filepath.Join(filepath.Dir(NeedGolly(tb)), "../share/golly/Patterns", name)
}

// AgreesWithGolly is the differential test against bgolly.
func AgreesWithGolly(t *testing.T, s Subject, boards int) {
	NeedGolly(t)
	s.Differential(t, 2, boards, Golly)
	for _, rule := range []string{"B01/S23:P8,7", "B0/S8:P5,9", "B0123/S01234:P6,6"} {
		seed := Soup(t, rule, 0.4)
		AssertSame(t, Advance(t, Create(t, s, seed), 5), GollyWithDeadBorder(t, seed, 5))
	}
}
