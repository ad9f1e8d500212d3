package bench

import (
	"math"
	"slices"
	"time"
)

const (
	// stretches is how many parts a load is cut into, to see how much its figures vary.
	stretches = 10
	// shortestGap keeps a single dropped connection from being called an outage.
	shortestGap = time.Second
)

// Rates are the figures of a load. Latency is that of a whole tick, with any wait and retries.
type Rates struct {
	GenerationsPerSecond float64 `json:"generationsPerSecond"`
	CommitsPerSecond     float64 `json:"commitsPerSecond"`
	P50Milliseconds      float64 `json:"p50Milliseconds"`
	P95Milliseconds      float64 `json:"p95Milliseconds"`
	P99Milliseconds      float64 `json:"p99Milliseconds"`
}

func (r *Rates) each() []*float64 {
	return []*float64{&r.GenerationsPerSecond, &r.CommitsPerSecond, &r.P50Milliseconds, &r.P95Milliseconds, &r.P99Milliseconds}
}

// A Gap is a time in which the server was away, and no client finished a tick.
type Gap struct {
	AtSeconds float64 `json:"atSeconds"`
	Seconds   float64 `json:"seconds"`
}

// LoadResult is what a load measured, after its warm-up.
type LoadResult struct {
	Workload string  `json:"workload"`
	Board    string  `json:"board"`
	Strategy string  `json:"strategy"`
	Clients  int     `json:"clients"`
	Shared   bool    `json:"shared"`
	Duration string  `json:"duration"`
	Seconds  float64 `json:"seconds"`
	Ticks    int     `json:"ticks"`
	Rates
	// Noise is the standard deviation of each rate among the stretches.
	Noise Rates `json:"noise"`
	// LockWaits counts the transactions that asked for a lock while another client was ahead.
	LockWaits       int     `json:"lockWaits"`
	LockWaitSeconds float64 `json:"lockWaitSeconds"`
	Retries         int     `json:"retries"`
	Gaps            []Gap   `json:"gaps"`
	// The proof covers the warm-up too.
	BoardsProved      int   `json:"boardsProved"`
	GenerationsProved int64 `json:"generationsProved"`
}

func summarise(clients []*client, start time.Time, load Load) *LoadResult {
	var ticks []tick
	var outages []time.Time
	for _, c := range clients {
		ticks, outages = append(ticks, c.done...), append(outages, c.outages...)
	}
	slices.SortFunc(ticks, func(a, b tick) int { return a.ended.Compare(b.ended) })
	elapsed := ticks[len(ticks)-1].ended.Sub(start)
	r := &LoadResult{
		Clients: load.Clients, Shared: load.Shared, Duration: load.Duration.String(), Seconds: elapsed.Seconds(), Ticks: len(ticks),
		Rates: ratesOf(ticks, elapsed), Gaps: []Gap{},
	}
	parts, last := make([][]tick, stretches), start
	for _, t := range ticks {
		r.LockWaits, r.LockWaitSeconds, r.Retries = r.LockWaits+t.lockWaits, r.LockWaitSeconds+t.lockWait.Seconds(), r.Retries+t.retries
		if t.ended.Sub(last) >= shortestGap && slices.ContainsFunc(outages, func(at time.Time) bool { return at.After(last) && at.Before(t.ended) }) {
			r.Gaps = append(r.Gaps, Gap{last.Sub(start).Seconds(), t.ended.Sub(last).Seconds()})
		}
		part := min(stretches-1, int(stretches*t.ended.Sub(start)/elapsed))
		parts[part], last = append(parts[part], t), t.ended
	}
	r.Noise = deviation(parts, elapsed/stretches)
	return r
}

func ratesOf(ticks []tick, elapsed time.Duration) Rates {
	if len(ticks) == 0 {
		return Rates{}
	}
	var commits int
	latencies := make([]float64, len(ticks))
	for i, t := range ticks {
		commits, latencies[i] = commits+t.commits, t.took.Seconds()*1000
	}
	slices.Sort(latencies)
	percentile := func(p int) float64 { return latencies[(len(latencies)*p+99)/100-1] } // by nearest rank
	return Rates{
		float64(len(ticks)*GenerationsPerTick) / elapsed.Seconds(), float64(commits) / elapsed.Seconds(), percentile(50), percentile(95), percentile(99),
	}
}

func deviation(parts [][]tick, each time.Duration) (noise Rates) {
	var mean, meanSquare Rates
	for _, part := range parts {
		rates := ratesOf(part, each)
		for i, rate := range rates.each() {
			*mean.each()[i] += *rate / stretches
			*meanSquare.each()[i] += *rate * *rate / stretches
		}
	}
	for i, rate := range noise.each() {
		*rate = math.Sqrt(max(0, *meanSquare.each()[i]-*mean.each()[i]**mean.each()[i]))
	}
	return noise
}
