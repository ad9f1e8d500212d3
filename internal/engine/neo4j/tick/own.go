package tick

import (
	"maps"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/rules"
)

// A Choice is what --strategy names: a [Strategy], or a user's [Own] tick.
type Choice interface {
	String() string
	// Check refuses a rule that it would get wrong.
	Check(life.Rule) error
	// NewPacer starts a run.
	NewPacer() Pacer
}

// A Pacer says what to send for each batch of one run. [Planner] has the meaning of each method.
type Pacer interface {
	Pace(board life.Snapshot, remaining int64) int64
	Choose(board life.Snapshot, n int64) (Batch, error)
	Learn(before, after life.Snapshot, elapsed time.Duration)
	ForgetBatch()
	Economise() bool
}

// NewPacer is a [Planner].
func (s Strategy) NewPacer() Pacer { return &Planner{Strategy: s} }

// Own is a tick that a user wrote. Its statements, run in turn, advance a board by one generation.
type Own struct {
	File       string
	Statements []cyphertext.Statement
	// Params are those that the file sets. The board's own overrule them.
	Params map[string]any
}

func (o *Own) String() string { return o.File }

// Check refuses the rules that cannot be graded.
func (o *Own) Check(rule life.Rule) error {
	if _, counts := rules.TransitionOf(rule); !counts {
		return life.Unsupportedf("a tick of your own can run only a rule that counts neighbours, and %s does not; use auto", rule)
	}
	return nil
}

// NewPacer knows nothing of what the statements cost, and so starts with one generation.
func (o *Own) NewPacer() Pacer { return &ownPacer{own: o, most: 1} }

type ownPacer struct {
	own *Own
	// each is the time that a generation last took, and most the longest batch that may come next.
	each         time.Duration
	most, length int64
}

func (p *ownPacer) Pace(_ life.Snapshot, remaining int64) int64 { return min(remaining, p.most) }

func (p *ownPacer) Choose(board life.Snapshot, n int64) (Batch, error) {
	if board.Recording {
		return Batch{}, life.Unsupportedf(
			"board %q is recorded, and a tick of your own keeps no family tree; use auto, or tick a copy",
			board.Board,
		)
	}
	values := map[string]any{}
	maps.Copy(values, p.own.Params)
	maps.Copy(values, UsersParams(board))
	p.length = n
	batch := Batch{Own: p.own, Tick: cypher.Statement(p.own.File), Params: values, Repeats: n, Expected: p.each * time.Duration(n)}
	return batch, p.own.Check(board.Rule)
}

func (p *ownPacer) Learn(_, _ life.Snapshot, elapsed time.Duration) {
	p.each = max(time.Microsecond, elapsed/time.Duration(p.length))
	p.most = max(1, min(sparseBatchGrowth*p.most, int64(batchSeconds/p.each.Seconds())))
}

func (p *ownPacer) ForgetBatch() { p.length = 0 }

func (p *ownPacer) Economise() bool {
	p.most = max(1, p.length/4)
	return p.length > 1
}
