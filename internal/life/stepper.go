package life

import "context"

// A Stepper computes generations in memory and stores nothing.
type Stepper interface {
	Step(n int64)
	// Cells copies out the current generation, and Alive looks at one cell of it.
	Cells() Cells
	Alive(Cell) bool
}

// A Tracer is the stepper of a rule by share or by chance, which can say more than its cells.
type Tracer interface {
	Stepper
	// Ended reports whether nothing more can change. Under chance, that takes the place of a period.
	Ended() bool
	// Infections are those that led to this generation. The list lasts until the next step.
	Infections() []Infection
	// Live counts the cells in state 1.
	Live() int
	// Restart goes back to the generation at which it began, with only these cells out of state 0.
	Restart(cells []Edit, randomSeed uint64)
}

// A Forecaster is a tracer that can try out one more seed, under a rule by which no cell dies.
type Forecaster interface {
	Tracer
	// Forecast lists the positions that would come alive, in the end, if this one did. It is for a run
	// that has ended, and leaves it as it is. The list lasts until the next is asked for.
	Forecast(position int32) []int32
}

// An Infection is one position bringing another out of state 0. Edge is the target's
// place among the source's [Adjacency.Targets].
type Infection struct{ Source, Edge, Target int32 }

// A Leaper is a stepper that may pass over any number of generations in one go, so that only
// it can tell how many make a short while.
type Leaper interface {
	Stepper
	// Leap goes part of the way to n generations from now, for a short while or until ctx ends.
	// Its only other error is [ErrOutgrown].
	Leap(ctx context.Context, n int64) (done int64, err error)
}

// Reference starts a stepper from a board. It is how the in-memory engine is handed
// to those that check against it.
type Reference func(Snapshot) Stepper

// Advance steps in short runs, so that it ends soon after ctx does.
func Advance(ctx context.Context, stepper Stepper, n int64) error {
	const run = 256
	for leaper, leaps := stepper.(Leaper); leaps && n > run; {
		done, err := leaper.Leap(ctx, n)
		if err != nil {
			return err
		}
		n -= done
	}
	for ; n > 0 && ctx.Err() == nil; n -= run {
		stepper.Step(min(n, run))
	}
	return ctx.Err()
}

// Replay is what a [Stepper] makes of a batch of generations. The timeline, the
// cross-check and the warning about the edge all share one.
type Replay struct {
	Cells Cells
	// EdgeAt is the first generation to lack a cell that an endless plane would have, or 0.
	EdgeAt int64
	// CheckEach is set for a board whose every generation is stored, and so must be right.
	CheckEach LiveCheck
}

// A LiveCheck is given the live cells of one generation after another.
type LiveCheck func(generation int64, live []Cell) error

// Replay runs a stepper, which must stand at this board, for n generations.
func (s Snapshot) Replay(stepper Stepper, n int64) (replay Replay) {
	var done int64
	if s.WatchEdge {
		edge := newEdgeWatch(s, stepper)
		for done < n && replay.EdgeAt == 0 {
			done++
			if edge.spills() {
				replay.EdgeAt = s.Generation + done
			}
			stepper.Step(1)
		}
	}
	stepper.Step(n - done)
	replay.Cells = stepper.Cells()
	return replay
}

// OneIf is for a stepper that marks what no processor could predict. It compiles to no branch.
func OneIf(condition bool) uint64 {
	if condition {
		return 1
	}
	return 0
}
