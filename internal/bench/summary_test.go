package bench

import (
	"errors"
	"math"
	"reflect"
	"testing"
	"time"

	"gol-neo4j/internal/life"
)

func TestALoadsFigures(t *testing.T) {
	start := time.Now()
	at := func(tenths int) time.Time { return start.Add(time.Duration(tenths) * time.Second / 10) }
	repeats := []repeat{{start: start}, {start: at(100)}}
	for i := 1; i <= 200; i++ { // ten a second for ten seconds, before and after five of none
		r := &repeats[i/101]
		r.ticks = append(r.ticks, request{ended: at(i + i/101*50), took: time.Duration(i) * time.Millisecond, commits: 2, retries: i / 200})
	}
	load := Load{Clients: 1, Duration: 25 * time.Second}
	if quiet := summarise(repeats, nil, load); len(quiet.Gaps) > 0 {
		t.Errorf("a slow tick was taken for an outage: %v", quiet.Gaps)
	}
	got := summarise(repeats, []time.Time{at(120)}, load)
	noise := (100 - 1000.0/15) / math.Sqrt2
	if got.Rates != (Rates{80, 16, 100, 190, 198}) || got.Retries != 1 || !reflect.DeepEqual(got.Gaps, []Gap{{10, 5.1}}) ||
		math.Abs(got.Noise.GenerationsPerSecond-noise) > 1e-9 {
		t.Errorf("got %+v", got)
	}
}

func TestAWarmUpLastsWhileTheRateRisesOrTheServerCompiles(t *testing.T) {
	for name, next := range map[string]func(number int) round{
		"rises":    func(number int) round { return round{rate: 100 + float64(min(number, 30))*10} },
		"compiles": func(number int) round { return round{rate: 100, compiling: float64(1 - min(1, number/30))} },
	} {
		var rounds []round
		for !isSteady(rounds) {
			rounds = append(rounds, next(len(rounds)))
		}
		if len(rounds) < 30 || len(rounds) > 70 {
			t.Errorf("a server that %s for 30 rounds was steady after %d", name, len(rounds))
		}
	}
}

func TestTheGate(t *testing.T) {
	load := func(rate, noise float64) Report {
		return Report{Repeats: 5, Load: &LoadResult{Rates: Rates{GenerationsPerSecond: rate}, Noise: Rates{GenerationsPerSecond: noise}}}
	}
	workload := func(name string, seconds float64) Report {
		return Report{
			Repeats: 3,
			Results: []Result{
				{
					Workload:             name,
					MedianSeconds:        seconds,
					MinSeconds:           seconds,
					MaxSeconds:           seconds + 0.01,
					GenerationsPerSecond: 100 / seconds,
				},
			},
		}
	}
	for name, c := range map[string]struct {
		earlier, now Report
		want         error
	}{
		"a fall":                  {load(1000, 10), load(800, 10), ErrWorse},
		"one that is allowed":     {load(1000, 10), load(860, 10), nil},
		"one within the noise":    {load(1000, 90), load(800, 90), nil},
		"a rise":                  {load(500, 10), load(1000, 10), nil},
		"a slower workload":       {workload("gun", 1), workload("gun", 1.2), ErrWorse},
		"16% longer is 14% fewer": {workload("gun", 1), workload("gun", 1.16), nil},
		"nothing to compare":      {workload("gun", 1), workload("soup", 9), life.ErrInvalid},
	} {
		if got := c.now.Beside(c.earlier).Gate(0.15); !errors.Is(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAComparison(t *testing.T) {
	noise := Rates{15, 1.5, 1.5, 1.5, 1.5}
	earlier := Report{Load: &LoadResult{Clients: 2, Rates: Rates{1000, 100, 10, 20, 30}, Noise: noise}}
	now := Report{Load: &LoadResult{Clients: 4, Rates: Rates{1050, 90, 14, 10, 40}, Noise: noise}}
	got := now.Beside(earlier)
	var verdicts []string
	for _, d := range got.Differences {
		verdicts = append(verdicts, d.Verdict)
	}
	if !reflect.DeepEqual(verdicts, []string{"better", "worse", "within the noise", "better", "worse"}) ||
		!reflect.DeepEqual(got.Unlike, []string{"the number of clients was 2, and is 4"}) {
		t.Errorf("got %+v", got)
	}
}
