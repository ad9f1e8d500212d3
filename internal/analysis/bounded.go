package analysis

import (
	"cmp"
	"context"
	"slices"

	"gol-neo4j/internal/history/cycle"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/wait"
)

func (a *analysis) onGrid(ctx context.Context) (Report, error) {
	report, err := a.onBoundedSpace(ctx, true)
	if err != nil || !a.start.WatchEdge {
		return report, err
	}
	generations := report.Generation - a.start.Generation + *cmp.Or(report.Period, new(int64))
	replay := a.start.Replay(a.newStepper(a.start), min(generations, a.bound))
	report.EdgeAt = replay.EdgeAt
	return report, a.start.CheckEdge(replay.EdgeAt)
}

// onBoundedSpace looks for the first repeat. Only a plain grid can have a census.
func (a *analysis) onBoundedSpace(ctx context.Context, withCensus bool) (Report, error) {
	found, err := cycle.NewFinder(a.start, a.newStepper).Search(ctx, a.bound)
	if err != nil {
		return Report{}, err
	}
	stepper := a.newStepper(a.start)
	if found == nil || found.Start > a.bound {
		err := life.Advance(ctx, stepper, a.bound)
		return a.unsettled(a.bound, stepper.Cells()), err
	}
	if err := life.Advance(ctx, stepper, found.Start); err != nil {
		return Report{}, err
	}
	report := a.settled(found.Start, found.Period, stepper.Cells().Population())
	if withCensus {
		err = a.addCensusOfAGrid(ctx, &report, stepper.Cells(), found.Period)
	}
	return report, err
}

// addCensusOfAGrid takes the census of the endless plane, if the cells do the same there.
func (a *analysis) addCensusOfAGrid(ctx context.Context, report *Report, cells life.Cells, period int64) error {
	open := life.Snapshot{Rule: a.start.Rule, Space: spaces.Endless{}, Cells: life.Tiles{}.With(editsOf(cells))}
	if period > longestWatch/2 || open.Space.Check(open.Rule, life.MemoryLimit()) != nil {
		return nil
	}
	here, there := a.stepperFrom(cells), a.newStepper(open)
	for range period {
		here.Step(1)
		there.Step(1)
		if !slices.Equal(editsOf(here.Cells()), editsOf(there.Cells())) {
			return nil
		}
	}
	unwatched := wait.Quietly(ctx) // as its generations are not those of the search
	same, err := Analyse(unwatched, open, a.newStepper, 16*period)
	report.Census = same.Census
	if report.Kind != Settles {
		report.Apgcode = same.Apgcode
	}
	return err
}
