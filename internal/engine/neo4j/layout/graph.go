package layout

import (
	"cmp"
	"context"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/spaces"
)

// graphLayout stores a cell for each key. Like a grid's, it is found by its coordinate.
type graphLayout struct {
	*spaces.Graph
	numbers    map[spaces.Place]int // made when first needed
	attributes func() []map[string]any
}

func (g *graphLayout) outline(number int) any {
	if g.Outlines == nil {
		return nil
	}
	var flat []float64
	for _, corner := range g.Outlines[number] {
		flat = append(flat, corner.X, corner.Y)
	}
	return flat
}

func (g *graphLayout) cellAt(coordinate any) (life.Cell, bool) {
	if g.numbers == nil {
		g.numbers = make(map[spaces.Place]int, g.Area())
		for number, place := range g.Places() {
			g.numbers[place] = number
		}
	}
	place, ok := placeAt(coordinate)
	number, found := g.numbers[place]
	return life.Cell{X: number}, ok && found
}

func (g *graphLayout) coordinateOf(cell life.Cell) []any {
	place := g.Places()[cell.X]
	return []any{place.X, place.Y}
}

func (g *graphLayout) inSeed(cell life.Cell) any { return g.Keys[cell.X] }

func (g *graphLayout) fromSeed(value any) (cell life.Cell, exists, ok bool) {
	key, ok := value.(string)
	cell, missing := g.Find(key)
	return cell, missing == nil, ok
}

func (g *graphLayout) properties() params {
	properties := params{"topology": life.GraphTopology, "width": nil, "height": nil, "rewired": nil}
	properties["copiedAt"], properties["integerKeys"], properties["textKeys"] = nil, nil, nil
	if g.CopiedAt != "" {
		properties["copiedAt"] = g.CopiedAt
		properties["integerKeys"] = g.IntegerKeys
		properties["textKeys"] = append([]string{}, g.TextKeys...)
	}
	return withEdgeProperties(properties, g.Adjacency())
}

func (g *graphLayout) usage() Usage { return Usage{g.Area(), len(g.Adjacency().Edges())} }

func (g *graphLayout) order() cellOrder { return storedEdges{g.Adjacency(), g.Bounds()}.order() }

// inspect takes any relationships within the board for right.
func (g *graphLayout) inspect(ctx context.Context, tx *bolt.Tx, i *inspector) (Findings, error) {
	found, err := i.run(ctx, tx, nil)
	if err == nil {
		found.LostCells = max(0, int(i.node.Number("nodes"))-g.Area())
		found.toJoin = storedEdges{g.Adjacency(), g.Bounds()}.touching(found.unsound)
	}
	return found, err
}

// readEdges reads the cells too, since a user can add to them.
func (g *graphLayout) readEdges(ctx context.Context, tx *bolt.Tx, board life.Snapshot) (life.Wired, error) {
	var (
		keys       []string
		places     []spaces.Place
		outlines   [][]spaces.Place
		attributes = spaces.Attributes{}
		fault      error
	)
	edges, err := streamEdges(ctx, tx, board.Board, func(row bolt.Row) (int, bool) {
		place, isPlace := placeAt(row[0])
		if !isPlace {
			return 0, false
		}
		key, isText := row[1].(string)
		if !isText {
			fault = Damaged(board.Board, "in the cell at %s, key is %s, and not text", Literal(row[0]), Literal(row[1]))
		}
		fault = cmp.Or(fault, takeAttributes(attributes, board, key, row[4].([]any)))
		keys = append(keys, key)
		places = append(places, place)
		if corners := cornersOf(row[2]); len(corners) >= 3 {
			outlines = append(outlines, corners)
		}
		return len(keys) - 1, true
	})
	if err := cmp.Or(err, fault); err != nil {
		return nil, err
	}
	if len(outlines) < len(keys) {
		outlines = nil // it is drawn as a network
	}
	graph := spaces.NewGraph(spaces.GraphParts{
		Keys: keys, Places: places, Outlines: outlines, Kind: g.Adjacency().EdgeKind, Edges: edges, Origin: g.Origin,
		Attributes: attributes,
	})
	for number := 1; number < graph.Area(); number++ {
		if graph.Keys[number] == graph.Keys[number-1] {
			return nil, Damaged(board.Board, "two cells have the key %s", graph.Label(life.Cell{X: number}))
		}
	}
	if graph, err = graph.Under(board.Rule); err != nil {
		return nil, life.Invalidf("board %q cannot run as it is stored: %v", board.Board, err)
	}
	return graph, nil
}

func cornersOf(outline any) (corners []spaces.Place) {
	flat, _ := outline.([]any)
	for i := 0; i+1 < len(flat); i += 2 {
		x, _ := flat[i].(float64)
		y, _ := flat[i+1].(float64)
		corners = append(corners, spaces.Place{X: x, Y: y})
	}
	return corners
}
