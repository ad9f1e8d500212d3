package history

import (
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// This file is where the past asks whether a space has edges of its own.

// edgesDigest is empty for a space whose edges follow from its shape.
func edgesDigest(space life.Space) string {
	if wired, ok := space.(life.Wired); ok {
		return life.DigestBytes(encodeEdges(wired.Adjacency()))
	}
	return ""
}

// packEdges gives a space's own edges as a [life.Checkpoint] holds them, or else nil.
func packEdges(space life.Space) []byte {
	if wired, ok := space.(life.Wired); ok {
		return deflate(encodeEdges(wired.Adjacency()))
	}
	return nil
}

// withPackedEdges gives a board's space the edges of a checkpoint.
func withPackedEdges(board life.Snapshot, packed []byte) (life.Space, error) {
	bounded, ok := board.Space.(life.Bounded)
	if !ok {
		return nil, errUnreadable
	}
	adjacency, err := unpackEdges(packed, bounded.Bounds().Area(), board.Describe().EdgeKind)
	if err != nil {
		return nil, err
	}
	return bounded.Rewire(adjacency), nil
}

// seedSpace is the space on which a board's seed is taken to lie. A rewired grid began as
// a plain one. A graph's first edges are in its first checkpoint, and not with its seed.
func seedSpace(now life.Space) life.Space {
	if rewired, ok := now.(*spaces.Rewired); ok {
		return rewired.Grid
	}
	return now
}

// roundedRule is a board's rule as it was computed before the weights were summed exactly.
func roundedRule(board life.Snapshot) life.Rule {
	return rules.Rounded(board.Rule, board.Space.(life.Wired).Adjacency().Edges())
}
