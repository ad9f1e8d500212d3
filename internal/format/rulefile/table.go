package rulefile

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// A table is the section @TABLE, being read.
type table struct {
	*file
	states        int
	neighbourhood *neighbourhood
	symmetry      string
	variables     map[string][]life.State
	cases         *cases
}

func (f *file) readTable(lines []line) (_ *rules.Table, err error) {
	t := &table{file: f, variables: map[string][]life.State{}}
	for _, l := range lines[1:] {
		key, value := l.setting()
		switch words := strings.Fields(key); {
		case len(words) == 2 && words[0] == "var":
			err = t.takeVariable(l, value)
		case key != "":
			err = t.takeSetting(l, key, value)
		default:
			err = t.takeTransition(l)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := t.begin(lines[0]); err != nil {
		return nil, err
	}
	decided, err := t.cases.decide()
	if err != nil {
		return nil, f.fault(lines[0], "%v", err)
	}
	return decided, nil
}

func (t *table) takeSetting(l line, key, value string) (err error) {
	switch {
	case key == "symmetries":
		t.symmetry = value
	case t.cases != nil:
		return t.fault(l, "%.30s must come before the variables and transitions; move it up", key)
	case key == "n_states":
		t.states, err = t.countOfStates(l, value)
	case key == "neighborhood":
		if t.neighbourhood = neighbourhoods[strings.ToLower(value)]; t.neighbourhood == nil {
			return t.fault(l, "the neighborhood %.30q is unknown; write Moore, vonNeumann, hexagonal or oneDimensional", value)
		}
	default:
		return t.fault(l, "%.30q is unknown; a table has n_states, neighborhood, symmetries, var and transitions", key)
	}
	return err
}

// begin checks that the settings are all there.
func (t *table) begin(l line) error {
	switch {
	case t.states == 0 || t.neighbourhood == nil || t.symmetry == "":
		return t.fault(l, "a table starts with n_states:, neighborhood: and symmetries:; add what is missing")
	case t.symmetry != permute && t.neighbourhood.symmetries[t.symmetry] == (symmetry{}):
		known := strings.Join(slices.Sorted(maps.Keys(t.neighbourhood.symmetries)), ", ")
		return t.fault(l, "this neighborhood has no symmetries %.30q; write %s or %s", t.symmetry, known, permute)
	case t.cases == nil:
		t.cases = newCases(t.states, t.neighbourhood.ring)
	}
	return nil
}

func fieldsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",{}", r) || unicode.IsSpace(r) })
}

func (t *table) takeVariable(l line, list string) error {
	if err := t.begin(l); err != nil {
		return err
	}
	var values []life.State
	for _, field := range fieldsOf(list) {
		states, err := t.statesOf(l, field)
		if err != nil {
			return err
		}
		for _, state := range states {
			if !slices.Contains(values, state) {
				values = append(values, state)
			}
		}
	}
	if values == nil {
		return t.fault(l, "this variable has no state; write it like var a={1,2}")
	}
	declared, _, _ := strings.Cut(l.text, "=") // in which capitals matter
	t.variables[strings.Fields(declared)[1]] = values
	return nil
}

func (t *table) statesOf(l line, field string) ([]life.State, error) {
	if values := t.variables[field]; values != nil {
		return values, nil
	}
	state, err := strconv.Atoi(field)
	if err != nil || state < 0 || state >= t.states {
		return nil, t.fault(l, "%.30q is neither a state from 0 to %d, nor a variable from above; correct it", field, t.states-1)
	}
	return []life.State{life.State(state)}, nil
}

func (t *table) takeTransition(l line) error {
	if err := t.begin(l); err != nil {
		return err
	}
	fields, count := fieldsOf(l.text), len(t.neighbourhood.ring)+2
	if t.states <= 10 && len(t.variables) == 0 && !strings.Contains(l.text, ",") {
		fields = strings.Split(strings.Join(fields, ""), "")
	}
	if len(fields) < count || strings.Contains(l.text, "{") {
		return t.fault(l, "a transition has %d states or variables: the cell, its neighbours and the result; correct it", count)
	}
	if len(fields) > count && (t.variables[fields[count]] != nil || unicode.IsDigit(rune(fields[count][0]))) {
		return t.fault(l, "this has more than the %d values of a transition; check the neighborhood, or put # before a comment", count)
	}
	fields = fields[:count]
	values := make([][]life.State, count)
	var bound []string
	for i, field := range fields {
		var err error
		if values[i], err = t.statesOf(l, field); err != nil {
			return err
		}
		if t.variables[field] != nil && slices.Contains(fields[:i], field) && !slices.Contains(bound, field) {
			bound = append(bound, field)
		}
	}
	if len(values[count-1]) > 1 && !slices.Contains(bound, fields[count-1]) {
		return t.fault(l, "the result %.30s is a variable that no input has; use it on both sides", fields[count-1])
	}
	slices.Sort(bound)
	if err := t.bind(fields, values, bound); err != nil {
		return t.fault(l, "%v", err)
	}
	return nil
}

// bind gives each variable that is repeated one value after another. As in Golly, the first by name changes fastest.
func (t *table) bind(fields []string, values [][]life.State, bound []string) error {
	if len(bound) == 0 {
		last := len(values) - 1
		return t.cases.add(values[:last], values[last][0], t.neighbourhood, t.symmetry)
	}
	name := bound[len(bound)-1]
	for _, state := range t.variables[name] {
		for i, field := range fields {
			if field == name {
				values[i] = []life.State{state}
			}
		}
		if err := t.bind(fields, values, bound[:len(bound)-1]); err != nil {
			return err
		}
	}
	return nil
}
