package census

import (
	"fmt"

	"gol-neo4j/internal/english"
)

// String is the report in a sentence, without its census.
func (r Report) String() string {
	cells, at := english.Count(r.Population, "cell"), english.Thousands(r.Generation)
	motion := ""
	if r.Speed != "" {
		motion = fmt.Sprintf(", moving %d,%d each period, at %s", r.Displacement[0], r.Displacement[1], r.Speed)
	} else if r.Flies {
		motion = " and ships that fly off"
	}
	switch {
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
