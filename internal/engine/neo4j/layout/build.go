package layout

import (
	"errors"
	"iter"
	"maps"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// PartsPerBatch is a band of [CellsPerBatch] cells with their relationships.
const PartsPerBatch = 5 * CellsPerBatch

// ErrTooLarge is how a [Sender] asks for a smaller batch.
var ErrTooLarge = errors.New("the batch is too large")

// A Sender runs one [cypher.CellsBuild], which makes so many nodes and relationships.
type Sender func(values params, parts int) error

// neighboursFunc appends those of a cell, once for each relationship.
type neighboursFunc func(to []life.Cell, cell life.Cell) []life.Cell

// earlierFunc appends the relationships that join a cell to itself, and to the cells before it.
type earlierFunc func(to []relationship, cell life.Cell) []relationship

func (neighbours neighboursFunc) fromEarlier() earlierFunc {
	return func(to []relationship, cell life.Cell) []relationship {
		for _, other := range neighbours(make([]life.Cell, 0, 8), cell) {
			if life.CompareCells(other, cell) <= 0 {
				to = append(to, relationship{from: other, to: cell})
			}
		}
		return to
	}
}

// A cellOrder lists the cells to build, in the order of [life.CompareCells].
type cellOrder struct {
	cells   int
	cell    func(number int) life.Cell
	earlier earlierFunc
}

// A part is one node or one relationship to create.
type part struct {
	cell life.Cell
	relationship
	isRelationship bool
}

// A Builder makes a board's cells in stripes, which share no node and so can be built side by side.
type Builder struct {
	layout  Layout
	order   cellOrder
	stripes int
}

// Builder cuts the board into so many stripes.
func (l Layout) Builder(stripes int) Builder { return Builder{l, l.space.order(), stripes} }

// Build makes a stripe's cells, and the relationships within it.
func (b Builder) Build(stripe int, send Sender) error { return b.send(b.parts(stripe, false), send) }

// Join makes the relationships that come into a stripe from earlier ones, which must be there.
func (b Builder) Join(stripe int, send Sender) error { return b.send(b.parts(stripe, true), send) }

// parts yields those of Build or of Join, each after those that it needs.
func (b Builder) parts(stripe int, joining bool) iter.Seq[part] {
	first, end := b.order.cells*stripe/b.stripes, b.order.cells*(stripe+1)/b.stripes
	return func(yield func(part) bool) {
		var relationships []relationship
		for number := first; number < end; number++ {
			cell := b.order.cell(number)
			if !joining && !yield(part{cell: cell}) {
				return
			}
			relationships = b.order.earlier(relationships[:0], cell)
			for _, r := range relationships {
				start := b.order.cell(first)
				crossesStripes := life.CompareCells(r.from, start) < 0 || life.CompareCells(r.to, start) < 0
				if crossesStripes == joining && !yield(part{relationship: r, isRelationship: true}) {
					return
				}
			}
		}
	}
}

// send hands over one batch after another, and halves the batch when asked.
func (b Builder) send(parts iter.Seq[part], send Sender) error {
	most := PartsPerBatch
	for batch := range batchesOf(parts, PartsPerBatch) {
		for len(batch) > 0 {
			count := min(most, len(batch))
			err := send(b.layout.buildParams(batch[:count]), count)
			switch {
			case count > 1 && (errors.Is(err, ErrTooLarge) || errors.Is(err, bolt.ErrOutOfMemory)):
				most = count / 2
			case err != nil:
				return err
			default:
				batch = batch[count:]
			}
		}
	}
	return nil
}

// buildParams are those of one [cypher.CellsBuild]. New cells get the states that they have on the board.
func (l Layout) buildParams(parts []part) params {
	// A relationship names its ends by their places in the new cells followed by the old.
	places := map[life.Cell]int{}
	created, old, pairs, weights := [][]any{}, [][]any{}, []int{}, []any{}
	for _, part := range parts {
		if !part.isRelationship {
			state := l.board.Cells.State(part.cell)
			values := append(l.space.coordinateOf(part.cell), state == 1, l.states.property(state))
			places[part.cell] = len(created)
			created = append(created, append(values, l.ownProperties(part.cell)...))
		}
	}
	for _, part := range parts {
		if !part.isRelationship {
			continue
		}
		for _, end := range [...]life.Cell{part.from, part.to} {
			place, listed := places[end]
			if !listed {
				place = len(places)
				places[end] = place
				old = append(old, l.space.coordinateOf(end))
			}
			pairs = append(pairs, place)
		}
		if part.weight != nil {
			weights = append(weights, part.weight)
		}
	}
	values := params{"board": l.board.Board, "new": created, "old": old, "pairs": pairs}
	if l.board.Describe().Weighted {
		values["weights"] = weights
	}
	return values
}

// BuildStatement is the one that a [Sender] runs.
func (l Layout) BuildStatement() cypher.Statement {
	if l.board.Describe().Weighted {
		return cypher.CellsBuildWeighted
	}
	return cypher.CellsBuild
}

// Blueprint gives the parameters with which [cypher.CheckBuild] makes some of a bounded board's
// cells, in that order. If they are to be joined, they must be all of them.
func (l Layout) Blueprint(cells []life.Cell, joined bool) bolt.Params {
	var parts []part
	for _, cell := range cells {
		parts = append(parts, part{cell: cell})
	}
	for part := range l.Builder(1).parts(0, false) {
		if joined && part.isRelationship {
			parts = append(parts, part)
		}
	}
	values := params{"weights": []any{}}
	maps.Copy(values, l.buildParams(parts))
	return values
}
