package store

import (
	"context"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
)

// Damage counts the ways in which a board's graph differs from the one that
// set-up would build.
type Damage struct {
	MissingCells    int
	AllCellsMissing bool
	DoubledCells    int
	StrayCells      int // whose coordinate is not on the board
	BadStates       int // whose alive is not a boolean

	MissingRelationships int // between cells that exist
	ExtraRelationships   int // doubled, or between cells that are not neighbours
	ForeignRelationships int // to nodes that are not on the board
}

// Whole reports whether nothing is wrong.
func (d Damage) Whole() bool { return d == Damage{} }

// Repairable reports whether mending would need no node to be deleted.
func (d Damage) Repairable() bool { return d.DoubledCells+d.StrayCells == 0 }

// List puts each kind of damage into words.
func (d Damage) List() []string {
	var list []string
	add := func(count int, noun, rest string) {
		if count > 0 {
			list = append(list, english.Count(count, noun)+rest)
		}
	}
	add(d.MissingCells, "missing cell", "")
	add(d.DoubledCells, "doubled cell", "")
	add(d.StrayCells, "cell", " not on the grid")
	add(d.BadStates, "cell", " whose alive is not a boolean")
	add(d.MissingRelationships, "missing relationship", "")
	add(d.ExtraRelationships, "doubled or misplaced relationship", "")
	add(d.ForeignRelationships, "relationship", " to nodes outside the board")
	return list
}

// findings is a board's graph as it was found.
type findings struct {
	Damage
	live life.Grid
	// unsound marks the cells that are missing or have a bad state or wrong relationships.
	unsound life.Grid
}

// survey compares the stored graph with what board should be.
func (t transaction) survey(ctx context.Context, board life.Snapshot) (findings, error) {
	return layoutOf(board).survey(ctx, t, board.Board)
}

func (g gridLayout) survey(ctx context.Context, t transaction, board string) (findings, error) {
	size := g.Size
	s := surveyor{wires: g, seen: life.NewCanvas(size), live: life.NewCanvas(size), unsound: life.NewCanvas(size)}
	if err := t.Stream(ctx, cypher.CellsInspect, params{"board": board}, s.visit); err != nil {
		return findings{}, err
	}
	for position := range size.Area() {
		if cell := size.CellAt(position); !s.seen.Alive(cell) {
			s.MissingCells++
			s.unsound.Set(cell, true)
		}
	}
	s.AllCellsMissing = s.MissingCells == size.Area()
	for _, other := range s.unreached {
		if s.seen.Alive(size.CellAt(other)) {
			s.MissingRelationships++
		}
	}
	return findings{s.Damage, s.live.Grid(), s.unsound.Grid()}, nil
}

type surveyor struct {
	Damage
	wires               gridLayout
	seen, live, unsound *life.Canvas
	unreached           []int // the later end of each relationship that is absent
	expected            []int // reused from cell to cell
}

func (s *surveyor) visit(row []any) {
	cell, ok := s.wires.cellAt(row[0])
	switch {
	case !ok:
		s.StrayCells++
		return
	case s.seen.Alive(cell):
		s.DoubledCells++
		return
	}
	s.seen.Set(cell, true)
	alive, ok := row[1].(bool)
	s.live.Set(cell, alive)
	if !ok {
		s.BadStates++
	}
	if wired := s.compareNeighbours(cell, row[2].([]any)); !ok || !wired {
		s.unsound.Set(cell, true)
	}
}

// compareNeighbours counts each fault between two cells at the earlier one.
func (s *surveyor) compareNeighbours(cell life.Cell, coordinates []any) (right bool) {
	own := s.wires.Position(cell)
	s.expected = s.wires.neighbours(s.expected[:0], cell)
	right = len(coordinates) == len(s.expected)
	for _, coordinate := range coordinates {
		other, ok := s.wires.cellAt(coordinate)
		if !ok {
			s.ForeignRelationships++
			right = false
			continue
		}
		position := s.wires.Position(other)
		if at := slices.Index(s.expected, position); at >= 0 {
			s.expected = slices.Delete(s.expected, at, at+1)
			continue
		}
		right = false
		if own <= position {
			s.ExtraRelationships++
		}
	}
	for _, position := range s.expected {
		if own <= position {
			s.unreached = append(s.unreached, position)
		}
	}
	return right
}
