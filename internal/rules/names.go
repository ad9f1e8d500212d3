package rules

import (
	"slices"
	"strings"

	"gol-neo4j/internal/life"
)

type namedRule struct {
	title, spelling string
	// names are what a user types.
	names []string
}

var namedRules = []namedRule{
	{"Conway's Life", "B3/S23", []string{"life", "conway", "conwayslife", "lifehistory"}},
	{"Brian's Brain", "/2/3", []string{"brians-brain"}},
	{"Star Wars", "345/2/4", []string{"star-wars"}},
	{"WireWorld", "WireWorld", []string{"wireworld"}},
	{"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM", []string{"bosco"}},
	{"2x2", "B36/S125", []string{"2x2"}},
	{"34 Life", "B34/S34", []string{"34life"}},
	{"Amoeba", "B357/S1358", []string{"amoeba"}},
	{"Anneal", "B4678/S35678", []string{"anneal"}},
	{"AntiLife", "B0123478/S01234678", []string{"antilife"}},
	{"Coral", "B3/S45678", []string{"coral"}},
	{"Day & Night", "B3678/S34678", []string{"daynight", "dayandnight"}},
	{"Diamoeba", "B35678/S5678", []string{"diamoeba"}},
	{"DryLife", "B37/S23", []string{"drylife"}},
	{"Gnarl", "B1/S1", []string{"gnarl"}},
	{"HighLife", "B36/S23", []string{"highlife"}},
	{"Life without Death", "B3/S012345678", []string{"lifewithoutdeath"}},
	{"Long Life", "B345/S5", []string{"longlife"}},
	{"Maze", "B3/S12345", []string{"maze"}},
	{"Mazectric", "B3/S1234", []string{"mazectric"}},
	{"Morley", "B368/S245", []string{"morley", "move"}},
	{"Replicator", "B1357/S1357", []string{"replicator"}},
	{"Seeds", "B2/S", []string{"seeds"}},
	{"Serviettes", "B234/S", []string{"serviettes"}},
}

// Names lists the names that [Parse] knows, sorted.
func Names() (names []string) {
	for _, rule := range namedRules {
		names = append(names, rule.names...)
	}
	slices.Sort(names)
	return names
}

// Suggestions are those, and then an example of each rule by share or by chance.
func Suggestions() []string {
	return append(
		Names(),
		"Langtons-Ant",
		"majority",
		"threshold:30%",
		"capacity:2",
		"si:0.1",
		"sis:0.1,0.2",
		"sir:0.1,0.2",
		"seir:0.1,0.5,0.2",
	)
}

// Title is what people call a rule, such as Brian's Brain. It is empty if the rule has no name.
func Title(rule life.Rule) string {
	for _, named := range namedRules {
		if named.spelling == rule.String() {
			return named.title
		}
	}
	return ""
}

var namePunctuation = strings.NewReplacer("-", "", "_", "", "'", "", "&", "")

// spellingOf is that of a named rule, and else the text itself.
func spellingOf(text string) string {
	typed := namePunctuation.Replace(strings.ToLower(text))
	for _, rule := range namedRules {
		if slices.ContainsFunc(rule.names, func(name string) bool { return namePunctuation.Replace(name) == typed }) {
			return rule.spelling
		}
	}
	return text
}
