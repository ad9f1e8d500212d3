package life

// A Rule says how cells change. Compare two with [SameRule], never with ==.
type Rule interface {
	// String is the canonical spelling, which is Golly's.
	String() string
	// States is how many there are, from 2 to [MaxStates].
	States() int
	// Resting is the state in which a cell can come alive: 0, or WireWorld's wire.
	Resting() State
	// Steps lead to a cell's neighbours on a grid. The second half of the list is the
	// first half reversed in direction.
	Steps() []Cell
	// Needs says what a space must offer for the rule to run on it.
	Needs() Needs
	// Next is the state of a cell one generation on.
	Next(Surroundings) State
	// Stationary reports whether equal cells mean an equal future, whatever the
	// generation. Only then can a board have a period.
	Stationary() bool
}

// Needs are what a rule asks of a space.
type Needs struct {
	// Reach is how far the farthest neighbour lies along a row or a column.
	Reach int
	// Neighbours is the highest count that the rule names, if it can name any.
	Neighbours int
	// Compass is set if it tells neighbours by where they lie, so that a direction must
	// mean the same everywhere.
	Compass bool
	// Rectangle is set if it also needs a bounded grid whose edges meet without a shift.
	Rectangle bool
	// Weights is set if it goes by the weights of edges, where there are any.
	Weights bool
	// Bounded is set if it needs a fixed set of cells.
	Bounded bool
	// Chance is set if it makes draws, which go by the board's random seed and its cells' numbers.
	Chance bool
	// Attribute names the one in which each cell has a limit of its own, if the rule goes by that.
	Attribute string
}

// Surroundings are all that a rule may go by.
type Surroundings struct {
	Cell       Cell
	State      State
	Generation int64
	// Limit and Immune are the cell's [Traits].
	Limit  float64
	Immune bool
	// Neighbours are all of them, dead or alive, so their number is the cell's degree.
	Neighbours []Neighbour
	// Space and RandomSeed are the board's.
	Space      Space
	RandomSeed uint64
}

// LiveNeighbours counts those in state 1.
func (s Surroundings) LiveNeighbours() (count int) {
	for _, neighbour := range s.Neighbours {
		if neighbour.State == 1 {
			count++
		}
	}
	return count
}

// SameRule reports whether two rules are one.
func SameRule(a, b Rule) bool { return a.String() == b.String() }

// BornFromNothing reports whether cells far from any live one change too, as under a B0 rule.
func BornFromNothing(rule Rule) bool { return rule.Next(Surroundings{}) != 0 }

// MaxStates is how many states a rule may have.
const MaxStates = 256
