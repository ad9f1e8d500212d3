package pattern

import (
	"math/bits"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/life/quadtree"
	"gol-neo4j/internal/text/english"
)

// Centred draws the pattern in the middle of a board. Only the live cells decide
// where that is, unless the source's own frame is exactly the board.
func (p *Pattern) Centred(size life.Size) (life.Bitmap, error) {
	board := extent(size)
	if p.framed && p.frame == board && p.live.within(board) {
		return p.draw(size, point{}), nil
	}
	offset := board.half().minus(p.live.size().half()).minus(p.live.start)
	if !p.live.moved(offset).within(board) {
		return life.Bitmap{}, p.tooBig(size, p.live.size())
	}
	return p.draw(size, offset), nil
}

// At draws the pattern with its top left at a cell.
func (p *Pattern) At(size life.Size, corner life.Cell) (life.Bitmap, error) {
	offset := p.offsetTo(corner)
	if placed := p.live.moved(offset); min(placed.start.x, placed.start.y) < 0 {
		return life.Bitmap{}, life.Invalidf(
			"%s has cells before 0,0, where a grid starts; move them, or use %s endless",
			p.Source,
			life.Field("topology"),
		)
	} else if !placed.within(extent(size)) {
		return life.Bitmap{}, p.tooBig(size, placed.end)
	}
	return p.draw(size, offset), nil
}

// offsetTo moves the pattern's top left to a cell.
func (p *Pattern) offsetTo(corner life.Cell) point {
	offset := point{int64(corner.X), int64(corner.Y)}
	if p.framed {
		return offset
	}
	return offset.minus(p.live.start)
}

// OnGrid draws the pattern where Golly would on a bounded grid of this size.
// Golly drops the cells that fall off; here they are an error.
func (p *Pattern) OnGrid(size life.Size) (life.Bitmap, error) {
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
	placed := p.live.moved(offset)
	switch {
	case placed.within(board):
		return p.draw(size, offset), nil
	case p.origin == nil || p.Grid == nil || p.Grid.Size != size || !(box{end: p.live.size()}).within(board):
		// A header that is too small, or a position meant for another grid, can be let go.
		return p.Centred(size)
	default:
		return life.Bitmap{}, life.Refusef(ErrOffItsGrid, "%s: its position puts cells outside its %s grid", p.Source, size)
	}
}

func (p *Pattern) tooBig(size life.Size, needed point) error {
	return life.Refusef(ErrNeedsRoom, "%s does not fit a %s board: it needs at least %dx%d", p.Source, size, needed.x, needed.y)
}

func (p *Pattern) draw(size life.Size, offset point) life.Bitmap {
	canvas := life.NewBitmapCanvas(size)
	p.drawOn(canvas, offset, func() bool { return true })
	return canvas.Bitmap()
}

func (p *Pattern) drawOn(canvas life.Canvas, offset point, hasRoom func() bool) {
	p.paint(func(at point, length int64, state life.State, gaps uint64) {
		cell := life.Cell{X: int(at.x + offset.x), Y: int(at.y + offset.y)}
		for left := int(length); left > 0 && hasRoom(); {
			done := 1
			if state == 1 && length > 1 {
				done = min(left, 64)
				canvas.PutRow(cell, (1<<done-1)&^gaps)
			} else {
				canvas.Put(cell, state)
			}
			cell.X, left = cell.X+done, left-done
		}
	})
}

// OnEndlessPlane draws the pattern with its top left at corner or, if that is nil, where its source says.
// A macrocell file stays a tree, if the limit and the rule allow that.
func (p *Pattern) OnEndlessPlane(corner *life.Cell, limit life.Limit, rule life.Rule) (life.Cells, error) {
	var offset point
	switch {
	case corner != nil:
		offset = p.offsetTo(*corner)
	case p.origin != nil && !p.ownCoordinates:
		offset = *p.origin
	}
	reach := int64(4 * life.Farthest) // which Neo4j's points hold exactly
	if limit.AllowsTrees {
		reach = life.FarthestRead
	}
	if !p.live.moved(offset.plus(point{reach, reach})).within(point{2 * reach, 2 * reach}) {
		const tooFar = "%s has cells more than 2^%d from the origin, the limit %s; use a smaller pattern, or place it nearer"
		return nil, life.Invalidf(tooFar, p.Source, bits.TrailingZeros64(uint64(reach)), limit.Where)
	}
	if limit.AllowsTrees && rule.States() == 2 && p.plant != nil {
		store := quadtree.NewStore()
		return quadtree.NewTree(store, p.plant(store, offset)).Plainest(), nil
	}
	return p.asTiles(offset)
}

func (p *Pattern) asTiles(offset point) (life.Cells, error) {
	var canvas life.TileCanvas
	most := life.MemoryLimit().Cells
	if p.population <= float64(most) {
		p.drawOn(&canvas, offset, func() bool { return canvas.Covered() <= most })
	}
	if p.population <= float64(most) && canvas.Covered() <= most {
		return canvas.Tiles(), nil
	}
	advice := "use a smaller pattern"
	if p.plant != nil {
		advice = "only a tick in the memory engine, under a rule of two states, can run it"
	}
	return nil, life.Invalidf("%s covers more than the limit of %s cells; %s", p.Source, english.Thousands(most), advice)
}

// Turned is the pattern after a quarter turn clockwise. It keeps no position or grid of its source's.
func (p *Pattern) Turned() *Pattern {
	turned := &Pattern{Source: p.Source, Rule: p.Rule, Inverted: p.Inverted, Comments: p.Comments}
	turned.Board = life.Size{Width: p.Board.Height, Height: p.Board.Width}
	_ = turned.measure(func(paint brush) error { // which cannot fail
		p.paint(func(at point, length int64, state life.State, gaps uint64) {
			for i := range length {
				if gaps>>i&1 == 0 {
					paint(point{p.live.end.y - 1 - at.y, at.x + i - p.live.start.x}, 1, state, noGaps)
				}
			}
		})
		return nil
	})
	return turned
}

// Population is how many cells it has. A few bytes can describe more than a whole number holds.
func (p *Pattern) Population() float64 { return p.population }
