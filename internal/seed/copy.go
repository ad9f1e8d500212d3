package seed

import (
	"context"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/pattern"
)

// Copy makes the requested board from another. With no size, rule or topology it
// has the same generation and seed; with any, the other's cells are its seed.
func (r Request) Copy(ctx context.Context, boards life.Catalog, from string, replace bool, limit life.Limit) (life.Snapshot, error) {
	if r.Size+r.Rule+r.Topology == "" {
		if from == r.Board {
			return life.Snapshot{}, life.Invalidf("board %q would be copied onto itself, unchanged; choose another name for the copy", from)
		}
		return boards.Copy(ctx, from, r.Board, replace)
	}
	original, err := boards.Open(from).Snapshot(ctx)
	if err != nil {
		return life.Snapshot{}, err
	}
	if r.Pattern, err = pattern.FromBoard(original); err != nil {
		return life.Snapshot{}, err
	}
	board, err := r.Build(limit)
	if err != nil {
		return life.Snapshot{}, err
	}
	return board, boards.Create(ctx, board, replace)
}
