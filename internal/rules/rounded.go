package rules

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
)

// rounded is a rule by share as format version 3 was first computed: on whole numbers, scaled by
// the power of ten that leaves the board's heaviest weight with nine digits. It only replays a past.
type rounded struct {
	Spreading
	scale float64
	// threshold is nil under majority.
	threshold *big.Rat
}

func scaleFor(edges []life.Edge) float64 {
	const digits, largestPower = 9, 308
	var heaviest float64
	for _, edge := range edges {
		heaviest = max(heaviest, edge.Weight)
	}
	_, text, _ := strings.Cut(strconv.FormatFloat(heaviest, 'e', -1, 64), "e")
	exponent, _ := strconv.Atoi(text) // a finite number has one
	return math.Pow10(min(digits-1-exponent, largestPower))
}

func (r rounded) Next(around life.Surroundings) life.State {
	var live, total int64
	for _, neighbour := range around.Neighbours {
		// The conversion keeps the compiler from fusing the two steps, which would round differently.
		weight := int64(float64(neighbour.Weight*r.scale) + 0.5)
		total += weight
		live += weight * int64(neighbour.State)
	}
	switch {
	case r.threshold == nil && 2*live > total:
		return 1
	case r.threshold == nil && 2*live < total:
		return 0
	case r.threshold != nil && around.LiveNeighbours() > 0 && (total == 0 || big.NewRat(live, total).Cmp(r.threshold) >= 0):
		return 1
	}
	return around.State
}
