package contagion

import (
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// attempts are the infections that may happen in the next generation. The pairs are a list
// of their own, in the form that the dice take. An edge is the target's place among its source's.
type attempts struct {
	pairs []rules.Pair
	edges []int32
}

func endsOf(pair rules.Pair) (source, target uint32) { return uint32(pair), uint32(pair >> 32) }

func (a *attempts) truncate(length int) { a.pairs, a.edges = a.pairs[:length], a.edges[:length] }

// sift keeps those whose ends have not changed. Here and in add, each is written, and only
// then kept or not. That spares a branch which cannot be predicted.
func (a *attempts) sift(states []life.State) {
	pairs, edges, kept := a.pairs, a.edges[:len(a.pairs)], 0
	for i, pair := range pairs {
		source, target := endsOf(pair)
		changed := (states[source] ^ rules.Infectious) | (states[target] ^ rules.Susceptible)
		pairs[kept], edges[kept] = pair, edges[i]
		kept += int(life.OneIf(changed == 0))
	}
	a.truncate(kept)
}

// add lists a source's attempts on those of its targets that are susceptible.
func (a *attempts) add(source int32, targets []int32, states []life.State) {
	old, kept := len(a.pairs), 0
	if cap(a.pairs) < old+len(targets) || cap(a.edges) < old+len(targets) {
		a.pairs, a.edges = slices.Grow(a.pairs, len(targets)), slices.Grow(a.edges, len(targets))
	}
	pairs, edges := a.pairs[old:][:len(targets)], a.edges[old:][:len(targets)]
	for edge, target := range targets {
		isOpen := states[target] == rules.Susceptible
		pairs[kept], edges[kept] = rules.PairOf(uint32(source), uint32(target)), int32(edge)
		kept += int(life.OneIf(isOpen))
	}
	a.truncate(old + kept)
}
