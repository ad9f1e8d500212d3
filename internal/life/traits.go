package life

// Traits set some of a graph's cells apart from the others, under a rule by share or by chance.
// They are kept with the edges, and each list goes by position. Their JSON is part of the stored format.
type Traits struct {
	// Limits are each cell's own threshold or capacity, and Attribute is what the rule calls them.
	Attribute string    `json:"attribute,omitempty"`
	Limits    []float64 `json:"limits,omitempty"`
	// Immune cells never leave state 0. The list is nil if there are none.
	Immune []bool `json:"immune,omitempty"`
}

// IsZero reports whether all cells are alike.
func (t Traits) IsZero() bool { return t.Limits == nil && t.Immune == nil }

// Limit is 0 if cells have none of their own.
func (t Traits) Limit(position int) float64 {
	if t.Limits == nil {
		return 0
	}
	return t.Limits[position]
}

// IsImmune looks at one cell.
func (t Traits) IsImmune(position int) bool { return t.Immune != nil && t.Immune[position] }

// ImmuneCells lists them.
func (t Traits) ImmuneCells() (cells []Cell) {
	for position, immune := range t.Immune {
		if immune {
			cells = append(cells, Cell{X: position})
		}
	}
	return cells
}

// WithTraits gives the same edges, between cells that have these traits.
func (a *Adjacency) WithTraits(traits Traits) *Adjacency {
	with := *a
	with.Traits = traits
	return &with
}
