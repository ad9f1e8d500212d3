package pattern

import (
	"bufio"
	"fmt"
	"io"
	"math/bits"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/life/quadtree"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
)

const macrocellSignature = "[M2] (gol-neo4j)"

// WriteMacrocell writes Golly's macrocell format, with a board's position, rule, topology and
// generation. It costs by the different squares of the pattern, and not by its cells.
func WriteMacrocell(w io.Writer, board life.Snapshot) error {
	if life.BornFromNothing(board.Rule) || board.Rule.Needs().Rectangle || board.Rule.Needs().Bounded {
		return life.Unsupportedf("Golly cannot open a macrocell file of rule %s; use RLE or JSON", board.Rule)
	}
	return write(w, board, func(out *bufio.Writer, grid *spaces.Grid) error {
		var shift life.Cell
		rule := board.Describe().Rule
		if grid != nil {
			shift, rule = life.Cell{}.Minus(board.Extent().Middle()), rule+":"+grid.String()
		}
		fmt.Fprintf(out, "%s\n#R %s\n#G %d\n", macrocellSignature, rule, board.Generation)
		writeComments(out, board, "#N ", "#O ", "#C ")
		writeNodes := writeNodesOfTwoStates
		if board.Rule.States() > 2 || rules.TableOf(board.Rule) != nil {
			writeNodes = writeNodesOfStates
		}
		if writeNodes(out, board.Cells, shift) > mostNodes {
			return tooLongToRead(english.Thousands(mostNodes) + " macrocell nodes")
		}
		return nil
	})
}

// writeNodesOfTwoStates returns their count.
func writeNodesOfTwoStates(out *bufio.Writer, cells life.Cells, shift life.Cell) int {
	m := macrocellWriter{Writer: out, store: quadtree.NewStore(), lines: map[[2]uint64]int{}}
	root := m.store.Add(cells)
	if shift != (life.Cell{}) {
		root = m.store.Moved(root, shift)
	}
	if m.node(root.Level, root.ID) == 0 {
		out.WriteString("$\n") // a file needs one node
	}
	return len(m.lines)
}

// writeNodesOfStates does the same in the form whose smallest nodes list four states.
func writeNodesOfStates(out *bufio.Writer, cells life.Cells, shift life.Cell) int {
	listed, level := life.ListOccupied(cells), 2
	for i := range listed {
		// Golly's tree has its middle one row above the origin.
		at := listed[i].Cell.Plus(shift).Minus(life.Cell{Y: 1})
		listed[i].Cell, level = at, max(level, 1+bits.Len(uint(max(at.X, ^at.X, at.Y, ^at.Y))))
	}
	lines := map[[5]int]int{}
	var node func(level int, corner life.Cell, inside []life.Edit) int
	node = func(level int, corner life.Cell, inside []life.Edit) int {
		if len(inside) == 0 {
			return 0
		}
		if level == 0 {
			return int(inside[0].State)
		}
		half, line := 1<<(level-1), [5]int{level}
		var quarters [4][]life.Edit
		for _, edit := range inside {
			at := edit.Cell.Minus(corner)
			quarter := at.X/half + 2*(at.Y/half)
			quarters[quarter] = append(quarters[quarter], edit)
		}
		for quarter, part := range quarters {
			line[1+quarter] = node(level-1, corner.Plus(life.Cell{X: half * (quarter % 2), Y: half * (quarter / 2)}), part)
		}
		if lines[line] == 0 {
			lines[line] = len(lines) + 1
			fmt.Fprintln(out, line[0], line[1], line[2], line[3], line[4])
		}
		return lines[line]
	}
	if half := 1 << (level - 1); node(level, life.Cell{X: -half, Y: -half}, listed) == 0 {
		out.WriteString("1 0 0 0 0\n") // a file needs one node
	}
	return len(lines)
}

// A macrocellWriter gives each different square a line, after those of its quarters.
type macrocellWriter struct {
	*bufio.Writer
	store *quadtree.Store
	// lines are numbered from 1, and listed by a square's level and its ID, or its cells.
	lines map[[2]uint64]int
}

func (m macrocellWriter) node(level int, id quadtree.ID) int {
	key := [2]uint64{uint64(level), uint64(id)}
	if line, written := m.lines[key]; written || id == 0 {
		return line
	}
	var quarters [4]int
	for quarter := range quarters {
		if level == quadtree.LeafLevel {
			quarters[quarter] = m.leaf(&m.store.Leaves[id], quarter)
		} else {
			quarters[quarter] = m.node(level-1, m.store.Nodes[level][id].Quarters[quarter])
		}
	}
	fmt.Fprintln(m, level, quarters[0], quarters[1], quarters[2], quarters[3])
	m.lines[key] = len(m.lines) + 1
	return m.lines[key]
}

// leaf writes one of the file's, which is a quarter of one of ours.
func (m macrocellWriter) leaf(whole *quadtree.Leaf, quarter int) int {
	const side = 1 << leafLevel
	var cells uint64
	for y := range side {
		cells |= uint64(uint8(whole.Row(quarter/2*side+y)>>(quarter%2*side))) << (side * y)
	}
	key := [2]uint64{leafLevel, cells}
	if line, written := m.lines[key]; written || cells == 0 {
		return line
	}
	var text strings.Builder
	for ; cells != 0; cells >>= side {
		for x := range bits.Len8(uint8(cells)) {
			text.WriteByte(".*"[cells>>x&1])
		}
		text.WriteByte('$')
	}
	m.WriteString(text.String() + "\n")
	m.lines[key] = len(m.lines) + 1
	return m.lines[key]
}
