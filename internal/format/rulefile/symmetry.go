package rulefile

import (
	"iter"
	"slices"
	"strings"
)

// A neighbourhood has its directions in a ring, in the order of a transition.
type neighbourhood struct {
	ring       []string
	symmetries map[string]symmetry
}

// A symmetry turns the ring to so many places, evenly spaced, and may mirror each.
type symmetry struct {
	turns   int
	mirrors bool
}

// permute takes the neighbours in any order.
const permute = "permute"

var neighbourhoods = map[string]*neighbourhood{
	"moore": {strings.Fields("N NE E SE S SW W NW"), map[string]symmetry{
		"none": {1, false}, "rotate4": {4, false}, "rotate8": {8, false},
		"reflect_horizontal": {1, true}, "rotate4reflect": {4, true}, "rotate8reflect": {8, true},
	}},
	"vonneumann": {strings.Fields("N E S W"), map[string]symmetry{
		"none": {1, false}, "rotate4": {4, false}, "reflect_horizontal": {1, true}, "rotate4reflect": {4, true},
	}},
	"hexagonal": {strings.Fields("N E SE S W NW"), map[string]symmetry{
		"none": {1, false}, "rotate2": {2, false}, "rotate3": {3, false}, "rotate6": {6, false}, "rotate6reflect": {6, true},
	}},
	"onedimensional": {strings.Fields("W E"), map[string]symmetry{"none": {1, false}, "reflect": {2, false}}},
}

// images yields a ring under each of its symmetries. One lasts only until the next.
func (n *neighbourhood) images(ring []int32, name string) iter.Seq[[]int32] {
	if name == permute {
		return permutations(ring)
	}
	s, size := n.symmetries[name], len(ring)
	return func(yield func([]int32) bool) {
		turned, mirrored := make([]int32, size), make([]int32, size)
		for shift := 0; shift < size; shift += size / s.turns {
			for i := range ring {
				turned[i], mirrored[i] = ring[(shift+i)%size], ring[(shift+size-i)%size]
			}
			if !yield(turned) || s.mirrors && !yield(mirrored) {
				return
			}
		}
	}
}

// permutations yields each different order once, from the lowest to the highest.
func permutations(items []int32) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		for order := slices.Sorted(slices.Values(items)); yield(order); {
			rise := len(order) - 2
			for rise >= 0 && order[rise] >= order[rise+1] {
				rise--
			}
			if rise < 0 {
				return
			}
			larger := len(order) - 1
			for order[larger] <= order[rise] {
				larger--
			}
			order[rise], order[larger] = order[larger], order[rise]
			slices.Reverse(order[rise+1:])
		}
	}
}
