package rules

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
)

// countingSyntax writes out a spelling, in which B and S stand for the sides and C for the number of states.
func countingSyntax(spelling string) *regexp.Regexp {
	const side = `(?:\d[-\d,.+cekainyqjrtwz]*)?`
	return regexp.MustCompile(
		"^" + strings.NewReplacer(
			"B",
			"(?P<b>"+side+")",
			"S",
			"(?P<s>"+side+")",
			"C",
			`(?P<c>\d{1,7})`,
		).Replace(
			spelling,
		) + "(?P<n>[hv]?)$",
	)
}

// Without its letter, a list of counts is survival before the slash and birth after.
var countingSpellings = []*regexp.Regexp{
	countingSyntax(`bB(?:(?:[/_]s?|s)S(?:[/_][cg]?C)?)?`),
	countingSyntax(`sS(?:(?:[/_]b?|b)B(?:[/_][cg]?C)?)?`),
	countingSyntax(`S/b?B(?:/[cg]?C)?`),
	countingSyntax(`B/sS`),
	countingSyntax(`gC/?bB/?sS`),
}

// parseCounting reads a Life-like, Generations or Hensel rule in lower case.
func parseCounting(spelling string) (life.Rule, error) {
	for _, syntax := range countingSpellings {
		if parts := namedGroups(syntax, spelling); parts != nil {
			return newCounting(parts["b"], parts["s"], parts["c"], parts["n"])
		}
	}
	return nil, errOtherFamily
}

var errDecayFromNothing = errors.New("a Generations rule has no births on 0, as in Golly; leave out the 0")

// newCounting takes the parts of a spelling. The letter is that of a neighbourhood, if any.
func newCounting(birth, survival, states, letter string) (life.Rule, error) {
	decay, err := parseDecay(states)
	if err != nil {
		return nil, err
	}
	if strings.Trim(birth+survival, "0123456789,.+") == "" {
		return newTotalistic(birth, survival, decay, letter)
	}
	born, birthText, errBirth := parseHensel(birth)
	survives, survivalText, errSurvival := parseHensel(survival)
	switch {
	case errBirth != nil || errSurvival != nil:
		return nil, cmp.Or(errBirth, errSurvival)
	case letter != "":
		return nil, errors.New("the letters of Hensel's notation need all eight neighbours; leave out the H or V")
	case decay > 0 && born.Has(0):
		return nil, errDecayFromNothing
	case strings.Trim(birthText+survivalText, "012345678") == "": // each count has all of its letters
		return newTotalistic(birthText, survivalText, decay, letter)
	}
	return Hensel{born, survives, decay, spell(birthText, survivalText, decay)}, nil
}

func newTotalistic(birth, survival string, decay int, letter string) (life.Rule, error) {
	born, isBirth := parseCounts(birth)
	survives, isSurvival := parseCounts(survival)
	switch {
	case !isBirth || !isSurvival:
		return nil, errors.New("it has a list of counts that is not understood; write it like B3,10/S2..12 or B2+/S0+")
	case decay > 0 && born.Has(0):
		return nil, errDecayFromNothing
	}
	rule := Totalistic{Birth: born, Survival: survives, Decay: decay}
	switch letter {
	case "h":
		rule.Neighbourhood = Hexagonal
	case "v":
		rule.Neighbourhood = VonNeumann
	default:
		return rule, nil
	}
	return rule, CheckCounts(rule) // only a grid has those neighbourhoods
}

var ambiguousCount = lazy.Regexp(`(?i)(?:^|[bs/])\d*?(1[01])\d*(?:$|[bs/_])|(?:^|[bs/])(1\d)(?:$|[bs/_])`)

// AmbiguousCount finds, in a side of plain digits, what may have been meant as a count of ten or more.
func AmbiguousCount(text string) (count int) {
	if match := ambiguousCount().FindStringSubmatch(text); match != nil {
		count, _ = strconv.Atoi(match[1] + match[2]) // it is two digits
	}
	return count
}
