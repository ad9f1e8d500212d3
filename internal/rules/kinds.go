package rules

import (
	"math"
	"slices"

	"gol-neo4j/internal/life"
)

// IsLifeLike reports whether a rule has two states and counts adjacent cells.
func IsLifeLike(rule life.Rule) bool {
	totalistic, ok := rule.(Totalistic)
	return ok && totalistic.Decay == 0
}

// Closed is a rule as Golly has it on a grid, where an open range such as S0+ ends at
// the number of neighbours that a cell has. It does the same there as the rule itself.
func Closed(rule life.Rule) life.Rule {
	totalistic, ok := rule.(Totalistic)
	if !ok {
		return rule
	}
	most := len(rule.Steps())
	totalistic.Birth = CountsOf(totalistic.Birth.List(most)...)
	totalistic.Survival = CountsOf(totalistic.Survival.List(most)...)
	return totalistic
}

// TransitionOf is that of a [Counting] rule. No other has one.
func TransitionOf(rule life.Rule) (_ Transition, counts bool) {
	if counting, ok := rule.(Counting); ok {
		return counting.Transition(), true
	}
	return Transition{}, false
}

// TableOf is the rule if it is a table, and else nil.
func TableOf(rule life.Rule) *Table {
	table, _ := rule.(*Table)
	return table
}

// WordsOf are those in which a rule's cells are spoken of.
func WordsOf(rule life.Rule) Words {
	switch rule := rule.(type) {
	case WireWorld:
		return wireWorldWords()
	case *Table:
		return rule.words()
	case Spreading:
		return rule.words()
	}
	return lifeWords(rule.States())
}

// Grounds is [Spreading.Grounds], or a table's walk. It is empty under a counting rule, where the count says all.
func Grounds(rule life.Rule, around life.Surroundings) string {
	spreading, ok := rule.(Spreading)
	switch table := TableOf(rule); {
	case table != nil:
		return table.walk(around)
	case !ok:
		return ""
	case isShielded(around):
		return "immunity"
	}
	return spreading.Grounds(around)
}

// Causes are the neighbours through which a cell changes. Under a counting rule they are all the live ones.
func Causes(rule life.Rule, around life.Surroundings) []life.Neighbour {
	if spreading, ok := rule.(Spreading); ok {
		return spreading.Causes(around)
	}
	if TableOf(rule) != nil {
		return slices.DeleteFunc(slices.Clone(around.Neighbours), func(n life.Neighbour) bool { return n.State == 0 })
	}
	return liveAmong(around.Neighbours)
}

// CheckWeights refuses a rule that cannot be meant for these edges.
func CheckWeights(rule life.Rule, edges []life.Edge) error {
	if outbreak, ok := rule.(Outbreak); ok {
		return outbreak.checkWeights(edges)
	}
	return nil
}

// MustEnd reports whether every run comes to a generation from which nothing can change.
func MustEnd(rule life.Rule) bool {
	spreading, ok := rule.(Spreading)
	return ok && spreading.MustEnd()
}

// IsMonotone reports whether more seeds always reach at least the same cells, with no chance involved.
func IsMonotone(rule life.Rule) bool {
	byShare, ok := rule.(ByShare)
	return ok && byShare.MustEnd()
}

// FollowsEveryEdge reports whether one live neighbour is always enough, so that a seed reaches all that it leads to.
func FollowsEveryEdge(rule life.Rule) bool {
	limited, ok := rule.(interface{ isAlwaysReached() bool })
	return ok && limited.isAlwaysReached()
}

// HighestLimit is the most that a cell's own may be.
func HighestLimit(rule life.Rule) float64 {
	if _, isShare := rule.(Threshold); isShare {
		return 1
	}
	return math.MaxFloat64
}

// FromVersion3 gives the rule that a weighted board of that format version means by its own. There an
// outbreak's chance was a multiple of the weight. The result remembers that it is stored that way.
func FromVersion3(rule life.Rule) life.Rule {
	switch rule := rule.(type) {
	case Outbreak:
		rule.TimesWeight, rule.fromVersion3 = true, true
		return rule
	case Threshold:
		rule.fromVersion3 = rule.attribute == ""
		return rule
	case Majority:
		rule.fromVersion3 = true
		return rule
	}
	return rule
}

// AsStored is a rule as its board's format version spells it.
func AsStored(rule life.Rule) life.Rule {
	if outbreak, ok := rule.(Outbreak); ok && outbreak.fromVersion3 {
		outbreak.TimesWeight = false
		return outbreak
	}
	return rule
}

// NeedsVersion4 reports whether an earlier format would give a board's rule another meaning, or none.
func NeedsVersion4(board life.Snapshot) bool {
	spreading, spreads := board.Rule.(Spreading)
	outbreak, _ := board.Rule.(Outbreak)
	_, isCapacity := board.Rule.(Capacity)
	isNew := outbreak.TimesWeight || isCapacity || board.Rule.Needs().Attribute != "" || !board.Traits().IsZero()
	return TableOf(board.Rule) != nil || spreads && !spreading.isFromVersion3() && (isNew || board.Describe().Weighted)
}

// WasRounded reports whether a part of a board's past may have been computed from rounded weights.
func WasRounded(rule life.Rule) bool {
	byShare, ok := rule.(ByShare)
	return ok && byShare.isFromVersion3()
}

// Rounded is such a rule as it was then, on these edges.
func Rounded(rule life.Rule, edges []life.Edge) life.Rule {
	r := rounded{Spreading: rule.(Spreading), scale: scaleFor(edges)}
	if threshold, ok := rule.(Threshold); ok {
		r.threshold = threshold.limit.fraction()
	}
	return r
}
