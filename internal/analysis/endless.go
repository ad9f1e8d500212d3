package analysis

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/wait"
)

// The population is watched for so many generations at a time, which bounds the periods of the objects that are told apart.
const shortestWatch, longestWatch = 64, 2048

type moment struct {
	at    int64
	cells life.Cells
}

// onEndlessPlane leaps ahead, and now and then watches the population. Once that is
// periodic it tries to prove that the pattern is objects that will never meet.
func (a *analysis) onEndlessPlane(ctx context.Context) (Report, error) {
	var past []moment
	var peaks []int // of each watch
	for now := (moment{0, a.start.Cells}); ; {
		past = append(past, now)
		stepper := a.stepperFrom(now.cells)
		populations := make([]int, min(max(shortestWatch, now.at/4), longestWatch))
		if len(peaks) > 0 && now.cells.Population() > slices.Max(peaks) {
			populations = populations[:shortestWatch] // as it is likely to be still growing
		}
		var covered int64
		for i := 0; i < len(populations) && covered <= mostCovered; i++ {
			cells := stepper.Cells()
			populations[i] = cells.Population()
			covered = cells.Covered()
			stepper.Step(1)
			if ctx.Err() != nil {
				return Report{}, ctx.Err()
			}
		}
		period := periodOf(populations)
		if period > 0 && covered <= mostCovered {
			if objects, ok := a.separate(now, period, len(populations)); ok {
				return a.describe(objects, past), nil
			}
		}
		if (period > 0 || now.at == a.bound) && covered <= mostCovered {
			if report, repeats := a.asAWhole(ctx, now); repeats || ctx.Err() != nil {
				return report, ctx.Err()
			}
		}
		peaks = append(peaks, slices.Max(populations))
		if now.at == a.bound || covered > mostCovered {
			report := a.unsettled(now.at, now.cells)
			half, _ := slices.BinarySearchFunc(past, now.at/2, func(m moment, at int64) int { return cmp.Compare(m.at, at) })
			report.Growing = covered > mostCovered || half > 0 && report.Population > slices.Max(peaks[:half])
			return report, nil
		}
		next := min(a.bound, now.at+max(shortestWatch, now.at/3))
		if watched := now.at + int64(len(populations)); next >= watched {
			now.at = watched
		} else {
			stepper = a.stepperFrom(now.cells)
		}
		if err := a.leap(ctx, stepper, now.at, next); err != nil {
			return Report{}, err
		}
		now = moment{next, stepper.Cells()}
	}
}

// leap goes in short runs, since each takes long once a pattern has exploded.
func (a *analysis) leap(ctx context.Context, stepper life.Stepper, from, to int64) error {
	const run = 32
	for at := from; at < to && ctx.Err() == nil; at += run {
		wait.Report(ctx, "analysing", at, a.bound)
		stepper.Step(min(run, to-at))
	}
	return ctx.Err()
}

// mostCovered ends the search of a pattern that explodes, in the memory of a laptop.
const mostCovered = 1 << 25

// periodOf is the shortest period that a sequence shows at least twice, or 0.
func periodOf(values []int) int {
	for period := 1; period <= len(values)/2; period++ {
		if slices.Equal(values[period:], values[:len(values)-period]) {
			return period
		}
	}
	return 0
}

// predict gives the cells that objects have at any generation, even before they were there.
func predict(objects []object, generation int64) life.Cells {
	var canvas life.TileCanvas
	for _, o := range objects {
		for _, cell := range o.at(generation) {
			canvas.Put(cell.Cell, cell.State)
		}
	}
	return canvas.Tiles()
}

// lifespan is the first generation that is the objects and nothing else.
func (a *analysis) lifespan(objects []object, past []moment) int64 {
	i := len(past) - 1
	for i > 0 && predict(objects, past[i-1].at).Equal(past[i-1].cells) {
		i--
	}
	early, late := past[max(0, i-1)], past[i].at
	for late-early.at > 1 {
		middle := moment{at: (early.at + late) / 2}
		middle.cells = a.after(early.cells, middle.at-early.at)
		if predict(objects, middle.at).Equal(middle.cells) {
			late = middle.at
		} else {
			early = middle
		}
	}
	return late
}

func (a *analysis) describe(objects []object, past []moment) Report {
	lifespan := a.lifespan(objects, past)
	staying, flying, together := 1, 1, true
	for _, o := range objects {
		together = together && o.keepsPaceWith(objects[0])
		if o.stays() {
			staying = lcm(staying, len(o.phases))
		} else {
			flying = lcm(flying, len(o.phases))
		}
	}
	period := staying
	if !slices.ContainsFunc(objects, object.stays) {
		period = flying
	}
	report := a.settled(lifespan, int64(period), predict(objects, lifespan).Population())
	report.Flies = slices.ContainsFunc(objects, func(o object) bool { return !o.stays() })
	switch {
	case !together:
		report.Kind, report.Displacement = Settles, nil
	case report.Flies:
		laps := period / len(objects[0].phases)
		report.flyBy(life.Cell{X: laps * objects[0].shift.X, Y: laps * objects[0].shift.Y})
	}
	if a.start.Rule.States() == 2 {
		a.addCensus(&report, objects, period)
	}
	return report
}

func (a *analysis) addCensus(report *Report, objects []object, period int) {
	symmetries := symmetriesOf(a.start.Rule)
	lines := map[string]*Line{}
	if report.Kind != Settles && report.Kind != Dies && period <= longestWatch {
		if whole, ok := a.isolate(editsOf(a.start.Cells), 0, period); ok {
			report.Apgcode = whole.apgcode(symmetries)
		}
	}
	type piece struct {
		object
		code string
	}
	known := map[string][]piece{} // by a cluster's shape
	for _, cluster := range objects {
		key := shapeKey(cluster.phases[0])
		corner := cluster.phases[0][0].Cell
		if known[key] == nil {
			for _, part := range a.split(cluster) {
				known[key] = append(known[key], piece{part.moved(life.Cell{}.Minus(corner)), part.apgcode(symmetries)})
			}
		}
		for _, p := range known[key] {
			if lines[p.code] == nil {
				lines[p.code] = &Line{Apgcode: p.code, Name: names[p.code]}
			}
			lines[p.code].Count++
			for _, cell := range p.at(*report.Lifespan) {
				lines[p.code].Cells = append(lines[p.code].Cells, cell.Cell.Plus(corner))
			}
		}
	}
	for line := range maps.Values(lines) {
		report.Census = append(report.Census, *line)
	}
	slices.SortFunc(report.Census, commonestFirst)
}
