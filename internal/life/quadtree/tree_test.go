package quadtree_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/life/quadtree"
	"gol-neo4j/internal/lifetest"
)

// scattered has a few clumps, near the origin or far from it.
func scattered(random *rand.Rand) life.Cells {
	var canvas life.TileCanvas
	for range random.IntN(4) {
		reach := 1 << random.IntN(40)
		corner := life.Cell{X: random.IntN(2*reach) - reach, Y: random.IntN(2*reach) - reach}
		for range random.IntN(200) {
			canvas.PutRow(corner.Plus(life.Cell{X: random.IntN(70), Y: random.IntN(70)}), 1)
		}
	}
	return canvas.Tiles()
}

func TestATreeAnswersAsItsCellsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		cells := scattered(random)
		tree := lifetest.TreeOf(cells)
		if tree.Population() != cells.Population() || tree.Box() != cells.Box() || !cells.Equal(tree.Plainest()) {
			t.Fatalf("got %d cells in %v, want %d in %v", tree.Population(), tree.Box(), cells.Population(), cells.Box())
		}
		for cell := range cells.Live() {
			corner := cell.Minus(life.Cell{X: random.IntN(40), Y: random.IntN(40)})
			size := life.Size{Width: 1 + random.IntN(90), Height: 1 + random.IntN(90)}
			if !tree.Window(corner, size).Equal(cells.Window(corner, size)) {
				t.Fatalf("the windows of %v at %v differ", size, corner)
			}
			moved := cells.With([]life.Edit{{Cell: cell}, {Cell: cell.Plus(life.Cell{X: 1}), State: 1}})
			if !tree.Equal(cells) || tree.Equal(moved) {
				t.Fatalf("Equal is wrong about the cell %v", cell)
			}
			break
		}
	}
}

func TestMovedAndUnion(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		moving, staying := scattered(random), scattered(random)
		reach := 1 << random.IntN(40)
		by := life.Cell{X: random.IntN(2*reach) - reach, Y: random.IntN(2*reach) - reach}
		var edits []life.Edit
		for cell := range moving.Live() {
			edits = append(edits, life.Edit{Cell: cell.Plus(by), State: 1})
		}
		store := quadtree.NewStore()
		got := quadtree.NewTree(store, store.Union(store.Moved(store.Add(moving), by), store.Add(staying)))
		if want := staying.With(edits); !want.Equal(got.Plainest()) {
			t.Fatalf("moved by %v: got %d cells in %v, want %d in %v", by, got.Population(), got.Box(), want.Population(), want.Box())
		}
	}
}

func TestAPopulationPast64Bits(t *testing.T) {
	store := quadtree.NewStore()
	root := quadtree.Root{Level: quadtree.LeafLevel, ID: store.Intern(&quadtree.Leaf{0b111})}
	for range 40 {
		root = quadtree.Root{Level: root.Level + 1, ID: store.Join(root.Level+1, root.ID, root.ID, root.ID, root.ID)}
	}
	tree := quadtree.NewTree(store, root)
	if want := new(big.Int).Lsh(big.NewInt(3), 80); tree.ExactPopulation().Cmp(want) != 0 {
		t.Errorf("got %d, want %d", tree.ExactPopulation(), want)
	}
	if got := lifetest.Picture(tree.Window(root.Corner(), life.Size{Width: 17, Height: 1})); got != "XXX.............X\n" {
		t.Errorf("its corner is %q", got)
	}
	if life.CheckListable(tree, "a test") == nil {
		t.Error("it may be listed")
	}
}
