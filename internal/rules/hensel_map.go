package rules

import (
	"encoding/base64"
	"fmt"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
)

// mapOrders gives, by the length of a MAP's table, the cells of its index from the top bit down.
var mapOrders = map[int][]life.Cell{
	64: {{X: -1, Y: -1}, {X: 0, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 0}, {}, {X: 1, Y: 0}, {X: -1, Y: 1}, {X: 0, Y: 1}, {X: 1, Y: 1}},
	16: {{X: -1, Y: -1}, {X: 0, Y: -1}, {X: -1, Y: 0}, {}, {X: 1, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}},
	4:  {{X: 0, Y: -1}, {X: -1, Y: 0}, {}, {X: 1, Y: 0}, {X: 0, Y: 1}},
}

var mapSpelling = lazy.Regexp(`^(?i:map)([A-Za-z0-9+/]{86}|[A-Za-z0-9+/]{22}|[A-Za-z0-9+/]{6})(?:==)?(?:/(\d{1,3}))?$`)

// parseMAP reads a table of all neighbourhoods, in base 64.
func parseMAP(spelling string) (life.Rule, error) {
	match := mapSpelling().FindStringSubmatch(spelling)
	if match == nil {
		return nil, errOtherFamily
	}
	decay, err := parseDecay(match[2])
	if err != nil {
		return nil, err
	}
	table, err := base64.RawStdEncoding.DecodeString(match[1])
	if err != nil {
		return nil, fmt.Errorf("its MAP cannot be decoded (%w); check that it was copied whole", err)
	}
	// lives looks up a cell in a state, 0 or 1, with its neighbours in an arrangement.
	lives := func(state, arrangement int) bool {
		index := 0
		for _, cell := range mapOrders[len(table)] {
			bit := state
			if cell != (life.Cell{}) {
				bit = arrangement >> slices.Index(compass(), cell) & 1
			}
			index = index<<1 | bit
		}
		return table[index/8]>>(7-index%8)&1 == 1
	}
	var birth, survival []int
	for arrangement := range 256 {
		if lives(0, arrangement) {
			birth = append(birth, arrangement)
		}
		if lives(1, arrangement) {
			survival = append(survival, arrangement)
		}
	}
	canonical := "MAP" + base64.RawStdEncoding.EncodeToString(table)
	if decay > 0 {
		canonical += fmt.Sprint("/", decay+2)
	}
	return Hensel{CountsOf(birth...), CountsOf(survival...), decay, canonical}, nil
}
