package rules

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// The states of an [Outbreak].
const (
	Susceptible life.State = iota
	Infectious
	Recovered
	Exposed
)

// A Model names the states through which a case passes, by their initials.
type Model string

// The models.
const (
	SI   Model = "si"
	SIS  Model = "sis"
	SIR  Model = "sir"
	SEIR Model = "seir"
)

// Outbreak is a rule of chance, under which each live cell may infect each susceptible
// neighbour. All cells read the generation before, so a new case neither infects nor
// recovers in the generation of its infection.
type Outbreak struct {
	spreading
	Model Model
	// These are chances for one generation. That of Infection is for each unit of an edge's weight.
	Infection, Onset, Recovery Share
	// TimesWeight makes the chance of infection that multiple of the weight instead. It is written 0.1w.
	TimesWeight bool
}

func newOutbreak(model Model, numbers []string) (_ life.Rule, err error) {
	r := Outbreak{Model: model}
	if model == SIR {
		r.Recovery = whole
	}
	if multiple, timesWeight := strings.CutSuffix(numbers[0], "w"); timesWeight {
		r.TimesWeight = true
		r.Infection, err = parseAmount(cmp.Or(multiple, "1"))
	} else {
		r.Infection, err = parseShare(numbers[0])
	}
	if err == nil && model == SEIR {
		r.Onset, err = parseShare(numbers[1])
	}
	if err == nil && len(numbers) > 1 {
		r.Recovery, err = parseShare(numbers[len(numbers)-1])
	}
	return r, err
}

func (r Outbreak) String() string {
	infection := r.Infection.String()
	switch {
	case r.TimesWeight && r.Infection.isWhole():
		infection = "w"
	case r.TimesWeight:
		infection += "w"
	}
	switch {
	case r.Model == SEIR:
		return fmt.Sprintf("seir:%s,%s,%s", infection, r.Onset, r.Recovery)
	case r.Model == SI, r.Model == SIR && r.Recovery.isWhole():
		return fmt.Sprintf("%s:%s", r.Model, infection)
	}
	return fmt.Sprintf("%s:%s,%s", r.Model, infection, r.Recovery)
}

// Transmission is an outbreak's chance of infection, ready to be worked out for many edges.
type Transmission struct {
	Infection float64
	// Rate is -ln(1 - Infection), which stays exact for a tiny chance. It is unused under TimesWeight.
	Rate        float64
	TimesWeight bool
}

// Transmission is that of the rule.
func (r Outbreak) Transmission() Transmission {
	infection := r.Infection.Float()
	// A finite rate keeps a weight of 0 from giving NaN.
	return Transmission{infection, min(-math.Log1p(-min(infection, 1)), math.MaxFloat64), r.TimesWeight}
}

// Chance is that of an edge: 1 - (1 - Infection)^weight, unless it is a multiple of the weight.
func (t Transmission) Chance(weight float64) float64 {
	if t.TimesWeight || weight == 1 {
		return t.Infection * weight
	}
	return 1 - math.Exp(-t.Rate*weight)
}

// checkWeights refuses certain infection where the weights look like chances, which it would ignore.
func (r Outbreak) checkWeights(edges []life.Edge) error {
	if r.TimesWeight || !r.Infection.isWhole() {
		return nil
	}
	for _, edge := range edges {
		if edge.Weight > 0 && edge.Weight < 1 {
			meant := r
			meant.TimesWeight = true
			const certain = "under %s every edge infects for certain, even one of weight %v; if the weights are the chances, write w, as in %s"
			return life.Invalidf(certain, r, edge.Weight, meant)
		}
	}
	return nil
}

// MustEnd is false only if a cell can fall ill again.
func (r Outbreak) MustEnd() bool { return r.Model != SIS || r.Recovery.Float() == 0 }

// States are as many as the model has.
func (r Outbreak) States() int { return int(max(r.Infected(), r.AfterRecovery(), Infectious)) + 1 }

// Infected is the state of a cell that has just been infected.
func (r Outbreak) Infected() life.State {
	if r.Model == SEIR {
		return Exposed
	}
	return Infectious
}

// AfterRecovery is the state of one that has just recovered.
func (r Outbreak) AfterRecovery() life.State {
	if r.Model == SIR || r.Model == SEIR {
		return Recovered
	}
	return Susceptible
}

// Needs include a random seed.
func (r Outbreak) Needs() life.Needs {
	needs := r.spreading.Needs()
	needs.Chance = true
	return needs
}

// Stationary is false, since each generation has draws of its own.
func (Outbreak) Stationary() bool { return false }

// Next makes the draws that concern a cell.
func (r Outbreak) Next(around life.Surroundings) life.State {
	switch {
	case around.State == Susceptible && len(r.Causes(around)) > 0:
		return r.Infected()
	case around.State == Exposed && succeeds(around, around.Cell, r.Onset.Float()):
		return Infectious
	case around.State == Infectious && succeeds(around, around.Cell, r.Recovery.Float()):
		return r.AfterRecovery()
	}
	return around.State
}

// succeeds makes the draw from a cell to the one whose surroundings these are.
func succeeds(around life.Surroundings, from life.Cell, chance float64) bool {
	dice := NewDice(around.RandomSeed, around.Generation)
	return dice.Draw(life.NumberOf(around.Space, from), life.NumberOf(around.Space, around.Cell)) < Odds(chance)
}

// Causes are the live neighbours whose draws succeed.
func (r Outbreak) Causes(around life.Surroundings) (infectors []life.Neighbour) {
	if around.State != Susceptible || around.Immune {
		return nil
	}
	for _, neighbour := range liveAmong(around.Neighbours) {
		if succeeds(around, neighbour.Cell, r.Transmission().Chance(neighbour.Weight)) {
			infectors = append(infectors, neighbour)
		}
	}
	return infectors
}

// Grounds says how the draws fall.
func (r Outbreak) Grounds(around life.Surroundings) string {
	own := "a failed draw"
	if r.Next(around) != around.State {
		own = "a successful draw"
	}
	switch {
	case around.State == Susceptible && around.LiveNeighbours() == 0:
		return "no infectious neighbour"
	case around.State == Susceptible:
		infectious := english.Count(around.LiveNeighbours(), "infectious neighbour")
		return fmt.Sprintf("%s among %s", english.Count(len(r.Causes(around)), "successful draw"), infectious)
	case around.State == Exposed:
		return fmt.Sprintf("%s against a chance of onset of %s", own, r.Onset)
	case around.State == Infectious && r.Model != SI:
		return fmt.Sprintf("%s against a chance of recovery of %s", own, r.Recovery)
	}
	return "no way back under " + string(r.Model)
}

func (r Outbreak) words() Words {
	population := "reached"
	if r.States() == 2 {
		population = "infectious"
	}
	return Words{
		Seed:         "a first case",
		StillBorn:    "has been a case",
		Population:   population,
		States:       []string{"susceptible", "infectious", "recovered", "exposed"}[:r.States()],
		IsBorn:       "becomes infectious",
		Dies:         "recovers",
		Survives:     "stays infectious",
		WasBorn:      "was infected",
		Died:         "recovered",
		Unchanged:    "has not been infected",
		FollowsCases: true,
	}
}
