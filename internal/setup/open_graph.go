package setup

import (
	"io"
	"os"
	"path/filepath"

	"gol-neo4j/internal/format/graphfile"
	"gol-neo4j/internal/graphbuild"
	"gol-neo4j/internal/graphgen"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// OpenGraph finds the graph that a user means: "-" for stdin, a file, or a generator.
func OpenGraph(name string, stdin io.Reader, options graphbuild.Options, randomSeed uint64, limit life.Limit) (*graphbuild.Source, error) {
	if name == "-" {
		return graphfile.Read(stdin, "stdin", options, limit)
	}
	info, missing := os.Stat(name)
	switch {
	case missing == nil && !info.IsDir():
		file, err := os.Open(name)
		if err != nil {
			return nil, life.Invalidf("cannot read the graph: %v; check its permissions", err)
		}
		defer file.Close()
		return graphfile.Read(file, name, options, limit)
	case graphgen.IsGenerator(name):
	case missing == nil:
		return nil, life.Invalidf("%s is a folder; name a graph file in it", name)
	case filepath.Ext(name) != "" || filepath.Base(name) != name:
		return nil, life.Invalidf("graph file %s does not exist; check the path", name)
	}
	return Generate(name, options, randomSeed, limit)
}

// Generate makes a built-in graph, and refuses the options that are for other sources.
func Generate(name string, options graphbuild.Options, randomSeed uint64, limit life.Limit) (*graphbuild.Source, error) {
	hasNames := options.Key != "" || options.Weight != "" && !options.DropsWeights()
	if graphgen.IsGenerator(name) && (options.Orientation.KeepsDirection() || hasNames || options.AreForTables()) {
		return nil, life.Invalidf("%s is built in, and has no direction, weights or attributes; leave out what says how to read it", name)
	}
	if err := options.Check(); err != nil {
		return nil, err
	}
	return graphgen.Generate(name, randomSeed, limit)
}

// CountsNeighbours reports whether a user has named a rule that, like Life, reads a table without direction.
func CountsNeighbours(ruleText string) bool {
	rule, err := rules.Parse(ruleText)
	return ruleText != "" && err == nil && !rule.Needs().Weights
}
