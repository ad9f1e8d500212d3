package graphfile_test

import (
	"maps"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/spaces/graphbuild"
)

// randomDOT writes statements of every form that the language has.
func randomDOT(random *rand.Rand, depth int) string {
	pick := func(all ...string) string { return all[random.IntN(len(all))] }
	node := func() string {
		return pick(
			"a",
			`"a"`,
			"b:port:n",
			`"c" + "d"`,
			"cd",
			"-1.5",
			"Zoë",
			`"say \"hi\""`,
			"<e>",
			`"node"`,
			"\"long\\\nname\"",
			`"back\\"`,
		)
	}
	group := func() string {
		if depth < 2 && random.IntN(4) == 0 {
			return pick("", "subgraph ", "SubGraph s ") + "{" + randomDOT(random, depth+1) + "}"
		}
		return pick(node(), node(), node()+", "+node())
	}
	var text strings.Builder
	for range random.IntN(5) {
		text.WriteString(
			pick(
				group(),
				group()+" -> "+group(),
				group()+"->"+group()+" -> "+group()+" [color=red; x=1][y=2,]",
				"rankdir=LR",
				"node [shape=box]",
			),
		)
		text.WriteString(pick("; ", "\n", " /* c */ ", " // c\n", "\n# c\n"))
	}
	return text.String()
}

func TestDOTIsReadAsGraphvizReadsIt(t *testing.T) {
	gvpr := lifetest.NeedProgram(t, "install Graphviz (on Debian: apt-get install graphviz)", "gvpr")
	random := rand.New(rand.NewPCG(31, 0))
	for range 60 {
		graphs := make([]string, 1+random.IntN(2))
		for i := range graphs {
			graphs[i] = []string{"digraph", `strict digraph "a b"`, "DiGraph g"}[random.IntN(3)] + " {\nz\n" + randomDOT(random, 0) + "}\n"
		}
		text := strings.Join(graphs, "")
		command := exec.CommandContext(
			t.Context(),
			gvpr,
			`N { print($.name) } E [$.tail != $.head] { print($.tail.name, "\t", $.head.name) }`,
		)
		command.Stdin = strings.NewReader(text)
		listed, err := command.Output()
		lifetest.Must(t, err)
		want := map[string]float64{}
		for line := range strings.Lines(string(listed)) {
			if want[line]++; !strings.Contains(line, "\t") {
				want[line] = 1
			}
		}
		source, err := readWith(text, options{Orientation: graphbuild.Natural})
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		got, keys := map[string]float64{}, source.Graph.Keys
		for _, key := range keys {
			got[key+"\n"] = 1
		}
		for _, edge := range source.Graph.Adjacency().Edges() {
			got[keys[edge.A]+"\t"+keys[edge.B]+"\n"] = edge.Weight
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got  %v\nwant %v\nfrom\n%s", got, want, text)
		}
	}
}
