package setup

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/wait"
)

// Sources are where the names in a request lead. A name that leads nowhere else is a built-in one.
type Sources struct {
	// Stdin is "-". Where there is one, names may be paths too. The page has none.
	Stdin io.Reader
	// These are files that were uploaded, which the names only label.
	Pattern, Graph, Alive, Nodes []byte
	// Tables is where a rule is looked for by its name.
	Tables rulefile.Library
	// Query runs a query for a graph or its nodes, which is called by this name.
	Query func(ctx context.Context, name string, statement cyphertext.Statement, into Table) error
}

// A Table takes a query's result.
type Table interface {
	Columns(names []string) error
	Row(values []any) error
}

// Open checks a request for a new board, and reads all that it names.
func (r Request) Open(ctx context.Context, from Sources, limit life.Limit) (_ Request, err error) {
	if err := cmp.Or(r.checkSeed(), r.check()); err != nil {
		return r, err
	}
	if r, err = r.OpenSeed(ctx, from); err != nil {
		return r, err
	}
	switch {
	case r.OnGraph() && r.table != nil:
		return r, noTableOn(r.table, "a graph")
	case r.OnGraph():
		r.Known = strings.Join(r.Patterns, "")
		if r.Graph, err = r.OpenGraph(ctx, from, limit); err == nil && r.Nodes != nil {
			err = r.Nodes.Join(r.Graph)
		}
	case r.Patterns != nil:
		return wait.For(ctx, func() (Request, error) { return r.openPatterns(from) }) // stdin may never end
	}
	return r, err
}

// OpenSeed is the part of [Request.Open] that a board needs whose space is there already.
func (r Request) OpenSeed(ctx context.Context, from Sources) (_ Request, err error) {
	if !r.RandomSeedGiven {
		r.RandomSeed = NewRandomSeed()
	}
	if err := r.checkSeed(); err != nil {
		return r, err
	}
	if r, err = wait.For(ctx, func() (Request, error) { return r.openTable(from) }); err != nil {
		return r, err
	}
	if r.AliveFile, err = from.keyList(ctx, r.AliveName, from.Alive); err != nil {
		return r, err
	}
	if r.ImmuneFile, err = from.keyList(ctx, r.ImmuneName, nil); err != nil {
		return r, err
	}
	r.Nodes, err = r.openNodes(ctx, from)
	return r, err
}

func label(name, unnamed string) string { return fmt.Sprintf("%.80s", cmp.Or(name, unnamed)) }

// readFrom reads a file, stdin or an upload, for as long as ctx lasts.
func readFrom[T any](ctx context.Context, s Sources, name string, upload []byte, read func(io.Reader, string) (*T, error)) (*T, error) {
	return wait.For(ctx, func() (*T, error) {
		switch {
		case s.Stdin == nil:
			return read(bytes.NewReader(upload), label(name, "the file"))
		case name == "-":
			return read(s.Stdin, "stdin")
		}
		file, err := os.Open(name)
		if err != nil {
			return nil, life.Invalidf("cannot read a file: %v; check the path", err)
		}
		defer file.Close()
		return read(file, name)
	})
}

// keyList is nil if none is named.
func (s Sources) keyList(ctx context.Context, name string, upload []byte) (*KeyList, error) {
	if name == "" {
		return nil, nil
	}
	return readFrom(ctx, s, name, upload, readKeyList)
}

// OpenPattern reads one.
func (s Sources) OpenPattern(name string, options pattern.Options) (*pattern.Pattern, error) {
	options.Tables, options.TakesRule = s.Tables, s.Stdin == nil
	switch {
	case s.Pattern != nil:
		return pattern.Read(bytes.NewReader(s.Pattern), label(name, "the pattern"), options)
	case s.Stdin == nil:
		return pattern.Named(name)
	}
	return pattern.Open(name, s.Stdin, options)
}

// mostTurned keeps a turn, which lists every cell, quick.
const mostTurned = 200_000

func (r Request) openPatterns(from Sources) (_ Request, err error) {
	if len(r.Corners) > 0 {
		r.At = r.Corners[0]
	}
	parts, places := make([]*pattern.Pattern, len(r.Patterns)), make([]life.Cell, len(r.Patterns))
	for i, name := range r.Patterns {
		if parts[i], err = from.OpenPattern(name, r.overrides()); err != nil {
			return r, err
		}
		if r.Turns%4 > 0 && parts[i].Population() > mostTurned {
			return r, life.Invalidf("%s has too many cells to be rotated", parts[i].Source)
		}
		for range r.Turns % 4 {
			parts[i] = parts[i].Turned()
		}
	}
	r = r.takeTableOf(parts[0])
	if r.Pattern = parts[0]; len(parts) == 1 {
		return r, nil
	}
	for i, corner := range r.Corners {
		if places[i], err = life.ParseCell(corner); err != nil {
			return r, err
		}
	}
	r.At = "0,0"
	r.Pattern, err = pattern.Combine(parts, places, r.overrides())
	return r, err
}
