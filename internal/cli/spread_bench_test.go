package cli_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"time"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/spread"
)

var peersPython = flag.String("python", "", "a `python` that has the peers: graph-tool, cynetdiff, python-lifelib and NetworkX")

// runPeer runs a script that prints how many seconds its work took, and then any result.
func runPeer(b *testing.B, arguments ...string) (elapsed time.Duration, result float64) {
	if *peersPython == "" {
		b.Skip("name a python that has the peer with -python")
	}
	printed, err := exec.Command(*peersPython, arguments...).Output()
	if failure, failed := errors.AsType[*exec.ExitError](err); failed {
		b.Fatalf("%s", failure.Stderr)
	}
	lifetest.Must(b, err)
	var seconds float64
	_, err = fmt.Sscan(string(printed)+" 0", &seconds, &result)
	lifetest.Must(b, err)
	return time.Duration(seconds * float64(time.Second)), result
}

// outbreakFiles writes a Barabási-Albert graph, and one seed for every 1,000 of its nodes.
func outbreakFiles(b *testing.B, u *user, nodes int) (edges, seeds string) {
	var edgeList, seedList strings.Builder
	for _, edge := range lifetest.Graph(b, fmt.Sprint("scale-free:", nodes), "", "0").Space.(life.Wired).Adjacency().Edges() {
		fmt.Fprintln(&edgeList, edge.A, edge.B)
	}
	for seed := 500; seed < nodes; seed += 1000 {
		fmt.Fprintln(&seedList, seed)
	}
	return u.write(fmt.Sprint(nodes, ".edges"), edgeList.String()), u.write(fmt.Sprint(nodes, ".seeds"), seedList.String())
}

// timeSpread runs the whole command, and says what it took.
func timeSpread(u *user, flags, edges, seeds string) (elapsed time.Duration, megabytes float64) {
	elapsed = timed(func() {
		p := u.start("spread --random-seed 1 --orientation undirected "+flags+" --graph", edges, "--alive-file", seeds)
		peak := make(chan int64)
		go func() { peak <- peakMemory(p.Process.Pid) }()
		p.wait().exits(0)
		megabytes = float64(<-peak) / 1e6
	})
	return elapsed, megabytes
}

// BenchmarkSpreadAgainstPeers sets our whole command against their runs alone.
func BenchmarkSpreadAgainstPeers(b *testing.B) {
	u := newUser(b)
	edges, seeds := outbreakFiles(b, u, 100_000)
	for _, c := range []struct {
		name, flags string
		peer        []string
	}{
		{"cynetdiff", "--runs 2000 --rule sir:0.1", []string{"testdata/cynetdiff_cascade.py", edges, seeds, "2000"}},
		{"graph-tool", "--runs 200 --rule sir:0.1,0.2", []string{"testdata/graph_tool_sir.py", edges, seeds, "0.2", "200"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var theirSize, megabytes float64
			inTurn(b, func() (elapsed time.Duration) {
				elapsed, megabytes = timeSpread(u, c.flags, edges, seeds)
				return elapsed
			}, func() (elapsed time.Duration) {
				elapsed, theirSize = runPeer(b, c.peer...)
				return elapsed
			})
			ours := u.start("spread --json --orientation undirected "+c.flags+" --graph", edges, "--alive-file", seeds).wait().report()
			b.ReportMetric(megabytes, "MB")
			b.ReportMetric(ours.Reached.Mean, "our-size")
			b.ReportMetric(theirSize, "their-size")
		})
	}
}

// BenchmarkSpreadScaling multiplies the graph by ten, and then the runs.
func BenchmarkSpreadScaling(b *testing.B) {
	u := newUser(b)
	u.start("--version").wait()
	for _, size := range [][2]int{{100_000, 200}, {1_000_000, 200}, {100_000, 2000}} {
		edges, seeds := outbreakFiles(b, u, size[0])
		b.Run(fmt.Sprintf("%d-nodes-%d-runs", size[0], size[1]), func(b *testing.B) {
			for b.Loop() {
				_, megabytes := timeSpread(u, fmt.Sprint("--rule sir:0.1 --runs ", size[1]), edges, seeds)
				b.ReportMetric(megabytes, "MB")
			}
		})
	}
}

// descendantsScript times a sample of the nodes, and prints the seconds that all would take.
const descendantsScript = `
import random, sys, time
import networkx as nx
graph = nx.read_edgelist(sys.argv[1], create_using=nx.DiGraph)
sample = random.Random(1).sample(list(graph), 2000)
start = time.perf_counter()
for node in sample:
    nx.descendants(graph, node)
print((time.perf_counter() - start) * len(graph) / len(sample))
`

// BenchmarkEachAgainstNetworkX sets our whole command against descendants alone, on 100,000 nodes that each depend on three before them.
func BenchmarkEachAgainstNetworkX(b *testing.B) {
	var list strings.Builder
	random := rand.New(rand.NewPCG(34, 3))
	for node := 3; node < 100_003; node++ {
		for third := range 3 { // one from each, so that none is drawn twice
			fmt.Fprintln(&list, third*(node/3)+random.IntN(node/3), node)
		}
	}
	u := newUser(b)
	edges := u.write("dependencies.edges", list.String())
	var ranking spread.Ranking
	var megabytes, total float64
	inTurn(b, func() time.Duration {
		var printed outcome
		elapsed := timed(func() {
			p := u.start("spread --each --json --orientation natural --graph", edges)
			peak := make(chan int64)
			go func() { peak <- peakMemory(p.Process.Pid) }()
			printed, megabytes = p.wait().exits(0), float64(<-peak)/1e6
		})
		lifetest.Must(b, json.Unmarshal([]byte(printed.stdout), &ranking))
		return elapsed
	}, func() time.Duration {
		elapsed, _ := runPeer(b, "-c", descendantsScript, edges)
		return elapsed
	})
	for _, seed := range ranking.Each {
		total += seed.Reach
	}
	b.ReportMetric(megabytes, "MB")
	b.ReportMetric(total/float64(ranking.Nodes), "mean-reach")
}

// BenchmarkBest sets ten picks beside a hundred, which are theirs.
func BenchmarkBest(b *testing.B) {
	u := newUser(b)
	picking := func(count string) func() time.Duration {
		return func() time.Duration {
			return timed(func() {
				u.ok("spread --csv --graph scale-free:20000 --random-seed 1 --rule threshold:1/2 --best " + count)
			})
		}
	}
	inTurn(b, picking("10"), picking("100"))
}
