package analysis

import (
	"context"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// Analyse runs a board for up to about bound generations.
func Analyse(ctx context.Context, board life.Snapshot, newStepper life.Reference, bound int64) (Report, error) {
	if board.Rule.Needs().Chance {
		return Report{}, life.Refusef(ErrChance, "rule %s goes by chance, so no one run says what the board becomes", board.Rule)
	}
	if err := life.CheckListable(board.Cells, "an analysis"); err != nil {
		return Report{}, err
	}
	a := &analysis{board, newStepper, bound}
	switch board.Space.(type) {
	case spaces.Endless:
		return a.onEndlessPlane(ctx)
	case spaces.Grid:
		return a.onGrid(ctx)
	}
	return a.onBoundedSpace(ctx, false)
}

// SettlesWithShips reports on a board that never repeats because ships fly off, if the
// rest of it has repeated within so many generations. For any other board it returns nil.
func SettlesWithShips(ctx context.Context, board life.Snapshot, newStepper life.Reference, generations int64) (*Report, error) {
	if _, isBounded := board.Space.(life.Bounded); isBounded {
		return nil, nil
	}
	report, err := Analyse(ctx, board, newStepper, min(generations, DefaultBound))
	if err != nil || !report.Flies || *report.Lifespan+*report.Period > generations {
		return nil, err
	}
	return &report, nil
}
