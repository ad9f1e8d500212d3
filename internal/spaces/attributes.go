package spaces

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// Attributes are what is known of a graph's nodes: for each name, the text that some keys have.
type Attributes map[string]map[string]string

// Set gives one node a value, unless that is empty.
func (a Attributes) Set(name, key, text string) {
	if text == "" {
		return
	}
	if a[name] == nil {
		a[name] = map[string]string{}
	}
	a[name][key] = text
}

// take removes an attribute. Case and spaces matter only if two names differ in nothing else.
func (a Attributes) take(wanted string) map[string]string {
	for _, name := range slices.Sorted(maps.Keys(a)) {
		if a[wanted] == nil && strings.EqualFold(strings.ReplaceAll(name, " ", ""), wanted) {
			wanted = name
		}
	}
	defer delete(a, wanted)
	return a[wanted]
}

// Attributes gives a copy of them all, with those that have become traits.
func (g *Graph) Attributes() Attributes {
	all, traits := Attributes{}, g.adjacency.Traits
	for name, values := range g.attributes {
		all[name] = maps.Clone(values)
	}
	for number, limit := range traits.Limits {
		all.Set(traits.Attribute, g.Keys[number], strconv.FormatFloat(limit, 'g', -1, 64))
	}
	for _, cell := range traits.ImmuneCells() {
		all.Set(rules.ImmuneAttribute, g.Keys[cell.X], "true")
	}
	return all
}

// WithAttributes gives the nodes these in place of their own. [Graph.Under] then makes them traits.
func (g *Graph) WithAttributes(attributes Attributes) *Graph {
	with := *g
	with.attributes, with.adjacency = attributes, g.adjacency.WithTraits(life.Traits{})
	return &with
}

// WithMore adds attributes, which overrule any of the same name.
func (g *Graph) WithMore(more Attributes) *Graph {
	all := g.Attributes()
	for name, values := range more {
		for key, text := range all.take(strings.ReplaceAll(name, " ", "")) {
			all.Set(name, key, text)
		}
		for key, text := range values {
			all.Set(name, key, text)
		}
	}
	return g.WithAttributes(all)
}

// WithImmune makes just these nodes immune.
func (g *Graph) WithImmune(cells life.Cells) *Graph {
	all := g.Attributes()
	all.take(rules.ImmuneAttribute)
	for cell := range cells.Live() {
		all.Set(rules.ImmuneAttribute, g.Keys[cell.X], "true")
	}
	return g.WithAttributes(all)
}

// ErrNoAttribute marks a graph in which no node has the attribute that its rule names. It is also a [life.ErrInvalid].
var ErrNoAttribute = errors.New("no node has the attribute")

// Under gives the graph with the traits that a rule goes by. It refuses a node whose attributes will not do.
func (g *Graph) Under(rule life.Rule) (_ *Graph, err error) {
	attributes, traits := g.Attributes(), life.Traits{Attribute: rule.Needs().Attribute}
	if len(attributes) == 0 && traits.Attribute == "" {
		return g, nil
	}
	if traits.Attribute != "" {
		traits.Limits, err = g.limits(rule, attributes)
	}
	if err == nil && rule.Needs().Weights {
		traits.Immune, err = g.immunity(attributes.take(rules.ImmuneAttribute))
	}
	under := g.WithAttributes(attributes)
	under.adjacency.Traits = traits
	return under, err
}

func (g *Graph) limits(rule life.Rule, attributes Attributes) (_ []float64, err error) {
	name := rule.Needs().Attribute
	values, limits := attributes.take(name), make([]float64, g.Area())
	if values == nil {
		others := slices.Sorted(maps.Keys(attributes))
		have := cmp.Or(strings.Join(others[:min(len(others), 20)], ", "), "none")
		return nil, life.Refusef(
			ErrNoAttribute,
			"no node has a number in %s, which rule %s needs; their attributes are: %.400s",
			name,
			rule,
			have,
		)
	}
	for number, key := range g.Keys {
		text, found := values[key]
		if !found {
			return nil, life.Invalidf("node %.80q has no number in %s, which rule %s needs of every node; give it one", key, name, rule)
		}
		if limits[number], err = rules.ParseLimit(rule, text); err != nil {
			return nil, life.Invalidf("node %.80q has the %s %.40q, %v; correct it", key, name, text, err)
		}
	}
	return limits, nil
}

func (g *Graph) immunity(values map[string]string) (immune []bool, err error) {
	for number := 0; values != nil && number < g.Area(); number++ {
		text := values[g.Keys[number]]
		is, ok := parseTruth(text)
		if !ok {
			return nil, life.Invalidf("node %.80q has %.40q for immune, which is true or false; correct it", g.Keys[number], text)
		}
		if is && immune == nil {
			immune = make([]bool, g.Area())
		}
		if is {
			immune[number] = true
		}
	}
	return immune, nil
}

func parseTruth(text string) (truth, ok bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	truth = slices.Contains([]string{"true", "yes", "1", "1.0"}, text)
	return truth, truth || slices.Contains([]string{"", "false", "no", "0", "0.0"}, text)
}

// mostKept keeps a file from filling a database with names of properties.
const mostKept = 64

// Properties are the attributes that a board keeps, by number: those that are numbers, and immune. A node with none has nil.
func (g *Graph) Properties() []map[string]any {
	properties, attributes, kept := make([]map[string]any, g.Area()), g.Attributes(), 0
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		isOther := name != rules.ImmuneAttribute && name != g.adjacency.Traits.Attribute
		if isOther && (kept == mostKept || rules.CheckAttribute(name) != nil) {
			continue
		}
		if g.putProperty(properties, name, attributes[name]) && isOther {
			kept++
		}
	}
	return properties
}

func (g *Graph) putProperty(properties []map[string]any, name string, values map[string]string) (hasAny bool) {
	for key, text := range values {
		cell, gone := g.Find(key)
		if value := propertyOf(name, text); value != nil && gone == nil {
			if hasAny = true; properties[cell.X] == nil {
				properties[cell.X] = map[string]any{}
			}
			properties[cell.X][name] = value
		}
	}
	return hasAny
}

func propertyOf(name, text string) any {
	if name == rules.ImmuneAttribute {
		if truth, _ := parseTruth(text); truth {
			return true
		}
		return nil
	}
	if whole, err := strconv.ParseInt(text, 10, 64); err == nil {
		return whole
	}
	if number, ok := rules.ParseNumber(text); ok {
		return number
	}
	return nil
}

func needsAttributes(rule life.Rule, space string) error {
	return life.Unsupportedf(
		"rule %s goes by an attribute of each node, and %s has none; use a graph, or give one number for all",
		rule,
		space,
	)
}
