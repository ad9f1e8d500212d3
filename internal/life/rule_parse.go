package life

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// namedRules is keyed by a name's lower-case letters and digits.
var namedRules = map[string]string{
	"life": "B3/S23", "conway": "B3/S23", "conwayslife": "B3/S23", "lifehistory": "B3/S23",
	"2x2":              "B36/S125",
	"34life":           "B34/S34",
	"amoeba":           "B357/S1358",
	"anneal":           "B4678/S35678",
	"antilife":         "B0123478/S01234678",
	"coral":            "B3/S45678",
	"daynight":         "B3678/S34678",
	"dayandnight":      "B3678/S34678",
	"diamoeba":         "B35678/S5678",
	"drylife":          "B37/S23",
	"gnarl":            "B1/S1",
	"highlife":         "B36/S23",
	"lifewithoutdeath": "B3/S012345678",
	"longlife":         "B345/S5",
	"maze":             "B3/S12345",
	"mazectric":        "B3/S1234",
	"morley":           "B368/S245",
	"move":             "B368/S245",
	"replicator":       "B1357/S1357",
	"seeds":            "B2/S",
	"serviettes":       "B234/S",
}

// RuleNames lists the names that [ParseRule] knows, sorted.
func RuleNames() []string { return slices.Sorted(maps.Keys(namedRules)) }

var (
	// Without its letter, a list of counts is survival before the slash and birth after.
	lifeLikeSpellings = []*regexp.Regexp{
		regexp.MustCompile(`^b(?P<b>[\d,.+]*)(?:(?:[/_]s?|s)(?P<s>[\d,.+]*))?(?P<n>[hv]?)$`),
		regexp.MustCompile(`^s(?P<s>[\d,.+]*)(?:(?:[/_]b?|b)(?P<b>[\d,.+]*))?(?P<n>[hv]?)$`),
		regexp.MustCompile(`^(?P<s>\d*)/b?(?P<b>\d*)(?P<n>[hv]?)$`),
		regexp.MustCompile(`^(?P<b>\d*)/s(?P<s>\d*)(?P<n>[hv]?)$`),
	}
	namePunctuation = strings.NewReplacer("-", "", "_", "", "'", "", "&", "")

	otherFamilies = []struct {
		syntax *regexp.Regexp
		family string
	}{
		{regexp.MustCompile(`^r\d+,c\d+,|^\d+,\d+,\d+,\d+,\d+$`), "a Larger than Life rule"},
		{regexp.MustCompile(`^[^/]*/[^/]*/[cg]?\d+[hv]?$|^g\d+/?b`), "a Generations rule"},
		{regexp.MustCompile(`^w\d+$`), "a one-dimensional Wolfram rule"},
		{regexp.MustCompile(`^map[a-z0-9+/=]{6,}$`), "a non-totalistic MAP rule"},
		{
			regexp.MustCompile(`^[bs]?(\d[-cekainyqjrtwzomp]*)*([/_][bs]?|[bs])(\d[-cekainyqjrtwzomp]*)*[hv]?$`),
			"an isotropic non-totalistic (Hensel) rule",
		},
	}
	ruleTableName = regexp.MustCompile(`^[a-z][a-z0-9_+.-]*$`)
)

// ParseRule reads a Life-like rule in any usual spelling, or by its name.
func ParseRule(text string) (Rule, error) {
	spelling := strings.ToLower(strings.Join(strings.Fields(text), ""))
	if named, ok := namedRules[namePunctuation.Replace(spelling)]; ok {
		spelling = strings.ToLower(named)
	}
	for _, syntax := range lifeLikeSpellings {
		if match := syntax.FindStringSubmatch(spelling); match != nil {
			part := func(name string) string { return match[syntax.SubexpIndex(name)] }
			return newRule(text, part("b"), part("s"), part("n"))
		}
	}
	const supported = "only Life-like rules such as B3/S23, B2/S34H or highlife are supported"
	for _, other := range otherFamilies {
		if other.syntax.MatchString(spelling) {
			return nil, Unsupportedf("rule %.80q is %s; %s", text, other.family, supported)
		}
	}
	if ruleTableName.MatchString(spelling) {
		return nil, Unsupportedf("rule %.80q is a rule table or an unknown name; %s", text, supported)
	}
	return nil, Invalidf("rule %.80q is not understood; write birth and survival counts like B3/S23, or a name like highlife", text)
}

func newRule(text, birth, survival, letter string) (Rule, error) {
	rule := Totalistic{Neighbourhood: map[string]Neighbourhood{"": Moore, "h": Hexagonal, "v": VonNeumann}[letter]}
	var isBirth, isSurvival bool
	rule.Birth, isBirth = parseCounts(birth)
	rule.Survival, isSurvival = parseCounts(survival)
	switch {
	case !isBirth || !isSurvival:
		return nil, Invalidf("rule %.80q has a list of counts that is not understood; write it like B3,10/S2..12 or B2+/S0+", text)
	case letter != "": // which only a grid can have
		return rule.OnGrid()
	}
	return rule, nil
}

var gluedCount = regexp.MustCompile(`(?i)(?:^|[bs/])\d*?(1[01])\d*(?:$|[bs/_])|(?:^|[bs/])(1\d)(?:$|[bs/_])`)

// GluedCount finds, in a side of plain digits, what may have been meant as a count of ten or more.
func GluedCount(text string) (count int) {
	if match := gluedCount.FindStringSubmatch(text); match != nil {
		count, _ = strconv.Atoi(match[1] + match[2]) // it is two digits
	}
	return count
}

// ParseRuleAndGrid reads a rule that may end in Golly's suffix for a bounded
// grid, as in B3/S23:T40,30. The topology is nil when the rule names no grid.
func ParseRuleAndGrid(text string) (Rule, *Topology, error) {
	ruleText, suffix, _ := strings.Cut(text, ":")
	var rule Rule = Conway()
	if strings.TrimSpace(ruleText) != "" {
		var err error
		if rule, err = ParseRule(ruleText); err != nil {
			return nil, nil, err
		}
	}
	if unboundedSuffix.MatchString(suffix) {
		return rule, nil, nil
	}
	topology, err := ParseTopology(suffix)
	if err != nil {
		return nil, nil, err
	}
	return rule, &topology, nil
}

var unboundedSuffix = regexp.MustCompile(`(?i)^\s*([pt]0(,0)?)?\s*$`)
