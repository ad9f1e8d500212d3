package graphbuild

import (
	"fmt"
	"math"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
)

// Finish makes the graph, or fails with the [Questions] that are open. Its notes say what was read.
func (b *Builder) Finish() (*Source, error) {
	orientation := b.Options.Orientation
	switch {
	case len(b.Keys) == 0:
		return nil, life.Invalidf("%s has no nodes; check that it is whole", b.Name)
	case orientation.KeepsDirection() && !b.IsDigraph && b.stated[Mutual] > 0 && b.stated[Unstated]+b.stated[OneWay] == 0:
		return nil, life.Invalidf("%s says that it is undirected, so it has no direction to keep; leave out the orientation", b.Name)
	}
	listed := len(b.arcs) + len(b.mutual)
	arcs := b.addRepeats(b.arcs)
	if isForLife := b.Options.ForLife && b.stated[OneWay] == 0; orientation == "" && !isForLife && !isMirrored(arcs) {
		b.askAboutOrientation()
	}
	if b.open.List != nil {
		b.open.Names = b.Names
		return nil, &b.open
	}
	edges := b.orient(arcs, b.fold(b.addRepeats(b.mutual)))
	if err := b.checkEdges(edges); err != nil {
		return nil, err
	}
	isHeavy := func(edge life.Edge) bool { return edge.Weight != 1 }
	kind := life.EdgeKind{Directed: orientation.KeepsDirection(), Weighted: b.weighted > 0 || slices.ContainsFunc(edges, isHeavy)}
	if len(b.Places) < len(b.Keys) || !allDifferent(b.Places) {
		b.Places, b.Outlines = nil, nil
	}
	if len(b.Outlines) < len(b.Keys) || !kind.IsPlain() { // tiles could show neither arrows nor weights
		b.Outlines = nil
	}
	b.Graph = spaces.NewGraph(spaces.GraphParts{
		Keys: b.Keys, Places: b.Places, Layout: Layout, Outlines: b.Outlines, Kind: kind, Edges: edges, Origin: b.origin,
		Attributes: b.Attributes,
	})
	if b.ReadAs != "" {
		b.Preview = b.preview(orientation, b.weighted > 0)
		b.Notes = slices.Insert(b.Notes, 0, b.summary(listed, listed-len(edges)))
	}
	return &b.Source, nil
}

func (b *Builder) checkEdges(edges []life.Edge) error {
	for _, edge := range edges {
		if life.CheckWeight(edge.Weight) != nil {
			const infinite = "%s: the weights from %.80q to %.80q add up to infinity; scale them down"
			return life.Invalidf(infinite, b.Name, b.Keys[edge.A], b.Keys[edge.B])
		}
	}
	return life.CheckGraphSize(0, float64(len(edges)), b.Limit)
}

func (b *Builder) summary(listed, repeats int) string {
	text := fmt.Sprintf("%s: read as %s: %s", b.Name, b.ReadAs, b.Graph.Counts())
	add := func(count int, noun, what string) {
		if count > 0 {
			text += "; " + english.Count(count, noun) + " " + what
		}
	}
	add(repeats, "repeated edge", "merged")
	add(b.loops, "loop", "dropped")
	if b.weighted > 0 {
		add(listed-b.weighted, "missing weight", "taken as 1")
	}
	return text
}

func (b *Builder) preview(orientation Orientation, weighted bool) (lines []string) {
	for _, edge := range b.first {
		from, sign, to := b.Keys[edge.A], "→", b.Keys[edge.B]
		if !orientation.KeepsDirection() || edge.direction == Mutual {
			sign = "—"
		} else if orientation.is(Reverse) {
			from, to = to, from
		}
		line := ShowEdge(from, sign, to)
		if weighted {
			line += fmt.Sprint(", weight ", edge.Weight)
		}
		lines = append(lines, line)
	}
	return lines
}

func allDifferent(places []spaces.Place) bool {
	seen := make(map[spaces.Place]bool, len(places))
	for _, place := range places {
		if seen[place] || !(math.Abs(place.X)+math.Abs(place.Y) < 1e12) {
			return false
		}
		seen[place] = true
	}
	return true
}
