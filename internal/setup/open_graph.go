package setup

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"

	"gol-neo4j/internal/format/graphfile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/spaces/graphgen"
	"gol-neo4j/internal/wait"
)

// OpenGraph reads the request's graph.
func (r Request) OpenGraph(ctx context.Context, from Sources, limit life.Limit) (*graphbuild.Source, error) {
	// To spread is to follow the edges, whatever the rule. Life reads a table without direction.
	rule, unknown := rules.Parse(r.Rule)
	r.Reading.ForLife = r.UsualRule == "" && r.Rule != "" && unknown == nil && !rule.Needs().Weights
	if r.GraphQuery != "" {
		return r.queryGraph(ctx, from, limit)
	}
	return wait.For(ctx, func() (*graphbuild.Source, error) {
		switch {
		case from.Graph != nil:
			return graphfile.Read(bytes.NewReader(from.Graph), label(r.GraphName, "the graph"), r.Reading, limit)
		case from.Stdin == nil:
			return generate(r.GraphName, r.Reading, r.RandomSeed, limit)
		}
		return findGraph(r.GraphName, from.Stdin, r.Reading, r.RandomSeed, limit)
	})
}

func (r Request) queryGraph(ctx context.Context, from Sources, limit life.Limit) (*graphbuild.Source, error) {
	statement, err := cyphertext.One(r.GraphQuery, "the graph query")
	if err != nil {
		return nil, err
	}
	direction := graphbuild.Unstated
	if tokens := statement.Tokens(); tokens.Has("-", ">") || tokens.Has("<", "-") {
		direction = graphbuild.OneWay
	}
	rows, err := graphbuild.NewRows("the graph query", direction, r.Reading, limit)
	if err == nil {
		err = from.Query(ctx, rows.Name, statement, rows)
	}
	if err != nil {
		return nil, err
	}
	return wait.For(ctx, rows.Finish)
}

// findGraph takes "-" for stdin, a file, or a generator.
func findGraph(name string, stdin io.Reader, options graphbuild.Options, randomSeed uint64, limit life.Limit) (*graphbuild.Source, error) {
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
	return generate(name, options, randomSeed, limit)
}

// generate makes a built-in graph, and refuses the options that are for other sources.
func generate(name string, options graphbuild.Options, randomSeed uint64, limit life.Limit) (*graphbuild.Source, error) {
	hasNames := options.Key != "" || options.Weight != "" && !options.DropsWeights()
	if graphgen.IsGenerator(name) && (options.Orientation.KeepsDirection() || hasNames || options.AreForTables()) {
		return nil, life.Invalidf("%s is built in, and has no direction, weights or attributes; leave out what says how to read it", name)
	}
	if err := options.Check(); err != nil {
		return nil, err
	}
	return graphgen.Generate(name, randomSeed, limit)
}
