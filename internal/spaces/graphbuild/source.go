package graphbuild

import (
	"errors"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// Source is a graph, with whatever its source says about it.
type Source struct {
	// Name is the file or generator that it came from.
	Name  string
	Graph *spaces.Graph
	// Notes say what was read, and what was dropped or merged on the way.
	Notes []string
	// Preview has the first few edges, in words.
	Preview []string
	Names   Names
	// Random is set if a random seed shaped it.
	Random bool

	// A file that this program wrote has these too. Alive is nil for any other.
	Alive      []string
	States     map[string]life.State
	Rule       string
	Generation int64
	RandomSeed *uint64

	// Known is the pattern that a tiling is known for, if any.
	Known *KnownPattern
}

// Names are those in a file from which [Options] can be picked. A column with no header has the empty one.
type Names struct {
	Columns        []string `json:"columns"`
	EdgeAttributes []string `json:"edgeAttributes"`
	NodeAttributes []string `json:"nodeAttributes"`
}

// A KnownPattern is a glider or an oscillator of a tiling.
type KnownPattern struct {
	Name, Rule string
	// Find gives its keys, which the tiling may be too small to have.
	Find func() []string
}

// ErrNoPattern marks a pattern that a graph does not have. It is also a [life.ErrInvalid].
var ErrNoPattern = errors.New("the graph has no such pattern")

// Pattern returns the live cells and the rule of the known pattern of that name.
func (s *Source) Pattern(name string) (keys []string, rule string, err error) {
	switch {
	case s.Known == nil:
		return nil, "", life.Refusef(ErrNoPattern, "no pattern is known for %s", s.Name)
	case !strings.EqualFold(name, s.Known.Name):
		return nil, "", life.Refusef(ErrNoPattern, "the only pattern that is known for %s is %s", s.Name, s.Known.Name)
	}
	keys = s.Known.Find()
	missing := func(key string) bool {
		_, err := s.Graph.Find(key)
		return err != nil
	}
	if keys == nil || slices.ContainsFunc(keys, missing) {
		return nil, "", life.Invalidf("%s is too small for its %s; make it larger", s.Name, s.Known.Name)
	}
	return keys, s.Known.Rule, nil
}
