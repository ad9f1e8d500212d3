package life

import (
	"cmp"
	"fmt"
	"strings"
)

// Cell is a position on a board: X is the column and Y the row.
type Cell struct{ X, Y int }

func (c Cell) String() string { return fmt.Sprintf("[%d,%d]", c.X, c.Y) }

// Plus is the cell that lies step away from c.
func (c Cell) Plus(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y} }

// Minus is the step from other to c.
func (c Cell) Minus(other Cell) Cell { return Cell{c.X - other.X, c.Y - other.Y} }

// CompareCells orders cells by y and then x.
func CompareCells(a, b Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

// Farthest is how far from the origin a cell can be put. It leaves room to fly on
// within the numbers that Neo4j's points and JSON hold exactly.
const Farthest = 1 << 50

// FarthestRead is how far from the origin a file may have one, which is beyond any flight from there.
const FarthestRead = 1 << 55

// CanPlace reports whether a cell is within [Farthest].
func CanPlace(c Cell) bool { return max(c.X, c.Y) <= Farthest && min(c.X, c.Y) >= -Farthest }

// ParseCell reads a position, X,Y, anywhere that a cell can be put.
func ParseCell(name string) (cell Cell, err error) {
	// PowerShell turns an unquoted 3,4 into "3 4".
	text := strings.Join(strings.Fields(strings.NewReplacer(",", " ", "[", "", "]", "").Replace(name)), " ")
	_, err = fmt.Sscan(text, &cell.X, &cell.Y)
	if err != nil || fmt.Sprint(cell.X, cell.Y) != text || !CanPlace(cell) {
		return cell, Invalidf("cell %.40q is not X,Y; give two whole numbers within 2^50, like 10,-5", name)
	}
	return cell, nil
}

// State is a cell's state, by Golly's number: 0 is empty, and only 1 is alive.
type State = uint8

// StateName is how a state is called in a sentence.
func StateName(state State) string {
	switch state {
	case 0:
		return "dead"
	case 1:
		return "alive"
	}
	return fmt.Sprint("in state ", state)
}

// StateLetters writes a state as Golly does: a dot, A to X, then pA and so on.
func StateLetters(state State) string {
	const alphabet = 24
	if state == 0 {
		return "."
	}
	letter := string(rune('A' + (state-1)%alphabet))
	if state > alphabet {
		return string(rune('p'+(state-1)/alphabet-1)) + letter
	}
	return letter
}
