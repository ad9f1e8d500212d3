package tick

import (
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// statementsOf gives a rule's statement under each strategy, or nil if it has none.
func statementsOf(rule life.Rule) map[Strategy]cypher.Statement {
	statements := map[Strategy]cypher.Statement{Classic: cypher.Tick, Sparse: cypher.TickSparse, Dense: cypher.TickDense}
	if rule.States() > 2 {
		statements = map[Strategy]cypher.Statement{
			Classic: cypher.TickGenerations, Sparse: cypher.TickStatesSparse, Dense: cypher.TickStatesDense,
		}
	}
	switch rule.(type) {
	case rules.Totalistic:
	case rules.WireWorld:
		statements[Classic] = cypher.TickWireWorld
	case rules.LargerThanLife:
		statements[Classic] = cypher.TickLarger
	case rules.Hensel:
		return map[Strategy]cypher.Statement{
			Classic: cypher.TickHensel, Sparse: cypher.TickHenselSparse, Dense: cypher.TickHenselDense,
		}
	case rules.Threshold:
		return outward(cypher.TickThreshold)
	case rules.Majority:
		return outward(cypher.TickMajority)
	case rules.Outbreak:
		if rule.States() > 2 {
			return outward(cypher.TickOutbreakStates)
		}
		return outward(cypher.TickOutbreak)
	default:
		return nil
	}
	return statements
}

// outward is for a rule that has one statement, which the classic strategy commits after each generation.
func outward(statement cypher.Statement) map[Strategy]cypher.Statement {
	return map[Strategy]cypher.Statement{Classic: statement, Sparse: statement}
}

// spreadingParams are those of a rule by share or by chance. For any other they are nil.
func spreadingParams(board life.Snapshot) map[string]any {
	if _, spreads := board.Rule.(rules.Spreading); !spreads {
		return nil
	}
	values := map[string]any{"board": board.Board, "weighted": board.Describe().Weighted}
	switch rule := board.Rule.(type) {
	case rules.Outbreak:
		values["seed"] = int64(rules.Word(board.RandomSeed))
		transmission := rule.Transmission()
		values["infection"] = transmission.Infection
		values["rate"] = transmission.Rate
		values["timesWeight"] = transmission.TimesWeight
		values["infected"] = int(rule.Infected())
		values["onset"] = rule.Onset.Float()
		values["recovery"] = rule.Recovery.Float()
		return values
	case rules.Threshold:
		values["share"] = rule.Needed
		values["rest"] = rule.Rest
	}
	values["tie"] = rules.Tie
	return values
}

// HasStates reports whether a rule's statements go by a table of states, as all but the Life-like ones do.
func HasStates(rule life.Rule) bool { return !rules.IsLifeLike(rule) }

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

// Statements lists every tick, of every kind of rule and in every form.
func Statements() (all []cypher.Statement) {
	for _, rule := range []life.Rule{
		rules.Conway(),
		rules.Totalistic{Decay: 1},
		rules.WireWorld{},
		rules.Hensel{},
		rules.LargerThanLife{},
		rules.Threshold{},
		rules.Majority{},
		rules.Outbreak{Model: rules.SI},
		rules.Outbreak{Model: rules.SIR},
	} {
		for _, statement := range statementsOf(rule) {
			all = append(all, statement, statement.Directed(), statement.Recorded(), statement.Recorded().Directed())
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
