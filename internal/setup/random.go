package setup

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/lazy"
)

// NewRandomSeed picks a seed that is short enough to type.
func NewRandomSeed() uint64 { return rand.Uint64N(1_000_000_000) }

// Random brings exactly that many distinct cells to life: a count such as 300, or
// a share such as 0.35 or 35%. The same seed always gives the same cells.
func Random(size life.Size, amount string, seed uint64) (life.Bitmap, error) {
	count, err := parseAmount(amount, size)
	if err != nil {
		return life.Bitmap{}, err
	}
	// Floyd's sampling: one draw per cell, however full the board gets.
	random := rand.New(rand.NewPCG(seed, 0))
	canvas := life.NewBitmapCanvas(size)
	var drawn [256]life.Cell
	var wasAlive [len(drawn)]bool
	for first := size.Area() - count; first < size.Area(); first += len(drawn) {
		cells := drawn[:min(len(drawn), size.Area()-first)]
		for i := range cells {
			cells[i] = size.CellAt(random.IntN(first + i + 1))
		}
		// On a large board each look waits for memory, and in a loop of their own those waits overlap.
		for i, cell := range cells {
			wasAlive[i] = canvas.Alive(cell)
		}
		for i, cell := range cells {
			if wasAlive[i] || canvas.Alive(cell) {
				cell = size.CellAt(first + i)
			}
			canvas.Set(cell, true)
		}
	}
	return canvas.Bitmap(), nil
}

var amountSyntax = lazy.Regexp(`^(\d+\.?\d*|\.\d+)\s*(%?)$`)

func parseAmount(text string, size life.Size) (int, error) {
	match := amountSyntax().FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return 0, life.Invalidf("%q is no amount of random cells; give a count like 300, or a share like 0.35 or 35%%", text)
	}
	count, _ := strconv.ParseFloat(match[1], 64) // too large a number comes back as infinity
	area := float64(size.Area())
	if match[2] == "%" {
		count *= area / 100
	} else if strings.Contains(match[1], ".") {
		count *= area
	}
	if count = math.Round(count); count > area {
		return 0, life.Refusef(
			life.ErrNoFit,
			"%s is more random cells than the %s that the board has",
			text,
			english.Thousands(size.Area()),
		)
	}
	return int(count), nil
}

// Stir gives a board a new soup. Under WireWorld that falls only on the wire, which it keeps.
func Stir(board life.Snapshot, seed uint64) (_ life.Snapshot, err error) {
	resting := board.Rule.Resting()
	if resting == 0 || board.Cells.Population() == 0 {
		board.Cells, err = Soup(board.Space, usualSoup, seed)
		if err == nil && isGraph(board) {
			board = withEmptyCellsAtRest(board)
		}
		return board, err
	}
	var wire []life.Edit
	for cell := range board.Cells.Occupied() {
		wire = append(wire, life.Edit{Cell: cell, State: resting})
	}
	heads, err := Random(life.Size{Width: len(wire), Height: 1}, usualSoup, seed)
	for head := range heads.Live() {
		wire[head.X].State = 1
	}
	return board.With(wire...), err
}
