// Package graphbuild makes a graph from nodes and edges as they come, whether from a file,
// a generator or a query, and lays it out for drawing. Start at [Builder].
package graphbuild

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
)

// MaxKey is the most bytes that a key may have.
const MaxKey = 10_000

// A Builder gathers nodes and edges as they are read. Loops are dropped, as no cell is its own neighbour.
type Builder struct {
	Source
	Options Options
	Limit   life.Limit
	// Keys are in the order in which they came. Places and Outlines are used if every node has one.
	Keys     []string
	Places   []spaces.Place
	Outlines [][]spaces.Place
	// Attributes go by the keys that the graph is to have.
	Attributes spaces.Attributes
	// ReadAs tells how the source was understood, such as "CSV, with the columns a and b". A generator has none.
	ReadAs string
	// IsDigraph is set if the source as a whole has a direction, whatever each edge says.
	IsDigraph bool

	// numbers go by the keys in NFC.
	numbers map[string]int32
	// mutual are the edges that the source says act both ways, and arcs all others. Both are as they were given.
	arcs, mutual []life.Edge
	first        []givenEdge
	firstArc     life.Edge
	// stated counts the edges by what the source said of their direction.
	stated          [Mutual + 1]int
	loops, weighted int
	origin          spaces.Origin
	open            Questions
}

type givenEdge struct {
	life.Edge
	direction Direction
}

// New starts a graph that must stay within the limit.
func New(name string, options Options, limit life.Limit) *Builder {
	return &Builder{Source: Source{Name: name}, Options: options, Limit: limit, numbers: map[string]int32{}, open: Questions{Source: name}}
}

// Number is that of a node that has been added.
func (b *Builder) Number(key string) (number int32, found bool) {
	// Nearly every key is spelt in NFC, and one that is found as it stands is so too.
	if number, found = b.numbers[key]; !found {
		number, found = b.numbers[norm.NFC.String(key)]
	}
	return number, found
}

// Numbered adds the nodes first to last, whose count must have been checked.
func (b *Builder) Numbered(first, last int) {
	for n := first; n <= last; n++ {
		_, _ = b.Node(strconv.Itoa(n))
	}
}

// Node adds a node, unless it is there, and returns its number.
func (b *Builder) Node(key string) (int32, error) {
	if number, found := b.Number(key); found {
		return number, nil
	}
	if err := checkKey(key); err != nil {
		return 0, err
	}
	key = strings.Clone(key) // or it would keep the whole file in memory
	number := int32(len(b.Keys))
	b.numbers[norm.NFC.String(key)] = number
	b.Keys = append(b.Keys, key)
	return number, life.CheckGraphSize(float64(len(b.Keys)), 0, b.Limit)
}

func checkKey(key string) error {
	switch {
	case key == "":
		return life.Invalidf("a node's name is empty; give it one")
	case len(key) > MaxKey:
		return life.Invalidf("a node's name is over the limit of %s bytes; shorten it", english.Thousands(MaxKey))
	case textfile.Garbled(key):
		return life.Invalidf("%v", textfile.ErrGarbled)
	}
	return nil
}

// Rename gives each node another key, once all are there. It does nothing unless they all differ.
func (b *Builder) Rename(keys []string) error {
	numbers := make(map[string]int32, len(keys))
	for number, key := range keys {
		if err := checkKey(key); err != nil {
			return fmt.Errorf("node %.80q: %w", b.Keys[number], err)
		}
		if _, taken := numbers[norm.NFC.String(key)]; taken {
			return life.Invalidf("two nodes are named %.80q; give each its own name", key)
		}
		numbers[norm.NFC.String(key)] = int32(number)
	}
	b.Keys, b.numbers = keys, numbers
	return nil
}

// Join adds a generator's edge between two nodes, by their numbers.
func (b *Builder) Join(first, second int32) error { return b.Add(first, second, Mutual, nil) }

// Add takes an edge as its source gives it. A weight of nil is a missing one.
func (b *Builder) Add(from, to int32, direction Direction, weight *float64) error {
	const previewed = 5
	b.stated[direction]++
	if from == to {
		b.loops++
		return nil
	}
	edge := life.Edge{A: from, B: to, Weight: 1}
	if weight != nil {
		edge.Weight = *weight
		b.weighted++
	}
	if direction == Mutual {
		b.mutual = append(b.mutual, edge)
	} else {
		b.arcs = append(b.arcs, edge)
		b.firstArc = b.arcs[0]
	}
	if len(b.first) < previewed {
		b.first = append(b.first, givenEdge{edge, direction})
	}
	// Many files list each edge both ways.
	return life.CheckGraphSize(0, float64((len(b.arcs)+len(b.mutual))/2), b.Limit)
}

// HasEdges reports whether any has been added.
func (b *Builder) HasEdges() bool { return len(b.first) > 0 }

// Weigh reads an edge's weight for [Builder.Add], and asks about one that is negative or no number.
func (b *Builder) Weigh(from, to int32, text string) *float64 {
	if text == "" || b.Options.DropsWeights() {
		return nil
	}
	weight, err := ParseWeight(text)
	if err != nil {
		b.AskAboutWeight(from, to, fmt.Sprintf("A weight is a finite number, not below 0, and this one is %.40q", text))
		return nil
	}
	return &weight
}
