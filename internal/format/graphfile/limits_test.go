package graphfile_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/format/graphfile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/spaces/graphbuild"
)

func TestFilesBuiltToExhaustAReaderAreRefusedEarly(t *testing.T) {
	for _, c := range []struct{ start, repeated, want string }{
		{`{"nodes":[`, "{},", "objects"},
		{`{"nodes":[`, "[", "max depth"},
		{"<graphml>", "<a>", "deep"},
		{"<graphml>", "<a/>", "values"},
		{"<graphml><node ", `a=">" `, "MiB"},
		{"<gexf>", "<a>", "deep"},
		{"graph [", "a [", "deep"},
		{"graph [ node [", "a 1 ", "values"},
		{"graph {", "{", "MiB"},
		{"a", ",", "MiB"},
		{"*Vertices 1\n", "1 ", "MiB"},
	} {
		text := c.start + strings.Repeat(c.repeated, (16<<20)/len(c.repeated))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read(text)
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, life.ErrInvalid) || !strings.Contains(err.Error(), c.want) ||
			allocated > 200<<20 {
			t.Errorf("%s%s...: got %v, after allocating %d MiB", c.start, c.repeated, err, allocated>>20)
		}
	}
	for text, want := range map[string]string{
		"a," + strings.Repeat("b", graphbuild.MaxKey+1):                      "10,000 bytes",
		"a" + strings.Repeat(",", 1<<20):                                     "values",
		"graph " + strings.Repeat("{", 200) + "a" + strings.Repeat("}", 200): "deep",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v", text, err)
		}
	}
}

func checkAnyText(t *testing.T, text string, o options) {
	t.Helper()
	if _, err := graphfile.Read(strings.NewReader(text), "f", o, life.Limit{Cells: 1000}); err != nil && !errors.Is(err, life.ErrInvalid) {
		t.Errorf("%q: %v", text, err)
	}
}

// Each format's sample is cut and spliced at random.
func TestNoDamagedFileCrashesItsReader(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 0))
	for _, name := range slices.Sorted(maps.Keys(oneGraph)) {
		sample := oneGraph[name]
		for range lifetest.Rounds(300, 5000) {
			text := sample.text
			for range 1 + random.IntN(3) {
				at, from := random.IntN(len(text)+1), random.IntN(len(sample.text))
				text = text[:at] + sample.text[from:min(len(sample.text), from+random.IntN(12))] + text[min(len(text), at+random.IntN(12)):]
			}
			checkAnyText(t, text, sample.options)
			checkAnyText(t, text, options{})
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, sample := range oneGraph {
		f.Add(sample.text, sample.Columns, sample.Weight, sample.Key)
		f.Add(sample.text, "", "", "")
	}
	f.Add("%%MatrixMarket matrix coordinate real general\n2 2 1\n2 1 0.5", "", "", "")
	f.Fuzz(func(t *testing.T, text, columns, weight, key string) {
		checkAnyText(t, text, options{Columns: columns, Weight: weight, Key: key})
	})
}

func BenchmarkReadAnEdgeList(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	var text strings.Builder
	for edge := range 300_000 {
		fmt.Fprintln(&text, edge/3, random.IntN(100_000))
	}
	for b.Loop() {
		_, err := read(text.String())
		lifetest.Must(b, err)
	}
}
