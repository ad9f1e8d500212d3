package pattern

import (
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/life/quadtree"
)

// Combine makes one pattern of several, each with its top left at a corner of its own. Those
// are then the board's coordinates. Unless the rule is overridden, they must all have the same.
func Combine(parts []*Pattern, corners []life.Cell, options Options) (*Pattern, error) {
	whole := &Pattern{Rule: parts[0].Rule, Grid: parts[0].Grid, framed: true}
	var sources []string
	offsets := make([]point, len(parts))
	for i, part := range parts {
		if !options.AnyRule && !life.SameRule(part.Rule, whole.Rule) {
			const differ = "%s has the rule %s, and %s has %s; choose one with %s"
			return nil, life.Invalidf(differ, parts[0].Source, whole.Rule, part.Source, part.Rule, life.Field("rule"))
		}
		offsets[i] = part.offsetTo(corners[i])
		sources = append(sources, part.Source)
		whole.live = whole.live.union(part.live.moved(offsets[i]))
		whole.population += part.population
		whole.Comments += part.Comments
		whole.Inverted = whole.Inverted || part.Inverted
		whole.Highest = max(whole.Highest, part.Highest)
	}
	whole.Source = strings.Join(sources, " with ")
	whole.paint = func(paint brush) {
		for i, part := range parts {
			part.paint(func(at point, length int64, state life.State, gaps uint64) {
				paint(at.plus(offsets[i]), length, state, gaps)
			})
		}
	}
	// A small part is listed, which is quick, and any other stays a tree.
	const small = 1 << 20
	canPlant := !slices.ContainsFunc(parts, func(part *Pattern) bool { return part.plant == nil && part.population > small })
	if canPlant && slices.ContainsFunc(parts, func(part *Pattern) bool { return part.plant != nil }) {
		whole.plant = func(store *quadtree.Store, offset point) quadtree.Root {
			root := store.Add(life.Tiles{})
			for i, part := range parts {
				root = store.Union(root, part.plantAnyhow(store, offset.plus(offsets[i])))
			}
			return root
		}
	}
	return whole, nil
}

func (p *Pattern) plantAnyhow(store *quadtree.Store, offset point) quadtree.Root {
	if p.plant != nil {
		return p.plant(store, offset)
	}
	var canvas life.TileCanvas
	p.drawOn(&canvas, offset, func() bool { return true })
	return store.Add(canvas.Tiles())
}
