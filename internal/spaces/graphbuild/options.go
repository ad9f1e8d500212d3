package graphbuild

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
)

// Orientation says what becomes of an edge's direction, in the words of Neo4j's Graph Data Science library.
type Orientation string

// The orientations. The empty one leaves the question open.
const (
	Undirected Orientation = "undirected"
	Natural    Orientation = "natural"
	Reverse    Orientation = "reverse"
)

// Orientations lists their names.
func Orientations() []string { return []string{string(Undirected), string(Natural), string(Reverse)} }

// Options answer what a graph's source leaves open. Each is as the user typed it, or empty.
type Options struct {
	Orientation Orientation `json:"orientation,omitempty"`
	// Weight names the attribute or column that holds an edge's weight, and Key the one that holds a node's key.
	Weight string `json:"weight,omitempty"`
	Key    string `json:"key,omitempty"`

	// The rest are for tables. Columns are the two ends, as SOURCE,TARGET.
	Separator string `json:"separator,omitempty"`
	Header    *bool  `json:"header,omitempty"`
	Columns   string `json:"columns,omitempty"`
	// Null is the word for a missing value. If it points at "", no word is.
	Null *string `json:"null,omitempty"`

	// ForLife is set if the graph is to run a counting rule, which reads a table without direction.
	ForLife bool `json:"-"`
}

// NoWeight is the Weight that makes a graph unweighted.
const NoWeight = "none"

// With adds some answers.
func (o Options) With(more Options) Options {
	o.Orientation = cmp.Or(more.Orientation, o.Orientation)
	o.Weight = cmp.Or(more.Weight, o.Weight)
	o.Key = cmp.Or(more.Key, o.Key)
	o.Separator = cmp.Or(more.Separator, o.Separator)
	o.Header = cmp.Or(more.Header, o.Header)
	o.Columns = cmp.Or(more.Columns, o.Columns)
	o.Null = cmp.Or(more.Null, o.Null)
	return o
}

// AreForTables reports whether any is set that only a table can use.
func (o Options) AreForTables() bool {
	return o.Separator+o.Columns != "" || o.Header != nil || o.Null != nil
}

// Check refuses an unknown orientation.
func (o Options) Check() error {
	if o.Orientation != "" && !slices.Contains(Orientations(), strings.ToLower(string(o.Orientation))) {
		return life.Invalidf("orientation %.40q is unknown; choose one of %s", o.Orientation, strings.Join(Orientations(), ", "))
	}
	return nil
}

// DropsWeights reports whether the graph is to be unweighted, whatever its source has.
func (o Options) DropsWeights() bool { return strings.EqualFold(o.Weight, NoWeight) }

func (o Orientation) is(other Orientation) bool { return strings.EqualFold(string(o), string(other)) }

// KeepsDirection reports whether it makes a directed graph.
func (o Orientation) KeepsDirection() bool { return o.is(Natural) || o.is(Reverse) }

// Direction is what a source says of one of its edges.
type Direction int

// An edge that a source says is Mutual acts both ways, even on a directed board.
const (
	Unstated Direction = iota
	OneWay
	Mutual
)

// ParseWeight reads an edge's weight.
func ParseWeight(text string) (float64, error) {
	weight, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil {
		return 0, life.Invalidf("a weight must be a finite number, and this one is %.40q; correct it", text)
	}
	return max(weight, 0), life.CheckWeight(weight) // max turns -0 into 0
}

// TableFields are the four that only a table takes, as arguments for a message.
func TableFields() []any {
	return []any{life.Field("separator"), life.Field("header"), life.Field("columns"), life.Field("null")}
}
