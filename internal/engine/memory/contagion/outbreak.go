package contagion

import (
	"math/bits"
	"slices"

	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// Outbreak runs a rule of chance. It implements [life.Tracer].
type Outbreak struct {
	field
	edges Edges
	// listed are the same edges, unless they are a grid's, and fetched is the last result of firstTargets.
	listed   *life.Adjacency
	fetched  int32
	numbers  []uint32 // by position
	weighted bool

	// The rule, in the form in which each draw needs it.
	transmission                 rules.Transmission
	infectionOdds                uint32
	onsetOdds, recoveryOdds      uint32
	infectedState, afterRecovery life.State

	randomSeed        uint64
	began, generation int64
	// The live cells are listed twice: all of them, and those whose attempts are yet to be listed.
	live, fresh, exposed []int32
	// An attempt is an infection that may happen in the next generation.
	attempts, infections []life.Infection
	// These are the draws that are made together.
	pairs  [drawsAtOnce]rules.Pair
	values [drawsAtOnce]uint32
}

// NewOutbreak starts from a board.
func NewOutbreak(rule rules.Outbreak, board life.Snapshot, edges Edges) *Outbreak {
	s := &Outbreak{
		field: newField(board), edges: edges, weighted: board.Describe().Weighted,
		transmission: rule.Transmission(), began: board.Generation, infectionOdds: rules.Odds(rule.Infection.Float()),
		onsetOdds: rules.Odds(rule.Onset.Float()), recoveryOdds: rules.Odds(rule.Recovery.Float()),
		infectedState: rule.Infected(), afterRecovery: rule.AfterRecovery(),
	}
	s.listed, _ = edges.(*life.Adjacency)
	s.numbers = make([]uint32, len(s.states))
	for position := range s.numbers {
		s.numbers[position] = uint32(life.NumberOf(board.Space, s.size.CellAt(position)))
	}
	s.Restart(life.ListOccupied(board.Cells), board.RandomSeed)
	return s
}

// Restart takes other cells and another random seed.
func (s *Outbreak) Restart(cells []life.Edit, randomSeed uint64) {
	s.randomSeed, s.generation = randomSeed, s.began
	s.live, s.exposed, s.attempts, s.infections = s.live[:0], s.exposed[:0], s.attempts[:0], s.infections[:0]
	clear(s.states)
	for _, edit := range cells {
		s.put(int32(s.size.Position(edit.Cell)), edit.State)
	}
	s.listAttempts()
}

// put is for a cell that is in no list.
func (s *Outbreak) put(position int32, state life.State) {
	s.states[position] = state
	switch state {
	case rules.Infectious:
		s.live, s.fresh = append(s.live, position), append(s.fresh, position)
	case rules.Exposed:
		s.exposed = append(s.exposed, position)
	}
}

// Step advances n generations.
func (s *Outbreak) Step(n int64) {
	end := s.generation + n
	for ; s.generation < end; s.generation++ {
		s.infections = s.infections[:0]
		if s.Ended() {
			break
		}
		dice := rules.NewDice(s.randomSeed, s.generation)
		s.drawInfections(dice)
		s.live = s.progress(s.live, dice, s.recoveryOdds, s.afterRecovery)
		s.exposed = s.progress(s.exposed, dice, s.onsetOdds, rules.Infectious)
		for _, infection := range s.infections {
			if s.states[infection.Target] == rules.Susceptible { // two neighbours may both have infected it
				s.put(infection.Target, s.infectedState)
			}
		}
		s.listAttempts()
	}
	s.generation = end
}

// listAttempts brings them up to date with the states. An edge is looked at once, when its
// source comes alive, and is then kept until either end has changed.
func (s *Outbreak) listAttempts() {
	if s.afterRecovery == rules.Susceptible && s.recoveryOdds > 0 || s.recoveryOdds == rules.Odds(1) {
		// A target may have become susceptible again, or else every source has recovered, so the list is made afresh.
		s.attempts, s.fresh = s.attempts[:0], append(s.fresh[:0], s.live...)
	}
	// Each attempt is written, and only then kept or not. That spares a branch which cannot be predicted.
	attempts, states, kept := s.attempts, s.states, 0
	for _, attempt := range attempts {
		attempts[kept] = attempt
		sourceChanged, targetChanged := states[attempt.Source]^rules.Infectious, states[attempt.Target]^rules.Susceptible
		if sourceChanged|targetChanged == 0 {
			kept++
		}
	}
	old := kept
	for i, source := range s.fresh {
		if i%fetchedAtOnce == 0 && s.listed != nil {
			s.fetched = firstTargets(s.listed, s.fresh[i:min(i+fetchedAtOnce, len(s.fresh))])
		}
		targets := s.edges.Targets(int(source))
		attempts = slices.Grow(attempts[:kept], len(targets))[:kept+len(targets)]
		for edge, target := range targets {
			attempts[kept] = life.Infection{Source: source, Edge: int32(edge), Target: target}
			if states[target] == rules.Susceptible {
				kept++
			}
		}
	}
	if s.traits.Immune != nil {
		kept = old + len(slices.DeleteFunc(attempts[old:kept], func(a life.Infection) bool { return s.traits.Immune[a.Target] }))
	}
	s.attempts, s.fresh = attempts[:kept], s.fresh[:0]
}

const fetchedAtOnce = 64

// firstTargets is called only to bring the targets of some cells from memory side by side, and not one after another.
func firstTargets(edges *life.Adjacency, sources []int32) (mixed int32) {
	for _, source := range sources {
		if targets := edges.Targets(int(source)); len(targets) > 0 {
			mixed ^= targets[0] ^ targets[len(targets)-1]
		}
	}
	return mixed
}

// drawsAtOnce fit the processor's nearest cache.
const drawsAtOnce = 512

func (s *Outbreak) drawInfections(dice rules.Dice) {
	for attempts := range slices.Chunk(s.attempts, drawsAtOnce) {
		pairs, values, numbers := s.pairs[:len(attempts)], s.values[:len(attempts)], s.numbers
		for i, attempt := range attempts {
			pairs[i] = rules.PairOf(numbers[attempt.Source], numbers[attempt.Target])
		}
		kernel.Roll(dice, pairs, values)
		for i := 0; s.weighted && i < len(values); i++ {
			if values[i] < s.oddsOf(attempts[i]) {
				s.infections = append(s.infections, attempts[i])
			}
		}
		for first := 0; !s.weighted && first < len(values); first += 64 {
			for found := kernel.Below(values[first:min(first+64, len(values))], s.infectionOdds); found != 0; found &= found - 1 {
				s.infections = append(s.infections, attempts[first+bits.TrailingZeros64(found)])
			}
		}
	}
}

func (s *Outbreak) oddsOf(attempt life.Infection) uint32 {
	return rules.Odds(s.transmission.Chance(s.edges.TargetWeight(int(attempt.Source), int(attempt.Edge))))
}

// progress makes some cells' own draws, moves on those that succeed, and returns the others.
func (s *Outbreak) progress(positions []int32, dice rules.Dice, odds uint32, next life.State) (staying []int32) {
	if odds == 0 {
		return positions
	}
	staying = positions[:0]
	for some := range slices.Chunk(positions, drawsAtOnce) {
		values := s.values[:len(some)]
		if odds < rules.Odds(1) { // or any value succeeds
			for i, position := range some {
				s.pairs[i] = rules.PairOf(s.numbers[position], s.numbers[position])
			}
			kernel.Roll(dice, s.pairs[:], values)
		}
		// A branch on each draw could not be predicted, so they are sorted by a mask.
		for first := 0; first < len(some); first += 64 {
			last := min(first+64, len(some))
			moving := kernel.Below(values[first:last], odds)
			for found := moving; found != 0; found &= found - 1 {
				s.put(some[first+bits.TrailingZeros64(found)], next)
			}
			for found := ^moving & (1<<(last-first) - 1); found != 0; found &= found - 1 {
				staying = append(staying, some[first+bits.TrailingZeros64(found)])
			}
		}
	}
	return staying
}

// Infections are the draws that succeeded on the way to this generation.
func (s *Outbreak) Infections() []life.Infection { return s.infections }

// Live counts the infectious cells.
func (s *Outbreak) Live() int { return len(s.live) }

// Ended reports whether no draw is left that could succeed.
func (s *Outbreak) Ended() bool {
	if len(s.exposed) > 0 && s.onsetOdds > 0 || len(s.live) > 0 && s.recoveryOdds > 0 {
		return false
	}
	return !slices.ContainsFunc(s.attempts, func(attempt life.Infection) bool { return s.oddsOf(attempt) > 0 })
}
