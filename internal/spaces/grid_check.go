package spaces

import (
	"cmp"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
)

// Check refuses a board that cannot be built for this rule within the limit.
func (g Grid) Check(rule life.Rule, limit life.Limit) error {
	if err := cmp.Or(g.Size.Check(limit), rules.CheckCounts(rule)); err != nil {
		return err
	}
	mirrors := g.Surface != Plane && g.Surface != Torus
	needs := rule.Needs()
	switch {
	case needs.Attribute != "":
		return needsAttributes(rule, "a grid")
	case g.Surface == Sphere && g.Width != g.Height:
		return life.Invalidf("a sphere must be square, and %s is not; make both sides the same", g.Size)
	case mirrors && needs.Compass:
		return noCompass(rule, "topology "+g.Surface.String())
	case mirrors && !isOwnMirrorImage(rule.Steps()):
		return life.Unsupportedf("rule %s cannot run on topology %s: its edges mirror the hexagonal neighbourhood, "+
			"so neighbours would not be mutual; use a plane or a torus", rule, g.Surface)
	case needs.Rectangle:
		return g.checkRectangle(rule, limit)
	}
	return nil
}

func noCompass(rule life.Rule, space string) error {
	return life.Unsupportedf("rule %.80s tells neighbours by where they lie, so it cannot run on %s; "+
		"use a plane or a torus, or a rule that only counts", rule, space)
}

func isOwnMirrorImage(steps []life.Cell) bool {
	for _, step := range steps {
		if !slices.Contains(steps, life.Cell{X: -step.X, Y: step.Y}) {
			return false
		}
	}
	return true
}

// checkRectangle is for a rule whose cells reach far, and so have many relationships.
func (g Grid) checkRectangle(rule life.Rule, limit life.Limit) error {
	reach := rule.Needs().Reach
	switch {
	case g.ShiftX != 0 || g.ShiftY != 0:
		return life.Unsupportedf("rule %s cannot run on a shifted torus; leave the shift out", rule)
	case min(g.Width, g.Height) < 2*reach:
		return life.Refusef(
			life.ErrNoFit,
			"rule %s reaches %d cells each way, so it needs a board of at least %dx%[3]d",
			rule,
			reach,
			2*reach,
		)
	}
	steps := rule.Steps()
	relationships := g.Area() * len(steps) / 2
	if g.Surface == Plane {
		relationships = g.InnerEdges(steps)
	}
	if limit.Relationships > 0 && relationships > limit.Relationships {
		return life.Invalidf(
			"rule %s gives a cell %s neighbours, so a %s board has %s relationships, over the limit of %s %s; "+
				"choose a smaller size, or the in-memory engine",
			rule,
			english.Thousands(len(steps)),
			g.Size,
			english.Thousands(relationships),
			english.Thousands(limit.Relationships),
			limit.Where,
		)
	}
	return nil
}
