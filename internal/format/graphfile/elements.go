package graphfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
)

// reader is a file being read. Until it finishes, its nodes go by their ids in the file.
type reader struct {
	*graphbuild.Builder
	text string
	// weightName is the attribute that holds an edge's weight.
	weightName string

	// usualKey is the attribute that gives the keys if the user names none, and its values all differ.
	usualKey string
	// recordEnds are the two members of a record that hold an edge's ends.
	recordEnds []string
	// takesNull is set for a table, where a word can stand for a missing value.
	takesNull bool
	// listsNodes is set if an edge may only name nodes that the file declares.
	listsNodes bool
	// By a node's number: whether it was declared, its value of the attribute that is to be its key, and all its values.
	declared []bool
	names    []string
	values   []attributes
	// What a file of this program's has, by number.
	states map[int32]life.State
	alive  map[int32]bool
	// isVersion3 is set for such a file that names no format version.
	isVersion3 bool

	nodeAttributes, edgeAttributes nameList
	// numeric are those in which an edge has a number, which could be its weight.
	numeric     nameList
	foundWeight bool
}

func newReader(name, text string, options graphbuild.Options, limit life.Limit) *reader {
	r := &reader{Builder: graphbuild.New(name, options, limit), text: text, weightName: cmp.Or(options.Weight, "weight")}
	r.states, r.alive = map[int32]life.State{}, map[int32]bool{}
	return r
}

// node declares one.
func (r *reader) node(id string, values attributes) error {
	number, err := r.Node(id)
	if err != nil {
		return err
	}
	r.makeRoom()
	if r.declared[number] {
		return life.Invalidf("two nodes are named %.80q; give each its own name", id)
	}
	r.declared[number] = true
	r.values[number] = values.without("alive", "life.state", "id", "x", "y", "outline")
	for _, value := range values {
		r.nodeAttributes.add(value.name)
	}
	if name := cmp.Or(r.Options.Key, r.usualKey); name != "" {
		r.names[number] = strings.Clone(values.get(name))
	}
	if alive, err := strconv.ParseBool(strings.TrimSpace(values.get("alive"))); err == nil {
		r.alive[number] = alive
	}
	if state, err := strconv.ParseUint(strings.TrimSpace(values.get("life.state")), 10, 8); err == nil {
		r.states[number] = life.State(state)
	}
	return nil
}

func (r *reader) makeRoom() {
	for len(r.declared) < len(r.Keys) {
		r.declared, r.names, r.values = append(r.declared, false), append(r.names, ""), append(r.values, nil)
	}
}

// drawnAt takes the place and any outline of the node that was just declared.
func (r *reader) drawnAt(id string, values attributes) {
	number, _ := r.Number(id)
	if place := parsePlaces(values.get("x") + " " + values.get("y")); len(place) == 1 && int(number) == len(r.Places) {
		r.Places = append(r.Places, place[0])
	}
	if outline := parsePlaces(values.get("outline")); len(outline) >= 3 && int(number) == len(r.Outlines) {
		r.Outlines = append(r.Outlines, outline)
	}
}

// edge joins two nodes by their ids, adding them if need be.
func (r *reader) edge(source, target string, direction graphbuild.Direction, values attributes) error {
	from, err := r.Node(source)
	if err != nil {
		return err
	}
	to, err := r.Node(target)
	if err != nil {
		return err
	}
	for _, value := range values {
		r.edgeAttributes.add(value.name)
		if isNumber(value.text) {
			r.numeric.add(value.name)
		}
	}
	weight := strings.TrimSpace(values.get(r.weightName))
	r.foundWeight = r.foundWeight || weight != ""
	switch at := slices.Index(nullWords, weight); {
	case r.Options.Null != nil && weight == *r.Options.Null:
		weight = ""
	case at >= 0 && r.takesNull && r.Options.Null == nil && !r.Options.DropsWeights():
		absent := graphbuild.Choice{Options: graphbuild.Options{Null: &nullWords[at]}, Meaning: "it is missing, and so 1"}
		absent.Preview = []string{graphbuild.ShowEdge(source, "to", target) + ", weight 1"}
		r.AskAboutWeight(from, to, "It has "+weight, absent)
	}
	return r.Add(from, to, direction, r.Weigh(from, to, weight))
}

func (r *reader) finish() (*graphbuild.Source, error) {
	r.makeRoom()
	r.Names.EdgeAttributes, r.Names.NodeAttributes = slices.Clone(r.numeric.names), r.nodeAttributes.names
	if missing := slices.Index(r.declared, false); r.listsNodes && missing >= 0 {
		return nil, life.Invalidf("%s: an edge names the node %.80q, which is not listed; correct it", r.Name, r.Keys[missing])
	}
	if len(r.Keys) > 0 {
		if err := cmp.Or(r.chooseKeys(), r.explainWeights()); err != nil {
			return nil, err
		}
	}
	if len(r.alive)+len(r.states) > 0 {
		r.Alive = []string{}
	}
	r.Attributes = spaces.Attributes{}
	for number, key := range r.Keys {
		for _, value := range r.values[number] {
			r.Attributes.Set(value.name, key, strings.Clone(strings.TrimSpace(value.text))) // or it would keep the whole file in memory
		}
		if r.alive[int32(number)] || r.states[int32(number)] == 1 {
			r.Alive = append(r.Alive, key)
		}
	}
	if len(r.states) > 0 {
		r.States = map[string]life.State{}
		for number, state := range r.states {
			r.States[r.Keys[number]] = state
		}
	}
	source, err := r.Finish()
	if err == nil && r.isVersion3 && source.Graph.Adjacency().Weighted {
		if rule, unknown := rules.Parse(source.Rule); unknown == nil { // a fault shows when the board is built
			source.Rule = rules.FromVersion3(rule).String()
		}
	}
	return source, err
}

// chooseKeys puts the values of an attribute in place of the ids.
func (r *reader) chooseKeys() error {
	key := cmp.Or(r.Options.Key, r.usualKey)
	hasKey := slices.ContainsFunc(r.names, func(name string) bool { return name != "" })
	switch {
	case !hasKey && (r.Options.Key == "" || strings.EqualFold(strings.TrimPrefix(key, "_"), "id")):
		r.suggestKey()
		return nil
	case !hasKey:
		return life.Invalidf("%s: no node has %.40q, which %s names; %s", r.Name, key, life.Field("key"), r.nodeAttributes.describe())
	}
	err := r.Rename(r.names)
	switch {
	case err == nil:
		r.ReadAs += ", with the keys from " + key
	case r.Options.Key == "":
		r.note("the keys are the nodes' ids, as their labels are not all different")
	default:
		return life.Invalidf("%s: %s %.40s cannot give the keys, as %v", r.Name, life.Field("key"), key, err)
	}
	return nil
}

func (r *reader) suggestKey() {
	if name := r.nodeAttributes.firstOf("name", "label"); name != "" && r.Options.Key == "" {
		r.ReadAs += fmt.Sprintf(", with the ids as keys (%s could be the key instead)", name)
	}
}

// explainWeights says where they came from, or which numbers were left out.
func (r *reader) explainWeights() error {
	switch {
	case r.Options.DropsWeights() || !r.HasEdges():
		return nil
	case r.foundWeight:
		r.ReadAs += ", taking the weights from " + cmp.Or(r.edgeAttributes.firstOf(r.weightName), r.weightName)
		return nil
	case r.Options.Weight != "":
		return life.Invalidf("%s: no edge has the weight %.40q; %s", r.Name, r.Options.Weight, r.edgeAttributes.describe())
	}
	unused := slices.DeleteFunc(r.numeric.names, func(name string) bool {
		return isNumber(name) || slices.Contains([]string{"", "id", "key", "label", "index"}, strings.ToLower(name))
	})
	if len(unused) > 0 {
		r.ReadAs += ", and no weights from " + listOf(unused)
	}
	return nil
}

func parsePlaces(text string) (places []spaces.Place) {
	for pair := range slices.Chunk(strings.Fields(text), 2) {
		x, errX := strconv.ParseFloat(pair[0], 64)
		y, errY := strconv.ParseFloat(pair[len(pair)-1], 64)
		if len(pair) < 2 || errX != nil || errY != nil || !(math.Abs(x)+math.Abs(y) < 1e12) {
			return nil
		}
		places = append(places, spaces.Place{X: x, Y: y})
	}
	return places
}
