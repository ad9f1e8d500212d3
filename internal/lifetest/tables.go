package lifetest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// A TableKind is a neighbourhood, with its count of neighbours, under a symmetry.
type TableKind struct {
	Neighbourhood, Symmetry string
	Neighbours              int
}

// TableKinds are all that Golly has.
func TableKinds() (kinds []TableKind) {
	for _, k := range []TableKind{
		{"Moore", "rotate4 rotate8 reflect_horizontal rotate4reflect rotate8reflect", 8},
		{"vonNeumann", "rotate4 reflect_horizontal rotate4reflect", 4},
		{"hexagonal", "rotate2 rotate3 rotate6 rotate6reflect", 6},
		{"oneDimensional", "reflect", 2},
	} {
		for symmetry := range strings.FieldsSeq("none permute " + k.Symmetry) {
			kinds = append(kinds, TableKind{k.Neighbourhood, symmetry, k.Neighbours})
		}
	}
	return kinds
}

// RandomTableText is a rule file of 2 to 4 states, with free and repeated variables. It leaves empty space empty.
func RandomTableText(random *rand.Rand, kind TableKind) string {
	var text strings.Builder
	states := 2 + random.IntN(3)
	fmt.Fprintf(&text, "@RULE Random\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:%s\n", states, kind.Neighbourhood, kind.Symmetry)
	fmt.Fprintf(&text, "var same={0,%d}\nvar a={%s}\n", states-1, "0,1,2,3"[:2*states-1])
	for i := range kind.Neighbours + 1 {
		fmt.Fprintf(&text, "var a%d={a}\n", i)
	}
	text.WriteString(strings.Repeat("0,", kind.Neighbours+1) + "0\n")
	for range 12 {
		fields := make([]string, kind.Neighbours+2)
		for i := range fields {
			if fields[i] = fmt.Sprint(random.IntN(states)); i <= kind.Neighbours && random.IntN(kind.Neighbours+2) > 2 {
				fields[i] = fmt.Sprint("a", i)
			}
		}
		if random.IntN(3) == 0 {
			fields[0], fields[1+random.IntN(len(fields)-1)] = "same", "same"
		}
		text.WriteString(strings.Join(fields, ",") + " # a comment\n")
	}
	return text.String()
}

// TableBoard has random states under a rule file's text, on a grid such as :T9,8 or, for "", on the endless plane.
func TableBoard(tb testing.TB, text, suffix string, random *rand.Rand) life.Snapshot {
	tb.Helper()
	table, err := rulefile.Parse(text, "Random.rule")
	Must(tb, err)
	board, box := life.Snapshot{
		Board: UniqueName(),
		Rule:  table,
		Space: spaces.Endless{},
	}, life.Rect{
		Corner: life.Cell{X: -4, Y: -3},
		Size:   life.Size{Width: 9, Height: 7},
	}
	if suffix != "" {
		grid, err := spaces.ParseGrid(suffix[1:])
		Must(tb, err)
		board.Space, box = grid, life.Rect{Size: grid.Size}
	}
	canvas := board.Space.NewCanvas()
	for position := range box.Area() {
		canvas.Put(box.Corner.Plus(box.CellAt(position)), life.State(random.IntN(table.States())))
	}
	board.Cells = canvas.Cells()
	return board
}

func (s Subject) tables(t *testing.T) {
	random, kinds := rand.New(rand.NewPCG(36, 1)), TableKinds()
	for round := range Rounds(12, 48) {
		text, suffix := RandomTableText(random, kinds[round*5%len(kinds)]), []string{":T7,6", ":P66,3", ":T2,1", ":T5+2,4"}[round%4]
		if round%3 == 0 && !s.NoB0 { // under which empty space comes alive
			text = strings.Replace(text, "0,0\n", "0,1\n", 1)
		}
		board := TableBoard(t, text, suffix, random)
		engine := Create(t, s, board)
		AssertSame(t, Advance(t, engine, 1), Naive(board, 1))
		AssertSame(t, Advance(t, engine, 5), Naive(board, 6))
	}
}
