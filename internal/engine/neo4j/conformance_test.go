package neo4j_test

import (
	"testing"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
)

func TestConformance(t *testing.T) {
	_, s := open(t)
	lifetest.Conformance(t, lifetest.Subject{Catalog: s})
}

func TestEachStrategy(t *testing.T) {
	for _, strategy := range []tick.Strategy{tick.Classic, tick.Sparse, tick.Dense} {
		t.Run(strategy.String(), func(t *testing.T) {
			s := connect(t, shared.Get(t), neo4j.Options{Strategy: strategy})
			lifetest.Ticks(t, lifetest.Subject{Catalog: s, NoB0: strategy == tick.Sparse, NoSpreading: strategy == tick.Dense})
			t.Run("endless soups", func(t *testing.T) { lifetest.EndlessAgreesWithGolly(t, s, uint64(strategy), lifetest.Rounds(2, 4), 6) })
		})
	}
}

func TestAgreesWithGolly(t *testing.T) {
	_, s := open(t)
	lifetest.AgreesWithGolly(t, lifetest.Subject{Catalog: s}, lifetest.Rounds(5, 30))
	lifetest.FamiliesAgreeWithGolly(t, s, 1, lifetest.Rounds(1, 3))
}

func TestSparseRefusesB0(t *testing.T) {
	_, s := open(t)
	seed := lifetest.Board(t, "B0/S:P3,3")
	lifetest.Create(t, s, seed)
	assertIs(t, step(t, s.OpenWith(seed.Board, tick.Sparse), 1), life.ErrInvalid)
}

func TestServerIsTheReleaseUnderTest(t *testing.T) {
	server, s := open(t)
	described, err := s.Client.Describe(t.Context())
	lifetest.Must(t, err)
	release := lifetest.Release()
	if described.Version != release.Version || described.Edition != "community" {
		t.Errorf("got %+v, want %s community", described, release.Version)
	}
	if release.Settings["db.query.default_language"] != "" {
		server.Query(t, "LET onlyInCypher25 = 1 RETURN onlyInCypher25")
	}
}
