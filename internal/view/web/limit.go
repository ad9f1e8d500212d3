package web

import (
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// Limit is the largest board that the page takes, since each frame carries all of it.
// A graph's is lower, since a browser draws each node and edge.
func Limit() life.Limit { return life.Limit{Cells: 4_000_000, Nodes: 150_000, Where: "in the page"} }

// CheckSize refuses a board that is too large for the page.
func CheckSize(board life.Snapshot) error {
	if err := board.Space.Check(board.Rule, Limit()); err != nil {
		return err
	}
	// The tiles of an endless board are mostly empty.
	if most := 4 * Limit().Cells; board.Cells.Covered() > most {
		return life.Invalidf(
			"board %q covers more than the %s cells that the page can show; use watch or export",
			board.Board,
			english.Thousands(most),
		)
	}
	return nil
}
