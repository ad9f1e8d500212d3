package bench

import (
	"math"
	"reflect"
	"testing"
	"time"
)

func TestALoadsFigures(t *testing.T) {
	start, c := time.Now(), &client{}
	at := func(tenths int) time.Time { return start.Add(time.Duration(tenths) * time.Second / 10) }
	for i := 1; i <= 200; i++ { // ten a second for ten seconds, before and after five of none
		c.done = append(c.done, tick{ended: at(i + i/101*50), took: time.Duration(i) * time.Millisecond, commits: 2, retries: i / 200})
	}
	load := Load{Clients: 1, Duration: 25 * time.Second}
	if quiet := summarise([]*client{c}, start, load); len(quiet.Gaps) > 0 {
		t.Errorf("a slow tick was taken for an outage: %v", quiet.Gaps)
	}
	c.outages = []time.Time{at(120)}
	got := summarise([]*client{c}, start, load)
	if got.Rates != (Rates{80, 16, 100, 190, 198}) || got.Retries != 1 || !reflect.DeepEqual(got.Gaps, []Gap{{10, 5.1}}) || math.Abs(got.Noise.GenerationsPerSecond-40) > 2 {
		t.Errorf("got %+v", got)
	}
}

func TestAComparison(t *testing.T) {
	noise := Rates{30, 3, 3, 3, 3}
	earlier := Report{Load: &LoadResult{Clients: 2, Rates: Rates{1000, 100, 10, 20, 30}, Noise: noise}}
	now := Report{Load: &LoadResult{Clients: 4, Rates: Rates{1050, 90, 14, 10, 40}, Noise: noise}}
	got := now.Beside(earlier)
	var verdicts []string
	for _, d := range got.Differences {
		verdicts = append(verdicts, d.Verdict)
	}
	if !reflect.DeepEqual(verdicts, []string{"better", "worse", "within the noise", "better", "worse"}) || !reflect.DeepEqual(got.Unlike, []string{"the number of clients was 2, and is 4"}) {
		t.Errorf("got %+v", got)
	}
}
