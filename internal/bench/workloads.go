package bench

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/spaces/graphgen"
)

// DefaultSide leaves room on Aura Free for the user's own boards.
const DefaultSide = 200

// Workload is a seed and a number of generations.
type Workload struct {
	Name        string
	Generations int64
	// Optional workloads run only when named.
	Optional bool

	request setup.Request
	// graph makes the board's graph, if it has one.
	graph func() (*graphbuild.Source, error)
}

// Workloads lists all there are, for large boards of the given side. Those of
// one size stand together, so that they can share a board.
func Workloads(side int) []Workload {
	large := fmt.Sprintf("%dx%[1]d", side)
	soup := setup.Request{Size: large, Random: "35%", RandomSeed: 1}
	strobing := soup
	strobing.Rule = "B013568/S01"
	scaleFree := func() (*graphbuild.Source, error) {
		return graphgen.Generate(fmt.Sprint("scale-free:", side*side), 1, layout.Limit())
	}
	return []Workload{
		{"gun-small", 1000, false, setup.Request{Size: "40x40"}, nil},
		{"gun", 1000, false, setup.Request{Size: large}, nil},
		{"soup", 100, false, soup, nil},
		{"soup-once", 1, false, soup, nil},
		{"soup-long", 2000, true, soup, nil},
		{"b0", 100, true, strobing, nil},
		{"scale-free", 100, true, setup.Request{Rule: "B1,2/S1,2", RandomSeed: 1}, scaleFree},
		{"outbreak", 30, true, setup.Request{Rule: "sir:0.1", Random: "100", RandomSeed: 1}, scaleFree},
		{
			"hub",
			100,
			true,
			setup.Request{Rule: "B1+/S2+", RandomSeed: 1},
			func() (*graphbuild.Source, error) { return star(side * side / 2) },
		},
	}
}

// star is one node that is joined to all of so many others.
func star(leaves int) (*graphbuild.Source, error) {
	b := graphbuild.New("hub", graphbuild.Options{}, layout.Limit())
	b.Numbered(0, leaves-1)
	hub, err := b.Node("hub")
	for leaf := range int32(leaves) {
		err = cmp.Or(err, b.Join(hub, leaf))
	}
	if err != nil {
		return nil, err
	}
	return b.Finish()
}

// Seed is its first generation, as a board of that name.
func (w Workload) Seed(board string) (_ life.Snapshot, err error) {
	w.request.Board = board
	if w.graph != nil {
		if w.request.Graph, err = w.graph(); err != nil {
			return life.Snapshot{}, err
		}
	}
	return w.request.Build(layout.Limit())
}

// Names lists the workloads by name.
func Names() (names []string) {
	for _, w := range Workloads(DefaultSide) {
		names = append(names, w.Name)
	}
	return names
}

// Choose picks workloads by name: "all" is every one, and none means the usual ones.
func Choose(names []string, side int) ([]Workload, error) {
	for _, name := range names {
		if name != "all" && !slices.Contains(Names(), name) {
			return nil, life.Invalidf("workload %q is unknown; choose from %s, or all", name, strings.Join(Names(), ", "))
		}
	}
	chosen := slices.DeleteFunc(Workloads(side), func(w Workload) bool {
		if len(names) == 0 {
			return w.Optional
		}
		return !slices.Contains(names, w.Name) && !slices.Contains(names, "all")
	})
	const smallestSide = 40
	if side < smallestSide {
		return nil, life.Invalidf("a side of %d is too short for the gun; give %d or more", side, smallestSide)
	}
	return chosen, life.Size{Width: side, Height: side}.Check(layout.Limit())
}
