package layout

import "gol-neo4j/internal/text/english"

// Damage counts the ways in which a board's graph differs from the one that
// set-up would build.
type Damage struct {
	MissingCells    int
	AllCellsMissing bool
	LostCells       int // of a graph, whose edges went with them
	DoubledCells    int
	StrayCells      int  // whose coordinate is not on the board
	BadStates       int  // whose alive is not a boolean
	UnknownStates   int  // whose state the rule does not have
	WrongNumbers    int  // whose draws would be another cell's
	WrongTable      bool // whose graph is not that of its rule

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
	add(d.WrongNumbers, "cell", " whose number is wrong")
	add(d.MissingRelationships, "missing relationship", "")
	add(d.ExtraRelationships, "doubled or misplaced relationship", "")
	add(d.ForeignRelationships, "relationship", " to nodes outside the board")
	if d.WrongTable {
		list = append(list, "a decision graph that is not its rule's")
	}
	return list
}
