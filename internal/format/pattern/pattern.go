// Package pattern reads and writes Life pattern files, and knows the classics by name. Start at [Read].
//
// A few bytes can describe trillions of cells, so reading a file only checks and
// measures it. Cells are drawn later, once they are known to fit a board.
package pattern

import (
	"errors"
	"fmt"
	"math/bits"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/life/quadtree"
	"gol-neo4j/internal/spaces"
)

// Kinds of refusal, each also a [life.ErrInvalid].
var (
	ErrUnknownName = errors.New("no built-in pattern has that name")
	// ErrNeedsRoom is a [life.ErrNoFit] that the endless plane would mend.
	ErrNeedsRoom  = fmt.Errorf("%w for the pattern", life.ErrNoFit)
	ErrOffItsGrid = errors.New("the pattern's own position is off its grid")
)

// point is a place in a pattern's own coordinates, which may lie far off any board.
type point struct{ x, y int64 }

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

// half is the middle of something this large, rounded as Golly rounds it.
func (p point) half() point { return point{p.x / 2, p.y / 2} }

func extent(size life.Size) point { return point{int64(size.Width), int64(size.Height)} }

// box runs from its top left up to, but not including, end. The zero box is empty.
type box struct{ start, end point }

func (b box) empty() bool        { return b.start == b.end }
func (b box) size() point        { return b.end.minus(b.start) }
func (b box) moved(by point) box { return box{b.start.plus(by), b.end.plus(by)} }

func (b box) union(other box) box {
	if b.empty() {
		return other
	}
	if other.empty() {
		return b
	}
	return box{
		point{min(b.start.x, other.start.x), min(b.start.y, other.start.y)},
		point{max(b.end.x, other.end.x), max(b.end.y, other.end.y)},
	}
}

func (b box) within(size point) bool {
	return b.empty() || b.start.x >= 0 && b.start.y >= 0 && b.end.x <= size.x && b.end.y <= size.y
}

// A brush takes a run of cells in a state above 0, from at towards the right. A run
// of up to 64 live cells may have gaps, marked from the lowest bit, though not at its ends.
type brush func(at point, length int64, state life.State, gaps uint64)

const noGaps = 0

// Pattern is a set of live cells, with whatever its source says about them.
type Pattern struct {
	// Source is the file or name that it came from.
	Source string
	Rule   life.Rule
	// Grid is the bounded grid that its rule names, or nil for an endless plane.
	Grid *spaces.Grid
	// StopsAtEdge is set if nobody asked for that grid.
	StopsAtEdge bool
	// Endless is set if it comes from an endless board.
	Endless bool
	// Tube says how the edges are joined, where the grid is endless one way and so unusable.
	Tube       *spaces.Grid
	Generation int64
	// RandomSeed is set if it is a board under a rule of chance.
	RandomSeed *uint64
	// Board is the size that a built-in pattern is best seen on.
	Board life.Size
	// Highest is the highest state of any cell.
	Highest life.State
	// Inverted is set if its cells are the dead ones, on a grid that is otherwise alive.
	Inverted bool
	// Comments have its name, author and description, as lines of RLE.
	Comments string

	live       box
	population float64
	paint      func(brush)
	// plant, if it is set, puts the same cells into a store without listing them, moved by an offset.
	plant func(store *quadtree.Store, offset point) quadtree.Root
	// framed formats draw rows from a top left corner, at (0, 0), and frame is the
	// size that they claim. The others give coordinates.
	framed bool
	frame  point
	// origin is where (0, 0) lies in Golly's coordinates, if the source says.
	origin *point
	// ownCoordinates is set where those of the source are a board's, and not Golly's.
	ownCoordinates bool
}

// FromBoard takes a board's cells, where they lie on its grid, as a first generation.
func FromBoard(board life.Snapshot) (*Pattern, error) {
	grid, err := gridOf(board, "a copy in another shape")
	if err != nil {
		return nil, err
	}
	p := &Pattern{Source: fmt.Sprintf("board %q", board.Board), Rule: board.Rule, Grid: grid, Endless: grid == nil}
	p.StopsAtEdge, p.Comments = board.StopsAtEdge && board.WatchEdge, board.Comments
	if grid != nil {
		p.framed = true
		p.frame = extent(grid.Size)
	}
	_ = p.measure(func(paint brush) error { // which cannot fail
		for cell, state := range board.Cells.Occupied() {
			paint(point{int64(cell.X), int64(cell.Y)}, 1, state, noGaps)
		}
		return nil
	})
	return p, nil
}

// mostStrokesKept is a few megabytes.
const mostStrokesKept, fewStrokes = 1 << 16, 1 << 9

// measure runs a parser once to check and measure the cells. To paint them, it keeps
// their strokes or, if those are too many, the parser.
func (p *Pattern) measure(parse func(brush) error) error {
	type stroke struct {
		at     point
		length int64
		state  life.State
		gaps   uint64
	}
	var strokes []stroke
	p.paint = func(b brush) {
		if len(strokes) == mostStrokesKept {
			_ = parse(b) // the same text has parsed before
			return
		}
		for _, s := range strokes {
			b(s.at, s.length, s.state, s.gaps)
		}
	}
	return parse(func(at point, length int64, state life.State, gaps uint64) {
		p.live = p.live.union(box{at, at.plus(point{length, 1})})
		p.Highest = max(p.Highest, state)
		p.population += float64(length - int64(bits.OnesCount64(gaps)))
		if len(strokes) < mostStrokesKept {
			if len(strokes) == fewStrokes { // growing by quarters would take a tenth of a short run
				strokes = append(make([]stroke, 0, mostStrokesKept), strokes...)
			}
			strokes = append(strokes, stroke{at, length, state, gaps})
		}
	})
}

// Extent is the width and height of the live cells. With fromCorner it includes
// any dead cells that the source puts above them or to their left.
func (p *Pattern) Extent(fromCorner bool) (width, height int64) {
	if fromCorner && p.framed {
		return p.live.end.x, p.live.end.y
	}
	return p.live.size().x, p.live.size().y
}
