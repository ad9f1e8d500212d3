package life

import (
	"strconv"
	"strings"
)

// Neighbourhood says which of the eight surrounding cells count as neighbours.
type Neighbourhood int

// The neighbourhoods, with the letter that ends a rule's name.
const (
	Moore      Neighbourhood = iota // all eight
	Hexagonal                       // H: all but north-east and south-west
	VonNeumann                      // V: north, east, south and west
)

// Directions lists the steps to a cell's neighbours. The second half of the
// list is the first half reversed in direction.
func (n Neighbourhood) Directions() []Cell {
	var forward []Cell
	switch n {
	case Moore:
		forward = []Cell{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}
	case Hexagonal:
		forward = []Cell{{1, 0}, {0, 1}, {1, 1}}
	case VonNeumann:
		forward = []Cell{{1, 0}, {0, 1}}
	}
	directions := forward
	for _, step := range forward {
		directions = append(directions, Cell{-step.X, -step.Y})
	}
	return directions
}

// Counts is a set of neighbour counts: bit n stands for n live neighbours.
type Counts uint16

// Has reports whether n is in the set.
func (c Counts) Has(n int) bool { return c>>n&1 == 1 }

// List gives the counts in rising order. It is never nil.
func (c Counts) List() []int {
	counts := []int{}
	for n := range 9 {
		if c.Has(n) {
			counts = append(counts, n)
		}
	}
	return counts
}

func (c Counts) String() string {
	var digits strings.Builder
	for _, n := range c.List() {
		digits.WriteString(strconv.Itoa(n))
	}
	return digits.String()
}

// Totalistic is a Life-like [Rule]: a dead cell is born, and a live one survives,
// when its number of live neighbours is in the set.
type Totalistic struct {
	Birth, Survival Counts
	Neighbourhood   Neighbourhood
}

// Conway is the Game of Life, B3/S23.
func Conway() Totalistic { return Totalistic{Birth: 1 << 3, Survival: 1<<2 | 1<<3} }

// Directions are those of the rule's neighbourhood.
func (r Totalistic) Directions() []Cell { return r.Neighbourhood.Directions() }

// BornFromNothing reports whether this is a B0 rule.
func (r Totalistic) BornFromNothing() bool { return r.Birth.Has(0) }

// String is the canonical spelling, such as B3/S23 or B2/S34H.
func (r Totalistic) String() string {
	letter := [...]string{Moore: "", Hexagonal: "H", VonNeumann: "V"}[r.Neighbourhood]
	return "B" + r.Birth.String() + "/S" + r.Survival.String() + letter
}
