package neo4j_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/bolt"
)

var cuts = map[string]lifetest.Fault{"before": lifetest.CutBefore, "during": lifetest.CutDuring, "after": lifetest.CutAfter}

// atRequests runs work once for each cut of each of its requests, or of one in so many.
func atRequests(t *testing.T, server *lifetest.Server, oneIn int, work func(*testing.T, *neo4j.Store)) {
	for name, fault := range cuts {
		for number, reached := 1+int(fault)%oneIn, true; reached; number += oneIn {
			t.Run(fmt.Sprintf("cut %s request %d", name, number), func(t *testing.T) {
				proxy := lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
					if r.Number == number {
						return fault
					}
					return lifetest.Pass
				})
				defer func() { reached = proxy.RoundTrips() >= number }()
				work(t, connect(t, server, neo4j.Options{URI: proxy.URI}))
			})
		}
	}
}

func TestABatchLandsOnceWhereverTheConnectionIsCut(t *testing.T) {
	server, direct := open(t)
	want := lifetest.Soup(t, ":T12,12", 0.4)
	observer := lifetest.Create(t, direct, want)
	atRequests(t, server, 1, func(t *testing.T, s *neo4j.Store) {
		lifetest.Must(t, step(t, s.Open(want.Board), 3))
		want = lifetest.Naive(want, 3)
		lifetest.AssertSame(t, lifetest.Read(t, observer), want)
	})
}

func TestABoardIsBuiltAndDeletedWhereverTheConnectionIsCut(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server, direct := open(t)
	lifetest.Must(t, direct.EnsureSchema(t.Context()))
	atRequests(t, server, lifetest.Rounds(6, 1), func(t *testing.T, s *neo4j.Store) {
		seed := lifetest.Soup(t, ":T4,4", 0.4)
		lifetest.Must(t, s.Create(t.Context(), seed, false))
		lifetest.AssertSame(t, lifetest.Read(t, direct.Open(seed.Board)), seed)
		assertWhole(t, direct, seed.Board)
		lifetest.Must(t, s.Delete(t.Context(), seed.Board))
		assertNothingLeft(t, server, seed.Board)
	})
}

// atCommit does something to the first COMMIT, and something else to every request after it.
func atCommit(fault lifetest.Fault, afterwards func() lifetest.Fault) func(lifetest.Request) lifetest.Fault {
	var struck atomic.Bool
	return func(r lifetest.Request) lifetest.Fault {
		switch {
		case struck.Load():
			return afterwards()
		case r.IsCommit():
			struck.Store(true)
			return fault
		}
		return lifetest.Pass
	}
}

func TestADoubtfulCommitIsSettledAfterOthersHaveTicked(t *testing.T) {
	server, direct := open(t)
	for name, fault := range cuts {
		t.Run(name, func(t *testing.T) {
			seed := lifetest.Soup(t, ":T12,12", 0.4)
			other := lifetest.Create(t, direct, seed)
			// The other client's batch is as long as ours, so the generation alone would mislead.
			interfere := sync.OnceValue(func() lifetest.Fault {
				if err := step(t, other, 3); err != nil {
					t.Error(err)
				}
				return lifetest.Pass
			})
			proxy := lifetest.StartProxy(t, server, 0, atCommit(fault, interfere))
			lifetest.Must(t, step(t, connect(t, server, neo4j.Options{URI: proxy.URI}).Open(seed.Board), 3))
			lifetest.AssertSame(t, lifetest.Read(t, direct.Open(seed.Board)), lifetest.Naive(seed, 6))
		})
	}
}

func TestADroppedReceiptMakesTheOutcomeUnknown(t *testing.T) {
	server, direct := open(t)
	seed := lifetest.Board(t, ":T3,3")
	lifetest.Create(t, direct, seed)
	crowd := sync.OnceValue(func() lifetest.Fault {
		for range 100 {
			if err := step(t, direct.Open(seed.Board), 1); err != nil {
				t.Error(err)
			}
		}
		return lifetest.Pass
	})
	proxy := lifetest.StartProxy(t, server, 0, atCommit(lifetest.CutAfter, crowd))
	assertIs(t, step(t, connect(t, server, neo4j.Options{URI: proxy.URI}).Open(seed.Board), 1), bolt.ErrOutcomeUnknown)
	lifetest.AssertSame(t, lifetest.Read(t, direct.Open(seed.Board)), lifetest.Naive(seed, 101))
}

func TestSilence(t *testing.T) {
	t.Parallel()
	server, direct := open(t)
	pass, cut := func() lifetest.Fault { return lifetest.Pass }, func() lifetest.Fault { return lifetest.CutBefore }
	for name, c := range map[string]struct {
		network func(lifetest.Request) lifetest.Fault
		err     error
		stored  int64
	}{
		"from the start": {func(lifetest.Request) lifetest.Fault { return lifetest.SilenceBefore }, bolt.ErrTimeout, 0},
		"during the tick": {func(r lifetest.Request) lifetest.Fault {
			if strings.Contains(string(r.Data), "$generations") {
				return lifetest.SilenceAfter
			}
			return lifetest.Pass
		}, bolt.ErrTimeout, 0},
		"a COMMIT that never arrives":     {atCommit(lifetest.SilenceBefore, pass), nil, 3},
		"a COMMIT that is never answered": {atCommit(lifetest.SilenceAfter, pass), nil, 3},
		"the server stays away":           {atCommit(lifetest.CutAfter, cut), bolt.ErrOutcomeUnknown, 3},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			seed := lifetest.Soup(t, ":T12,12", 0.4)
			observer := lifetest.Create(t, direct, seed)
			var explained atomic.Bool
			s := connect(t, server, neo4j.Options{
				URI: lifetest.StartProxy(t, server, 0, c.network).URI, Timeout: 5 * time.Second,
				Hooks: neo4j.Hooks{Notice: func(string) { explained.Store(true) }},
			})
			assertIs(t, step(t, s.Open(seed.Board), 3), c.err)
			if !explained.Load() {
				t.Error("the wait was not explained")
			}
			lifetest.AssertSame(t, lifetest.Read(t, observer), lifetest.Naive(seed, c.stored))
		})
	}
}

func TestAnInterruptDuringCommitStillLearnsTheOutcome(t *testing.T) {
	t.Parallel()
	server, direct := open(t)
	for fault, want := range map[lifetest.Fault]error{lifetest.Pass: nil, lifetest.SilenceAfter: bolt.ErrOutcomeUnknown} {
		seed := lifetest.Soup(t, ":T12,12", 0.4)
		observer := lifetest.Create(t, direct, seed)
		ctx, cancel := context.WithCancel(t.Context())
		proxy := lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
			if !r.IsCommit() {
				return lifetest.Pass
			}
			cancel()
			return fault
		})
		err := connect(t, server, neo4j.Options{URI: proxy.URI}).Open(seed.Board).Update(ctx, func(tx life.Tx, _ life.Snapshot) error {
			_, err := tx.Step(ctx, 3, life.Replay{})
			return err
		})
		assertIs(t, err, want)
		lifetest.AssertSame(t, lifetest.Read(t, observer), lifetest.Naive(seed, 3))
	}
}

func TestAHeldLockIsExplainedAndThenTimesOut(t *testing.T) {
	t.Parallel()
	server, direct := open(t)
	seed := lifetest.Soup(t, ":T12,12", 0.4)
	observer := lifetest.Create(t, direct, seed)
	release := server.HoldLock(t, seed.Board)
	var explained atomic.Bool
	s := connect(t, server, neo4j.Options{Timeout: 3 * time.Second, Hooks: neo4j.Hooks{Notice: func(message string) {
		explained.CompareAndSwap(false, strings.Contains(message, "another client"))
	}}})
	assertIs(t, step(t, s.Open(seed.Board), 1), bolt.ErrLockTimeout)
	release()
	if !explained.Load() {
		t.Error("the wait was not explained")
	}
	lifetest.AssertSame(t, lifetest.Read(t, observer), seed)
}

func TestStripesSideBySideLandOnceAndJoinUp(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server, direct := open(t)
	for _, seed := range []life.Snapshot{
		lifetest.Soup(t, ":K81*,70", 0.4), lifetest.Soup(t, "R4,C3,M0,S20..40,B20..30,NM:T30,25", 0.4), lifetest.Graph(t, "scale-free:9000", "B1/S1", ""),
		lifetest.OnEndlessPlane(lifetest.Soup(t, ":P75,75", 0.1), life.Cell{X: -30, Y: -30}),
	} {
		var commits, batches atomic.Int32
		s := through(t, server, func(r lifetest.Request) lifetest.Fault {
			if r.Has("$pairs") {
				batches.Add(1)
			}
			if r.IsCommit() && commits.Add(1)%3 == 0 {
				return lifetest.CutAfter
			}
			return lifetest.Pass
		})
		lifetest.Create(t, s, seed)
		assertWhole(t, direct, seed.Board)
		if got := lifetest.Read(t, direct.Open(seed.Board)); got.Cells.Population() != seed.Cells.Population() || batches.Load() != 3 {
			t.Errorf(
				"%s has %d live cells after %d batches, want two stripes and their seam",
				seed.Describe().Phrase,
				got.Cells.Population(),
				batches.Load(),
			)
		} else if got.Describe() != seed.Describe() {
			t.Errorf("got %s, want %s", got.Describe().Phrase, seed.Describe().Phrase)
		}
	}
}
