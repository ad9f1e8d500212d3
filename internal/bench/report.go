package bench

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"

	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/textfile"
)

// Server is what was measured.
type Server struct {
	Version             string  `json:"version"`
	Edition             string  `json:"edition"`
	LatencyMilliseconds float64 `json:"latencyMilliseconds"`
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
	text, err := textfile.Unpack(r)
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
}

type figure struct {
	name           string
	value, noise   float64
	higherIsBetter bool
}

func (r Report) figures() (figures []figure) {
	for _, result := range r.Results {
		name := fmt.Sprintf("%s on %s, %s, seconds", result.Workload, result.Size(), result.Strategy)
		figures = append(figures, figure{name, result.MedianSeconds, result.MaxSeconds - result.MinSeconds, false})
	}
	if r.Load != nil {
		for i, name := range []string{"generations a second", "commits a second", "latency p50, ms", "latency p95, ms", "latency p99, ms"} {
			figures = append(figures, figure{name, *r.Load.each()[i], *r.Load.Noise.each()[i], i < 2})
		}
	}
	return figures
}

// settings are what must be the same for a comparison to be fair, by name.
func (r Report) settings() [][2]string {
	settings := [][2]string{{"the server", "Neo4j " + r.Server.Version + " " + r.Server.Edition}}
	if l := r.Load; l != nil {
		return append(settings, [][2]string{
			{"the workload", l.Workload + " on " + l.Board},
			{"the strategy", l.Strategy},
			{"the number of clients", fmt.Sprint(l.Clients)},
			{"the layout", map[bool]string{true: "one shared board", false: "a board each"}[l.Shared]},
			{"the duration", l.Duration},
			{"the number of outages", fmt.Sprint(len(l.Gaps))},
		}...)
	}
	sampled := slices.ContainsFunc(r.Results, func(r Result) bool { return r.Sampled })
	return append(settings, [2]string{"the number of repeats", fmt.Sprint(r.Repeats)}, [2]string{"the baseline", map[bool]string{true: "sampled", false: "whole"}[sampled]})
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
		d := Difference{now.name, before[i].value, now.value, "worse"}
		switch {
		case r.Repeats == 1 || earlier.Repeats == 1:
			d.Verdict = "noise unknown"
		case math.Abs(d.Now-d.Earlier) <= math.Hypot(now.noise, before[i].noise):
			d.Verdict = "within the noise"
		case d.Now > d.Earlier == now.higherIsBetter:
			d.Verdict = "better"
		}
		c.Differences = append(c.Differences, d)
	}
	return c
}
