// Package lifetest is for tests only: a naive stepper, real servers, a faulty
// network, Golly as an oracle, and the suite that every engine must pass. Start at [Conformance].
package lifetest

import (
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// Naive advances a bounded board one cell at a time, in the most obvious way. It finds
// neighbours by itself, and asks the rule, where the engines look a score up in a table.
func Naive(board life.Snapshot, generations int64) life.Snapshot {
	size := board.Extent().Size
	for range generations {
		next := life.NewBitmapCanvas(size)
		for position := range size.Area() {
			cell := size.CellAt(position)
			around := life.Surroundings{
				Cell:       cell,
				State:      board.Cells.State(cell),
				Generation: board.Generation,
				Neighbours: Neighbours(board, cell),
				Space:      board.Space,
				RandomSeed: board.RandomSeed,
				Limit:      board.Traits().Limit(position),
				Immune:     board.Traits().IsImmune(position),
			}
			next.Put(cell, board.Rule.Next(around))
		}
		board.Cells = next.Bitmap()
		board.Generation++
	}
	return board
}

// Neighbours lists those of a cell, once for each way that they touch.
func Neighbours(board life.Snapshot, cell life.Cell) (neighbours []life.Neighbour) {
	add := func(other, step life.Cell, weight float64) {
		if board.Space.Contains(other) {
			neighbours = append(neighbours, life.Neighbour{Cell: other, Step: step, Weight: weight, State: board.Cells.State(other)})
		}
	}
	switch space := board.Space.(type) {
	case life.Wired:
		for _, edge := range space.Adjacency().Edges() {
			a := space.Bounds().CellAt(int(edge.A))
			b := space.Bounds().CellAt(int(edge.B))
			if b == cell {
				add(a, life.Cell{}, edge.Weight)
			} else if a == cell && !space.Adjacency().Directed {
				add(b, life.Cell{}, edge.Weight)
			}
		}
	case spaces.Grid:
		for _, step := range board.Rule.Steps() {
			add(fold(space, cell.Plus(step)), step, 1)
		}
	default:
		for _, step := range board.Rule.Steps() {
			add(cell.Plus(step), step, 1)
		}
	}
	return neighbours
}

// IsEndless reports whether a board is on the endless plane.
func IsEndless(board life.Snapshot) bool { return board.Space == spaces.Endless{} }

// Bitmap is the cells of a bounded board.
func Bitmap(board life.Snapshot) life.Bitmap { return board.Cells.(life.Bitmap) }

// Parts gives the rule and the topology of a Life-like board on a grid.
func Parts(board life.Snapshot) (rules.Totalistic, spaces.Grid) {
	return board.Rule.(rules.Totalistic), board.Space.(spaces.Grid)
}

// WithoutB0 takes birth from nothing out of a board's rule.
func WithoutB0(board life.Snapshot) life.Snapshot {
	rule, _ := Parts(board)
	rule.Birth = rules.CountsOf(slices.DeleteFunc(rule.Birth.List(8), func(n int) bool { return n == 0 })...)
	board.Rule = rule
	return board
}

// fold brings a position that is one step outside back onto the surface. On a
// plane it stays outside, where every cell is dead.
func fold(t spaces.Grid, c life.Cell) life.Cell {
	if t.Surface == spaces.Plane || t.Contains(c) {
		return c
	}
	w, h := t.Width, t.Height
	lapsX, lapsY := (c.X+w)/w-1, (c.Y+h)/h-1
	switch {
	case lapsX != 0 && lapsY != 0 && (t.Surface == spaces.Cross || t.Surface == spaces.Sphere):
		c = life.Cell{X: c.X - lapsX, Y: c.Y - lapsY}
	case t.Surface == spaces.Sphere:
		c = map[life.Cell]life.Cell{
			{Y: -1}: {X: 0, Y: c.X}, {X: -1}: {X: c.Y, Y: 0}, {Y: 1}: {X: w - 1, Y: c.X}, {X: 1}: {X: c.Y, Y: h - 1},
		}[life.Cell{X: lapsX, Y: lapsY}]
	case t.Surface == spaces.Torus:
		c = life.Cell{X: c.X + lapsY*t.ShiftX, Y: c.Y + lapsX*t.ShiftY}
	case t.MirrorX && lapsY != 0:
		c.X = w - 1 - c.X - t.ShiftX
	case t.MirrorY && lapsX != 0:
		c.Y = h - 1 - c.Y - t.ShiftY
	}
	return life.Cell{X: (c.X + 3*w) % w, Y: (c.Y + 3*h) % h}
}
