package rules

import (
	"fmt"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// ByShare is a rule of two states that goes by how much of a cell's neighbours' weight is alive.
type ByShare interface {
	Spreading
	// Lives is given the cell's own limit, if the rule names an attribute.
	Lives(alive bool, limit float64, neighbours Support) bool
}

// Support is what a cell's live and dead neighbours weigh. Each is a mean over all of its
// neighbours, since a sum could overflow, and drifts too far for a tie at a large hub.
type Support struct{ Live, Dead, count float64 }

// Add takes in one more neighbour.
func (s *Support) Add(weight float64, alive bool) {
	live, dead := 0.0, weight
	if alive {
		live, dead = weight, 0
	}
	s.count++
	s.Live += (live - s.Live) / s.count
	s.Dead += (dead - s.Dead) / s.count
}

// Tie is the share of an amount that counts as all of it, so that 0.1 and 0.7 come to 0.8 in any
// order. It is no round number, so that no weights that people write lie on its border.
const Tie = 1 - 0x1p-40

func supportOf(around life.Surroundings) (support Support) {
	for _, neighbour := range around.Neighbours {
		support.Add(neighbour.Weight, neighbour.State == 1)
	}
	return support
}

// byShare is what these rules have in common.
type byShare struct{ spreading }

// States is 2.
func (byShare) States() int { return 2 }

// Stationary is true.
func (byShare) Stationary() bool { return true }

// Causes are the live neighbours that weigh anything.
func (byShare) Causes(around life.Surroundings) []life.Neighbour {
	return slices.DeleteFunc(liveAmong(around.Neighbours), func(n life.Neighbour) bool { return n.Weight == 0 })
}

func nextByShare(rule ByShare, around life.Surroundings) life.State {
	if !isShielded(around) && rule.Lives(around.State == 1, around.Limit, supportOf(around)) {
		return 1
	}
	return 0
}

// describeSupport is as in "2 of 5 neighbours reached, holding 40% of the weight".
func describeSupport(around life.Surroundings, words Words) string {
	live, all := english.Thousands(around.LiveNeighbours()), english.Count(len(around.Neighbours), "neighbour")
	text := fmt.Sprintf("%s of %s %s", live, all, words.States[1])
	if support := supportOf(around); support.Live+support.Dead > 0 {
		text += fmt.Sprintf(", holding %s of the weight", percent(support.Live/(support.Live+support.Dead)))
	}
	return text
}

// Majority has a cell take the state that holds more than half of its neighbours' weight. On a tie it stays.
type Majority struct{ byShare }

func (Majority) String() string { return "majority" }

func (Majority) words() Words { return stayingWords("inactive", "active") }

// Next weighs the neighbours.
func (r Majority) Next(around life.Surroundings) life.State { return nextByShare(r, around) }

// Lives follows the heavier side.
func (Majority) Lives(alive bool, _ float64, neighbours Support) bool {
	if alive {
		return neighbours.Live >= neighbours.Dead*Tie
	}
	return neighbours.Live*Tie > neighbours.Dead
}

// MustEnd is false, since two halves can swap for ever.
func (Majority) MustEnd() bool { return false }

// Grounds gives the live share.
func (r Majority) Grounds(around life.Surroundings) string { return describeSupport(around, r.words()) }
