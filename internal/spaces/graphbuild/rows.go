package graphbuild

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// Rows builds a graph from a query's result, whose columns are the keys at the ends
// of an edge, and then perhaps its weight. A null in the second is a lone node.
type Rows struct {
	*Builder
	direction Direction
	// wasText keeps the number 1 and the text "1" from becoming one node.
	wasText []bool
}

// NewRows starts a graph that must stay within the limit. A query states a direction if it has an arrow.
func NewRows(name string, direction Direction, options Options, limit life.Limit) (*Rows, error) {
	if options.AreForTables() || options.Key != "" {
		const forFiles = "%s, %s, %s, %s and %s are for files; have %s return the keys that you want"
		return nil, life.Invalidf(forFiles, append(TableFields(), life.Field("key"), name)...)
	}
	return &Rows{Builder: New(name, options, limit), direction: direction}, options.Check()
}

// Columns checks the result's shape.
func (r *Rows) Columns(names []string) error {
	if len(names) != 2 && len(names) != 3 {
		const form = "two columns, the keys at each end of an edge, or three with its weight"
		return life.Invalidf("%s must return %s, and it returns %d", r.Name, form, len(names))
	}
	r.ReadAs = fmt.Sprintf("edges from %s to %s", names[0], names[1])
	switch weight := r.Options.Weight; {
	case r.Options.DropsWeights():
	case len(names) == 3 && (weight == "" || weight == "3" || weight == names[2]):
		r.ReadAs += ", with the weight " + names[2]
	case weight != "":
		return life.Invalidf("the weight of %s is its third column; return it there, and leave out %s", r.Name, life.Field("weight"))
	}
	return nil
}

// Row takes one edge.
func (r *Rows) Row(values []any) error {
	first, err := r.node(values[0])
	if err != nil || values[1] == nil {
		return err
	}
	second, err := r.node(values[1])
	if err != nil {
		return err
	}
	if len(values) == 2 || values[2] == nil {
		return r.Add(first, second, r.direction, nil)
	}
	// LOAD CSV leaves numbers as text, so that will do too.
	return r.Add(first, second, r.direction, r.Weigh(first, second, fmt.Sprint(values[2])))
}

// Finish makes the graph, which remembers when it was copied, and the types of its keys.
func (r *Rows) Finish() (*Source, error) {
	r.noteOrigin()
	return r.Builder.Finish()
}

func (r *Rows) noteOrigin() {
	r.origin = spaces.Origin{CopiedAt: time.Now().UTC().Format(time.RFC3339), IntegerKeys: slices.Contains(r.wasText, false)}
	for number, key := range r.Keys {
		if _, err := strconv.ParseInt(key, 10, 64); err == nil && r.wasText[number] && r.origin.IntegerKeys {
			r.origin.TextKeys = append(r.origin.TextKeys, key)
		}
	}
	slices.Sort(r.origin.TextKeys)
}

func (r *Rows) node(value any) (int32, error) {
	key, isText := value.(string)
	if whole, isWhole := value.(int64); isWhole {
		key = strconv.FormatInt(whole, 10)
	} else if value == nil {
		return 0, life.Invalidf("%s returns a null as its first key; leave such nodes out with WHERE ... IS NOT NULL", r.Name)
	} else if !isText {
		return 0, life.Invalidf(
			"%s returns a key that is neither text nor a whole number; return a property such as a.name, or elementId(a)",
			r.Name,
		)
	}
	number, err := r.Node(key)
	if int(number) == len(r.wasText) {
		r.wasText = append(r.wasText, isText)
	}
	if err == nil && r.wasText[number] != isText {
		err = life.Invalidf("%s returns %s both as text and as a number; if they are one node, use toString()", r.Name, key)
	}
	return number, err
}
