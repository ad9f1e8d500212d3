package pattern

import (
	"math/bits"
	"strconv"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/life/quadtree"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
)

const (
	leafLevel = 3  // a two-state leaf is 8x8
	topLevel  = 60 // coordinates stay within farthest
	// mostNodes bounds the memory that a file can claim before its size is known.
	mostNodes = 1 << 23
)

// quadNode is a square of side 2^level: either cells, or four smaller squares.
type quadNode struct {
	level      int32
	children   [4]int32 // north-west, north-east, south-west, south-east; 0 is empty. At level 1, the states
	cells      uint64   // bit 8y+x
	live       box
	population float64
}

func (n *quadNode) set(x, y int64) {
	n.population++
	n.cells |= 1 << (8*y + x)
	n.live = n.live.union(box{point{x, y}, point{x + 1, y + 1}})
}

func (n *quadNode) corner(quarter int) point {
	half := int64(1) << (n.level - 1)
	return point{half * int64(quarter%2), half * int64(quarter/2)}
}

// parseMacrocell measures each node from its children, so nothing is expanded.
func (f *file) parseMacrocell() error {
	nodes := make([]quadNode, 1, 2+min(strings.Count(f.text, "\n"), mostNodes)) // growing it would cost several times as much
	for number, whole := range textfile.Lines(f.text) {
		line := strings.TrimSpace(whole)
		var node quadNode
		var err error
		switch {
		case line == "":
		case line[0] == '#' || line[0] == '[':
			err = f.parseMacrocellDirective(number, whole)
		case len(nodes) > mostNodes:
			err = f.invalid(number, 1, "it is over the limit of %s macrocell nodes; use a smaller pattern", english.Thousands(mostNodes))
		case line[0] >= '0' && line[0] <= '9':
			node, err = f.parseBranch(number, whole, nodes)
		default:
			node, err = f.parseLeaf(number, whole)
		}
		if err != nil {
			return err
		}
		if node.level > 0 {
			nodes = append(nodes, node)
		}
	}
	root := nodes[len(nodes)-1]
	half := int64(1) << root.level / 2
	// Golly's y runs the other way inside the tree, which moves the middle by one row.
	f.origin, f.live = &point{-half, 1 - half}, root.live
	f.population = root.population
	f.paint = func(paint brush) { paintNode(nodes, &root, point{}, paint) }
	if root.level > quadtree.LeafLevel && f.Highest <= 1 {
		origin := *f.origin
		f.plant = func(store *quadtree.Store, offset point) quadtree.Root {
			by := offset.minus(origin)
			planted := quadtree.Root{Level: int(root.level), ID: plantNodes(store, nodes)}
			return store.Moved(store.Trimmed(planted), life.Cell{X: int(by.x), Y: int(by.y)})
		}
	}
	return nil
}

func (f *file) parseMacrocellDirective(number int, whole string) error {
	line := strings.TrimSpace(whole)
	directive, rest := line, ""
	if split := strings.IndexFunc(line, unicode.IsSpace); split >= 0 {
		directive = line[:split]
		rest = strings.TrimSpace(line[split:])
	}
	switch {
	case strings.EqualFold(directive, "#R"):
		return f.setRule(number, columnOf(whole, rest), rest)
	case strings.EqualFold(directive, "#G"):
		return f.setGeneration(number, columnOf(whole, rest), rest)
	case strings.EqualFold(directive, "#FRAMES"):
		return f.unsupported(number, 1, "this file is a timeline of many frames; save one of them from Golly")
	}
	return nil
}

func (f *file) parseLeaf(number int, line string) (quadNode, error) {
	node := quadNode{level: leafLevel}
	var x, y int64
	for i, symbol := range line {
		switch {
		case unicode.IsSpace(symbol):
		case symbol == '$':
			x, y = 0, y+1
		case symbol != '.' && symbol != '*':
			return node, f.invalid(number, i+1, "unexpected %q; a macrocell leaf holds only . * and $", symbol)
		case x > 7 || y > 7:
			return node, f.invalid(number, i+1, "a macrocell leaf is larger than 8x8; save the file again from Golly")
		default:
			if symbol == '*' {
				node.set(x, y)
			}
			x++
		}
	}
	return node, nil
}

func (f *file) parseBranch(number int, line string, nodes []quadNode) (quadNode, error) {
	var values [5]int32
	count := 0
	for field := range strings.FieldsSeq(line) {
		value, err := strconv.ParseInt(field, 10, 32)
		count++
		if err != nil || value < 0 || count > len(values) {
			count = 0
			break
		}
		values[count-1] = int32(value)
	}
	node := quadNode{level: values[0]}
	switch {
	case count != len(values) || node.level == 0:
		return node, f.invalid(number, 1, "a macrocell node is a level and four numbers; check that the file was saved whole")
	case node.level > topLevel:
		return node, f.invalid(number, 1, "it spans 2^%d cells a side, far over the limit of any board; use a smaller pattern", node.level)
	}
	for quarter, value := range values[1:] {
		switch {
		case node.level == 1: // the four numbers are states
			state, err := f.stateOf(number, 1, int(value))
			if err != nil {
				return node, err
			}
			node.children[quarter] = int32(state)
			f.Highest = max(f.Highest, state)
			if state != 0 {
				node.live = node.live.union(box{end: point{1, 1}}.moved(node.corner(quarter)))
				node.population++
			}
		case value == 0:
		case int(value) >= len(nodes) || nodes[value].level != node.level-1:
			return node, f.invalid(number, 1, "%d is not an earlier node of level %d; save the file again from Golly", value, node.level-1)
		case !nodes[value].live.empty():
			node.children[quarter] = value
			node.population += nodes[value].population
			node.live = node.live.union(nodes[value].live.moved(node.corner(quarter)))
		}
	}
	return node, nil
}

func paintNode(nodes []quadNode, node *quadNode, at point, paint brush) {
	for cells := node.cells; cells != 0; cells &= cells - 1 {
		bit := int64(bits.TrailingZeros64(cells))
		paint(at.plus(point{bit % 8, bit / 8}), 1, 1, noGaps)
	}
	for quarter, child := range node.children {
		if child != 0 && node.level == 1 {
			paint(at.plus(node.corner(quarter)), 1, life.State(child), noGaps)
		} else if child != 0 {
			paintNode(nodes, &nodes[child], at.plus(node.corner(quarter)), paint)
		}
	}
}

// plantNodes gives the last of a file's nodes its place in a store.
func plantNodes(store *quadtree.Store, nodes []quadNode) quadtree.ID {
	ids := make([]quadtree.ID, len(nodes))
	for i := range nodes {
		switch node, level := &nodes[i], int(nodes[i].level); {
		case level == quadtree.LeafLevel:
			var leaf quadtree.Leaf
			paintNode(nodes, node, point{}, func(at point, _ int64, _ life.State, _ uint64) { leaf.Put(int(at.y), 1<<at.x) })
			ids[i] = store.Intern(&leaf)
		case level > quadtree.LeafLevel:
			ids[i] = store.Join(level, ids[node.children[0]], ids[node.children[1]], ids[node.children[2]], ids[node.children[3]])
		}
	}
	return ids[len(ids)-1]
}
