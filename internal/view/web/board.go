package web

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/fnv"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/view/render"
)

type boardJSON struct {
	Name       string `json:"name"`
	Width      int    `json:"width"`
	Height     int    `json:"height"`
	Rule       string `json:"rule"`
	Topology   string `json:"topology"`
	Surface    string `json:"surface"`
	Generation int64  `json:"generation"`
	Population int    `json:"population"`
	Unlocked   bool   `json:"unlocked"`
	// A graph is one row of cells, by number.
	Edges   int  `json:"edges"`
	Rewired bool `json:"rewired"`
	life.EdgeKind
	// WiringDigest differs between boards whose rule, space or edges do, and Digest between those whose cells do.
	WiringDigest int64  `json:"wiringDigest"`
	Digest       string `json:"digest"`
	Recording    bool   `json:"recording"`
	// RandomSeed is text, as it may have more digits than a number in JavaScript. It is there under a rule of chance.
	RandomSeed *uint64 `json:"randomSeed,omitempty,string"`
	// RuleName is empty if it has none.
	RuleName   string   `json:"ruleName"`
	StateNames []string `json:"stateNames"`
	// A spreading rule has its own words for a seed, and for the cells that the population counts.
	SeedName       string `json:"seedName"`
	PopulationName string `json:"populationName"`
	// IsNetwork is set for a graph that is no tiling.
	IsNetwork bool `json:"isNetwork"`
	// Bits has a bit for each cell, lowest first, with rows padded to 64.
	Bits []byte `json:"bits"`
	// Under a rule of more than two states, States has a byte for each cell, and Palette their colours.
	States  []byte   `json:"states,omitempty"`
	Palette []string `json:"palette,omitempty"`
	Resting int      `json:"resting"`
	Reach   int      `json:"reach"`
	// An endless board has Tiles in place of Bits and States, and its bounding box starts at Origin.
	Tiles  []tileJSON `json:"tiles,omitempty"`
	Origin [2]int     `json:"origin"`
	// Statements are the classic tick and the usual one.
	Statements [2]cypher.Statement `json:"statements"`

	snapshot life.Snapshot
}

// wiringOf is a digest that is small enough to be exact as a JSON number.
func wiringOf(board life.Snapshot) int64 {
	digest := fnv.New64a()
	_, _ = digest.Write([]byte(history.WiringDigest(board))) // a hash takes any write
	return int64(digest.Sum64() >> 11)
}

// describe gives a board as the page is sent it.
func describe(board life.Snapshot, wiring int64) *boardJSON {
	extent := board.Extent()
	space, words, graph := board.Describe(), rules.WordsOf(board.Rule), spaces.OwnGraph(board)
	described := &boardJSON{
		Name: board.Board, Width: extent.Width, Height: extent.Height, Origin: [2]int{extent.Corner.X, extent.Corner.Y},
		Rule:     space.Rule,
		Topology: board.Space.String(), Surface: space.Surface, Edges: space.Edges, Rewired: space.Rewired,
		WiringDigest: wiring,
		Generation:   board.Generation, Population: board.Cells.Population(), Unlocked: board.Unlocked,
		Recording: board.Recording, RandomSeed: board.SeedOfChance(), EdgeKind: space.EdgeKind,
		RuleName: rules.Title(board.Rule), StateNames: words.States, SeedName: words.Seed, PopulationName: words.Population,
		IsNetwork: graph != nil && graph.Outlines == nil,
		Resting:   int(board.Rule.Resting()), Reach: board.Rule.Needs().Reach, snapshot: board,
		Statements: [2]cypher.Statement{tick.Classic.Statement(board), tick.Auto.Statement(board)},
	}
	if board.Rule.States() > 2 {
		described.Palette = render.HexPalette(board.Rule)
	}
	followsPattern := render.Draw(board).FollowsPattern()
	digest := fnv.New64a()
	for corner, bitmap := range board.Cells.Bitmaps() {
		bits, states := pack(bitmap, board.Rule)
		_, _ = digest.Write(slices.Concat(fmt.Append(nil, corner), bits, states)) // a hash takes any write
		if followsPattern {
			described.Tiles = append(described.Tiles, tileJSON{corner.X, corner.Y, bits, states})
		} else {
			described.Bits, described.States = bits, states
		}
	}
	described.Digest = hex.EncodeToString(digest.Sum(nil))
	return described
}

type tileJSON struct {
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Bits   []byte `json:"bits"`
	States []byte `json:"states,omitempty"`
}

func pack(cells life.Bitmap, rule life.Rule) (bits, states []byte) {
	for y := range cells.Size().Height {
		for _, word := range cells.Row(y) {
			bits = binary.LittleEndian.AppendUint64(bits, word)
		}
	}
	if rule.States() > 2 {
		states = make([]byte, cells.Size().Area())
		for cell, state := range cells.Occupied() {
			states[cells.Size().Position(cell)] = state
		}
	}
	return bits, states
}
