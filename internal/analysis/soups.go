package analysis

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

// MostSoups is the limit of a [Survey].
const MostSoups = 1_000_000

// A Survey is what many soups become.
type Survey struct {
	Runs int `json:"runs"`
	// Census adds up those of all the soups.
	Census []Line `json:"census"`
	Soups  []Soup `json:"soups"`
}

// Soup is one of a survey's.
type Soup struct {
	RandomSeed uint64 `json:"randomSeed"`
	Kind       Kind   `json:"kind"`
	Lifespan   *int64 `json:"lifespan"`
}

// Soups says which to analyse. Soup i, from 0, has the random seed RandomSeed + i.
type Soups struct {
	Board      func(randomSeed uint64) (life.Snapshot, error)
	RandomSeed uint64
	Runs       int
}

// Survey analyses them on every core.
func (s Soups) Survey(ctx context.Context, newStepper life.Reference, bound int64) (Survey, error) {
	survey := Survey{Runs: s.Runs, Census: []Line{}, Soups: make([]Soup, s.Runs)}
	lines := map[string]Line{}
	var adding sync.Mutex
	group, together := errgroup.WithContext(wait.Quietly(ctx))
	group.SetLimit(runtime.GOMAXPROCS(0))
	for run := 0; run < s.Runs && together.Err() == nil; run++ {
		wait.Report(ctx, "analysing", run, s.Runs)
		group.Go(func() error {
			randomSeed := s.RandomSeed + uint64(run)
			board, err := s.Board(randomSeed)
			if err != nil {
				return err
			}
			report, err := Analyse(together, board, newStepper, bound)
			survey.Soups[run] = Soup{randomSeed, report.Kind, report.Lifespan}
			adding.Lock()
			defer adding.Unlock()
			for _, line := range report.Census {
				total := lines[line.Apgcode]
				if total.RandomSeed == nil || *total.RandomSeed-s.RandomSeed > uint64(run) {
					total.RandomSeed = &randomSeed
				}
				lines[line.Apgcode] = Line{
					Apgcode:    line.Apgcode,
					Name:       line.Name,
					Count:      total.Count + line.Count,
					RandomSeed: total.RandomSeed,
				}
			}
			return err
		})
	}
	err := cmp.Or(group.Wait(), ctx.Err())
	for _, line := range lines {
		survey.Census = append(survey.Census, line)
	}
	slices.SortFunc(survey.Census, commonestFirst)
	return survey, err
}

// Rarest is the random seed of a soup that leaves the rarest object, or else of the first.
func (s Survey) Rarest() uint64 {
	if len(s.Census) == 0 {
		return s.Soups[0].RandomSeed
	}
	return *s.Census[len(s.Census)-1].RandomSeed
}

func commonestFirst(a, b Line) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Apgcode, b.Apgcode)) }

// String says how many soups came to each kind of end, and which lasted longest.
func (s Survey) String() string {
	counts := map[Kind]int{}
	longest := Soup{Lifespan: new(int64(-1))}
	for _, soup := range s.Soups {
		counts[soup.Kind]++
		if soup.Lifespan != nil && *soup.Lifespan > *longest.Lifespan {
			longest = soup
		}
	}
	settled := s.Runs - counts[Dies] - counts[Unsettled]
	text := fmt.Sprintf("of %s, %s settled, %s died out and %s did neither", english.Count(s.Runs, "soup"),
		english.Thousands(settled), english.Thousands(counts[Dies]), english.Thousands(counts[Unsettled]))
	if *longest.Lifespan >= 0 {
		text += fmt.Sprintf(
			"; the longest took %s, with the random seed %d",
			english.Count(*longest.Lifespan, "generation"),
			longest.RandomSeed,
		)
	}
	return text
}
