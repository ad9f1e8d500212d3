package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// Words are how people speak of the cells of a rule.
type Words struct {
	// States can each follow "it is".
	States []string
	// IsBorn, WasBorn and Died are for a cell that enters or leaves state 1, and Unchanged for one that has done neither.
	IsBorn, WasBorn, Died, Unchanged string
	// Survives and Dies are for a live cell that goes to state 1 or 0.
	Survives, Dies string
	// Seed is what a spreading rule calls a cell that it starts from, and StillBorn takes the place of Unchanged for one that counts as born.
	Seed, StillBorn string
	// Population is what those that are not in state 0 are called.
	Population string
	// FollowsCases is set if a cell counts as born when it is infected, and until it is in state 0 again.
	FollowsCases bool
	// FollowsStates is set if every change of state counts, and a cell is born when it takes any but 0.
	FollowsStates bool
}

// CountsAsBorn reports whether a cell in this state has been born, and has not died since.
func (w Words) CountsAsBorn(state life.State) bool {
	return state == 1 || (w.FollowsCases || w.FollowsStates) && state != 0
}

// IsEvent reports whether a change of state is worth telling.
func (w Words) IsEvent(from, to life.State) bool {
	return w.CountsAsBorn(from) != w.CountsAsBorn(to) || w.FollowsStates && from != to
}

func lifeWords(states int) Words {
	words := Words{
		States:    []string{"dead", "alive"},
		IsBorn:    "is born",
		Survives:  "survives",
		Dies:      "dies",
		WasBorn:   "was born",
		Died:      "died",
		Unchanged: "has not been born or died",
	}
	for state := 2; state < states; state++ {
		words.States = append(words.States, fmt.Sprint("in state ", state))
	}
	return words
}

// stayingWords are for a rule of two states under which a cell is, or is not, something.
func stayingWords(not, is string) Words {
	return Words{
		States:     []string{not, is},
		IsBorn:     "is next " + is,
		Survives:   "stays " + is,
		Dies:       "is next " + not,
		WasBorn:    "became " + is,
		Died:       "became " + not,
		Unchanged:  "has not been " + is,
		StillBorn:  "has been " + is,
		Seed:       "a seed",
		Population: is,
	}
}

func wireWorldWords() Words {
	return Words{
		States:    []string{"empty", "a head", "a tail", "wire"},
		IsBorn:    "becomes a head",
		WasBorn:   "became a head",
		Died:      "was a head until it became a tail",
		Unchanged: "has not become a head or a tail",
	}
}

// Fate says what the rule will do with a cell, and why, in the terms of the tick statement.
func Fate(board life.Snapshot, around life.Surroundings) string {
	words := WordsOf(board.Rule)
	now, next := words.States[around.State], board.Rule.Next(around)
	now = strings.ToUpper(now[:1]) + now[1:]
	outcome := words.change(around.State, next)

	transition, counts := TransitionOf(board.Rule)
	if !counts {
		return fmt.Sprintf("%s, with %s, so it %s.", now, Grounds(board.Rule, around), outcome)
	}
	parameter, scores := "$birth", transition.Birth
	switch {
	case around.State == 1 && transition.Resting == 0:
		parameter, scores = "$survival", transition.Survival
	case around.State != transition.Resting:
		return fmt.Sprintf("%s, so it %s whatever its neighbours.", now, outcome)
	}
	score := transition.score(around, board.Rule.Steps())
	subject, verb := strconv.Itoa(score), "is not"
	if transition.Weights != nil {
		subject = "Their arrangement " + subject
	}
	listed := scores.List(transition.HighestScore(board))
	if slices.Contains(listed, score) {
		verb = "is"
	}
	neighbours := english.Count(around.LiveNeighbours(), "live neighbour")
	return fmt.Sprintf("%s, with %s. %s %s in %s [%s], so it %s.", now, neighbours, subject, verb, parameter, abridge(listed), outcome)
}

func (w Words) change(from, to life.State) string {
	switch {
	case from == 1 && to == 1:
		return w.Survives
	case from == 1 && to == 0:
		return w.Dies
	case to == 1:
		return w.IsBorn
	case from == to:
		return "stays " + w.States[to]
	}
	return "is next " + w.States[to]
}

// score adds up what a cell's live neighbours are worth.
func (t Transition) score(around life.Surroundings, steps []life.Cell) (score int) {
	if t.Weights == nil {
		return around.LiveNeighbours()
	}
	for _, neighbour := range around.Neighbours {
		step := slices.Index(steps, neighbour.Step)
		if neighbour.State == 1 && step >= 0 {
			score += t.Weights[step]
		}
	}
	return score
}

func abridge(numbers []int) string {
	const most = 12
	var listed []string
	for _, number := range numbers {
		listed = append(listed, strconv.Itoa(number))
	}
	if len(listed) > most {
		listed = append(listed[:most-2], "…", listed[len(listed)-1])
	}
	return strings.Join(listed, ",")
}
