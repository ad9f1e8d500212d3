package neo4j_test

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

func TestTicksAddUpAndEveryPictureIsAGeneration(t *testing.T) {
	server, s := open(t)
	const each = 12
	history := []life.Snapshot{lifetest.Soup(t, ":T30,30", 0.4)}
	for range 4 * each {
		history = append(history, lifetest.Naive(history[len(history)-1], 1))
	}
	name := history[0].Board
	lifetest.Create(t, s, history[0])

	var writers errgroup.Group
	for _, strategy := range []tick.Strategy{tick.Auto, tick.Classic, tick.Sparse, tick.Dense} {
		engine := connect(t, server, neo4j.Options{Strategy: strategy}).Open(name)
		writers.Go(func() (err error) {
			for range each {
				err = errors.Join(err, step(t, engine, 1))
			}
			return err
		})
	}
	var done atomic.Bool
	go func() {
		_ = writers.Wait() // asked for again below
		done.Store(true)
	}()
	for !done.Load() {
		board, text, err := s.Picture(t.Context(), name)
		lifetest.Must(t, err)
		lifetest.AssertSame(t, board, history[board.Generation])
		if text != lifetest.Picture(board.Cells) {
			t.Fatalf("this is not generation %d:\n%s", board.Generation, text)
		}
	}
	lifetest.Must(t, writers.Wait())
	lifetest.AssertSame(t, lifetest.Read(t, s.Open(name)), history[4*each])
}

func TestDeletingOrReplacingEndsAnotherClientsRun(t *testing.T) {
	_, s := open(t)
	replaceWith := func(grid string) func(string) error {
		return func(name string) error {
			next := lifetest.Board(t, grid)
			next.Board = name
			return s.Create(t.Context(), next, true)
		}
	}
	for name, disturb := range map[string]func(string) error{
		"delete":           func(name string) error { return s.Delete(t.Context(), name) },
		"replace in place": replaceWith(":T20,20"),
		"rebuild":          replaceWith(":P9,9"),
	} {
		t.Run(name, func(t *testing.T) {
			seed := lifetest.Soup(t, ":T20,20", 0.4)
			engine := lifetest.Create(t, s, seed)
			lifetest.Must(t, step(t, engine, 1))
			ended := make(chan error)
			go func() {
				var err error
				for err == nil {
					err = step(t, engine, 1)
				}
				ended <- err
			}()
			lifetest.Must(t, disturb(seed.Board))
			assertIs(t, <-ended, life.ErrBoardReplaced)
		})
	}
}

func TestABuildInProgressIsLeftAlone(t *testing.T) {
	server, s := open(t)
	seed, rival := lifetest.Soup(t, ":P10,10", 0.4), lifetest.Board(t, ":P3,3")
	rival.Board = seed.Board
	outcome := make(chan error, 1)
	intrude := sync.OnceFunc(func() {
		go func() { outcome <- s.Create(t.Context(), rival, false) }()
		lifetest.Eventually(t, "the rival to wait for the lock", func() bool {
			return len(server.Query(t, `SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked'`)) > 0
		})
	})
	builder := connect(t, server, neo4j.Options{Hooks: neo4j.Hooks{Sending: func(statement cypher.Statement, _ map[string]any) {
		if statement == cypher.CellsBuild {
			intrude()
		}
	}}})
	lifetest.Must(t, builder.Create(t.Context(), seed, false))
	assertIs(t, <-outcome, life.ErrBoardExists)
	lifetest.AssertSame(t, lifetest.Read(t, s.Open(seed.Board)), seed)
	assertWhole(t, s, seed.Board)
}
