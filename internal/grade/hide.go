package grade

import (
	"context"
	"errors"
	"slices"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

const (
	// mostHidden is as many nodes as can be locked in a few seconds. It is above all the cells that Aura Free holds.
	mostHidden = 120_000
	// longestQueue is the wait for one's turn at those locks, behind a whole class.
	longestQueue = 10 * time.Minute
)

// ErrCrowded means that the database holds what cannot be hidden from a statement. It is also a [life.ErrInvalid].
var ErrCrowded = errors.New("the database's other data would show")

// A hiding is what a sandbox keeps out of the statements' sight.
type hiding int

const (
	hideNothing hiding = iota
	hideCells
	// hideLabelled and hideAll take in all other data, as is needed against a model.
	hideLabelled
	hideAll
)

func (s *sandbox) isIsolated() bool { return s.hiding >= hideLabelled }

// begin opens the transaction, and hides in it what the statements must not see.
func (s *sandbox) begin(ctx context.Context) (err error) {
	if s.hiding != hideNothing && s.TakeTurn != nil {
		if s.giveBack, err = s.TakeTurn(ctx); err != nil {
			return err
		}
	}
	if s.tx, err = s.Client.Begin(ctx); err != nil || s.hiding == hideNothing {
		return err
	}
	count, hide := cypher.CheckCrowd, cypher.CheckHide
	switch s.hiding {
	case hideLabelled:
		count, hide = cypher.DatabaseCount, cypher.CheckUnlabel
	case hideAll:
		count, hide = cypher.DatabaseCount, cypher.CheckEmpty
	}
	rows, err := s.tx.Run(ctx, count, nil)
	if err != nil {
		return err
	}
	crowd := rows[0][0].(int64)
	if crowd <= mostHidden {
		s.tx.Slack = longestQueue
		queued := time.AfterFunc(3*time.Second, func() { s.Client.ExplainWait(ctx, "other clients to let go of the cells") })
		_, err = s.tx.Lock(ctx, "the cells", hide, nil)
		queued.Stop()
		s.tx.Slack = 0
	}
	switch {
	case crowd <= mostHidden && !errors.Is(err, bolt.ErrOutOfMemory):
		return err
	case s.isIsolated():
		return life.Refusef(ErrCrowded, "this database's %s are too many to hide from the statements", english.Count(crowd, "node"))
	case s.scoped && err == nil:
		return nil
	}
	return refuse("it would lock every Cell, and this database has %s; match (cell:Cell {board: $board}) instead", english.Thousands(crowd))
}

// checkConstraints refuses a user's constraint on a label that is in play, since that can fail a right statement.
func (e *Exam) checkConstraints(ctx context.Context, labels []string) error {
	rows, err := e.Client.Query(ctx, cypher.CheckConstraints, nil)
	if errors.Is(err, bolt.ErrForbidden) { // whoever may not list them cannot be told
		return nil
	}
	labels = append(cyphertext.MentionsIn(e.Model).Labels, labels...)
	for _, row := range rows {
		if slices.Contains(labels, row[0].(string)) {
			return life.Refusef(ErrCrowded, "this database has a constraint on %s, which could decide a verdict", row[0])
		}
	}
	return err
}
