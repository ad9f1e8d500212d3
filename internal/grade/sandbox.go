package grade

import (
	"context"
	"crypto/rand"
	mathrand "math/rand/v2"
	"slices"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/spaces"
)

// A sandbox is a transaction that is never committed, with a board in it.
//
// Statements that name $board get a second board beside theirs, which they must
// neither read nor change. For any others, all other cells are hidden. A tick also
// gets decoys for other data, and an answer to a model finds all other data hidden.
type sandbox struct {
	*Grader
	*script
	name  string
	start Start
	// shuffle, unless it is 0, seeds the order in which cells are created. A statement must not depend on that.
	shuffle uint64
	// hiding becomes hideCells for scoped statements once they have failed, as a stranger's cell may be why.
	hiding hiding
	// With alone, they get no second board.
	alone     bool
	profiling bool
	// The statements have spent so much of the time that they are allowed.
	spent, allowed time.Duration
	// wrote is set once the statements have changed anything.
	wrote bool

	tx       *bolt.Tx
	giveBack func()
	built    life.Space
	// These are element ids. The cells are in order of position.
	cells, boardNode, decoy, decoyData []any
	// current is the graph as it was last read, with any states that were set since.
	current map[any]node
}

func (e *Exam) newSandbox(s *script) *sandbox {
	box := &sandbox{Grader: e.Grader, script: s, start: e.Start, name: "trial~" + rand.Text()[:12]}
	box.spent, box.allowed = s.planning, e.patience()
	switch {
	case e.Model != nil && s.seesUnlabelled:
		box.shuffle, box.hiding = 1, hideAll
	case e.Model != nil:
		box.shuffle, box.hiding = 1, hideLabelled
	case !s.scoped:
		box.hiding = hideCells
	}
	return box
}

func (s *sandbox) close() {
	if s.tx != nil {
		s.tx.Close()
	}
	if s.giveBack != nil {
		s.giveBack()
	}
	s.tx, s.giveBack = nil, nil
	s.forgetBoards()
}

func (s *sandbox) forgetBoards() {
	s.built, s.cells, s.boardNode, s.decoy, s.decoyData = nil, nil, nil, nil, nil
}

// inTransaction runs fn, and starts over if the transaction is lost.
func (s *sandbox) inTransaction(ctx context.Context, fn func() error) error {
	return s.Client.Retry(ctx, func() (err error) {
		if s.tx == nil {
			err = s.begin(ctx)
		}
		if err == nil {
			err = fn()
		}
		if err != nil {
			s.close()
		}
		return err
	})
}

// prepare gives the transaction a board, which has the sandbox's name.
func (s *sandbox) prepare(ctx context.Context, board life.Snapshot) error {
	if s.built == board.Space {
		return s.seed(ctx, board)
	}
	err := s.clear(ctx)
	if err == nil {
		s.cells, s.boardNode, err = s.create(ctx, board, s.start)
	}
	if err == nil && s.scoped && !s.alone {
		err = s.createDecoy(ctx, board.Rule)
	}
	if err == nil && !s.isIsolated() && !s.alone && !s.trusted {
		s.decoyData, err = s.createDecoyData(ctx)
	}
	if err == nil {
		s.built = board.Space
		s.current, err = s.read(ctx, nil)
	}
	return err
}

func (s *sandbox) ids() []any { return slices.Concat(s.cells, s.boardNode, s.decoy, s.decoyData) }

func (s *sandbox) clear(ctx context.Context) error {
	old := s.ids()
	if s.forgetBoards(); len(old) == 0 {
		return nil
	}
	return s.tx.Exec(ctx, cypher.CheckClear, bolt.Params{"ids": old})
}

func (s *sandbox) create(ctx context.Context, board life.Snapshot, start Start) (cells, boardNode []any, err error) {
	if start == StartEmpty {
		return nil, nil, nil
	}
	size := board.Extent().Size
	order := make([]life.Cell, size.Area())
	for position := range order {
		order[position] = size.CellAt(position)
	}
	if s.shuffle != 0 {
		mathrand.New(mathrand.NewPCG(s.shuffle, 0)).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	}
	values := layout.Of(board).Blueprint(order, start.isWholeBoard())
	values["label"], values["properties"] = s.label(), []any{}
	if start.isWholeBoard() {
		properties := neo4j.TrialProperties(board)
		delete(properties, "wiringId") // which is new every time, and so would differ from the model's
		values["properties"] = []any{properties}
	}
	rows, err := s.tx.Run(ctx, cypher.CheckBuild, values)
	if err != nil {
		return nil, nil, err
	}
	cells = make([]any, len(order))
	for i, id := range rows[0][0].([]any) {
		cells[size.Position(order[i])] = id
	}
	return cells, rows[0][1].([]any), nil
}

func (s *sandbox) createDecoy(ctx context.Context, rule life.Rule) error {
	grid := spaces.NewGrid(spaces.Plane, life.Size{Width: 3, Height: 3})
	decoy := newPainter(rule).board(grid, []life.Cell{{}, {X: 1}, {X: 2}, {Y: 1}, {X: 1, Y: 1}})
	decoy.Board = s.name + "~other"
	start := StartBoard
	if s.start == StartCells { // so that a statement which joins too many cells has some to join
		start = StartCells
	}
	cells, boardNode, err := s.create(ctx, decoy, start)
	s.decoy = slices.Concat(cells, boardNode)
	return err
}

// seed gives the board that is there other states, and sends only those that differ.
func (s *sandbox) seed(ctx context.Context, board life.Snapshot) error {
	var changes []any
	for position, id := range s.cells {
		state := board.Cells.State(board.Extent().CellAt(position))
		wanted := map[string]any{"alive": state == 1}
		if board.Rule.States() > 2 {
			wanted["state"], wanted["wasAlive"] = int64(state), state == 1
		}
		if s.current[id].update(wanted) {
			changes = append(changes, []any{id, wanted["alive"], wanted["state"]})
		}
	}
	if changes == nil {
		return nil
	}
	return s.tx.Exec(ctx, cypher.CheckSeed, bolt.Params{"cells": changes})
}
