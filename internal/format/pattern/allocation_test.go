//go:build !race

// Under the race detector, growing a slice allocates it twice.

package pattern_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"gol-neo4j/internal/setup"
)

func TestHugeInputIsRefusedInLittleMemory(t *testing.T) {
	var trillions strings.Builder
	trillions.WriteString("[M2]\n********$********$\n")
	for level := 4; level <= 40; level++ {
		fmt.Fprintf(&trillions, "%d %[2]d %[2]d %[2]d %[2]d\n", level, level-3)
	}
	for name, c := range map[string]struct{ text, want string }{
		"a gzip bomb":              {strings.Repeat(compressed(strings.Repeat("o", 1<<20)), 1000), "limit of 64 MiB"},
		"a macrocell of trillions": {trillions.String(), "needs a board of at least 1099511627776x"},
		"long runs":                {strings.Repeat("4000000o$", 100_000), "needs a board of at least 4000000x100000"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := load(c.text, setup.Request{Topology: "plane"})
		runtime.ReadMemStats(&after)
		if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; !strings.Contains(fmt.Sprint(err), c.want) || allocated > 200 {
			t.Errorf("%s: got %v after allocating %d MiB", name, err, allocated)
		}
	}
}

func TestALongJSONListTakesLittleMoreThanItsText(t *testing.T) {
	const size = 16 << 20
	// One of the copies that are counted is the upload itself.
	text := `{"width":9,"height":9,"cells":[` + strings.Repeat("[1,2],", size/6) + "[3,4]]}"
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	board := mustLoad(t, text, setup.Request{})
	runtime.ReadMemStats(&after)
	if times := float64(after.TotalAlloc-before.TotalAlloc) / size; times > 4.75 || board.Cells.Population() != 2 {
		t.Errorf("got %d cells after allocating %.1f times the text", board.Cells.Population(), times)
	}
}
