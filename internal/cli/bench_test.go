package cli_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	psprocess "github.com/shirou/gopsutil/v4/process"

	"gol-neo4j/internal/bench"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/pattern"
)

func TestBenchReportsAndCleansUp(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new " + smallExample)
	const quickly = "bench --side 40 --warm-up 0 "
	var report struct {
		Server  struct{ Version string }
		Results []bench.Result
	}
	lifetest.Must(t, json.Unmarshal([]byte(u.ok(quickly+"--workload soup-once --strategy auto,sparse --repeats 2 --json").stdout), &report))
	var rows []string
	for _, r := range report.Results {
		rows = append(rows, r.Workload+" "+r.Strategy)
		if r.MinSeconds <= 0 || r.MinSeconds > r.MedianSeconds || r.MedianSeconds > r.MaxSeconds || (r.RatioToClassic == 1) != (r.Strategy == "classic") {
			t.Errorf("got %+v", r)
		}
	}
	if got := strings.Join(rows, ", "); got != "soup-once classic, soup-once auto, soup-once sparse" || report.Server.Version != lifetest.Release().Version {
		t.Errorf("got %s on %+v", got, report.Server)
	}
	u.ok(quickly+"--workload b0 --side 41 --strategy auto,sparse --repeats 1").shows("latency", "classic (sampled)", "auto", "VS CLASSIC").never("sparse")

	benchBoards := func() int {
		return server.Count(t, "MATCH (b:LifeBoard {status: 'ready'}) WHERE b.name STARTS WITH 'bench-' RETURN count(b)")
	}
	running := u.start(quickly + "--workload soup-once --repeats 100000")
	lifetest.Eventually(t, "the benchmark's board", func() bool { return benchBoards() == 1 })
	running.interrupt().exits(130).prints("")

	running = u.start(quickly + "--workload soup-once --repeats 100000")
	lifetest.Eventually(t, "the benchmark's board", func() bool { return benchBoards() == 1 })
	server.Query(t, "MATCH (b:LifeBoard) WHERE b.name STARTS WITH 'bench-' SET b.lock = true REMOVE b.lock WITH b MATCH (:Cell {board: b.name})-[r]->() DELETE r")
	running.wait().exits(3).says("cross-check failed").prints("")

	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 26 {
		t.Errorf("%d nodes are stored, want only the small board's 26", nodes)
	}
}

// BenchmarkAgainstGolly reports, as golly/ours, how many times as fast the whole
// command is. Golly gets the same soup on an endless plane, its fastest mode.
func BenchmarkAgainstGolly(b *testing.B) {
	bgolly, u := lifetest.NeedGolly(b), newUser(b)
	rows := u.ok("tick -n 0 --engine memory --size 1024x1024 --random 50% --random-seed 1").stdout
	soup := u.write("soup.rle", "x = 1024, y = 1024, rule = B3/S23\n"+strings.NewReplacer(".", "b", "X", "o", "\n", "$\n").Replace(rows)+"!\n")
	u.start("--version").wait()
	for _, generations := range []string{"1000", "10000"} {
		b.Run(generations, func(b *testing.B) {
			compare(b, func() {
				u.start("tick --engine memory --size 1024x1024 --topology torus -n "+generations+" --pattern", soup).wait().exits(0)
			}, []string{bgolly, "-q", "-q", "-a", "QuickLife", "-m", generations, soup})
		})
	}
}

// BenchmarkFamiliesAgainstGolly does the same for 1,000 generations of a 512x512 soup, on a torus for both.
func BenchmarkFamiliesAgainstGolly(b *testing.B) {
	bgolly, u := lifetest.NeedGolly(b), newUser(b)
	u.start("--version").wait()
	for _, name := range []string{"brians-brain", "bosco"} {
		board := lifetest.Soup(b, name+":T512,512", 0.5)
		var file strings.Builder
		lifetest.Must(b, pattern.WriteRLE(&file, board))
		soup := u.write("soup.rle", file.String())
		b.Run(name, func(b *testing.B) {
			compare(b, func() { u.start("tick --engine memory -n 1000 --pattern", soup).wait().exits(0) },
				slices.Concat([]string{bgolly}, lifetest.GollyOptions(b, board.Rule), []string{"-q", "-q", "-m", "1000", soup}))
		})
	}
}

func compare(b *testing.B, run func(), bgolly []string) {
	var ours, golly time.Duration
	for b.Loop() {
		ours += timed(run)
		golly += timed(func() { lifetest.Must(b, exec.Command(bgolly[0], bgolly[1:]...).Run()) })
	}
	b.ReportMetric(ours.Seconds()/float64(b.N), "s/ours")
	b.ReportMetric(golly.Seconds()/float64(b.N), "s/golly")
	b.ReportMetric(golly.Seconds()/ours.Seconds(), "golly/ours")
}

// BenchmarkGraphs sets the build of a graph beside that of a grid, and ten times the graph beside the graph.
func BenchmarkGraphs(b *testing.B) {
	u := userOf(b, shared.Get(b))
	cycle := func(setUp string) (build, tick float64) {
		defer func() { u.ok("delete default") }()
		return timed(func() { u.ok("new --random 35% --rule B12/S12 " + setUp) }).Seconds(), timed(func() { u.ok("tick -n 100") }).Seconds()
	}
	cycle("--graph scale-free:30000") // to warm the server
	for b.Loop() {
		gridBuild, _ := cycle("--size 316x316")
		smallBuild, smallTick := cycle("--graph scale-free:10000")
		build, tick := cycle("--graph scale-free:100000")
		b.ReportMetric(build/gridBuild, "build-graph/grid")
		b.ReportMetric(build/smallBuild, "build-100k/10k")
		b.ReportMetric(tick/smallTick, "tick-100k/10k")
	}
}

// BenchmarkScaling reports what ten times the cells costs, and the client's peak memory.
func BenchmarkScaling(b *testing.B) {
	u := userOf(b, shared.Get(b))
	cycle := func(side int) (times map[string]time.Duration, peak int64) {
		times = map[string]time.Duration{}
		for _, line := range []string{fmt.Sprintf("new --size %dx%[1]d --random 35%%", side), "show", "export", "tick -n 10", "delete default"} {
			p := u.command(line)
			times[strings.Fields(line)[0]] = timed(func() {
				lifetest.Must(b, p.Start())
				peak = max(peak, peakMemory(p.Process.Pid))
				p.wait().exits(0)
			})
		}
		return times, peak
	}
	cycle(316) // to warm the server
	for b.Loop() {
		small, _ := cycle(100)
		medium, _ := cycle(316)
		large, peak := cycle(1000)
		for command := range large {
			b.ReportMetric(large[command].Seconds(), command+"-s")
			b.ReportMetric(medium[command].Seconds()/small[command].Seconds(), command+"-316/100")
			b.ReportMetric(large[command].Seconds()/medium[command].Seconds(), command+"-1000/316")
		}
		b.ReportMetric(float64(peak)/1e6, "client-MB")
	}
}

func timed(work func()) time.Duration {
	started := time.Now()
	work()
	return time.Since(started)
}

// peakMemory watches a process until it has ended.
func peakMemory(pid int) (peak int64) {
	for p := (&psprocess.Process{Pid: int32(pid)}); ; time.Sleep(2 * time.Millisecond) {
		memory, err := p.MemoryInfo()
		if err != nil || memory.RSS == 0 {
			return peak
		}
		peak = max(peak, int64(memory.RSS))
	}
}
