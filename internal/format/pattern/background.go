package pattern

import (
	"fmt"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// Under a rule with B0 the empty plane comes alive. Golly then draws the cells that differ from
// that background, which flashes or, if a cell with all its neighbours survives, is always alive.
// Beyond the edge of a plane lies the background too, where this program has nothing.

// backgroundMark tells this program's files from those of earlier releases, which drew the live cells.
const backgroundMark = "Background=1"

func hasLiveBackground(rule life.Rule, generation int64) bool {
	full := life.Surroundings{State: 1}
	for _, step := range rule.Steps() {
		full.Neighbours = append(full.Neighbours, life.Neighbour{Step: step, State: 1, Weight: 1})
	}
	return followsBackground(rule) && (generation%2 == 1 || rule.Next(full) == 1)
}

// followsBackground is false under Larger than Life and tables, for which Golly draws the live cells.
func followsBackground(rule life.Rule) bool {
	return life.BornFromNothing(rule) && !rule.Needs().Rectangle && rules.TableOf(rule) == nil
}

// readBackground finds out what a file's cells stand for.
func (f *file) readBackground() error {
	if f.AnyRule || !followsBackground(f.Rule) || f.drawsLiveCells() {
		return nil
	}
	f.Inverted = hasLiveBackground(f.Rule, f.Generation)
	if f.Grid != nil && f.Grid.Surface == spaces.Plane && !f.AnyGrid {
		const differs = "%s: under rule %s, which has B0, Golly lets the outside of a plane come alive, and here it stays dead; " +
			"name the topology to run it anyway"
		return life.Unsupportedf(differs, f.Source, f.Rule)
	}
	return nil
}

// drawsLiveCells recognises JSON and the exports of earlier releases. Their RLE frames the whole grid, and names generation 0 too.
func (f *file) drawsLiveCells() bool {
	if f.ownCoordinates || strings.HasPrefix(f.text, macrocellSignature) {
		return true
	}
	if f.Grid == nil || f.markedBackground || f.frame != extent(f.Grid.Size) {
		return false
	}
	corner := point{}.minus(f.frame.half())
	return strings.HasPrefix(f.text, fmt.Sprintf("#CXRLE Pos=%d,%d Gen=%d\n", corner.x, corner.y, f.Generation))
}

// asGollyDraws gives the board that is to be written as RLE.
func asGollyDraws(board life.Snapshot, grid *spaces.Grid) (life.Snapshot, error) {
	switch {
	case !followsBackground(board.Rule):
	case grid == nil || grid.Surface == spaces.Plane:
		const differs = "rule %s has B0, so Golly would let the outside of this board come alive, and run another pattern; use JSON"
		return board, life.Unsupportedf(differs, board.Rule)
	case hasLiveBackground(board.Rule, board.Generation):
		board.Cells = board.Cells.Window(life.Cell{}, grid.Size).Inverse()
	}
	return board, nil
}
