package web

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/view/render"
)

const (
	blockSide  = 8
	mostBlocks = 144
	// Within this time, all tabs that look at a block share one reading of it.
	blockLasts = time.Second
)

// cellLinks is the relationships of one cell.
type cellLinks struct {
	X int `json:"x"`
	Y int `json:"y"`
	// Links are [x, y, dx, dy]: the cell at the other end, and the direction in
	// which the topology puts it. That is 0, 0 for one that it does not explain.
	Links [][4]int `json:"links"`

	neighbours []life.Neighbour
}

type linkBlock struct {
	cells []cellLinks
	read  time.Time
}

// linkCache holds recently read blocks of one board, by their top left cell.
type linkCache struct {
	mu     sync.Mutex
	wiring int64
	blocks map[life.Cell]linkBlock
	// selected is a block of the one cell that was last inspected.
	selected linkBlock
}

// links answers with the relationships of every cell in an area, and of some around it.
// Under Larger than Life it takes only the first.
func (s *Server) links(r *http.Request) (any, error) {
	var from, to life.Cell
	const form = "%d,%d,%d,%d"
	area := r.URL.Query().Get("area")
	_, err := fmt.Sscanf(area, form, &from.X, &from.Y, &to.X, &to.Y)
	if err != nil || fmt.Sprintf(form, from.X, from.Y, to.X, to.Y) != area || from.X > to.X || from.Y > to.Y {
		return nil, life.Invalidf("the area must be left,top,right,bottom")
	}
	shown, err := s.viewed(r)
	if errors.Is(err, errNotShown) {
		return []cellLinks{}, nil
	} else if err != nil {
		return nil, err
	}
	extent := shown.Extent()
	if shown.Rule.Needs().Reach > 1 { // a block of such cells would have too many
		cell := life.Cell{X: min(max(0, from.X), extent.Width-1), Y: min(max(0, from.Y), extent.Height-1)}
		return s.readLinks(r.Context(), shown, []life.Cell{cell})
	}
	if !render.Draw(shown.Snapshot).FollowsPattern() {
		from = life.Cell{X: max(0, from.X), Y: max(0, from.Y)}
		to = life.Cell{X: min(to.X, extent.Width-1), Y: min(to.Y, extent.Height-1)}
	}
	var corners []life.Cell
	for y := from.Y &^ (blockSide - 1); y <= to.Y; y += blockSide {
		for x := from.X &^ (blockSide - 1); x <= to.X; x += blockSide {
			if corners = append(corners, life.Cell{X: x, Y: y}); len(corners) > mostBlocks {
				return nil, life.Invalidf("the area is too large to draw as a graph; zoom in")
			}
		}
	}
	return shown.linkCache().get(r.Context(), s, shown, corners)
}

func (c *linkCache) get(ctx context.Context, s *Server, board view, corners []life.Cell) ([]cellLinks, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expire(board.wiring)

	var wanted []life.Cell
	for _, corner := range corners {
		if _, cached := c.blocks[corner]; !cached {
			for i := range blockSide * blockSide {
				if cell := corner.Plus(life.Cell{X: i % blockSide, Y: i / blockSide}); board.Space.Contains(cell) {
					wanted = append(wanted, cell)
				}
			}
		}
	}
	read, err := s.readLinks(ctx, board, wanted)
	if err != nil {
		return nil, err
	}
	for _, cell := range read {
		corner := life.Cell{X: cell.X &^ (blockSide - 1), Y: cell.Y &^ (blockSide - 1)}
		c.blocks[corner] = linkBlock{append(c.blocks[corner].cells, cell), time.Now()}
	}
	all := []cellLinks{}
	for _, corner := range corners {
		all = append(all, c.blocks[corner].cells...)
	}
	return all, nil
}

// expire forgets what is old, or of another wiring. The cache must be locked.
func (c *linkCache) expire(wiring int64) {
	if c.blocks == nil || c.wiring != wiring {
		c.wiring, c.blocks, c.selected = wiring, map[life.Cell]linkBlock{}, linkBlock{}
	}
	maps.DeleteFunc(c.blocks, func(_ life.Cell, block linkBlock) bool { return time.Since(block.read) > blockLasts })
}

// linksOf is for one cell, which a tab asks about at every frame.
func (s *Server) linksOf(ctx context.Context, board view, cell life.Cell) (cellLinks, error) {
	c := board.linkCache()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expire(board.wiring)
	if time.Since(c.selected.read) > blockLasts || c.selected.cells[0].X != cell.X || c.selected.cells[0].Y != cell.Y {
		read, err := s.readLinks(ctx, board, []life.Cell{cell})
		if err != nil {
			return cellLinks{}, err
		}
		c.selected = linkBlock{read, time.Now()}
	}
	return c.selected.cells[0], nil
}

// linkCache is shared only for the present.
func (v view) linkCache() *linkCache {
	if v.isPast {
		return &linkCache{}
	}
	return &v.room.links
}

// readLinks gives the relationships that are stored. The past, and an engine that
// stores none, have those of the board's space.
func (s *Server) readLinks(ctx context.Context, board view, cells []life.Cell) (read []cellLinks, err error) {
	// A board with edges of its own has read them already.
	isStored := s.Neighbours != nil && !board.isPast && setup.OwnEdges(board.Snapshot) == nil
	var stored map[life.Cell][]life.Cell
	if isStored && len(cells) > 0 {
		if stored, err = s.Neighbours(ctx, board.Snapshot, cells); err != nil {
			return nil, err
		}
	}
	for _, cell := range cells {
		neighbours := board.Space.Neighbours(nil, cell, board.Rule.Steps())
		if isStored {
			neighbours = matchSteps(stored[cell], neighbours)
		}
		read = append(read, cellLinks{cell.X, cell.Y, linksTo(neighbours), neighbours})
	}
	return read, nil
}

// matchSteps gives each stored neighbour the direction of one that the space expects, if there is one.
func matchSteps(stored []life.Cell, expected []life.Neighbour) (matched []life.Neighbour) {
	for _, neighbour := range expected {
		if at := slices.Index(stored, neighbour.Cell); at >= 0 {
			stored = slices.Delete(stored, at, at+1)
			matched = append(matched, neighbour)
		}
	}
	for _, other := range stored {
		matched = append(matched, life.Neighbour{Cell: other, Weight: 1})
	}
	return matched
}

func linksTo(neighbours []life.Neighbour) [][4]int {
	links := make([][4]int, len(neighbours))
	for i, neighbour := range neighbours {
		links[i] = [4]int{neighbour.Cell.X, neighbour.Cell.Y, neighbour.Step.X, neighbour.Step.Y}
	}
	return links
}
