package setup

import (
	"cmp"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// wantsEndless reports whether the board is to have no edges.
func (r Request) wantsEndless() bool {
	switch {
	case r.Topology != "":
		return strings.EqualFold(strings.TrimSpace(r.Topology), spaces.Endless{}.String())
	case r.Size != "" && r.Random == "", rules.NamesGrid(r.Rule), r.Pattern != nil && r.Pattern.Grid != nil && !r.Pattern.StopsAtEdge:
		return false
	case r.Pattern != nil && r.Pattern.Endless:
		return true
	}
	rule, err := r.endlessRule()
	return (r.PreferEndless || r.Pattern != nil) && err == nil && spaces.Endless{}.Check(rule, life.MemoryLimit()) == nil
}

func (r Request) endlessRule() (life.Rule, error) {
	if r.Rule == "" && r.Pattern != nil {
		return r.Pattern.Rule, nil
	}
	rule, grid, err := r.ruleAndGrid()
	if err != nil {
		return nil, err
	}
	if grid != nil {
		return nil, life.Invalidf("the rule names the grid %s, but the topology is endless; drop one or the other", grid)
	}
	return rule, nil
}

func (r Request) onEndlessPlane(limit life.Limit) (board life.Snapshot, err error) {
	board = life.Snapshot{Board: r.Board, Space: spaces.Endless{}}
	if board.Rule, err = r.endlessRule(); err != nil {
		return board, err
	}
	err = board.Space.Check(board.Rule, limit)
	switch {
	case err != nil:
	case r.Random != "":
		board.Cells, err = randomBox(r.Size, r.Random, r.RandomSeed, limit)
	case r.Size != "":
		err = life.Invalidf("an endless plane has no size, except the box that random cells fill; leave it out")
	case r.Pattern == nil:
		board.Cells, err = r.listedOnEndlessPlane()
	case int(r.Pattern.Highest) >= board.Rule.States():
		err = tooManyStates(r.Pattern.Source, r.Pattern.Highest, board.Rule)
	default:
		var corner *life.Cell
		if r.At != "" {
			corner = new(life.Cell)
			if *corner, err = board.Space.Find(r.At); err != nil {
				return board, err
			}
		}
		board.Generation, board.Comments = r.Pattern.Generation, r.Pattern.Comments
		board.Cells, err = r.Pattern.OnEndlessPlane(corner, limit, board.Rule)
	}
	return board, err
}

// randomBox is [Random] on the endless plane, in a box whose top left is the origin. Its size may be empty.
func randomBox(sizeText, amount string, seed uint64, limit life.Limit) (_ life.Cells, err error) {
	size := life.Size{Width: randomSide, Height: randomSide}
	if sizeText != "" {
		size, err = life.ParseSize(sizeText)
	}
	if err = cmp.Or(err, size.Check(limit)); err != nil {
		return nil, err
	}
	soup, err := Random(size, amount, seed)
	if err != nil {
		return nil, err
	}
	var canvas life.TileCanvas
	for column := range life.RowWords(size.Width) {
		for y := range size.Height {
			canvas.PutRow(life.Cell{X: 64 * column, Y: y}, soup.Row(y)[column])
		}
	}
	return canvas.Tiles(), nil
}

func (r Request) listedOnEndlessPlane() (life.Cells, error) {
	cells, err := r.listedCells()
	var canvas life.TileCanvas
	for _, cell := range cells {
		if !life.CanPlace(cell) {
			return nil, life.Invalidf("cell %v is more than 2^50 from the origin; put it nearer", cell)
		}
		canvas.Put(cell, 1)
	}
	return canvas.Tiles(), err
}
