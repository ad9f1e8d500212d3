package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/wait"
)

const (
	defaultPatience = 40 * time.Second
	// On a larger board, a right statement that tries every pair of cells needs more time.
	largeBoard = 1000
	mostRows   = 200_000
	noBound    = "look for a pattern or list that has no bound"
)

// ErrServerBusy means that a statement ran out of time or memory on a server that was short of them anyway.
var ErrServerBusy = errors.New("the server is too busy to judge a statement fairly")

func (g *Grader) patience() time.Duration { return cmp.Or(g.Patience, defaultPatience) }

// A testSize is that of what a statement runs on.
type testSize struct {
	count      int
	unit, kind string
}

func (t testSize) String() string { return "a " + t.kind + " of " + english.Count(t.count, t.unit) }

func (s *sandbox) runOn(ctx context.Context, board life.Snapshot) (*effect, error) {
	return s.run(ctx, tick.UsersParams(board), testSize{board.Extent().Area(), "cell", "board"})
}

// run runs the statements in turn, with the grader's own parameters too, and adds up what the server says of them.
func (s *sandbox) run(ctx context.Context, own bolt.Params, size testSize) (*effect, error) {
	values := maps.Clone(s.params)
	maps.Copy(values, own)
	var prefix string
	if s.profiling {
		prefix = "PROFILE\n"
	}
	result := &effect{}
	for _, statement := range s.statements {
		summary, err := s.send(ctx, prefix+s.textOf(statement), values, result.sink(), size)
		if err != nil {
			return nil, err
		}
		result.changed = result.changed || len(summary.Changes) > 0
		result.created += summary.NodesCreated
		s.wrote = s.wrote || result.changed
		result.hits += summary.Hits
		result.nodesAdded += summary.NodesAdded
		result.relationshipsAdded += summary.RelationshipsAdded
	}
	return result, nil
}

func (e *effect) sink() bolt.Sink {
	return bolt.Sink{
		Columns: func(names []string) error {
			if len(names) > 0 {
				e.results, e.columns, e.rows = e.results+1, names, nil
			}
			return nil
		},
		Row: func(row bolt.Row) error {
			if len(e.rows) <= mostRows { // one more shows that there were too many
				e.rows = append(e.rows, row)
			}
			return nil
		},
	}
}

// send runs one statement, for as long as patience lasts.
func (s *sandbox) send(ctx context.Context, text string, values bolt.Params, sink bolt.Sink, size testSize) (bolt.Summary, error) {
	started := time.Now()
	patience := s.allowed
	if size.count > largeBoard {
		patience *= 4
	}
	running, cancel := context.WithTimeout(ctx, patience-s.spent)
	defer cancel()
	stalled := make(chan bool, 1)
	go func() { stalled <- s.serverStalls(running) }()
	s.tx.Slack = patience // which decides, whatever the time-out
	summary, err := s.tx.Try(running, text, values, sink)
	s.tx.Slack = 0
	s.spent += time.Since(started)

	switch {
	case running.Err() != nil:
		s.tx.Terminate(ctx)
		if ctx.Err() == nil && <-stalled {
			return summary, fmt.Errorf("%w: it stopped answering", ErrServerBusy)
		}
		const late = "it was still running after %s on %s, and was ended; " + noBound
		return summary, cmp.Or(ctx.Err(), refuse(late, s.spent.Round(time.Second), size))
	case errors.Is(err, bolt.ErrOutOfMemory) && !s.hasMemoryToSpare(ctx):
		return summary, fmt.Errorf("%w: it has no memory to spare", ErrServerBusy)
	case errors.Is(err, bolt.ErrOutOfMemory):
		return summary, refuse("it ran out of memory on %s; "+noBound, size)
	}
	return summary, err
}

// serverStalls asks the server something trivial every so often, until ctx ends, and reports
// whether an answer took so long that a statement cannot be blamed for being slow.
func (g *Grader) serverStalls(ctx context.Context) (stalled bool) {
	for wait.Sleep(ctx, g.patience()/20) == nil {
		asked := time.Now()
		_, _ = g.Client.Query(ctx, cypher.CheckCrowd, nil) // only its time matters
		stalled = stalled || time.Since(asked) > g.patience()/2
	}
	return stalled
}

// hasMemoryToSpare ends the transaction, and asks for several times the memory that a right statement needs.
func (s *sandbox) hasMemoryToSpare(ctx context.Context) bool {
	s.tx.Close()
	_, err := s.Client.Query(ctx, cypher.CheckBallast, nil)
	return err == nil
}
