package life

import (
	"errors"
	"math/big"

	"gol-neo4j/internal/text/english"
)

// Unlisted cells are held in a form that can have more of them than could ever be listed.
type Unlisted interface {
	Cells
	// ExactPopulation is right even where Population has stopped at the largest int.
	ExactPopulation() *big.Int
	// Crowded is a place that has many cells about it.
	Crowded() Cell
}

// ExactPopulation is for printing.
func ExactPopulation(cells Cells) *big.Int {
	if unlisted, ok := cells.(Unlisted); ok {
		return unlisted.ExactPopulation()
	}
	return big.NewInt(int64(cells.Population()))
}

// Crowded is a place that has many cells about it, for a pattern that is too large to show whole.
func Crowded(cells Cells) (middle Cell) {
	if unlisted, ok := cells.(Unlisted); ok {
		return unlisted.Crowded()
	}
	most := 0
	for corner, tile := range cells.Bitmaps() {
		if population := tile.Population(); population > most {
			middle, most = corner.Plus(tile.Box().Middle()), population
		}
	}
	return middle
}

// ErrTooManyToList marks cells that only a tree can hold. It is also an [ErrInvalid].
var ErrTooManyToList = errors.New("there are too many cells to list")

// CheckListable is for a feature that needs each cell.
func CheckListable(cells Cells, feature string) error {
	if most := MemoryLimit().Cells; cells.Covered() > most {
		const tooMany = "%s would list %d live cells, spread over more than the limit of %s cells"
		return Refusef(ErrTooManyToList, tooMany, feature, ExactPopulation(cells), english.Thousands(most))
	}
	return nil
}
