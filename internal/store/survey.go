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
	LostCells       int // of a graph, whose edges went with them
	DoubledCells    int
	StrayCells      int // whose coordinate is not on the board
	BadStates       int // whose alive is not a boolean
	UnknownStates   int // whose state the rule does not have

	MissingRelationships int // between cells that exist
	ExtraRelationships   int // doubled, or between cells that are not neighbours
	ForeignRelationships int // to nodes that are not on the board
}

// Whole reports whether nothing is wrong.
func (d Damage) Whole() bool { return d == Damage{} }

// Repairable reports whether mending would need no node to be deleted, and no guess.
func (d Damage) Repairable() bool { return d.DoubledCells+d.StrayCells+d.LostCells == 0 }

// List puts each kind of damage into words.
func (d Damage) List() []string {
	var list []string
	add := func(count int, noun, rest string) {
		if count > 0 {
			list = append(list, english.Count(count, noun)+rest)
		}
	}
	add(d.MissingCells+d.LostCells, "missing cell", "")
	add(d.DoubledCells, "doubled cell", "")
	add(d.StrayCells, "cell", " not on the grid")
	add(d.BadStates, "cell", " whose alive is not a boolean")
	add(d.UnknownStates, "cell", " whose state the rule does not have")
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
	// mended is the relationships that those cells should have.
	mended [][2]life.Cell
}

// survey compares the stored graph with what board should be.
func (t transaction) survey(ctx context.Context, board life.Snapshot) (findings, error) {
	return layoutOf(board).survey(ctx, t, board)
}

func (g gridLayout) survey(ctx context.Context, t transaction, board life.Snapshot) (findings, error) {
	return newSurveyor(g, g.Size, &g.wiring).run(ctx, t, board)
}

type surveyor struct {
	Damage
	stored layout
	size   life.Size
	rule   life.Transition
	// wires is nil where any relationship within the board is right.
	wires               *wiring
	seen, live, unsound *life.Canvas
	unreached           []int // the later end of each relationship that is absent
	expected            []int // reused from cell to cell
}

func newSurveyor(stored layout, size life.Size, wires *wiring) *surveyor {
	return &surveyor{stored: stored, size: size, wires: wires, seen: life.NewCanvas(size), live: life.NewCanvas(size), unsound: life.NewCanvas(size)}
}

func (s *surveyor) run(ctx context.Context, t transaction, board life.Snapshot) (findings, error) {
	s.rule = board.Rule.Transition()
	if err := t.Stream(ctx, cypher.CellsInspect, params{"board": board.Board}, s.visit); err != nil {
		return findings{}, err
	}
	missing := life.NewCanvas(s.size)
	for position := range s.size.Area() {
		if cell := s.size.CellAt(position); !s.seen.Alive(cell) {
			s.MissingCells++
			s.unsound.Set(cell, true)
			missing.Set(cell, true)
		}
	}
	s.AllCellsMissing = s.MissingCells == s.size.Area()
	for _, other := range s.unreached {
		if s.seen.Alive(s.size.CellAt(other)) {
			s.MissingRelationships++
		}
	}
	found := findings{s.Damage, s.live.Grid(), s.unsound.Grid(), nil}
	found.mended = slices.Collect(s.stored.touching(found.unsound))
	if rewired, ok := s.stored.(rewiredLayout); ok { // whose missing cells get the grid's own neighbours
		found.mended = slices.AppendSeq(found.mended, rewired.gridLayout.touching(missing.Grid()))
	}
	return found, nil
}

func (s *surveyor) visit(row []any) {
	cell, ok := s.stored.cellAt(row[0])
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
	if len(s.rule.After) > 2 {
		state, known := stateOf(s.rule, alive, row[3], row[4])
		if s.live.Put(cell, state); !known {
			s.UnknownStates, ok = s.UnknownStates+1, false
		}
	}
	if wired := s.compareNeighbours(cell, row[2].([]any)); !ok || !wired {
		s.unsound.Set(cell, true)
	}
}

// compareNeighbours counts each fault between two cells at the earlier one.
func (s *surveyor) compareNeighbours(cell life.Cell, coordinates []any) (right bool) {
	if s.wires == nil {
		before := s.ForeignRelationships
		for _, coordinate := range coordinates {
			if _, ok := s.stored.cellAt(coordinate); !ok {
				s.ForeignRelationships++
			}
		}
		return s.ForeignRelationships == before
	}
	own := s.wires.Position(cell)
	s.expected = s.wires.neighbours(s.expected[:0], cell)
	right = len(coordinates) == len(s.expected)
	for _, coordinate := range coordinates {
		other, ok := s.stored.cellAt(coordinate)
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
