package spread_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spread"
)

var recordWith = flag.String("record", "", "a `python` that has ndlib and networkx, from which to take testdata/others.json anew")

// othersScript is given the edges, the thresholds and the seeds, and answers with digests of its results.
const othersScript = `
import hashlib, json, sys
import networkx as nx
from ndlib.models.ModelConfig import Configuration
from ndlib.models.epidemics import ThresholdModel

def digest(numbers):
    return hashlib.sha256(("[%s]" % " ".join(map(str, numbers))).encode()).hexdigest()[:24]

answers = []
for case in json.load(sys.stdin):
    graph = nx.DiGraph() if case["Directed"] else nx.Graph()
    graph.add_nodes_from(range(len(case["Limits"])))
    graph.add_edges_from((edge["A"], edge["B"]) for edge in case["Edges"])
    model, settings = ThresholdModel(graph), Configuration()
    settings.add_model_initial_configuration("Infected", case["Seeds"])
    for node, limit in enumerate(case["Limits"]):
        settings.add_node_configuration("threshold", node, limit)
    model.set_initial_status(settings)
    steps = [-1] * len(graph)
    for step in model.iteration_bunch(100):
        for node, status in step["status"].items():
            if status:
                steps[node] = step["iteration"]
    answers.append({"steps": digest(steps), "reaches": digest(1 + len(nx.descendants(graph, node)) for node in graph)})
print(json.dumps(answers, indent=1))
`

type othersCase struct {
	Directed bool
	Edges    []life.Edge
	Limits   []float64
	Seeds    []int
}

// othersCases are large enough for several blocks of descendants, and their thresholds often tie.
func othersCases() (cases []othersCase) {
	random := rand.New(rand.NewPCG(34, 2))
	for i := range 6 {
		c, nodes, joined := othersCase{Directed: i%3 > 0}, 700+150*i, map[[2]int]bool{}
		for a := range nodes {
			c.Limits = append(c.Limits, []float64{0.1, 0.2, 0.25, 1.0 / 3, 0.5, 1}[random.IntN(6)])
			if a%40 == 0 {
				c.Seeds = append(c.Seeds, a)
			}
			for range random.IntN(4 + i%2) {
				b := random.IntN(nodes)
				if pair := [2]int{min(a, b), max(a, b)}; a != b && !joined[pair] {
					joined[pair], c.Edges = true, append(c.Edges, life.Edge{A: int32(a), B: int32(b)})
				}
			}
		}
		cases = append(cases, c)
	}
	return cases
}

func (c othersCase) ourAnswers(t *testing.T) map[string]string {
	parts := spaces.GraphParts{Kind: life.EdgeKind{Directed: c.Directed}, Edges: slices.Clone(c.Edges)}
	var seeds []life.Cell
	for node := range c.Limits {
		parts.Keys = append(parts.Keys, strconv.Itoa(node))
	}
	for _, seed := range c.Seeds {
		seeds = append(seeds, life.Cell{X: seed})
	}
	graph := spaces.NewGraph(parts)
	under := func(text string, traits life.Traits) spread.Question {
		rule, err := rules.Parse(text)
		lifetest.Must(t, err)
		board := life.Snapshot{Rule: rule, Space: graph, Cells: life.NewBitmap(graph.Bounds(), seeds...)}
		return ask(board.WithTraits(traits), 1).WithUsualLimits()
	}
	steps, reaches := slices.Repeat([]int{-1}, len(c.Limits)), make([]int, len(c.Limits))
	for node, cell := range answer(t, under("threshold:@own", life.Traits{Attribute: "own", Limits: c.Limits})).Cells {
		if cell.Risk > 0 {
			steps[node] = int(cell.Generation.(float64))
		}
	}
	ranking, err := under("threshold:0", life.Traits{}).Each(t.Context())
	lifetest.Must(t, err)
	for _, seed := range ranking.Each {
		reaches[slices.Index(parts.Keys, seed.Key.(string))] = int(seed.Reach)
	}
	return map[string]string{"steps": life.DigestBytes(fmt.Append(nil, steps)), "reaches": life.DigestBytes(fmt.Append(nil, reaches))}
}

func TestAgreesWithNDlibAndNetworkX(t *testing.T) {
	const recorded = "testdata/others.json"
	cases := othersCases()
	if *recordWith != "" {
		question, _ := json.Marshal(cases)
		python := exec.Command(*recordWith, "-c", othersScript)
		python.Stdin, python.Stderr = bytes.NewReader(question), os.Stderr
		answers, err := python.Output()
		lifetest.Must(t, cmp.Or(err, os.WriteFile(recorded, answers[max(0, bytes.IndexByte(answers, '[')):], 0o600)))
	}
	var want []map[string]string
	text, err := os.ReadFile(recorded)
	lifetest.Must(t, cmp.Or(err, json.Unmarshal(text, &want)))
	for i, c := range cases {
		if got := c.ourAnswers(t); !maps.Equal(got, want[i]) {
			t.Errorf("case %d: got %v, want %v", i, got, want[i])
		}
	}
}
