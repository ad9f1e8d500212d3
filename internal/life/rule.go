package life

// A Rule says how cells change. [Totalistic] is the family of Conway's. Equal rules
// compare equal with ==.
type Rule interface {
	// String is the canonical spelling.
	String() string
	// Directions lists the steps to a cell's neighbours on a grid. The second half
	// of the list is the first half reversed in direction.
	Directions() []Cell
	// OnGrid is the rule as a plain grid has it, or the reason why it cannot.
	OnGrid() (Rule, error)
	// BornFromNothing reports whether cells far from any live one change too.
	BornFromNothing() bool
}
