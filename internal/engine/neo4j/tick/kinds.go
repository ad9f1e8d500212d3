package tick

import (
	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// familyOf describes how Neo4j runs a rule. It has no ticks if it cannot.
func familyOf(rule life.Rule) family {
	lifeLike := fast(cypher.Tick, cypher.TickSparse, cypher.TickDense)
	withStates := func(classic cypher.Statement) ticks {
		return fast(classic, cypher.TickStatesSparse, cypher.TickStatesDense)
	}
	switch rule := rule.(type) {
	case rules.Totalistic:
		if rule.States() > 2 {
			return counting(rule, withStates(cypher.TickGenerations))
		}
		return counting(rule, lifeLike)
	case rules.WireWorld:
		return counting(rule, withStates(cypher.TickWireWorld))
	case rules.LargerThanLife:
		if rule.States() > 2 {
			return counting(rule, withStates(cypher.TickLarger))
		}
		return counting(rule, fast(cypher.TickLarger, cypher.TickSparse, cypher.TickDense))
	case rules.Hensel:
		return counting(rule, fast(cypher.TickHensel, cypher.TickHenselSparse, cypher.TickHenselDense))
	case *rules.Table:
		return byTable(rule)
	case rules.Threshold:
		return byShare(cypher.TickThreshold, params{"share": rule.Needed, "rest": rule.Rest})
	case rules.Capacity:
		return byShare(cypher.TickCapacity, params{"capacity": rule.Needed})
	case rules.Majority:
		return byShare(cypher.TickMajority, params{})
	case rules.Outbreak:
		return outbreak(rule)
	}
	return family{}
}

// HasStates reports whether a rule's statements go by a table of states, as all but the Life-like ones do.
func HasStates(rule life.Rule) bool { return !rules.IsLifeLike(rule) }

func canHaveImmunity(board life.Snapshot) bool { return spaces.OwnGraph(board) != nil }

func hasOwnEdges(board life.Snapshot) bool {
	_, isWired := board.Space.(life.Wired)
	return isWired
}

// boundsOf is empty for the endless plane.
func boundsOf(space life.Space) life.Size {
	if bounded, ok := space.(life.Bounded); ok {
		return bounded.Bounds()
	}
	return life.Size{}
}

// offsetsOf gives each difference of coordinates that one step can come to.
func offsetsOf(space life.Space, step life.Cell) map[life.Cell]bool {
	torus, isGrid := space.(spaces.Grid)
	if !isGrid || torus.Surface != spaces.Torus {
		return map[life.Cell]bool{step: true}
	}
	// On a torus, an offset means the same after whole laps of it.
	offsets := map[life.Cell]bool{}
	for down := -2; down <= 2; down++ {
		for across := -2; across <= 2; across++ {
			offset := step.Plus(life.Cell{
				X: across*torus.Width - down*torus.ShiftX,
				Y: down*torus.Height - across*torus.ShiftY,
			})
			if max(offset.X, -offset.X) < torus.Width && max(offset.Y, -offset.Y) < torus.Height {
				offsets[offset] = true
			}
		}
	}
	return offsets
}
