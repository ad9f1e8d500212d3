// Package analysis finds out what a pattern becomes, and names the objects that it leaves. Start at [Analyse].
package analysis

import (
	"errors"
	"fmt"

	"gol-neo4j/internal/life"
)

// Kind is what a pattern turns out to be.
type Kind string

// The kinds. The first three are periodic from the start.
const (
	StillLife  Kind = "still life"
	Oscillator Kind = "oscillator"
	Spaceship  Kind = "spaceship"
	Settles    Kind = "settles"
	Dies       Kind = "dies"
	Unsettled  Kind = "unsettled"
)

// ErrChance marks a board that has many futures. It is also a [life.ErrInvalid].
var ErrChance = errors.New("the rule goes by chance")

// DefaultBound is how many generations are searched, unless the user says otherwise.
const DefaultBound = 50_000

// Report is the result of an analysis. A field that does not apply is nil or empty.
type Report struct {
	Kind Kind `json:"kind"`
	// Lifespan is how many generations pass before it is periodic, apart from ships that fly off.
	Lifespan *int64 `json:"lifespan"`
	// Generation is the board's number for that one, or for the last that was searched.
	Generation int64 `json:"generation"`
	Population int   `json:"population"`
	// Period is that of all that stays, or of the ships if nothing does.
	Period       *int64  `json:"period"`
	Displacement *[2]int `json:"displacement"`
	Speed        string  `json:"speed,omitempty"`
	Apgcode      string  `json:"apgcode,omitempty"`
	Census       []Line  `json:"census"`
	// Growing is set if it is unsettled, and larger at the bound than it ever was half way.
	Growing bool `json:"growing,omitempty"`
	// Flies is set if ships keep the whole from ever repeating.
	Flies bool `json:"-"`
	// EdgeAt is when a pattern for the endless plane meets the edge of its board, or 0.
	EdgeAt int64 `json:"-"`
}

// Line counts the objects of one kind.
type Line struct {
	Apgcode string `json:"apgcode"`
	Name    string `json:"name"`
	Count   int    `json:"count"`
	// RandomSeed is that of the first soup of a survey to leave one.
	RandomSeed *uint64 `json:"randomSeed,omitempty"`
	// Cells are theirs, at the report's generation.
	Cells []life.Cell `json:"-"`
}

type analysis struct {
	start      life.Snapshot
	newStepper life.Reference
	bound      int64
}

func (a *analysis) stepperFrom(cells life.Cells) life.Stepper {
	board := a.start
	board.Cells = cells
	return a.newStepper(board)
}

func (a *analysis) after(cells life.Cells, n int64) life.Cells {
	stepper := a.stepperFrom(cells)
	stepper.Step(n)
	return stepper.Cells()
}

// settled starts the report of a board that is periodic from some generation on.
func (a *analysis) settled(lifespan, period int64, population int) Report {
	r := Report{
		Kind:       Settles,
		Lifespan:   &lifespan,
		Generation: a.start.Generation + lifespan,
		Population: population,
		Period:     &period,
		Census:     []Line{},
	}
	switch {
	case population == 0 && period == 1:
		r.Kind, r.Period = Dies, nil
	case lifespan == 0 && period == 1:
		r.Kind, r.Displacement = StillLife, &[2]int{}
	case lifespan == 0:
		r.Kind, r.Displacement = Oscillator, &[2]int{}
	}
	return r
}

// flyBy is for a settled board all of which moves so far in each period.
func (r *Report) flyBy(shift life.Cell) {
	r.Flies, r.Displacement, r.Speed = true, &[2]int{shift.X, shift.Y}, speed(shift, int(*r.Period))
	if *r.Lifespan == 0 {
		r.Kind = Spaceship
	}
}

func (a *analysis) unsettled(generations int64, cells life.Cells) Report {
	return Report{Kind: Unsettled, Generation: a.start.Generation + generations, Population: cells.Population(), Census: []Line{}}
}

// speed is as in c/4, 2c/5 and, for a ship that flies neither straight nor diagonally, (2,1)c/6.
func speed(displacement life.Cell, period int) string {
	dx := max(displacement.X, -displacement.X)
	dy := max(displacement.Y, -displacement.Y)
	far, near := max(dx, dy), min(dx, dy)
	if near != 0 && near != far {
		return fmt.Sprintf("(%d,%d)c/%d", far, near, period)
	}
	text, common := "c", gcd(far, period)
	if far > common {
		text = fmt.Sprint(far/common, "c")
	}
	if period > common {
		text += fmt.Sprint("/", period/common)
	}
	return text
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// lcm stops growing where it could no longer be watched, or held.
func lcm(a, b int) int { return min(a/gcd(a, b)*b, 1<<40) }
