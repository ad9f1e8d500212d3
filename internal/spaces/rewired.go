package spaces

import (
	"fmt"
	"slices"

	"gol-neo4j/internal/life"
)

// Rewired is a grid whose neighbours are those of its own edges. It implements [life.Wired].
type Rewired struct {
	Grid
	adjacency *life.Adjacency
}

// Adjacency says who the neighbours are.
func (r *Rewired) Adjacency() *life.Adjacency { return r.adjacency }

// Describe leaves the rule's open ranges open.
func (r *Rewired) Describe(rule life.Rule) life.Description {
	d := r.Grid.Describe(rule)
	d.Rule = rule.String()
	d.Phrase = fmt.Sprintf("%s:%s, rewired", rule, r)
	d.Rewired = true
	return d
}

// Check takes any count of neighbours, since cells can be given more.
func (r *Rewired) Check(rule life.Rule, limit life.Limit) error {
	if err := r.Size.Check(limit); err != nil {
		return err
	}
	if rule.Needs().Attribute != "" {
		return needsAttributes(rule, "a grid")
	}
	if rule.Needs().Compass {
		return noCompass(rule, "a rewired grid")
	}
	return nil
}

// Neighbours follow the edges. Those that the plain grid has too keep their steps, and come first.
func (r *Rewired) Neighbours(to []life.Neighbour, cell life.Cell, steps []life.Cell) []life.Neighbour {
	others := slices.Clone(r.adjacency.Neighbours(r.Position(cell)))
	for _, usual := range r.Grid.Neighbours(nil, cell, steps) {
		if at := slices.Index(others, int32(r.Position(usual.Cell))); at >= 0 {
			others = slices.Delete(others, at, at+1)
			to = append(to, usual)
		}
	}
	for _, position := range others {
		to = append(to, life.Neighbour{Cell: r.CellAt(int(position)), Weight: 1})
	}
	return to
}

// Scale counts the edges.
func (r *Rewired) Scale(steps []life.Cell, _ life.Cells) life.Scale {
	return scaleOf(r.adjacency, steps)
}

func scaleOf(adjacency *life.Adjacency, steps []life.Cell) life.Scale {
	ends := len(adjacency.Edges())
	if !adjacency.Directed {
		ends *= 2
	}
	return life.Scale{
		Cells:          adjacency.Cells(),
		MeanNeighbours: float64(ends) / float64(adjacency.Cells()),
		// One more than a grid's cell has, so that a list of counts shows an open range as open.
		MostNeighbours: max(adjacency.MaxDegree(), len(steps)+1),
	}
}
