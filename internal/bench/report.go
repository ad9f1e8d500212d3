package bench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
)

// Server is what was measured.
type Server struct {
	Version             string  `json:"version"`
	Edition             string  `json:"edition"`
	LatencyMilliseconds float64 `json:"latencyMilliseconds"`
	// Heap and PageCache are sizes such as 512.00MiB, or "unknown".
	Heap      string `json:"heap"`
	PageCache string `json:"pageCache"`
}

// Describe asks a server what it is.
func Describe(ctx context.Context, client *bolt.Client) (Server, error) {
	described, err := client.Describe(ctx)
	if err != nil {
		return Server{}, err
	}
	server := Server{
		Version:             described.Version,
		Edition:             described.Edition,
		LatencyMilliseconds: float64(described.Latency.Microseconds()) / 1000,
	}
	server.Heap, server.PageCache = client.Memory(ctx)
	return server, nil
}

// A Report is one run: it has results or a load.
type Report struct {
	Server     Server      `json:"server"`
	Repeats    int         `json:"repeats,omitempty"`
	Results    []Result    `json:"results,omitempty"`
	Load       *LoadResult `json:"load,omitempty"`
	Comparison *Comparison `json:"comparison,omitempty"`
}

// ReadReport reads one that was saved as JSON.
func ReadReport(r io.Reader, source string) (report Report, err error) {
	text, err := textfile.Unpack(r, textfile.MaxText)
	if err != nil {
		return report, life.Invalidf("%s: %v", source, err)
	}
	if err := json.Unmarshal([]byte(text), &report); err != nil || report.Load == nil && len(report.Results) == 0 {
		return report, life.Invalidf("%s is not a whole benchmark in JSON; save one, and compare with that", source)
	}
	return report, nil
}

// Size is that of the board, in words.
func (r Result) Size() string {
	if r.Nodes > 0 {
		return english.Count(r.Nodes, "node")
	}
	return life.Size{Width: r.Width, Height: r.Height}.String()
}

// Comparison sets a run beside an earlier one.
type Comparison struct {
	Differences []Difference `json:"differences"`
	// Unlike lists how the two were not run in the same way.
	Unlike []string `json:"unlike"`
}

// Difference is one figure in both runs.
type Difference struct {
	Figure  string  `json:"figure"`
	Earlier float64 `json:"earlier"`
	Now     float64 `json:"now"`
	// Verdict is "better", "worse" or "within the noise", or "noise unknown" after a single repeat.
	Verdict string `json:"verdict"`

	// fall is the share of the generations a second that was lost, for a figure that tells.
	fall   float64
	isRate bool
}

// The verdicts on a figure.
const (
	better       = "better"
	worse        = "worse"
	withinNoise  = "within the noise"
	noiseUnknown = "noise unknown"
)

type figure struct {
	name           string
	value, noise   float64
	higherIsBetter bool
	// rate is the generations a second that the figure stands for, or 0 if it is about something else.
	rate float64
}

func (r Report) figures() (figures []figure) {
	for _, result := range r.Results {
		figures = append(figures, figure{
			name:  fmt.Sprintf("%s on %s, %s, seconds", result.Workload, result.Size(), result.Strategy),
			value: result.MedianSeconds, noise: result.MaxSeconds - result.MinSeconds, rate: result.GenerationsPerSecond,
		})
	}
	if r.Load == nil {
		return figures
	}
	for i, name := range []string{"generations a second", "commits a second", "latency p50, ms", "latency p95, ms", "latency p99, ms"} {
		// Two standard deviations are about the spread of five repeats.
		figures = append(figures, figure{name: name, value: *r.Load.each()[i], noise: 2 * *r.Load.Noise.each()[i], higherIsBetter: i < 2})
	}
	figures[0].rate = r.Load.GenerationsPerSecond
	return figures
}

// settings are what must be the same for a comparison to be fair, by name.
func (r Report) settings() [][2]string {
	settings := [][2]string{
		{"the server", "Neo4j " + r.Server.Version + " " + r.Server.Edition},
		{"the heap", cmp.Or(r.Server.Heap, "unknown")},
		{"the page cache", cmp.Or(r.Server.PageCache, "unknown")},
		{"the number of repeats", fmt.Sprint(max(1, r.Repeats))},
	}
	if l := r.Load; l != nil {
		layout := "a board each"
		if l.Shared {
			layout = "one shared board"
		}
		return append(settings, [][2]string{
			{"the workload", l.Workload + " on " + l.Board},
			{"the strategy", l.Strategy},
			{"the number of clients", fmt.Sprint(l.Clients)},
			{"the layout", layout},
			{"the duration", l.Duration},
			{"the number of outages", fmt.Sprint(len(l.Gaps))},
		}...)
	}
	if slices.ContainsFunc(r.Results, func(r Result) bool { return r.Sampled }) {
		return append(settings, [2]string{"the baseline", "sampled"})
	}
	return append(settings, [2]string{"the baseline", "whole"})
}

// Beside compares the run with an earlier one of the same kind.
func (r Report) Beside(earlier Report) *Comparison {
	c := &Comparison{Differences: []Difference{}, Unlike: []string{}}
	for i, setting := range r.settings() {
		if was := earlier.settings()[i][1]; was != setting[1] {
			c.Unlike = append(c.Unlike, fmt.Sprintf("%s was %s, and is %s", setting[0], was, setting[1]))
		}
	}
	if was, is := earlier.Server.LatencyMilliseconds, r.Server.LatencyMilliseconds; max(was, is) > 2*min(was, is)+5 {
		c.Unlike = append(c.Unlike, fmt.Sprintf("the server was %.1f ms away, and is %.1f ms", was, is))
	}
	before := earlier.figures()
	for _, now := range r.figures() {
		i := slices.IndexFunc(before, func(f figure) bool { return f.name == now.name })
		if i < 0 {
			c.Unlike = append(c.Unlike, "the earlier run has no figure for "+now.name)
			continue
		}
		d := Difference{Figure: now.name, Earlier: before[i].value, Now: now.value, Verdict: worse}
		if now.rate > 0 && before[i].rate > 0 {
			d.isRate, d.fall = true, 1-now.rate/before[i].rate
		}
		switch {
		case r.Repeats == 1 || earlier.Repeats == 1:
			d.Verdict = noiseUnknown
		case math.Abs(d.Now-d.Earlier) <= math.Hypot(now.noise, before[i].noise):
			d.Verdict = withinNoise
		case d.Now > d.Earlier == now.higherIsBetter:
			d.Verdict = better
		}
		c.Differences = append(c.Differences, d)
	}
	return c
}

// ErrWorse means that a run has failed its gate.
var ErrWorse = errors.New("the run is slower than the earlier one")

// Gate fails if generations a second fell by more than a share, and by more than the noise.
func (c *Comparison) Gate(allowed float64) error {
	var falls []string
	compared := false
	for _, d := range c.Differences {
		compared = compared || d.isRate
		if d.isRate && d.Verdict == worse && d.fall > allowed {
			falls = append(falls, fmt.Sprintf("%.0f%% (%s)", 100*d.fall, d.Figure))
		}
	}
	switch {
	case !compared:
		return life.Invalidf("the two runs have no workload in common, so the gate cannot tell; run the same one again")
	case falls != nil:
		return fmt.Errorf("%w: the rate fell by %s, where %.4g%% is allowed", ErrWorse, strings.Join(falls, " and "), 100*allowed)
	}
	return nil
}
