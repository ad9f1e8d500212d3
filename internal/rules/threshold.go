package rules

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// limited is a rule by share under which a cell is born at some limit, and stays alive.
type limited struct {
	byShare
	// Each cell has its own limit, if an attribute is named. Otherwise all have this one.
	attribute string
	limit     Share
}

func newLimited(text string, parse func(string) (Share, error)) (r limited, err error) {
	if name, isOwn := strings.CutPrefix(text, "@"); isOwn {
		return limited{attribute: name}, CheckAttribute(name)
	}
	r.limit, err = parse(text)
	return r, err
}

func (r limited) spelled(name string) string {
	if r.attribute != "" {
		return name + ":@" + r.attribute
	}
	return name + ":" + r.limit.String()
}

// Needs include any attribute.
func (r limited) Needs() life.Needs {
	needs := r.byShare.Needs()
	needs.Attribute = r.attribute
	return needs
}

// MustEnd is true, since no cell dies.
func (limited) MustEnd() bool { return true }

func (limited) words() Words {
	words := stayingWords("not reached", "reached")
	words.IsBorn, words.WasBorn = "is reached next", "was reached"
	return words
}

func (r limited) isAlwaysReached() bool { return r.attribute == "" && r.limit.fraction().Sign() == 0 }

// Threshold is Duncan Watts's rule: a cell is born once enough of its neighbours are alive, and stays so.
type Threshold struct {
	limited
	// Needed is that share, and Rest is what it leaves of the whole.
	Needed, Rest float64
}

func newThreshold(text string) (life.Rule, error) {
	r, err := newLimited(text, parseShare)
	if denominator := r.limit.fraction().Denom(); !denominator.IsInt64() || denominator.Int64() > finestThreshold {
		return nil, errors.New("a threshold can have at most nine decimals; round it, or write a fraction such as 1/3")
	}
	rest := Share{new(big.Rat).Sub(whole.exact, r.limit.fraction())}
	return Threshold{r, r.limit.Float(), rest.Float()}, err
}

// finestThreshold keeps two thresholds farther apart than a [Tie].
const finestThreshold = 1_000_000_000

func (r Threshold) String() string { return r.spelled("threshold") }

// Next weighs the neighbours.
func (r Threshold) Next(around life.Surroundings) life.State { return nextByShare(r, around) }

func (r Threshold) shares(own float64) (needed, rest float64) {
	if r.attribute != "" {
		return own, 1 - own
	}
	return r.Needed, r.Rest
}

// Lives sets the live weight against the dead, so that under 100% the lightest dead neighbour counts.
func (r Threshold) Lives(alive bool, own float64, neighbours Support) bool {
	needed, rest := r.shares(own)
	return alive || neighbours.Live > 0 && neighbours.Live*rest >= neighbours.Dead*needed*Tie
}

// Grounds sets the live share against the threshold.
func (r Threshold) Grounds(around life.Surroundings) string {
	if around.State == 1 {
		return "no way back under a threshold"
	}
	needed, _ := r.shares(around.Limit)
	return fmt.Sprintf("%s, against a threshold of %s", describeSupport(around, r.words()), percent(needed))
}

// Capacity has a cell born once its live neighbours weigh enough, as a bank fails once its losses reach its capital.
type Capacity struct {
	limited
	// Needed is that weight.
	Needed float64
}

func newCapacity(text string) (life.Rule, error) {
	r, err := newLimited(text, parseAmount)
	return Capacity{r, r.limit.Float()}, err
}

func (r Capacity) String() string { return r.spelled("capacity") }

// Next weighs the live neighbours.
func (r Capacity) Next(around life.Surroundings) life.State { return nextByShare(r, around) }

func (r Capacity) needed(own float64) float64 {
	if r.attribute != "" {
		return own
	}
	return r.Needed
}

// Lives sets the live weight against the capacity.
func (r Capacity) Lives(alive bool, own float64, neighbours Support) bool {
	return alive || neighbours.Live > 0 && neighbours.Live*neighbours.count >= r.needed(own)*Tie
}

// Grounds gives both.
func (r Capacity) Grounds(around life.Surroundings) string {
	if around.State == 1 {
		return "no way back under a capacity"
	}
	support, live := supportOf(around), english.Count(around.LiveNeighbours(), "reached neighbour")
	return fmt.Sprintf("%s weighing %.12g, against a capacity of %.12g", live, support.Live*support.count, r.needed(around.Limit))
}
