package layout

import (
	"bufio"
	"cmp"
	"context"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/query/cyphertext"
)

// A Script writes statements about one board down, with their values in them.
type Script struct {
	*bufio.Writer
	Board string
}

// Put writes one statement.
func (s *Script) Put(statement cypher.Statement, values params) {
	values["board"] = s.Board
	s.WriteString(cyphertext.Bind(statement, values) + ";\n\n")
}

// InBatches repeats a statement over so many items, as many at a time as fit its text.
func (s *Script) InBatches(ctx context.Context, statement cypher.Statement, total int, values func(first, count int) params) error {
	for first := 0; first < total && ctx.Err() == nil; {
		count := min(CellsPerBatch, total-first)
		for count > 1 && isTooLong(values(first, count)) {
			count /= 2
		}
		s.Put(statement, values(first, count))
		first += count
	}
	return ctx.Err()
}

func isTooLong(values params) bool { return len(cyphertext.Literal(values)) > cyphertext.MaxText/2 }

func (l Layout) scriptParts(ctx context.Context, script *Script) error {
	return l.Builder(1).Build(0, func(values params, parts int) error {
		if parts > 1 && isTooLong(values) {
			return ErrTooLarge
		}
		script.Put(l.BuildStatement(), values)
		return ctx.Err()
	})
}

func (l Layout) scriptGrid(ctx context.Context, script *Script, g gridLayout) error {
	positions := func(first, count int) params {
		return params{"width": g.Width, "first": first, "last": first + count - 1}
	}
	err := script.InBatches(ctx, cypher.SetupCells, g.Area(), positions)
	// Four steps at a time keep a batch small, however large the neighbourhood.
	forwardSteps := g.steps[:len(g.steps)/2]
	for steps := range slices.Chunk(l.coordinates(forwardSteps), 4) {
		err = cmp.Or(err, script.InBatches(ctx, cypher.SetupNeighbours, g.Area(), func(first, count int) params {
			values := positions(first, count)
			values["steps"] = steps
			return values
		}))
	}
	seams := g.seams()
	return cmp.Or(err, script.InBatches(ctx, cypher.SetupSeams, len(seams), func(first, count int) params {
		return params{"pairs": l.pairs(seams[first : first+count])}
	}))
}
