package pattern

import (
	"gol-neo4j/internal/life"
)

// Centred draws the pattern in the middle of a board. Only the live cells decide
// where that is, unless the source's own frame is exactly the board.
func (p *Pattern) Centred(size life.Size) (life.Grid, error) {
	board := extent(size)
	if p.framed && p.frame == board && p.live.within(board) {
		return p.draw(size, point{}), nil
	}
	offset := board.half().minus(p.live.size().half()).minus(p.live.start)
	if !p.live.moved(offset).within(board) {
		return life.Grid{}, p.tooBig(size, p.live.size())
	}
	return p.draw(size, offset), nil
}

// At draws the pattern with its top left at a cell.
func (p *Pattern) At(size life.Size, corner life.Cell) (life.Grid, error) {
	offset := point{int64(corner.X), int64(corner.Y)}
	if !p.framed {
		offset = offset.minus(p.live.start)
	}
	if placed := p.live.moved(offset); !placed.within(extent(size)) {
		return life.Grid{}, p.tooBig(size, placed.end)
	}
	return p.draw(size, offset), nil
}

// OnGrid draws the pattern where Golly would on a bounded grid of this size.
// Golly drops the cells that fall off; here they are an error.
func (p *Pattern) OnGrid(size life.Size) (life.Grid, error) {
	board := extent(size)
	var offset point
	switch {
	case p.origin != nil:
		offset = p.origin.plus(board.half())
	case p.Grid == nil:
		return p.Centred(size)
	case p.frame.x > 0 && p.frame.y > 0 && (box{end: p.frame}).within(board):
		offset = board.half().minus(p.frame.half())
	}
	switch placed := p.live.moved(offset); {
	case placed.within(board):
		return p.draw(size, offset), nil
	case p.origin == nil || p.Grid == nil || p.Grid.Size != size || !(box{end: p.live.size()}).within(board):
		// A header that is too small, or a position meant for another grid, can be let go.
		return p.Centred(size)
	default:
		return life.Grid{}, life.Refusef(ErrOffItsGrid, "%s: its position puts cells outside its %s grid", p.Source, size)
	}
}

func (p *Pattern) tooBig(size life.Size, needed point) error {
	return life.Refusef(life.ErrNoFit, "%s does not fit a %s board: it needs at least %dx%d", p.Source, size, needed.x, needed.y)
}

func (p *Pattern) draw(size life.Size, offset point) life.Grid {
	canvas := life.NewCanvas(size)
	p.paint(func(at point, length int64, state life.State) {
		at = at.plus(offset)
		for x := at.x; x < at.x+length; x++ {
			canvas.Put(life.Cell{X: int(x), Y: int(at.y)}, state)
		}
	})
	return canvas.Grid()
}
