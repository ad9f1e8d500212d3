package pattern_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/setup"
)

func named(t *testing.T, name, size string) life.Snapshot {
	t.Helper()
	p, err := pattern.Named(name)
	lifetest.Must(t, err)
	board, err := setup.Request{Board: "b", Pattern: p, Size: size, Topology: "plane"}.Build(life.MemoryLimit())
	lifetest.Must(t, err)
	return board
}

func generations(board life.Snapshot, last int) []life.Cells {
	stepper, all := memory.NewStepper(board), []life.Cells{board.Cells}
	for range last {
		stepper.Step(1)
		all = append(all, stepper.Cells())
	}
	return all
}

// shape is the live cells relative to the first of them.
func shape(cells life.Cells) []life.Cell {
	live := slices.Collect(cells.Live())
	for i, cell := range slices.Backward(live) {
		live[i] = life.Cell{X: cell.X - live[0].X, Y: cell.Y - live[0].Y}
	}
	return live
}

func TestEachBuiltinShowsWhatItIsKnownForOnItsOwnBoard(t *testing.T) {
	for _, b := range pattern.Builtins() {
		t.Run(b.Name, func(t *testing.T) {
			n := b.Generations
			at := generations(named(t, b.Name, ""), max(n+2, min(10*n, 360)))
			switch b.Kind {
			case pattern.StillLife, pattern.Oscillator:
				if period := slices.IndexFunc(at[1:], at[0].Equal) + 1; period != n || at[0].Population() == 0 {
					t.Errorf("its period is %d", period)
				}
			case pattern.Spaceship:
				sameShape := func(cells life.Cells) bool { return slices.Equal(shape(cells), shape(at[0])) }
				if period := slices.IndexFunc(at[1:], sameShape) + 1; period != n || at[n].Equal(at[0]) || !sameShape(at[10*n]) {
					t.Errorf("its shape returns after %d generations; it should move, and last ten periods", period)
				}
			case pattern.Methuselah:
				if !at[n].Equal(at[n+2]) || at[n-1].Equal(at[n+1]) {
					t.Error("it does not settle at that generation")
				}
			case pattern.Gun:
				if at[2*n].Population() != at[n].Population()+5 || at[2*n].Diff(at[n]).Population() != 5 {
					t.Error("it does not add exactly a glider in a period")
				}
			}
		})
	}
}

func TestADiodeLetsElectronsThroughOneWay(t *testing.T) {
	var arrivals [2]int
	for _, cells := range generations(named(t, "wire-diode", "18x8"), 100) {
		for i, end := range []life.Cell{{X: 17, Y: 1}, {X: 17, Y: 6}} {
			arrivals[i] += int(cells.State(end) % 3 % 2)
		}
	}
	if arrivals != [2]int{10, 0} {
		t.Errorf("%v electrons arrived", arrivals)
	}
}

func TestMethuselahsEndWithTheirKnownPopulations(t *testing.T) {
	for name, want := range map[string][3]int{"diehard": {40, 130, 0}, "pi-heptomino": {60, 173, 55}, "r-pentomino": {600, 1103, 116}} {
		stepper := memory.NewStepper(named(t, name, fmt.Sprintf("%dx%[1]d", want[0])))
		stepper.Step(int64(want[1]))
		if got := stepper.Cells().Population(); got != want[2] {
			t.Errorf("%s ends with %d cells, want %d", name, got, want[2])
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"R_Pentomino": "r-pentomino", "Gosper glider gun": "gosper-gun", "xs4_33": "block", "XS4_252": "tub",
	} {
		lifetest.AssertSame(t, named(t, name, "40x40"), named(t, want, "40x40"))
	}
	for code, want := range map[string]life.Snapshot{
		"xq4_153":      lifetest.Board(t, ":P3,3", "XXX", "..X", ".X"),
		"xp2_1w1x1y11": lifetest.Board(t, ":P14,1", "X..X...X.....X"),
		"xs2_gz1":      lifetest.Board(t, ":P1,2", "X", "X"),
	} {
		lifetest.AssertSame(t, named(t, code, want.Extent().Size.String()), want)
	}
	for name, want := range map[string]string{
		"pulser": "did you mean pulsar?", "gosper": "did you mean gosper-gun?", "zzzzzz": "there is no pattern or file",
		"xs5_33": "cannot be right", "xp2_1y": "ends in y", "yl144_1_16_afb5": "holds no cells",
	} {
		if _, err := pattern.Named(name); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func FuzzNamed(f *testing.F) {
	for _, name := range []string{"glider", "xq4_6frc", "xs6_696", "xp2_y", "xp3_zzy", "xq1_0", "ov_s23"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		p, err := pattern.Named(name)
		if err == nil {
			_, err = setup.Request{Board: "b", Pattern: p}.Build(life.Limit{Cells: 100_000})
		}
		if err != nil && !errors.Is(err, life.ErrInvalid) {
			t.Fatal(err)
		}
	})
}
