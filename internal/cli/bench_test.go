package cli_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	psprocess "github.com/shirou/gopsutil/v4/process"

	"gol-neo4j/internal/bench"
	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

func TestBenchReportsAndCleansUp(t *testing.T) {
	lifetest.NeedSoak(t)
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
		if r.MinSeconds <= 0 || r.MinSeconds > r.MedianSeconds || r.MedianSeconds > r.MaxSeconds ||
			(r.RatioToClassic == 1) != (r.Strategy == "classic") {
			t.Errorf("got %+v", r)
		}
	}
	if got := strings.Join(
		rows,
		", ",
	); got != "soup-once classic, soup-once auto, soup-once sparse" ||
		report.Server.Version != lifetest.Release().Version {
		t.Errorf("got %s on %+v", got, report.Server)
	}
	u.ok(
		quickly+"--workload b0 --side 41 --strategy auto,sparse --repeats 1",
	).shows(
		"latency",
		"classic (sampled)",
		"auto",
		"VS CLASSIC",
	).never(
		"sparse",
	)

	benchBoards := func() int {
		return server.Count(t, "MATCH (b:LifeBoard {status: 'ready'}) WHERE b.name STARTS WITH 'bench-' RETURN count(b)")
	}
	running := u.start(quickly + "--workload soup-once --repeats 100000")
	lifetest.Eventually(t, "the benchmark's board", func() bool { return benchBoards() == 1 })
	running.interrupt().exits(130).prints("")

	running = u.start(quickly + "--workload soup-once --repeats 100000")
	lifetest.Eventually(t, "the benchmark's board", func() bool { return benchBoards() == 1 })
	server.Query(
		t,
		"MATCH (b:LifeBoard) WHERE b.name STARTS WITH 'bench-' SET b.lock = true REMOVE b.lock WITH b MATCH (:Cell {board: b.name})-[r]->() DELETE r",
	)
	running.wait().exits(3).says("cross-check failed").prints("")

	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 26 {
		t.Errorf("%d nodes are stored, want only the small board's 26", nodes)
	}
}

func TestALoadTest(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	u.ok("new -b bench-mine " + smallExample)
	const briefly = "bench --warm-up 0 --duration 1s --clients 3 "
	for shared, boards := range map[string]int{"--shared": 1, "": 3} {
		saved := u.ok(briefly + "--json --strategy classic " + shared).stdout
		var report bench.Report
		lifetest.Must(t, json.Unmarshal([]byte(saved), &report))
		r := report.Load
		if r.BoardsProved != boards || r.GenerationsProved != int64(10*r.Ticks) || (r.LockWaits > 0) != (boards == 1) ||
			(r.LockWaitSeconds > 0) != (boards == 1) ||
			r.CommitsPerSecond != r.GenerationsPerSecond ||
			r.P50Milliseconds <= 0 ||
			r.P50Milliseconds > r.P99Milliseconds ||
			len(r.Gaps) > 0 {
			t.Errorf("got %+v", r)
		}
		u.write("earlier.json", "\uFEFF"+strings.ReplaceAll(saved, "\n", "\r\n"))
	}
	u.ok(
		briefly+"--compare",
		u.path("earlier.json"),
	).shows(
		"EARLIER",
		"latency p99, ms",
		"exact sum",
	).says(
		"not alike: the strategy was classic, and is auto",
	)
	var faster bench.Report
	lifetest.Must(t, json.Unmarshal([]byte(strings.TrimPrefix(readFile(t, u.path("earlier.json")), "\uFEFF")), &faster))
	if faster.Repeats != 5 || faster.Server.Heap != "2048.00MiB" || faster.Server.PageCache != "512.00MiB" {
		t.Errorf("got %d repeats on %+v", faster.Repeats, faster.Server)
	}
	faster.Load.GenerationsPerSecond = 1e6
	doctored, err := json.Marshal(faster)
	lifetest.Must(t, err)
	gate := briefly + "--compare " + u.write("faster.json", string(doctored)) + " --fail-if-worse "
	u.run(gate+"15%").exits(4).says("the rate fell by 100%", "15% is allowed").shows("worse")
	u.run(gate + "15").exits(2).says("15% or 0.15")
	u.run(gate + "15% --repeats 1").exits(2).says("single repeat")
	u.run("bench --compare", u.path("earlier.json")).exits(2).says("is a load test; add --clients 3 --duration 1s")
	u.run(briefly+"--compare", u.write("board.json", u.ok("show -b bench-mine --json").stdout)).exits(2).says("not a whole benchmark")
	for _, flags := range []string{"--repeats 0", "--fail-if-worse 15%", "--whole-baseline", "--clients 0", "--clients 101", "--duration 0s", "--workload all", "--strategy auto,dense", "--workload b0 --strategy sparse"} {
		u.run(briefly + flags).exits(2)
	}

	const itsBoards = "MATCH (b:LifeBoard) WHERE b.name STARTS WITH 'bench-' AND b.generation > 0 "
	underWay := func(duration string) *process {
		running := u.start(briefly + "--duration " + duration)
		lifetest.Eventually(t, "the load", func() bool { return server.Count(t, itsBoards+"RETURN count(b)") > 0 })
		return running
	}
	underWay("1h").interrupt().exits(130).prints("")
	running := underWay("5s")
	server.Query(t, itsBoards+"SET b.generation = b.generation + 1")
	running.wait().exits(3).says("is not the sum of its ticks").prints("")
	if nodes := server.Count(t, "MATCH (n) RETURN count(n)"); nodes != 26 {
		t.Errorf("%d nodes are stored, want only the user's board", nodes)
	}
}

// BenchmarkAgainstGolly reports, as theirs/ours, how many times as fast the whole
// command is. Golly gets the same soup on an endless plane, its fastest mode.
func BenchmarkAgainstGolly(b *testing.B) {
	bgolly, u := lifetest.NeedGolly(b), newUser(b)
	var file strings.Builder
	lifetest.Must(b, pattern.WriteRLE(&file, lifetest.OnEndlessPlane(lifetest.Soup(b, ":P1024,1024", 0.5), life.Cell{})))
	soup := u.write("soup.rle", file.String())
	u.start("--version").wait()
	const torus = "torus --size 1024x1024"
	for _, c := range [][2]string{{torus, "1000"}, {torus, "10000"}, {torus, "100000"}, {"endless", "1000"}, {"endless", "10000"}, {"endless", "100000"}} {
		generations := c[1]
		b.Run(strings.Fields(c[0])[0]+"-"+generations, func(b *testing.B) {
			compare(b, u, "--topology "+c[0]+" -n "+generations, []string{bgolly, "-q", "-q", "-a", "QuickLife", "-m", generations, soup})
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
			compare(
				b,
				u,
				"-n 1000",
				slices.Concat([]string{bgolly}, lifetest.GollyOptions(b, board.Rule), []string{"-q", "-q", "-m", "1000", soup}),
			)
		})
	}
}

// BenchmarkHashLifeAgainstGolly does the same for regular patterns, and also reports our peak memory.
func BenchmarkHashLifeAgainstGolly(b *testing.B) {
	bgolly, u := lifetest.NeedGolly(b), newUser(b)
	u.start("--version").wait()
	for _, p := range farPatterns {
		b.Run(filepath.Base(p.file), func(b *testing.B) {
			flags := "--topology endless -q -n " + p.generations
			compare(b, u, flags, []string{bgolly, "-a", "HashLife", "-m", p.generations, "-i", p.generations, p.path(b)})
			b.ReportMetric(float64(peakMemory(u.start("tick --engine memory "+flags+" --pattern", p.path(b)).Process.Pid))/1e6, "MB/ours")
		})
	}
}

// BenchmarkHashLifeAgainstLifelib sets our whole command against its loading, advancing and counting.
func BenchmarkHashLifeAgainstLifelib(b *testing.B) {
	u, mean := newUser(b), 1.0
	u.start("--version").wait()
	for _, p := range farPatterns {
		b.Run(filepath.Base(p.file), func(b *testing.B) {
			mean *= math.Pow(inTurn(b, func() time.Duration {
				return timed(func() {
					u.start("tick --engine memory --topology endless -q -n "+p.generations+" --pattern", p.path(b)).wait().exits(0)
				})
			}, func() time.Duration {
				elapsed, population := runPeer(b, "testdata/lifelib_advance.py", p.path(b), p.generations)
				if fmt.Sprintf("%.0f", population) != p.population {
					b.Fatalf("lifelib has %.0f cells, and we have %s", population, p.population)
				}
				return elapsed
			}), 1/float64(len(farPatterns)))
		})
	}
	b.Run("geometric-mean", func(b *testing.B) { b.ReportMetric(mean, "theirs/ours") })
}

// BenchmarkLargeSoups gives the time and the peak memory of chaos on the endless plane. The soup's own time is taken off.
func BenchmarkLargeSoups(b *testing.B) {
	u := newUser(b)
	u.start("--version").wait()
	for _, c := range [][2]string{{"4000", "500"}, {"8000", "500"}, {"16000", "500"}, {"4096", "1e9"}, {"12000", "1e9"}} {
		run := func(generations string) (elapsed time.Duration, peak int64) {
			const soup = "tick --engine memory -q --topology endless --random 35%% --random-seed 1 --size %sx%[1]s -n %s"
			elapsed = timed(func() {
				p := u.start(fmt.Sprintf(soup, c[0], generations))
				peak = peakMemory(p.Process.Pid)
				p.wait().exits(0)
			})
			return elapsed, peak
		}
		b.Run(c[0]+"-"+c[1], func(b *testing.B) {
			for b.Loop() {
				making, _ := run("0")
				whole, peak := run(c[1])
				b.ReportMetric((whole - making).Seconds(), "s")
				b.ReportMetric(float64(peak)/1e6, "MB")
			}
		})
	}
}

var release = flag.String("release", "", "an earlier release's `program`, for BenchmarkAgainstARelease")

// BenchmarkAgainstARelease ticks the same boards in Neo4j with both programs. The release is theirs.
func BenchmarkAgainstARelease(b *testing.B) {
	if *release == "" {
		b.Skip("name its program with -release")
	}
	const soup, network = "--size 100x100 --random 35% --random-seed 1 ", "--graph scale-free:10000 --random 1% --random-seed 1 "
	for _, c := range [][4]string{
		{"gun", "", "-n 1000"},
		{"gun-once", "", "-n 1"},
		{"large-once", "--size 316x316", "-n 1"},
		{"gun-classic", "", "-n 100 --strategy classic"},
		{"gun-recorded", "", "-n 500", "record on"},
		{"soup", soup, "-n 100"},
		{"endless", "--pattern r-pentomino --topology endless", "-n 300"},
		{"brain", soup + "--rule brians-brain", "-n 50"},
		{"threshold", network + "--rule threshold:0.2", "-n 20"},
		{"outbreak", network + "--rule sir:0.1,0.2", "-n 20"},
		{"outbreak-recorded", "--graph scale-free:1000 --random 1% --random-seed 1 --rule sis:0.05,0.3", "-n 100", "record on"},
	} {
		b.Run(c[0], func(b *testing.B) {
			ticks := func(program string) func() time.Duration {
				u := userOf(b, shared.Get(b))
				u.program = program
				tick := func() time.Duration {
					u.start("new -q --replace " + c[1]).wait().exits(0)
					u.start(cmp.Or(c[3], "list")).wait().exits(0)
					return timed(func() { u.start("tick -q " + c[2]).wait().exits(0) })
				}
				tick() // to warm the server
				return tick
			}
			inTurn(b, ticks(""), ticks(*release))
		})
	}
}

// compare runs both on the file that ends Golly's command. Both print to the null device.
func compare(b *testing.B, u *user, flags string, bgolly []string) {
	run := func() {
		p := u.command("tick --engine memory "+flags+" --pattern", bgolly[len(bgolly)-1])
		p.Stdout = nil
		lifetest.Must(b, p.Run())
	}
	inTurn(b, func() time.Duration { return timed(run) }, func() time.Duration {
		return timed(func() { lifetest.Must(b, exec.Command(bgolly[0], bgolly[1:]...).Run()) })
	})
}

// inTurn reports the medians of two kinds of work, and their ratio.
func inTurn(b *testing.B, ours, theirs func() time.Duration) (ratio float64) {
	var times [2][]time.Duration
	for b.Loop() {
		// Each goes first in turn, since a server gets faster as it runs.
		for _, i := range []int{len(times[0]) % 2, 1 - len(times[0])%2} {
			times[i] = append(times[i], []func() time.Duration{ours, theirs}[i]())
		}
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() }
	b.ReportMetric(median(0), "s/ours")
	b.ReportMetric(median(1), "s/theirs")
	b.ReportMetric(median(1)/median(0), "theirs/ours")
	return median(1) / median(0)
}

// BenchmarkRecording sets 1,000 generations of the gun beside the same with the family tree, which are theirs.
func BenchmarkRecording(b *testing.B) {
	u := userOf(b, shared.Get(b))
	cycle := func(recording string) func() time.Duration {
		return func() time.Duration {
			u.ok("new --replace")
			u.ok("record " + recording)
			return timed(func() { u.ok("tick -n 1000") })
		}
	}
	cycle("on")() // to warm the server
	inTurn(b, cycle("off"), cycle("on"))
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
