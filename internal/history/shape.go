package history

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// A shape is what a user can change by hand about a board, other than its states and its edges. It is
// stored as deflated JSON, so that the past before such a change can still be replayed.
type shape struct {
	// Space has what cannot be changed by hand without losing the past.
	Space      string         `json:"space"`
	Rule       string         `json:"rule"`
	RandomSeed uint64         `json:"randomSeed,omitempty"`
	Keys       []string       `json:"keys,omitempty"`
	Places     []spaces.Place `json:"places,omitempty"`
}

func shapeOf(board life.Snapshot) shape {
	described := board.Describe()
	s := shape{
		Space:      fmt.Sprint(board.Space, described.Directed, described.Weighted),
		Rule:       board.Rule.String(),
		RandomSeed: board.RandomSeed,
	}
	if graph := spaces.OwnGraph(board); graph != nil {
		s.Keys, s.Places = graph.Keys, graph.Places()
	}
	return s
}

// PackShape gives a board's as a [life.Past] holds it.
func PackShape(board life.Snapshot) []byte {
	text, _ := json.Marshal(shapeOf(board)) // it has only text and finite numbers
	return deflate(text)
}

// An era is a part of the past that has one shape.
type era struct {
	// board has no cells, and a graph no edges either. It is the present, if that has this shape.
	board     life.Snapshot
	isPresent bool
	err       error
	// spaceWith has its spaces, by the digest of their edges.
	spaceWith map[string]life.Space
}

func openEra(packed []byte, present *era) *era {
	if packed == nil {
		return present
	}
	var then shape
	err := json.NewDecoder(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), mostUnpacked)).Decode(&then)
	rule, unknown := rules.Parse(then.Rule)
	now := shapeOf(present.board)
	if then.Rule == now.Rule { // which may be a table, and so more than its name
		unknown = nil
	}
	sameKeys := slices.Equal(then.Keys, now.Keys)
	switch {
	case err != nil || unknown != nil || then.Space != now.Space || len(then.Places) != len(then.Keys):
		return &era{board: present.board, err: errUnreadable}
	case then.Rule == now.Rule && then.RandomSeed == now.RandomSeed && sameKeys:
		return present
	}
	e := &era{board: present.board, spaceWith: present.spaceWith}
	if e.board.RandomSeed = then.RandomSeed; then.Rule != now.Rule {
		e.board.Rule = rule
	}
	if !sameKeys {
		parts := spaces.GraphParts{Keys: then.Keys, Places: then.Places, Kind: e.board.Describe().EdgeKind}
		e.board.Space, e.spaceWith = spaces.NewGraph(parts), map[string]life.Space{}
	}
	return e
}

// SameCells reports whether two generations of a board have the same cells, whatever their states.
func SameCells(a, b life.Snapshot) bool {
	graphA, graphB := spaces.OwnGraph(a), spaces.OwnGraph(b)
	return graphA == nil || graphA == graphB || slices.Equal(graphA.Keys, graphB.Keys)
}

// statesOn gives the states of a board to the cells of another that have the same keys.
func statesOn(to, from life.Snapshot) life.Cells {
	if SameCells(from, to) {
		return from.Cells
	}
	canvas, keys := to.Space.NewCanvas(), spaces.OwnGraph(from).Keys
	for cell, state := range from.Cells.Occupied() {
		if same, gone := to.Space.Find(keys[cell.X]); gone == nil {
			canvas.Put(same, state)
		}
	}
	return canvas.Cells()
}

// withGone gives their states to the cells that a graph had then, and has no longer.
func withGone(board life.Snapshot, gone map[[2]float64]life.State) (life.Snapshot, error) {
	var edits []life.Edit
	if graph := spaces.OwnGraph(board); graph != nil && len(gone) > 0 {
		for number, place := range graph.Places() {
			if state, found := gone[[2]float64{place.X, place.Y}]; found {
				edits = append(edits, life.Edit{Cell: life.Cell{X: number}, State: state})
			}
		}
	}
	if len(edits) < len(gone) {
		return board, errUnreadable
	}
	return board.With(edits...), nil
}
