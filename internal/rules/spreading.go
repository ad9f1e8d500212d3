package rules

import (
	"errors"
	"fmt"
	"strings"

	"gol-neo4j/internal/life"
)

// Spreading is a rule by which something passes along the edges, by share or by chance.
type Spreading interface {
	life.Rule
	// Causes are the live neighbours that bring a cell out of state 0, if any do.
	Causes(life.Surroundings) []life.Neighbour
	// Grounds says what decides a cell's next state, in words that can follow "with".
	Grounds(life.Surroundings) string
	// MustEnd reports whether every run comes to a generation from which nothing can change.
	MustEnd() bool
	words() Words
	isFromVersion3() bool
}

// spreading is what all such rules have in common.
type spreading struct {
	// fromVersion3 is set by [FromVersion3].
	fromVersion3 bool
}

func (s spreading) isFromVersion3() bool { return s.fromVersion3 }

// Resting is 0.
func (spreading) Resting() life.State { return 0 }

// Steps are all eight.
func (spreading) Steps() []life.Cell { return Moore.Steps() }

// Needs are a bounded space, and its weights.
func (spreading) Needs() life.Needs { return life.Needs{Reach: 1, Weights: true, Bounded: true} }

// A spreadingForm is how one of these rules is written: its name, a colon, and some shares.
type spreadingForm struct {
	fewest, most int
	// usage can follow "write".
	usage string
}

var spreadingForms = map[string]spreadingForm{
	"majority":  {0, 0, "majority, with no number"},
	"threshold": {1, 1, "the share that tips a cell, as in threshold:30%, or threshold:@NAME for each node's own"},
	"capacity":  {1, 1, "the weight that tips a cell, as in capacity:2.5, or capacity:@NAME for each node's own"},
	"si":        {1, 1, "the chance of infection, as in si:0.1"},
	"sis":       {2, 2, "the chances of infection and of recovery, as in sis:0.1,0.2"},
	"sir":       {1, 2, "the chances of infection and of recovery, as in sir:0.1,0.2, or only the first"},
	"seir":      {3, 3, "the chances of infection, of onset and of recovery, as in seir:0.1,0.5,0.2"},
}

func parseSpreading(spelling string) (life.Rule, error) {
	name, list, _ := strings.Cut(spelling, ":")
	if name = strings.ToLower(name); !strings.HasPrefix(list, "@") { // an attribute keeps its capitals
		list = strings.ToLower(list)
	}
	form, known := spreadingForms[name]
	if !known {
		return nil, errOtherFamily
	}
	var numbers []string
	if list != "" {
		numbers = strings.Split(list, ",")
	}
	if len(numbers) < form.fewest || len(numbers) > form.most {
		return nil, errors.New("it has the wrong count of numbers; write " + form.usage)
	}
	rule, err := newSpreading(name, numbers)
	if err != nil {
		return nil, fmt.Errorf("%w; write %s", err, form.usage)
	}
	return rule, nil
}

func newSpreading(name string, numbers []string) (life.Rule, error) {
	switch name {
	case "majority":
		return Majority{}, nil
	case "threshold":
		return newThreshold(numbers[0])
	case "capacity":
		return newCapacity(numbers[0])
	}
	return newOutbreak(Model(name), numbers)
}

// CutGrid parts a rule from Golly's suffix for a grid, as in B3/S23:T40,30 and si:0.1:T40,30.
func CutGrid(text string) (rule, suffix string, found bool) {
	rule, suffix, found = strings.Cut(text, ":")
	if found && spreadingForms[strings.ToLower(strings.TrimSpace(rule))].most > 0 {
		var shares string
		shares, suffix, found = strings.Cut(suffix, ":")
		rule += ":" + shares
	}
	return rule, suffix, found
}

// NamesGrid reports whether a rule's text has such a suffix.
func NamesGrid(text string) bool {
	_, _, found := CutGrid(text)
	return found
}

// IsSeed reports whether a cell that starts in a state is reached from the start. One that has recovered is not.
func IsSeed(rule life.Rule, state life.State) bool {
	return state != 0 && state != rule.Resting() && (state != Recovered || !rule.Needs().Chance)
}

// isShielded reports whether immunity holds a cell in state 0.
func isShielded(around life.Surroundings) bool { return around.Immune && around.State == 0 }

func liveAmong(neighbours []life.Neighbour) (live []life.Neighbour) {
	for _, neighbour := range neighbours {
		if neighbour.State == 1 {
			live = append(live, neighbour)
		}
	}
	return live
}
