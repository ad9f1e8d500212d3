package tick

import (
	"fmt"
	"maps"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

type params = map[string]any

// ticks are a family's statements, by strategy.
type ticks map[Strategy]cypher.Statement

func fast(classic, sparse, dense cypher.Statement) ticks {
	return ticks{Classic: classic, Sparse: sparse, Dense: dense}
}

// outward is for a rule that has one statement, which the classic strategy commits after each generation.
func outward(statement cypher.Statement) ticks { return ticks{Classic: statement, Sparse: statement} }

// A family is all that this package knows of a kind of rule. [familyOf] gives each its own.
type family struct {
	ticks ticks
	// On a recorded board, these run before and after each generation. The first may be empty.
	recordBefore, recordAfter cypher.Statement
	// params are what its statements take of a board, apart from its name and generation.
	params func(life.Snapshot) params
	// activity is what a cell in a state costs the sparse tick, where a live one that seldom changes costs 1.
	activity func(life.State) float64
	// byCompass is set if it looks up where each neighbour lies, which doubles the cost.
	byCompass bool
	// parents is about how many relationships lead to a birth in the family tree.
	parents int
}

const usualParents = 3

func counting(rule rules.Counting, statements ticks) family {
	t := rule.Transition()
	f := family{ticks: statements, recordAfter: cypher.LineageTick, byCompass: t.Weights != nil, parents: usualParents}
	if births := t.Birth.Ranges(); len(births) > 0 && !f.byCompass {
		f.parents = births[0].Low
	}
	f.params = func(board life.Snapshot) params { return countingParams(board, t) }
	f.activity = func(state life.State) float64 {
		switch {
		case state == 1:
			return min(2, float64(len(t.After)-1))
		case t.After[state] != state:
			return 0.5
		}
		return 0
	}
	return f
}

func countingParams(board life.Snapshot, t rules.Transition) params {
	most := t.HighestScore(board) // as far as an open range is spelled out
	values := params{"birth": t.Birth.List(most), "survival": t.Survival.List(most)}
	if board.Recording {
		values["weighted"] = false
	}
	if !HasStates(board.Rule) {
		return values
	}
	after, lastFading := make([]int, len(t.After)), 0
	for state, next := range t.After {
		after[state] = int(next)
		if int(next) != state {
			lastFading = state
		}
	}
	values["states"], values["resting"], values["after"], values["lastFading"] = len(after), int(t.Resting), after, lastFading
	if t.Weights != nil {
		values["compass"] = compass(board, t.Weights)
	}
	return values
}

// compass gives the weight of a neighbour by the difference of two cells' coordinates.
func compass(board life.Snapshot, weights []int) map[string]any {
	byOffset := map[string]any{}
	for i, step := range board.Rule.Steps() {
		for offset := range offsetsOf(board.Space, step) {
			key := fmt.Sprintf("%d,%d", offset.X, offset.Y)
			sum, _ := byOffset[key].(int)
			byOffset[key] = sum + weights[i]
		}
	}
	return byOffset
}

// spreadingActivity allows for a draw, or the weighing of a neighbour's neighbours, which costs several times what a count does.
func spreadingActivity(state life.State) float64 {
	if state == rules.Recovered {
		return 0
	}
	return 4
}

// Attribute is the value of that parameter: null, unless each cell has a limit of its own.
func Attribute(rule life.Rule) any {
	if name := rule.Needs().Attribute; name != "" {
		return name
	}
	return nil
}

func byShare(statement cypher.Statement, values params) family {
	return family{
		ticks: outward(statement), recordAfter: cypher.LineageTick, activity: spreadingActivity, parents: usualParents,
		params: func(board life.Snapshot) params {
			values["weighted"], values["tie"] = board.Describe().Weighted, rules.Tie
			values["immunity"], values["attribute"] = canHaveImmunity(board), Attribute(board.Rule)
			return values
		},
	}
}

func outbreak(rule rules.Outbreak) family {
	statement, transmission := cypher.TickOutbreak, rule.Transmission()
	if rule.States() > 2 {
		statement = cypher.TickOutbreakStates
	}
	return family{
		ticks: outward(statement), recordBefore: cypher.LineageInfect, recordAfter: cypher.LineageOutbreak, activity: spreadingActivity,
		parents: 2, // one parent, and its infection
		params: func(board life.Snapshot) params {
			return params{
				"weighted": board.Describe().Weighted, "seed": int64(rules.Word(board.RandomSeed)),
				"immunity":  canHaveImmunity(board),
				"infection": transmission.Infection, "rate": transmission.Rate, "timesWeight": transmission.TimesWeight,
				"infected": int(rule.Infected()), "onset": rule.Onset.Float(), "recovery": rule.Recovery.Float(),
			}
		},
	}
}

func byTable(table *rules.Table) family {
	return family{
		ticks: outward(cypher.TickTable), recordAfter: cypher.LineageTick, byCompass: true, parents: usualParents,
		activity: func(life.State) float64 { return 2 },
		params: func(board life.Snapshot) params {
			compass := map[string]any{}
			for direction, step := range rules.Directions {
				offsets := [][]int{}
				for _, offset := range slices.SortedFunc(maps.Keys(offsetsOf(board.Space, step)), life.CompareCells) {
					offsets = append(offsets, []int{offset.X, offset.Y})
				}
				compass[direction] = offsets
			}
			return params{"compass": compass, "everywhere": life.BornFromNothing(table), "states": table.States(), "weighted": false}
		},
	}
}
