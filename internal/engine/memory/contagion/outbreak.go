package contagion

import (
	"math/bits"
	"slices"

	"gol-neo4j/internal/engine/memory/kernel"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// Outbreak runs a rule of chance. It implements [life.Tracer]. Inside it, cells go by their numbers.
type Outbreak struct {
	numbering
	size     life.Size
	weighted bool
	// states are by number, and blank is what they are before any seed.
	states, blank []life.State

	// The rule, in the form in which each draw needs it.
	transmission                 rules.Transmission
	infectionOdds                uint32
	onsetOdds, recoveryOdds      uint32
	infectedState, afterRecovery life.State

	randomSeed        uint64
	began, generation int64
	// The live cells are listed twice: all of them, and those whose attempts are yet to be listed.
	live, fresh, exposed []int32
	attempts             attempts
	// infections are by position, and infected has the numbers of their targets.
	infections []life.Infection
	infected   []int32
	// These are the draws that are made together.
	pairs  [drawsAtOnce]rules.Pair
	values [drawsAtOnce]uint32
}

// immune stands for state 0 in a cell that cannot leave it.
const immune life.State = 255

// NewOutbreak starts from a board.
func NewOutbreak(rule rules.Outbreak, board life.Snapshot, edges Edges) *Outbreak {
	s := &Outbreak{
		numbering: newNumbering(board, edges), size: board.Extent().Size, weighted: board.Describe().Weighted,
		transmission: rule.Transmission(), began: board.Generation, infectionOdds: rules.Odds(rule.Infection.Float()),
		onsetOdds: rules.Odds(rule.Onset.Float()), recoveryOdds: rules.Odds(rule.Recovery.Float()),
		infectedState: rule.Infected(), afterRecovery: rule.AfterRecovery(),
	}
	s.states, s.blank = make([]life.State, len(s.numbers)), make([]life.State, len(s.numbers))
	for position, isImmune := range board.Traits().Immune {
		if isImmune {
			s.blank[s.numbers[position]] = immune
		}
	}
	s.Restart(life.ListOccupied(board.Cells), board.RandomSeed)
	return s
}

// Restart takes other cells and another random seed.
func (s *Outbreak) Restart(cells []life.Edit, randomSeed uint64) {
	s.randomSeed, s.generation = randomSeed, s.began
	s.live, s.exposed, s.infections = s.live[:0], s.exposed[:0], s.infections[:0]
	s.attempts.truncate(0)
	copy(s.states, s.blank)
	for _, edit := range cells {
		s.put(s.numbers[s.size.Position(edit.Cell)], edit.State)
	}
	s.listAttempts()
}

// put is for a cell that is in no list.
func (s *Outbreak) put(number int32, state life.State) {
	s.states[number] = state
	switch state {
	case rules.Susceptible: // unless it is immune
		s.states[number] = s.blank[number]
	case rules.Infectious:
		s.live, s.fresh = append(s.live, number), append(s.fresh, number)
	case rules.Exposed:
		s.exposed = append(s.exposed, number)
	}
}

// Step advances n generations.
func (s *Outbreak) Step(n int64) {
	end := s.generation + n
	for ; s.generation < end; s.generation++ {
		s.infections, s.infected = s.infections[:0], s.infected[:0]
		if s.Ended() {
			break
		}
		dice := rules.NewDice(s.randomSeed, s.generation)
		s.drawInfections(dice)
		s.live = s.progress(s.live, dice, s.recoveryOdds, s.afterRecovery)
		s.exposed = s.progress(s.exposed, dice, s.onsetOdds, rules.Infectious)
		for _, target := range s.infected {
			if s.states[target] == rules.Susceptible { // two neighbours may both have infected it
				s.put(target, s.infectedState)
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
		s.attempts.truncate(0)
		s.fresh = append(s.fresh[:0], s.live...)
	}
	s.attempts.sift(s.states)
	for sources := range slices.Chunk(s.fresh, 64) {
		s.prefetch(sources)
		for _, source := range sources {
			s.attempts.add(source, s.targetsOf(source), s.states)
		}
	}
	s.fresh = s.fresh[:0]
}

// drawsAtOnce fit the processor's nearest cache.
const drawsAtOnce = 512

func (s *Outbreak) drawInfections(dice rules.Dice) {
	for done := 0; done < len(s.attempts.pairs); done += drawsAtOnce {
		values := s.values[:min(drawsAtOnce, len(s.attempts.pairs)-done)]
		kernel.Roll(dice, s.attempts.pairs[done:], values)
		for i := 0; s.weighted && i < len(values); i++ {
			if values[i] < s.oddsOf(done+i) {
				s.succeed(done + i)
			}
		}
		for first := 0; !s.weighted && first < len(values); first += 64 {
			for found := kernel.Below(values[first:min(first+64, len(values))], s.infectionOdds); found != 0; found &= found - 1 {
				s.succeed(done + first + bits.TrailingZeros64(found))
			}
		}
	}
}

func (s *Outbreak) succeed(attempt int) {
	source, target := endsOf(s.attempts.pairs[attempt])
	s.infected = append(s.infected, int32(target))
	s.infections = append(
		s.infections,
		life.Infection{Source: s.positions[source], Edge: s.attempts.edges[attempt], Target: s.positions[target]},
	)
}

func (s *Outbreak) oddsOf(attempt int) uint32 {
	source, _ := endsOf(s.attempts.pairs[attempt])
	return rules.Odds(s.transmission.Chance(s.edges.TargetWeight(int(s.positions[source]), int(s.attempts.edges[attempt]))))
}

// progress makes some cells' own draws, moves on those that succeed, and returns the others.
func (s *Outbreak) progress(cells []int32, dice rules.Dice, odds uint32, next life.State) (staying []int32) {
	if odds == 0 {
		return cells
	}
	staying = cells[:0]
	for some := range slices.Chunk(cells, drawsAtOnce) {
		values := s.values[:len(some)]
		if odds < rules.Odds(1) { // or any value succeeds
			for i, number := range some {
				s.pairs[i] = rules.PairOf(uint32(number), uint32(number))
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
	for attempt := range s.attempts.pairs {
		if s.oddsOf(attempt) > 0 {
			return false
		}
	}
	return true
}

// Cells copies out the current generation.
func (s *Outbreak) Cells() life.Cells {
	canvas := life.NewBitmapCanvas(s.size)
	for number, state := range s.states {
		if state != rules.Susceptible && state != immune {
			canvas.Put(s.size.CellAt(int(s.positions[number])), state)
		}
	}
	return canvas.Bitmap()
}

// Alive looks at one cell.
func (s *Outbreak) Alive(cell life.Cell) bool {
	return s.size.Contains(cell) && s.states[s.numbers[s.size.Position(cell)]] == rules.Infectious
}
