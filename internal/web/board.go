package web

import (
	"encoding/binary"
	"fmt"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/plan"
	"gol-neo4j/internal/render"
)

type boardJSON struct {
	Name       string `json:"name"`
	Width      int    `json:"width"`
	Height     int    `json:"height"`
	Rule       string `json:"rule"`
	Birth      []int  `json:"birth"`
	Survival   []int  `json:"survival"`
	Topology   string `json:"topology"`
	Surface    string `json:"surface"`
	Generation int64  `json:"generation"`
	Population int    `json:"population"`
	Unlocked   bool   `json:"unlocked"`
	// A graph is one row of cells, by number.
	Edges   int  `json:"edges"`
	Rewired bool `json:"rewired"`
	// Wiring changes whenever the board's space does.
	Wiring int64 `json:"wiring"`
	// Bits has a bit for each cell, lowest first, with rows padded to 64.
	Bits []byte `json:"bits"`
	// Under a rule of more than two states, States has a byte for each cell, and Palette their colours.
	States  []byte   `json:"states,omitempty"`
	Palette []string `json:"palette,omitempty"`
	// Birth and Survival are scores, as in a [life.Transition]; Weights go by "dx,dy".
	Resting int            `json:"resting"`
	After   []int          `json:"after"`
	Weights map[string]int `json:"weights,omitempty"`
	Reach   int            `json:"reach"`
	// Statements are the classic tick and the usual one.
	Statements [2]cypher.Statement `json:"statements"`

	snapshot life.Snapshot
}

// describe is where the kind of board picks what the page is sent.
func describe(board life.Snapshot, wiring int64) *boardJSON {
	rule, cells, summary := board.Rule.Transition(), board.Grid(), board.Summary()
	surface, most := life.GraphTopology, board.HighestScore()
	if topology, err := board.Topology(""); err == nil {
		surface = topology.Surface.String()
	}
	var bits []byte
	for y := range board.Space.Bounds().Height {
		for _, word := range cells.Row(y) {
			bits = binary.LittleEndian.AppendUint64(bits, word)
		}
	}
	described := &boardJSON{
		Name: board.Board, Width: board.Space.Bounds().Width, Height: board.Space.Bounds().Height,
		Rule: board.Rule.String(), Birth: rule.Birth.List(most), Survival: rule.Survival.List(most),
		Topology: board.Space.String(), Surface: surface, Edges: summary.Edges, Rewired: summary.Rewired, Wiring: wiring,
		Generation: board.Generation, Population: board.Cells.Population(), Unlocked: board.Unlocked,
		Bits: bits, Resting: int(rule.Resting), Reach: life.Reach(board.Rule), snapshot: board,
		Statements: [2]cypher.Statement{plan.Classic.Statement(board.Rule), plan.Auto.Statement(board.Rule)},
	}
	for _, state := range rule.After {
		described.After = append(described.After, int(state))
	}
	if rule.Weights != nil {
		described.Weights = map[string]int{}
		for i, step := range board.Rule.Directions() {
			described.Weights[fmt.Sprintf("%d,%d", step.X, step.Y)] = rule.Weights[i]
		}
	}
	if board.Rule.States() > 2 {
		described.States, described.Palette = make([]byte, board.Space.Area()), render.HexPalette(board.Rule)
		for cell, state := range cells.Occupied() {
			described.States[cells.Size().Position(cell)] = state
		}
	}
	return described
}
