package neo4j_test

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/bolt"
)

const notALeader = "Neo.ClientError.Cluster.NotALeader"

// atEveryCommit runs work once for each way of failing each of its COMMITs.
func atEveryCommit(t *testing.T, server *lifetest.Server, work func(*testing.T, *neo4j.Store)) {
	const replicationFailure = "Neo.TransientError.Cluster.ReplicationFailure"
	for name, fail := range map[string]func(lifetest.Request) lifetest.Fault{
		"that landed":  func(r lifetest.Request) lifetest.Fault { return r.RefuseAfter(replicationFailure) },
		"that did not": func(r lifetest.Request) lifetest.Fault { return r.Refuse(replicationFailure) },
	} {
		for number, reached := int32(1), true; reached; number++ {
			t.Run(fmt.Sprintf("commit %d %s", number, name), func(t *testing.T) {
				var commits atomic.Int32
				defer func() { reached = commits.Load() >= number }()
				work(t, through(t, server, func(r lifetest.Request) lifetest.Fault {
					if r.IsCommit() && commits.Add(1) == number {
						return fail(r)
					}
					return lifetest.Pass
				}))
			})
		}
	}
}

func TestOnlyTheReceiptSaysWhetherAFailedCommitLanded(t *testing.T) {
	t.Parallel()
	server, direct := open(t)
	atEveryCommit(t, server, func(t *testing.T, s *neo4j.Store) {
		seed := lifetest.Soup(t, ":T5,5", 0.4)
		lifetest.Must(t, step(t, lifetest.Create(t, s, seed), 1))
		lifetest.AssertSame(t, lifetest.Read(t, direct.Open(seed.Board)), lifetest.Naive(seed, 1))

		next := named(seed.Board, lifetest.Soup(t, ":P4,3", 0.4))
		lifetest.Must(t, s.Create(t.Context(), next, true))
		lifetest.AssertSame(t, lifetest.Read(t, direct.Open(seed.Board)), next)
		assertWhole(t, direct, seed.Board)

		lifetest.Must(t, s.Delete(t.Context(), seed.Board))
		assertNothingLeft(t, server, seed.Board)
	})
	for code, want := range map[string]int64{"Neo.DatabaseError.Transaction.TransactionCommitFailed": 1, notALeader: 1} {
		seed := lifetest.Soup(t, ":T5,5", 0.4)
		observer := lifetest.Create(t, direct, seed)
		var struck atomic.Bool
		lifetest.Must(t, step(t, through(t, server, func(r lifetest.Request) lifetest.Fault {
			if r.IsCommit() && !struck.Swap(true) {
				return r.RefuseAfter(code)
			}
			return lifetest.Pass
		}).Open(seed.Board), 1))
		lifetest.AssertSame(t, lifetest.Read(t, observer), lifetest.Naive(seed, want))
	}
}

// cluster is two proxies that pose as members, in front of one real server.
type cluster struct {
	members [2]*lifetest.Proxy
	// leader takes writes, and listed is the one that routing tables name. Nobody is nil.
	leader, listed atomic.Pointer[lifetest.Proxy]
	down           atomic.Pointer[lifetest.Proxy]
	tables         atomic.Int32
}

func newCluster(t *testing.T, server *lifetest.Server) *cluster {
	c := &cluster{}
	started := make(chan struct{})
	defer close(started)
	for i := range c.members {
		c.members[i] = lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
			<-started
			switch self := c.members[i]; {
			case c.down.Load() == self:
				return lifetest.CutBefore
			case r.IsRoute():
				c.tables.Add(1)
				return r.Route(c.listed.Swap(c.leader.Load()), c.members[:]...)
			case c.leader.Load() != self && (r.Has("SET ") || r.Has("MERGE ")):
				return r.Refuse(notALeader)
			}
			return lifetest.Pass
		})
	}
	c.elect(c.members[0])
	return c
}

func (c *cluster) elect(leader *lifetest.Proxy) {
	c.leader.Store(leader)
	c.listed.Store(leader)
}

func (c *cluster) stop(member *lifetest.Proxy) {
	c.down.Store(member)
	member.Close()
}

func (c *cluster) uri() string { return strings.Replace(c.members[0].URI, "bolt:", "neo4j:", 1) }

func TestARunOutlivesAChangeOfLeader(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server, direct := open(t)
	for name, change := range map[string]func(*cluster){
		"the old one follows":         func(c *cluster) { c.elect(c.members[1]) },
		"the host in the URI is down": func(c *cluster) { c.elect(c.members[1]); c.stop(c.members[0]) },
		"a slow election": func(c *cluster) {
			c.elect(nil)
			from := c.tables.Load()
			go func() {
				for c.tables.Load() < from+12 && t.Context().Err() == nil { // the driver alone would poll
					time.Sleep(10 * time.Millisecond)
				}
				c.elect(c.members[1])
			}()
		},
	} {
		t.Run(name, func(t *testing.T) {
			seed, c := lifetest.Soup(t, ":T6,6", 0.4), newCluster(t, server)
			observer := lifetest.Create(t, direct, seed)
			engine := connect(t, server, neo4j.Options{URI: c.uri(), Timeout: 30 * time.Second}).Open(seed.Board)
			lifetest.Must(t, step(t, engine, 1))
			change(c)
			lifetest.Must(t, step(t, engine, 1))
			lifetest.AssertSame(t, lifetest.Read(t, observer), lifetest.Naive(seed, 2))
		})
	}
	t.Run("a dead leader is still listed at the start", func(t *testing.T) {
		seed, c := lifetest.Soup(t, ":T6,6", 0.4), newCluster(t, server)
		c.stop(c.members[1])
		c.listed.Store(c.members[1])
		engine := lifetest.Create(t, connect(t, server, neo4j.Options{URI: c.uri()}), seed)
		lifetest.AssertSame(t, lifetest.Advance(t, engine, 1), lifetest.Naive(seed, 1))
	})
}

func TestWithNoLeaderBoardsCanStillBeRead(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server, direct := open(t)
	seed, c := lifetest.Soup(t, ":T6,6", 0.4), newCluster(t, server)
	lifetest.Create(t, direct, seed)
	c.elect(nil)
	for _, uri := range []string{c.uri(), c.members[0].URI} {
		before := c.tables.Load()
		board := lifetest.Read(t, connect(t, server, neo4j.Options{URI: uri}).Open(seed.Board))
		lifetest.AssertSame(t, board, seed)
		if asked := c.tables.Load() - before; !board.Unlocked || asked > 10 {
			t.Errorf("%s: it asked for %d routing tables, and unlocked is %v", uri, asked, board.Unlocked)
		}
		assertIs(t, step(t, connect(t, server, neo4j.Options{URI: uri, Timeout: 3 * time.Second}).Open(seed.Board), 1), bolt.ErrNoLeader)
	}
}

func TestEachOutageOfABuildGetsTheWholeTimeout(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server, direct := open(t)
	const timeout = 6 * time.Second
	var awayUntil atomic.Pointer[time.Time]
	awayUntil.Store(&time.Time{})
	proxy := lifetest.StartProxy(t, server, 0, func(lifetest.Request) lifetest.Fault {
		if time.Now().Before(*awayUntil.Load()) {
			return lifetest.CutBefore
		}
		return lifetest.Pass
	})
	outages := map[cypher.Statement]bool{cypher.FenceTake: true, cypher.CellsBuild: true}
	s := connect(
		t,
		server,
		neo4j.Options{URI: proxy.URI, Timeout: timeout, Hooks: neo4j.Hooks{Sending: func(statement cypher.Statement, _ map[string]any) {
			if outages[statement] {
				delete(outages, statement)
				awayUntil.Store(new(time.Now().Add(timeout * 6 / 10)))
			}
		}}},
	)
	seed := lifetest.Soup(t, ":T6,6", 0.4)
	lifetest.Create(t, s, seed)
	lifetest.AssertSame(t, lifetest.Read(t, direct.Open(seed.Board)), seed)
	assertWhole(t, direct, seed.Board)
}

func TestASilentConnectionIsReplacedAndAWaitIsNot(t *testing.T) {
	t.Parallel()
	server, direct := open(t)
	for name, strike := range map[string]func(lifetest.Request) lifetest.Fault{
		"a request that is lost": once(func(r lifetest.Request) bool { return r.Has("$generations") }, lifetest.SilenceBefore),
		"an answer that is lost": once(func(r lifetest.Request) bool { return r.Has("$generations") }, lifetest.SilenceAfter),
		"a lock that is held":    nil,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			seed := lifetest.Soup(t, ":T6,6", 0.4)
			observer := lifetest.Create(t, direct, seed)
			network, release, looks := strike, func() {}, atomic.Int32{}
			if strike == nil {
				release = sync.OnceFunc(server.HoldLock(t, seed.Board))
				network = func(r lifetest.Request) lifetest.Fault {
					if r.Has("SHOW TRANSACTIONS") && looks.Add(1) == 2 {
						release()
					}
					return lifetest.Pass
				}
			}
			var replaced atomic.Bool
			s := connect(t, server, neo4j.Options{
				URI: lifetest.StartProxy(t, server, 0, network).URI,
				Hooks: neo4j.Hooks{
					Notice: func(message string) { replaced.CompareAndSwap(false, strings.Contains(message, "went silent")) },
				},
			})
			lifetest.Must(t, step(t, s.Open(seed.Board), 3))
			lifetest.AssertSame(t, lifetest.Read(t, observer), lifetest.Naive(seed, 3))
			if replaced.Load() != (strike != nil) {
				t.Errorf("the connection was replaced: %v", replaced.Load())
			}
		})
	}
}

func once(when func(lifetest.Request) bool, fault lifetest.Fault) func(lifetest.Request) lifetest.Fault {
	var struck atomic.Bool
	return func(r lifetest.Request) lifetest.Fault {
		if when(r) && !struck.Swap(true) {
			return fault
		}
		return lifetest.Pass
	}
}

func TestAUsersReadWaitsForTheLatestWrite(t *testing.T) {
	t.Parallel()
	server := shared.Get(t)
	var leader, follower atomic.Pointer[lifetest.Proxy]
	var bookmarked, reads atomic.Int32
	leader.Store(lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
		if r.IsRoute() {
			return r.Route(leader.Load(), follower.Load())
		}
		return lifetest.Pass
	}))
	follower.Store(lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
		if r.IsRoute() {
			return r.Route(leader.Load(), follower.Load())
		}
		if r.Has("tx_metadata") && r.Has("bookmarks") {
			bookmarked.Add(1)
		}
		if r.Has("RETURN 'mine'") {
			reads.Add(1)
		}
		return lifetest.Pass
	}))
	s := connect(t, server, neo4j.Options{URI: strings.Replace(leader.Load().URI, "bolt:", "neo4j:", 1)})
	_, err := s.Client.ReadOnce(t.Context(), "RETURN 'mine'", nil, bolt.Sink{})
	if err != nil || reads.Load() != 1 || bookmarked.Load() != 1 {
		t.Errorf("the follower got %d reads and %d bookmarks: %v", reads.Load(), bookmarked.Load(), err)
	}

	c := newCluster(t, server)
	c.elect(nil)
	_, err = connect(t, server, neo4j.Options{URI: c.uri()}).Client.ReadOnce(t.Context(), "RETURN 1", nil, bolt.Sink{})
	lifetest.Must(t, err)
}

func TestAStatementThatAnotherServerDoesNotListIsNotDropped(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server, direct := open(t)
	seed := lifetest.Soup(t, ":T6,6", 0.4)
	lifetest.Create(t, direct, seed)
	release := sync.OnceFunc(server.HoldLock(t, seed.Board))
	var looks, locks atomic.Int32
	proxy := lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
		if r.Has("board.lock") {
			locks.Add(1)
		}
		if r.Has("AS busy") && looks.Add(1) == 3 {
			release()
		}
		return r.Rewrite("metaData.tag = $tag", "metaData.tog = $tag") // as a load balancer's other server would answer
	})
	lifetest.Must(t, step(t, connect(t, server, neo4j.Options{URI: proxy.URI}).Open(seed.Board), 1))
	if locks.Load() != 1 {
		t.Errorf("the lock was asked for %d times", locks.Load())
	}
}
