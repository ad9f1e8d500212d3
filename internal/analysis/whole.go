package analysis

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"gol-neo4j/internal/life"
)

// This file is for a pattern that cannot be parted into objects, and yet repeats as a whole.

// asAWhole looks for the shape of a moment among all earlier generations. Whatever has
// repeated by then is in its cycle there, and so has had that shape before.
func (a *analysis) asAWhole(ctx context.Context, now moment) (_ Report, repeats bool) {
	shape, size := editsOf(now.cells), now.cells.Box().Size
	stepper := a.newStepper(a.start)
	var matches []moment
	for at := int64(0); len(matches) < 2 && at <= now.at && ctx.Err() == nil; {
		cells := stepper.Cells()
		box := cells.Box()
		if box.Size == size && cells.Population() == len(shape) && sameShape(editsOf(cells), shape) {
			matches = append(matches, moment{at, cells})
		}
		// A box grows by two cells a generation at most, so one that is much too small rules out many.
		skip := min(int64(max(1, (size.Width-box.Width)/2, (size.Height-box.Height)/2)), now.at+1-at)
		stepper.Step(skip)
		at += skip
	}
	if len(matches) < 2 {
		return Report{}, false
	}
	return a.describeWhole(matches[0], matches[1]), true
}

func sameShape(a, b []life.Edit) bool {
	return len(a) == len(b) && (len(a) == 0 || slices.Equal(moved(a, b[0].Cell.Minus(a[0].Cell)), b))
}

// describeWhole is given two moments that are one period apart.
func (a *analysis) describeWhole(first, second moment) Report {
	period := second.at - first.at
	lifespan := int64(sort.Search(int(first.at), func(at int) bool {
		cells := a.after(a.start.Cells, int64(at))
		return sameShape(editsOf(cells), editsOf(a.after(cells, period)))
	}))
	cells := a.after(a.start.Cells, lifespan)
	report := a.settled(lifespan, period, cells.Population())
	kind := "p"
	if shift := second.cells.Box().Corner.Minus(first.cells.Box().Corner); shift != (life.Cell{}) {
		kind = "q"
		report.flyBy(shift)
	}
	if a.start.Rule.States() > 2 || report.Kind == Dies {
		return report
	}
	code := fmt.Sprint("ov_", kind, period)
	if period <= longestWatch && report.Population <= 5*longestCode {
		whole, _ := a.isolate(editsOf(cells), lifespan, int(period)) // it was just seen to repeat
		code = whole.apgcode(symmetriesOf(a.start.Rule))
	}
	report.Census = []Line{{Apgcode: code, Name: names[code], Count: 1, Cells: slices.Collect(cells.Live())}}
	if lifespan == 0 {
		report.Apgcode = code
	}
	return report
}
