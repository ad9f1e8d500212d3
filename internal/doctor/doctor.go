// Package doctor examines a database and its boards, and mends what it safely can. Start at [Examination.Run].
package doctor

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// Status is the outcome of one check.
type Status string

// The outcomes. Only a problem makes the examination fail.
const (
	OK       Status = "ok"
	Note     Status = "note"
	Problem  Status = "problem"
	Repaired Status = "repaired"
)

// Finding is the result of one check.
type Finding struct {
	Check  string `json:"check"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	// Fix says how to mend a problem.
	Fix string `json:"fix,omitempty"`
}

const runRepair = "run 'gol-neo4j doctor --repair'"

// Examination is one run of the checks.
type Examination struct {
	Store  *neo4j.Store
	Repair bool
	// Board, if set, is the only board to check.
	Board string
	// Advise says what to do about an error from the store.
	Advise func(error) string

	findings []Finding
}

// Run makes every check that the earlier ones leave possible.
func (e *Examination) Run(ctx context.Context) []Finding {
	if !e.checkServer(ctx) {
		return e.findings
	}
	err := e.Store.Client.CheckWritable(ctx)
	writable := err == nil
	if !writable {
		e.fail("write access", err)
		e.Repair = false
	} else {
		e.add("write access", OK, "allowed", "")
	}
	boards, err := e.Store.List(ctx)
	if err != nil {
		e.fail("boards", err)
		return e.findings
	}
	e.checkIndexes(ctx, len(boards) > 0)
	examined := 0
	for _, board := range boards {
		if e.Board == "" || e.Board == board.Board {
			e.checkBoard(ctx, board)
			examined++
		}
	}
	if e.Board != "" && examined == 0 {
		e.add("board "+e.Board, Problem, "does not exist", "'gol-neo4j list' shows the boards there are")
	}
	e.checkOtherCells(ctx)
	if writable {
		e.checkStrays(ctx)
	}
	return e.findings
}

func (e *Examination) add(check string, status Status, detail, fix string) {
	e.findings = append(e.findings, Finding{check, status, detail, fix})
}

func (e *Examination) fail(check string, err error) {
	e.add(check, Problem, err.Error(), e.Advise(err))
}

// mend records a problem, first trying its remedy if repairs were asked for.
func (e *Examination) mend(check, problem, effect string, remedy func() error) {
	if !e.Repair {
		e.add(check, Problem, problem, runRepair+", which "+effect)
	} else if err := remedy(); err != nil {
		e.fail(check, fmt.Errorf("%s; the repair failed: %w", problem, err))
	} else {
		e.add(check, Repaired, problem+"; the repair "+effect, "")
	}
}

func (e *Examination) checkServer(ctx context.Context) bool {
	server, err := e.Store.Client.Describe(ctx)
	refused := errors.Is(err, bolt.ErrLogin) || errors.Is(err, bolt.ErrPasswordExpired)
	if err != nil && !refused && !errors.Is(err, bolt.ErrNoDatabase) {
		e.fail("connection", err)
		return false
	}
	e.add("connection", OK, "the server answers", "")
	if refused {
		e.fail("login", err)
		return false
	}
	e.add("login", OK, "accepted", "")
	if err != nil {
		e.fail("database", err)
		return false
	}
	detail := fmt.Sprintf("Neo4j %s %s, %s away", server.Version, server.Edition, server.Latency.Round(100*time.Microsecond))
	var major, minor int
	if _, err := fmt.Sscanf(server.Version, "%d.%d", &major, &minor); err == nil && (major < 5 || major == 5 && minor < 26) {
		e.add("server", Problem, detail, "upgrade to Neo4j 5.26 or later")
		return false
	}
	e.add("server", OK, detail, "")
	return true
}

func (e *Examination) checkIndexes(ctx context.Context, needed bool) {
	switch missing, err := e.Store.MissingIndexes(ctx); {
	case err != nil:
		e.fail("indexes", err)
	case len(missing) == 0:
		e.add("indexes", OK, "all online", "")
	case !needed:
		e.add("indexes", OK, "will be created with the first board", "")
	default:
		e.mend("indexes", "not online: "+strings.Join(missing, ", "), "creates them", func() error { return e.Store.MendSchema(ctx) })
	}
}

// OrphanAdvice says what can be done with cells whose board has no node.
func OrphanAdvice(name string) string {
	return fmt.Sprintf("to keep a plane's cells, run MATCH (c:Cell {board: %q}) REMOVE c.board and then 'gol-neo4j adopt -b %[1]s'; "+
		"'gol-neo4j delete %[1]s' discards them", name)
}

func (e *Examination) checkOtherCells(ctx context.Context) {
	orphans, errOrphans := e.Store.Orphans(ctx)
	loose, _, errLoose := e.Store.LooseCells(ctx)
	if err := errors.Join(errOrphans, errLoose); err != nil {
		e.fail("other cells", err)
	}
	for _, name := range orphans {
		// Any other name is one that this program cannot have given.
		if life.CheckName(name) == nil && (e.Board == "" || e.Board == name) {
			e.add("board "+name, Problem, "it has cells but no LifeBoard node", OrphanAdvice(name))
		}
	}
	if loose > 0 {
		e.add("other cells", Note, english.Count(loose, "cell")+" with no board; 'gol-neo4j adopt' can make them one", "")
	}
}
