package life

// A Space says which cells a board has. [Topology] is the bounded grid.
type Space interface {
	// String is the canonical form, which is stored as the board's topology.
	String() string
	// Bounds is the size of the grid that holds the cells' states.
	Bounds() Size
	// Area is the number of cells.
	Area() int
	Contains(Cell) bool
	// Name is how a cell is called in a message.
	Name(Cell) string
	// Check refuses a board that cannot be built for this rule within the limit.
	Check(Rule, Limit) error
}
