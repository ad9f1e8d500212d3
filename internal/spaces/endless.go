package spaces

import (
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// Endless is the plane that has no edges. Its cells are [life.Tiles].
type Endless struct{}

func (Endless) String() string { return life.EndlessTopology }

// Describe has Golly's spelling of the rule.
func (e Endless) Describe(rule life.Rule) life.Description {
	spelling := rules.Closed(rule).String()
	return life.Description{Rule: spelling, Phrase: spelling + " on an endless plane", Surface: e.String()}
}

// Fingerprint is its name.
func (e Endless) Fingerprint() []byte { return []byte(e.String()) }

// Check refuses a rule that would fill the plane at once.
func (Endless) Check(rule life.Rule, _ life.Limit) error {
	switch err := rules.CheckCounts(rule); {
	case err != nil:
		return err
	case life.BornFromNothing(rule):
		return life.Unsupportedf("under rule %.80s an empty plane comes alive everywhere, so it cannot be endless; use a torus", rule)
	case rule.Needs().Rectangle, rule.Needs().Bounded:
		return life.Unsupportedf("rule %s cannot run on the endless plane; use a plane or a torus", rule)
	}
	return nil
}

// Contains is true as far as a pattern can fly from the farthest place where it can be put.
func (Endless) Contains(cell life.Cell) bool {
	return max(cell.X, -cell.X, cell.Y, -cell.Y) <= life.FarthestRead+life.MaxGeneration
}

// Neighbours lie one step away, wherever the cell is.
func (Endless) Neighbours(to []life.Neighbour, cell life.Cell, steps []life.Cell) []life.Neighbour {
	for _, step := range steps {
		to = append(to, life.Neighbour{Cell: cell.Plus(step), Step: step, Weight: 1})
	}
	return to
}

// Extent is the bounding box of the cells.
func (Endless) Extent(cells life.Cells) life.Rect { return cells.Box() }

// Scale guesses how many cells lie near the pattern.
func (Endless) Scale(steps []life.Cell, cells life.Cells) life.Scale {
	return life.Scale{Cells: 500 + 24*cells.Population(), MeanNeighbours: float64(len(steps)), MostNeighbours: len(steps)}
}

// NewCanvas grows as it is drawn on.
func (Endless) NewCanvas() life.Canvas { return &life.TileCanvas{} }

// Label writes a cell as [x,y].
func (Endless) Label(cell life.Cell) string { return cell.String() }

// Key is a cell's x and y.
func (Endless) Key(cell life.Cell) any { return [2]int{cell.X, cell.Y} }

// Find reads a cell's name, X,Y.
func (Endless) Find(name string) (life.Cell, error) { return life.ParseCell(name) }
