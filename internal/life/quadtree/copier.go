package quadtree

// A Copier copies squares from one store to another, each once.
type Copier struct {
	from, to *Store
	copies   [MaxLevel + 1][]ID
}

// NewCopier is for as long as nothing is added to the first store.
func NewCopier(from, to *Store) *Copier {
	c := &Copier{from: from, to: to}
	for level := LeafLevel + 1; level <= MaxLevel; level++ {
		c.copies[level] = make([]ID, len(from.Nodes[level]))
	}
	c.copies[LeafLevel] = make([]ID, len(from.Leaves))
	return c
}

// Copy gives a square's ID in the second store.
func (c *Copier) Copy(level int, id ID) ID {
	switch {
	case id == 0 || c.copies[level][id] != 0:
	case level == LeafLevel:
		c.copies[level][id] = c.to.Intern(&c.from.Leaves[id])
	default:
		q := c.from.Nodes[level][id].Quarters
		c.copies[level][id] = c.to.Join(level, c.Copy(level-1, q[0]), c.Copy(level-1, q[1]), c.Copy(level-1, q[2]), c.Copy(level-1, q[3]))
	}
	return c.copies[level][id]
}

// Copied is 0 for a square that has not been.
func (c *Copier) Copied(level int, id ID) ID { return c.copies[level][id] }
