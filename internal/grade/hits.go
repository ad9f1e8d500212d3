package grade

import (
	"context"
	"fmt"
)

// countHits profiles the statements on a soup, whose result must be right too. What they cost
// with no board of their own is taken off, so that a scan past other boards does not count.
func (e *Exam) countHits(ctx context.Context, box *sandbox) (hits int64, wrong *Trial, err error) {
	box.profiling = true
	defer func() { box.profiling = false }()
	idle := &effect{}
	if e.Start != StartEmpty {
		if idle, err = box.withNoBoard(ctx, e.boards.measured); err != nil {
			return 0, nil, err
		}
	}
	// With no board and no nodes of its own, all that a tick could change is the database's real data.
	if idle.changed && idle.created == 0 && box.scoped && !box.isIsolated() {
		return 0, &Trial{Before: e.boards.measured, space: e.Space, verdict: harmToData}, nil
	}
	trial, err := e.try(ctx, box, e.boards.measured)
	switch {
	case err != nil:
		return 0, nil, err
	case trial.Wrong():
		return 0, trial, nil
	}
	return max(0, trial.hits-idle.hits), nil, nil
}

// baselines are counted once for an exam.
func (e *Exam) baselines(ctx context.Context) (map[string]int64, error) {
	if e.ourHits != nil || e.NoBaselines {
		return e.ourHits, nil
	}
	counted := map[string]int64{}
	for name, script := range e.marker.baselines() {
		box := e.newSandbox(script)
		hits, wrong, err := e.countHits(ctx, box)
		box.close()
		if err != nil {
			return nil, fmt.Errorf("counting the database hits of %s: %s", name, err.Error()) // unwrapped, as it is not the student's fault
		}
		if wrong == nil {
			counted[name] = hits
		}
	}
	e.ourHits = counted
	return counted, nil
}
