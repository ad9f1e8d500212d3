package rules

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
)

// LargerThanLife is a [life.Rule] of Kellie Evans's Larger than Life, which counts all cells within a range.
type LargerThanLife struct {
	Range int
	// Shape is Golly's letter: M for the square, N for the diamond and C for the circle.
	Shape byte
	// Middle is 1 if a live cell counts itself.
	Middle          int
	Birth, Survival Range
	Decay           int
}

func (r LargerThanLife) String() string {
	states := 0
	if r.Decay > 0 {
		states = r.States()
	}
	return fmt.Sprintf(
		"R%d,C%d,M%d,S%d..%d,B%d..%d,N%c",
		r.Range,
		states,
		r.Middle,
		r.Survival.Low,
		r.Survival.High,
		r.Birth.Low,
		r.Birth.High,
		r.Shape,
	)
}

// States is more than 2 if cells decay.
func (r LargerThanLife) States() int { return r.Decay + 2 }

// HalfWidth is how far the neighbourhood reaches along the row that is dy from the cell.
func (r LargerThanLife) HalfWidth(dy int) int {
	dx := r.Range
	for r.Shape == 'N' && dx+max(dy, -dy) > r.Range || r.Shape == 'C' && dx*dx+dy*dy > r.Range*(r.Range+1) {
		dx--
	}
	return dx
}

// Steps lead to every other cell of the neighbourhood.
func (r LargerThanLife) Steps() []life.Cell {
	var forward []life.Cell
	for dy := range r.Range + 1 {
		for dx, last := -r.HalfWidth(dy), r.HalfWidth(dy); dx <= last; dx++ {
			if dy > 0 || dx > 0 {
				forward = append(forward, life.Cell{X: dx, Y: dy})
			}
		}
	}
	return withReverses(forward)
}

// Resting is 0.
func (LargerThanLife) Resting() life.State { return 0 }

// Needs are the planes and tori on which Golly runs the same rule.
func (r LargerThanLife) Needs() life.Needs {
	return life.Needs{Reach: r.Range, Compass: true, Rectangle: true}
}

// Next counts the live cells in range.
func (r LargerThanLife) Next(around life.Surroundings) life.State {
	count := around.LiveNeighbours()
	return nextState(around.State, r.States(), r.Birth.has(count), r.Survival.has(count+r.Middle))
}

// Stationary is true.
func (LargerThanLife) Stationary() bool { return true }

// Transition scores a cell by its count, which leaves the cell itself out.
func (r LargerThanLife) Transition() Transition {
	return decaying(CountsIn(r.Birth), CountsIn(Range{max(0, r.Survival.Low-r.Middle), r.Survival.High - r.Middle}), r.Decay)
}

// The spellings are dear to compile, and most runs never need them.
var (
	gollySpelling = sync.OnceValue(func() *regexp.Regexp {
		const counts = `(?P<NAME>\d{1,7})(?:(?:\.\.|-)(?P<NAMEHigh>\d{1,7}))?`
		return regexp.MustCompile(`^r(?P<range>\d{1,7}),c(?P<states>\d{1,7})(?:,m(?P<middle>[01]))?` +
			`,s` + strings.ReplaceAll(counts, "NAME", "survival") +
			`,b` + strings.ReplaceAll(counts, "NAME", "birth") + `(?:,n(?P<shape>[mnc]))?$`)
	})
	evansSpelling = lazy.Regexp(
		`^(?P<range>\d{1,7}),(?P<birth>\d{1,7}),(?P<birthHigh>\d{1,7}),(?P<survival>\d{1,7}),(?P<survivalHigh>\d{1,7})$`,
	)
)

// parseLargerThanLife takes a spelling in lower case.
func parseLargerThanLife(spelling string) (life.Rule, error) {
	if strings.Count(spelling, ",") < 3 {
		return nil, errOtherFamily
	}
	parts := namedGroups(gollySpelling(), spelling)
	if parts == nil {
		parts = namedGroups(evansSpelling(), spelling)
		if parts == nil {
			return nil, errOtherFamily
		}
		parts["middle"] = "1" // in Evans's own, a cell counts itself
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // seven digits fit, and none are 0
		return n
	}
	counts := func(name string) Range {
		return Range{number(parts[name]), number(cmp.Or(parts[name+"High"], parts[name]))}
	}
	r := LargerThanLife{
		Range:    number(parts["range"]),
		Shape:    strings.ToUpper(cmp.Or(parts["shape"], "m"))[0],
		Middle:   number(parts["middle"]),
		Birth:    counts("birth"),
		Survival: counts("survival"),
		Decay:    max(0, number(parts["states"])-2),
	}
	switch {
	case r.Range < 1 || r.Range > 500:
		return nil, errors.New("its range must be from 1 to 500")
	case r.States() > life.MaxStates:
		return nil, errors.New("it can have at most 256 states")
	case r.Birth.Low > r.Birth.High || r.Survival.Low > r.Survival.High:
		return nil, errors.New("a range of counts runs backwards; put the lower one first")
	case max(r.Birth.High, r.Survival.High) > len(r.Steps())+r.Middle:
		return nil, fmt.Errorf("its cells can count only to %d; lower the counts", len(r.Steps())+r.Middle)
	}
	return r, nil
}
