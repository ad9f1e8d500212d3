package setup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
)

func (r Request) onGrid(limit life.Limit) (life.Snapshot, error) {
	var cells []life.Cell
	var err error
	if r.Pattern == nil && r.Random == "" {
		if cells, err = r.listedCells(); err != nil {
			return life.Snapshot{}, err
		}
	}
	board := life.Snapshot{Board: r.Board}
	var named bool
	var grid spaces.Grid
	if board.Rule, grid, named, err = r.shape(cells, limit); err != nil {
		return life.Snapshot{}, err
	}
	board.Space = grid
	if err := board.Space.Check(board.Rule, limit); err != nil {
		return life.Snapshot{}, err
	}

	size := grid.Size
	switch {
	case r.Pattern != nil && int(r.Pattern.Highest) >= board.Rule.States():
		err = tooManyStates(r.Pattern.Source, r.Pattern.Highest, board.Rule)
	case r.Pattern != nil:
		return r.withPattern(board, grid, named)
	case r.Random != "":
		board.Cells, err = Random(size, r.Random, r.RandomSeed)
	default:
		board.Cells, err = r.exactly(size, cells)
	}
	return board, err
}

func (r Request) withPattern(board life.Snapshot, grid spaces.Grid, onNamedGrid bool) (life.Snapshot, error) {
	p := r.Pattern
	board.Generation, board.Comments = p.Generation, p.Comments
	hasNoGrid := p.Grid == nil && p.Tube == nil || p.StopsAtEdge
	board.StopsAtEdge = hasNoGrid && r.Size+r.Topology == "" && !rules.NamesGrid(r.Rule)
	if life.BornFromNothing(board.Rule) && board.StopsAtEdge {
		const fills = "%s has no edges, and under rule %s, which has B0, the whole plane comes alive"
		return board, life.Refusef(ErrNeedsEdges, fills, p.Source, board.Rule)
	}
	// Under a B0 rule no board is large enough, so the warning would not help. The watch follows only state 1, which is not enough for a table.
	board.WatchEdge = hasNoGrid && grid.Surface == spaces.Plane && !life.BornFromNothing(board.Rule) && board.Rule.Resting() == 0 &&
		rules.TableOf(board.Rule) == nil
	cells, err := r.place(grid.Size, onNamedGrid)
	if board.Cells = cells; err == nil && p.Inverted {
		board.Cells = cells.Inverse()
	}
	return board, err
}

// shape settles the rule and grid. named reports whether the size is that of
// a grid which a rule names.
func (r Request) shape(cells []life.Cell, limit life.Limit) (rule life.Rule, grid spaces.Grid, named bool, err error) {
	rule = rules.Conway()
	var fileGrid, flagGrid *spaces.Grid
	if r.Pattern != nil {
		rule, fileGrid = r.Pattern.Rule, r.Pattern.Grid
	}
	if r.Rule != "" {
		if rule, flagGrid, err = r.ruleAndGrid(); err != nil {
			return rule, grid, false, err
		}
	}
	given := cmp.Or(flagGrid, fileGrid)
	if given != nil {
		grid = *given
	} else if r.Pattern != nil && r.Pattern.Tube != nil && r.Size != "" {
		grid = *r.Pattern.Tube
	}
	if r.Topology != "" {
		surface, err := spaces.ParseSurface(r.Topology)
		if err != nil {
			return rule, grid, false, err
		}
		if surface != grid.Surface {
			grid = spaces.NewGrid(surface, grid.Size)
		}
	}
	switch {
	case r.Size != "":
		var size life.Size
		if size, err = life.ParseSize(r.Size); err == nil {
			err = size.Check(limit)
		}
		if err == nil {
			grid = grid.Resized(size)
		}
	case given == nil:
		grid.Size, err = r.defaultSize(cells, grid.Surface == spaces.Sphere, rule.Needs().Reach, limit)
	}
	if err == nil && flagGrid != nil && grid != *flagGrid {
		err = life.Invalidf("the rule names the grid %s, but the size and topology give %s; drop one or the other", flagGrid, grid)
	}
	return rule, grid, given != nil && given.Size == grid.Size, err
}

func (r Request) defaultSize(cells []life.Cell, square bool, reaches int, limit life.Limit) (life.Size, error) {
	var width, height int64 // that the cells need
	margin := int64(room)
	switch {
	case r.Random != "":
		return life.Size{Width: max(randomSide, 2*reaches), Height: max(randomSide, 2*reaches)}, nil
	case r.Pattern == nil:
		needed := reach(cells)
		width = int64(needed.Width)
		height = int64(needed.Height)
		if max(width, height) <= smallestSide {
			margin = 0
		}
	case r.Pattern.Board != life.Size{} && r.At == "":
		return r.Pattern.Board, nil
	default:
		corner, err := parseCorner(cmp.Or(r.At, "0,0"))
		if err != nil {
			return life.Size{}, err
		}
		width, height = r.Pattern.Extent(r.At != "")
		width += int64(corner.X)
		height += int64(corner.Y)
		margin = int64(2 * max(room, 4*reaches))
	}
	if square {
		width, height = max(width, height), max(width, height)
	}
	if max(width, height) <= life.MaxSide {
		for _, least := range []int64{max(smallestSide, 2*int64(reaches)), 1} {
			for extra := margin; extra >= 0; extra-- {
				size := life.Size{Width: int(max(least, width+extra)), Height: int(max(least, height+extra))}
				if size.Check(limit) == nil {
					return size, nil
				}
			}
		}
	}
	what := "the list of cells"
	if r.Pattern != nil {
		what = r.Pattern.Source
	}
	return life.Size{}, life.Invalidf(
		"%s needs a board of at least %dx%d, which is over the limit of %s cells %s, or of %s a side; use %s endless, or a smaller pattern",
		what,
		width,
		height,
		english.Thousands(limit.Cells),
		limit.Where,
		english.Thousands(life.MaxSide),
		fieldTopology,
	)
}

func (r Request) place(size life.Size, onNamedGrid bool) (life.Bitmap, error) {
	switch {
	case r.At != "":
		corner, err := parseCorner(r.At)
		if err != nil {
			return life.Bitmap{}, err
		}
		return r.Pattern.At(size, corner)
	case onNamedGrid:
		return r.Pattern.OnGrid(size)
	}
	return r.Pattern.Centred(size)
}

func (r Request) exactly(size life.Size, cells []life.Cell) (life.Bitmap, error) {
	off := slices.IndexFunc(cells, func(cell life.Cell) bool { return !size.Contains(cell) })
	switch {
	case off < 0:
		return life.NewBitmap(size, cells...), nil
	case r.Cells == nil:
		return life.Bitmap{}, life.Refusef(
			ErrGunDoesNotFit,
			"the default seed, a glider gun, does not fit a %s board: it needs at least %s",
			size,
			reach(cells),
		)
	case min(cells[off].X, cells[off].Y) < 0:
		return life.Bitmap{}, life.Invalidf("cell %v is off the board; positions count from 0", cells[off])
	}
	return life.Bitmap{}, life.Refusef(
		life.ErrNoFit,
		"cell %v is off the %s board, as positions count from 0; these cells need at least %s",
		cells[off],
		size,
		reach(cells),
	)
}

// reach is the smallest board that holds the cells where they are.
func reach(cells []life.Cell) (size life.Size) {
	for _, cell := range cells {
		size = life.Size{Width: max(size.Width, cell.X+1), Height: max(size.Height, cell.Y+1)}
	}
	return size
}

func parseCorner(text string) (life.Cell, error) {
	// PowerShell turns an unquoted 3,4 into "3 4".
	parts := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(parts) == 2 {
		x, errX := strconv.ParseUint(parts[0], 10, 30)
		y, errY := strconv.ParseUint(parts[1], 10, 30)
		if errX == nil && errY == nil {
			return life.Cell{X: int(x), Y: int(y)}, nil
		}
	}
	return life.Cell{}, life.Invalidf("position %q is not X,Y; give two whole numbers from 0, like 10,5", text)
}
