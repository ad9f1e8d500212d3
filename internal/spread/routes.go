package spread

import "slices"

// Routes gives, for each position, the one before it on a path from a seed, or -1. That is its Via, except where those
// lead round in a circle, as they can over many runs. Such a circle is entered by a way that some run took.
func (r *Report) Routes() []int32 {
	type step struct{ from, to int32 }
	usual := r.totals.usualCauses(r.edges)
	routes, isRouted := slices.Repeat([]int32{noSource}, len(usual)), make([]bool, len(usual))
	var direct, detours []step
	for position, cause := range usual {
		if cause == noSource && r.Cells[position].Risk > 0 {
			direct = append(direct, step{noSource, int32(position)})
		}
	}
	for len(direct)+len(detours) > 0 {
		var next step
		if len(direct) > 0 {
			next, direct = direct[0], direct[1:]
		} else {
			next, detours = detours[0], detours[1:]
		}
		source := next.to
		if isRouted[source] {
			continue
		}
		routes[source], isRouted[source] = next.from, true
		for edge, target := range r.edges.Targets(int(source)) {
			if usual[target] == source {
				direct = append(direct, step{source, target})
			} else if r.totals.causes[int(r.totals.slots[source])+edge] > 0 {
				detours = append(detours, step{source, target})
			}
		}
	}
	return routes
}
