package sim

import (
	"context"

	"gol-neo4j/internal/history/cycle"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// A skipper passes over whole periods of a long run. It does so only once the engine itself has
// gone from some cells back to the same ones, so no generation that is stored comes from elsewhere.
type skipper struct {
	// forecast says where to end batches so that the repeat shows. If it is nil, they end at even strides.
	forecast *cycle.Finder
	from     int64

	// mark is the generation that later ones are compared with. With no forecast it moves
	// on after ever longer laps, as in Brent's method.
	mark life.Snapshot
	lap  int64
}

// stride is long enough that comparing costs little beside computing, and divides most periods.
const stride = 64

// newSkipper is nil if so many generations of a board are not to be skipped.
func (r *Runner) newSkipper(board life.Snapshot, n int64) *skipper {
	if r.Check == Unchecked || n <= cycle.Far || !board.Rule.Stationary() || !spaces.IsBounded(board) {
		return nil
	}
	s := &skipper{from: board.Generation, mark: board, lap: stride}
	if r.Check == CrossChecked {
		s.forecast = cycle.NewFinder(board, r.Reference)
	}
	return s
}

// limit shortens a batch of n, so that it ends where the board is to be looked at.
func (s *skipper) limit(ctx context.Context, before life.Snapshot, n int64) (int64, error) {
	switch {
	case s == nil:
		return n, nil
	case s.forecast == nil:
		return min(n, stride-(before.Generation-s.from)%stride), nil
	}
	gone := before.Generation - s.from
	found, err := s.forecast.Search(ctx, gone+n)
	if found == nil || err != nil {
		return n, err
	}
	if gone < found.Start {
		return min(n, found.Start-gone), nil
	}
	if s.mark.Generation < s.from+found.Start || before.Generation >= s.mark.Generation+found.Period {
		s.mark = before
	}
	return min(n, s.mark.Generation+found.Period-before.Generation), nil
}

// skip follows a batch, with so many generations left. It returns the board as it then stands.
func (s *skipper) skip(ctx context.Context, tx life.Tx, after life.Snapshot, left int64) (life.Snapshot, error) {
	if s == nil {
		return after, nil
	}
	period := after.Generation - s.mark.Generation
	switch {
	case period > 0 && period <= left && after.Cells.Equal(s.mark.Cells):
		return tx.Skip(ctx, left-left%period)
	case s.forecast == nil && period >= s.lap:
		s.mark = after
		s.lap *= 2
	}
	return after, nil
}
