package rules

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
)

// errOtherFamily is how a family's parser passes on a spelling that is not its own.
var errOtherFamily = errors.New("the spelling is not of this family")

// Parse reads a rule in any usual spelling, or by its name.
func Parse(text string) (life.Rule, error) {
	spelling := spellingOf(strings.Join(strings.Fields(text), ""))
	lower := strings.ToLower(spelling)
	for _, family := range []struct {
		parse    func(string) (life.Rule, error)
		spelling string
	}{
		{parseMAP, spelling},
		{parseWireWorld, lower},
		{parseSpreading, spelling},
		{parseLargerThanLife, lower},
		{parseCounting, lower},
	} {
		rule, err := family.parse(family.spelling)
		switch {
		case err == nil:
			return rule, nil
		case errors.Is(err, life.ErrInvalid):
			return nil, err
		case !errors.Is(err, errOtherFamily):
			return nil, life.Invalidf("rule %.80q cannot be used: %v", text, err)
		}
	}
	if slices.Contains([]string{"jvn29", "nobili32", "hutton32"}, lower) {
		return nil, life.Unsupportedf("rule %q is a rule table that is built into Golly, and has no file to be read; run it there", text)
	}
	for _, other := range unsupportedFamilies {
		if other.syntax.MatchString(lower) {
			return nil, life.Unsupportedf(
				"rule %.80q is %s; the rules here are Life-like, Generations, Hensel, MAP, Larger than Life, WireWorld and tables, "+
					"and threshold, capacity, majority, si, sis, sir and seir",
				text,
				other.family,
			)
		}
	}
	if IsTableName(spelling) && unicode.IsLetter(rune(spelling[0])) {
		const unknown = "rule %.80q is a rule table or an unknown name, and no file %.80s.rule was found; " +
			"put it beside the pattern, or name its folder in GOL_NEO4J_RULES"
		return nil, life.Unsupportedf(unknown, text, strings.TrimSuffix(spelling, ".rule"))
	}
	return nil, life.Invalidf("rule %.80q is not understood; write birth and survival counts like B3/S23, or a name like highlife", text)
}

var unsupportedFamilies = []struct {
	syntax *regexp.Regexp
	family string
}{
	{regexp.MustCompile(`^r\d+,c\d+,`), "a higher-range rule with several ranges of counts, or another neighbourhood than NM, NN or NC"},
	{regexp.MustCompile(`^w\d+$`), "a one-dimensional Wolfram rule"},
	{regexp.MustCompile(`^map[a-z0-9+/=]{6,}$`), "a MAP rule that does not have 86, 22 or 6 characters"},
	{regexp.MustCompile(`^[bs\d].*\d-?[omp].*h$`), "a hexagonal Hensel rule"},
}

// namedGroups gives what each named group of an expression matched, or nil if it does not match.
func namedGroups(syntax *regexp.Regexp, text string) map[string]string {
	match := syntax.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	groups := map[string]string{}
	for i, name := range syntax.SubexpNames() {
		groups[name] = match[i]
	}
	return groups
}

func parseDecay(states string) (int, error) {
	count, _ := strconv.Atoi(cmp.Or(states, "2")) // seven digits fit
	if count < 2 || count > life.MaxStates {
		return 0, errors.New("its number of states must be from 2 to 256")
	}
	return count - 2, nil
}
