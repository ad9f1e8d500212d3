package analysis

import (
	"fmt"

	"gol-neo4j/internal/text/english"
)

// String is the report in a sentence, without its census.
func (r Report) String() string {
	cells := english.Count(r.Population, "cell")
	at := english.Thousands(r.Generation)
	motion := ""
	if r.Speed != "" {
		motion = fmt.Sprintf(", moving %d,%d each period, at %s", r.Displacement[0], r.Displacement[1], r.Speed)
	} else if r.Flies {
		motion = " and ships that fly off"
	}
	switch {
	// A board that is periodic from the start may have been so for long.
	case r.Kind == Dies && *r.Lifespan == 0:
		return "is already empty at generation " + at
	case r.Kind == Settles && *r.Lifespan == 0 && r.Generation > 0:
		return fmt.Sprintf("has already settled by generation %s, into %s, with period %d%s", at, cells, *r.Period, motion)
	case r.Kind == Dies:
		return "dies out at generation " + at
	case r.Growing:
		return fmt.Sprintf("unsettled: still growing at generation %s, with %s", at, cells)
	case r.Kind == Unsettled:
		return fmt.Sprintf("unsettled at generation %s, with %s", at, cells)
	case r.Kind == StillLife:
		return "still life of " + cells
	case r.Kind == Settles:
		return fmt.Sprintf("settles at generation %s into %s, with period %d%s", at, cells, *r.Period, motion)
	}
	return fmt.Sprintf("%s of %s, with period %d%s", r.Kind, cells, *r.Period, motion)
}
