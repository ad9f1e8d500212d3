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
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/wait"
)

// Sources are where the names in a request lead. A name that leads nowhere else is a built-in one.
type Sources struct {
	// Stdin is "-". Where there is one, names may be paths too. The page has none.
	Stdin io.Reader
	// These are files that were uploaded, which the names only label.
	Pattern, Graph, Alive []byte
	// Query runs a graph query.
	Query func(context.Context, cyphertext.Statement, *graphbuild.Rows) error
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
	case r.OnGraph():
		r.Known = strings.Join(r.Patterns, "")
		r.Graph, err = r.OpenGraph(ctx, from, limit)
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
	if err = r.checkSeed(); err == nil && r.AliveName != "" {
		r.AliveFile, err = wait.For(ctx, func() (*KeyList, error) { return from.keyList(r.AliveName) })
	}
	return r, err
}

func label(name, unnamed string) string { return fmt.Sprintf("%.80s", cmp.Or(name, unnamed)) }

func (s Sources) keyList(name string) (*KeyList, error) {
	if s.Stdin == nil {
		return readKeyList(bytes.NewReader(s.Alive), label(name, "the keys"))
	}
	if name == "-" {
		return readKeyList(s.Stdin, "stdin")
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, life.Invalidf("cannot read the live keys: %v; check the path", err)
	}
	defer file.Close()
	return readKeyList(file, name)
}

// OpenPattern reads one.
func (s Sources) OpenPattern(name string, options pattern.Options) (*pattern.Pattern, error) {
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
