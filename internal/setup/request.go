package setup

import (
	"slices"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces/graphbuild"
)

// Request is a new board as the user described it, on the command line or in the page. What is empty gets its default.
type Request struct {
	Board                string
	Size, Rule, Topology string
	// UsualRule is for a board whose pattern or file has none. If it is empty too, that is Conway's.
	UsualRule string
	// PreferEndless makes the endless plane the default for any seed, as it is for a pattern.
	PreferEndless bool

	// Each of these gives the whole seed. Cells and Alive are lists that add up.
	Cells, Alive, Patterns []string
	Random, AliveName      string
	// Corners place the patterns, which are first given so many quarter Turns clockwise.
	Corners []string
	Turns   uint8
	// RandomSeed shapes a soup and a generated graph, and decides the draws of a rule of chance.
	// Unless it was given by the user, it is a new one, and yields to that of a board in a file.
	RandomSeed      uint64
	RandomSeedGiven bool

	// A graph takes the place of a grid. A pattern is then one that it is known for.
	GraphName, GraphQuery string
	Reading               graphbuild.Options

	// A table of nodes gives a graph attributes. Immune lists add up, and take the place of any that it had.
	NodesName, NodesQuery string
	Immune                []string
	ImmuneName            string

	// [Request.Open] fills these in from the names above.
	Pattern               *pattern.Pattern
	At, Known             string
	Graph                 *graphbuild.Source
	Nodes                 *graphbuild.Nodes
	AliveFile, ImmuneFile *KeyList
	// table is the rule, if that is one, and namesFile is set if it was given by its path.
	table     *rules.Table
	namesFile bool
}

const (
	fieldSize       life.Field = "size"
	fieldTopology   life.Field = "topology"
	fieldCells      life.Field = "cells"
	fieldAlive      life.Field = "alive"
	fieldAliveFile  life.Field = "alive-file"
	fieldPattern    life.Field = "pattern"
	fieldAt         life.Field = "at"
	fieldRandom     life.Field = "random"
	fieldGraph      life.Field = "graph"
	fieldGraphQuery life.Field = "graph-query"
	fieldNodes      life.Field = "nodes"
	fieldNodesQuery life.Field = "nodes-query"
	fieldImmune     life.Field = "immune"
	fieldImmuneFile life.Field = "immune-file"
)

// ErrNeedsGraph refuses what says how to read a graph, where there is none.
var ErrNeedsGraph = life.Invalidf(
	"%s, %s, %s, %s, %s, %s and %s are for graphs; add %s, or leave them out",
	slices.Concat(
		[]any{life.Field("orientation"), life.Field("weight"), life.Field("key")},
		graphbuild.TableFields(),
		[]any{fieldGraph},
	)...)

// OnGraph reports whether the board is to be a graph.
func (r Request) OnGraph() bool { return r.GraphName+r.GraphQuery != "" }

// checkSeed is the part of check that also holds for a space that is there already.
func (r Request) checkSeed() error {
	given := []bool{r.Cells != nil, r.Alive != nil, r.AliveName != "", r.Patterns != nil, r.Random != ""}
	if len(slices.DeleteFunc(given, func(is bool) bool { return !is })) > 1 {
		const several = "%s, %s, %s, %s and %s each give the whole seed; keep one of them"
		return life.Invalidf(several, fieldCells, fieldAlive, fieldAliveFile, fieldPattern, fieldRandom)
	}
	files := []string{r.GraphName, r.AliveName, r.NodesName, r.ImmuneName}
	switch {
	case r.NodesName != "" && r.NodesQuery != "":
		return life.Invalidf("%s and %s each give all the nodes; keep one of them", fieldNodes, fieldNodesQuery)
	case r.Immune != nil && r.ImmuneName != "":
		return life.Invalidf("%s and %s each give all that are immune; keep one of them", fieldImmune, fieldImmuneFile)
	case len(slices.DeleteFunc(files, func(name string) bool { return name != "-" })) > 1:
		const shared = "of %s, %s, %s and %s, two cannot both be stdin; put one in a file"
		return life.Invalidf(shared, fieldGraph, fieldAliveFile, fieldNodes, fieldImmuneFile)
	}
	return nil
}

func (r Request) check() error {
	if r.OnGraph() {
		return r.checkOnGraph()
	}
	const needsGraph = "%s names a graph's cells; add %s, or use %s on a grid"
	switch {
	case r.Alive != nil:
		return life.Invalidf(needsGraph, fieldAlive, fieldGraph, fieldCells)
	case r.AliveName != "":
		return life.Invalidf(needsGraph, fieldAliveFile, fieldGraph, fieldCells)
	case r.describesNodes():
		return errNodesNeedGraph
	case r.Reading != graphbuild.Options{}:
		return ErrNeedsGraph
	case r.Corners != nil && r.Patterns == nil:
		return life.Invalidf("%s places a pattern; add %s, or leave it out", fieldAt, fieldPattern)
	case max(len(r.Patterns), len(r.Corners)) > 1 && len(r.Patterns) != len(r.Corners):
		const unpaired = "there are %d of %s and %d of %s; give each pattern its own, in order"
		return life.Invalidf(unpaired, len(r.Patterns), fieldPattern, len(r.Corners), fieldAt)
	}
	return nil
}

func (r Request) checkOnGraph() error {
	switch {
	case r.GraphName != "" && r.GraphQuery != "":
		return life.Invalidf("%s and %s each give the whole graph; keep one of them", fieldGraph, fieldGraphQuery)
	case r.Size+r.Topology != "" || r.Cells != nil || r.Corners != nil:
		const forGrids = "%s, %s, %s and %s are for grids; seed a graph with %s or %s"
		return life.Invalidf(forGrids, fieldSize, fieldTopology, fieldCells, fieldAt, fieldAlive, fieldRandom)
	case len(r.Patterns) > 1:
		return life.Invalidf("a graph takes one %s; name more cells with %s", fieldPattern, fieldAlive)
	}
	return nil
}

// overrides says which of a pattern's own settings the request replaces.
func (r Request) overrides() pattern.Options {
	options := pattern.Options{
		AnyRule: r.Rule != "", AnyGrid: r.Size != "" || r.Topology != "" || rules.NamesGrid(r.Rule), AnyPosition: r.At != "",
	}
	if rule, _, err := r.ruleAndGrid(); err == nil {
		options.States = rule.States()
	} else if options.AnyRule { // the rule's fault shows when the board is built, so the cells must not be blamed first
		options.States = life.MaxStates
	}
	return options
}
