package rules

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// ByShare is a rule of two states that goes by how much of a cell's neighbours' weight is alive.
type ByShare interface {
	Spreading
	Lives(alive bool, neighbours Support) bool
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

// byShare is what both rules have in common.
type byShare struct{ spreading }

// States is 2.
func (byShare) States() int { return 2 }

// Stationary is true.
func (byShare) Stationary() bool { return true }

// Causes are the live neighbours that weigh anything.
func (byShare) Causes(around life.Surroundings) []life.Neighbour {
	return slices.DeleteFunc(liveAmong(around.Neighbours), func(n life.Neighbour) bool { return n.Weight == 0 })
}

func (byShare) words() Words { return lifeWords(2) }

func nextByShare(rule ByShare, around life.Surroundings) life.State {
	if rule.Lives(around.State == 1, supportOf(around)) {
		return 1
	}
	return 0
}

// describeSupport is as in "2 of 5 neighbours alive, holding 40% of the weight".
func describeSupport(around life.Surroundings) string {
	text := fmt.Sprintf("%s of %s alive", english.Thousands(around.LiveNeighbours()), english.Count(len(around.Neighbours), "neighbour"))
	if support := supportOf(around); support.Live+support.Dead > 0 {
		text += fmt.Sprintf(", holding %s of the weight", percent(support.Live/(support.Live+support.Dead)))
	}
	return text
}

// Threshold is Duncan Watts's rule: a cell is born once enough of its neighbours are alive, and stays so.
type Threshold struct {
	byShare
	share Share
	// Needed is that share, and Rest is what it leaves of the whole.
	Needed, Rest float64
}

func newThreshold(text string) (life.Rule, error) {
	share, err := parseShare(text)
	if err != nil {
		return nil, err
	}
	if denominator := share.fraction().Denom(); !denominator.IsInt64() || denominator.Int64() > finestThreshold {
		return nil, errors.New("a threshold can have at most nine decimals; round it, or write a fraction such as 1/3")
	}
	rest := Share{new(big.Rat).Sub(whole.exact, share.fraction())}
	return Threshold{share: share, Needed: share.Float(), Rest: rest.Float()}, nil
}

// finestThreshold keeps two thresholds farther apart than a [Tie].
const finestThreshold = 1_000_000_000

// MustEnd is true, since no cell dies.
func (Threshold) MustEnd() bool { return true }

func (r Threshold) String() string { return "threshold:" + r.share.String() }

// Next weighs the neighbours.
func (r Threshold) Next(around life.Surroundings) life.State { return nextByShare(r, around) }

// Lives sets the live weight against the dead, so that under 100% the lightest dead neighbour counts.
func (r Threshold) Lives(alive bool, neighbours Support) bool {
	return alive || neighbours.Live > 0 && neighbours.Live*r.Rest >= neighbours.Dead*r.Needed*Tie
}

// Grounds sets the live share against the threshold.
func (r Threshold) Grounds(around life.Surroundings) string {
	if around.State == 1 {
		return "no way back under a threshold"
	}
	return fmt.Sprintf("%s, against a threshold of %s", describeSupport(around), percent(r.share.Float()))
}

// Majority has a cell take the state that holds more than half of its neighbours' weight. On a tie it stays.
type Majority struct{ byShare }

func (Majority) String() string { return "majority" }

// Next weighs the neighbours.
func (r Majority) Next(around life.Surroundings) life.State { return nextByShare(r, around) }

// Lives follows the heavier side.
func (Majority) Lives(alive bool, neighbours Support) bool {
	if alive {
		return neighbours.Live >= neighbours.Dead*Tie
	}
	return neighbours.Live*Tie > neighbours.Dead
}

// MustEnd is false, since two halves can swap for ever.
func (Majority) MustEnd() bool { return false }

// Grounds gives the live share.
func (Majority) Grounds(around life.Surroundings) string { return describeSupport(around) }
