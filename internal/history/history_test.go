package history_test

import (
	"errors"
	"reflect"
	"testing"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/sim"
)

func TestEveryGenerationIsAsItWas(t *testing.T) {
	lifetest.NeedSoak(t)
	lifetest.PastIsKept(t, lifetest.Model{Boards: &memory.Catalog{}, Reference: memory.NewStepper}, 60, 30, nil, nil)
}

func timelineOf(t *testing.T, engine life.Engine) *history.Timeline {
	timeline, err := (&sim.Runner{Engine: engine, Reference: memory.NewStepper}).Timeline(t.Context())
	lifetest.Must(t, err)
	return timeline
}

func TestWhy(t *testing.T) {
	engine := lifetest.Create(t, &memory.Catalog{}, lifetest.Board(t, ":P9,5", "", "", ".XXX"))
	lifetest.Advance(t, engine, 2)
	lifetest.Must(t, engine.Update(t.Context(), func(tx life.Tx, now life.Snapshot) error {
		_, err := tx.Write(t.Context(), now.With(life.Edit{Cell: life.Cell{X: 7, Y: 2}, State: 1}))
		return err
	}))
	for range 3 { // past two checkpoints
		lifetest.Advance(t, engine, 1000)
	}
	timeline := timelineOf(t, engine)
	for _, c := range []struct {
		cell       life.Cell
		generation int64
		want       string
	}{
		{life.Cell{X: 2, Y: 1}, 1, "it was born at generation 1, to 3 live neighbours: [1,2] [2,2] [3,2]"},
		{life.Cell{X: 2, Y: 1}, 2, "it died at generation 2, with 1 live neighbour: [2,2]"},
		{life.Cell{X: 1, Y: 2}, 1002, "it was born at generation 1,002, to 3 live neighbours: [2,1] [2,2] [2,3]"},
		{life.Cell{X: 2, Y: 2}, 3002, "it has not been born or died since the seed, at generation 0"},
		{life.Cell{X: 7, Y: 2}, 2, "it was set by an edit at generation 2"},
		{life.Cell{X: 7, Y: 2}, 3002, "it died at generation 3, with 0 live neighbours"},
	} {
		reason, err := timeline.Why(t.Context(), func(life.Space) (life.Cell, error) { return c.cell, nil }, c.generation)
		if lifetest.Must(t, err); reason.Story() != c.want {
			t.Errorf("%v at %d: got %q, want %q", c.cell, c.generation, reason.Story(), c.want)
		}
	}
	outline, err := timeline.Outline(t.Context())
	lifetest.Must(t, err)
	if want := []history.Event{{0, history.Seed}, {2, history.Edit}}; !reflect.DeepEqual(outline.Events, want) {
		t.Errorf("got %v, want %v", outline.Events, want)
	}
}

func TestADamagedCheckpointIsNeverShown(t *testing.T) {
	seed := lifetest.Gun(t, 40)
	for name, cells := range map[string][]byte{"other cells": history.Pack(seed.Cells), "no cells at all": []byte("junk")} {
		engine := lifetest.Create(t, &memory.Catalog{}, seed)
		for range 3 {
			lifetest.Advance(t, engine, 1000)
		}
		past, err := engine.Past(t.Context())
		lifetest.Must(t, err)
		past.Checkpoints[0].Cells = cells
		for _, wantBroken := range []int{1, 0} {
			timeline, err := history.Read(t.Context(), past, memory.NewStepper)
			lifetest.Must(t, err)
			if _, err := timeline.At(t.Context(), 1001); !errors.Is(err, history.ErrUnknown) {
				t.Errorf("%s: got %v, want an unknown generation", name, err)
			}
			got, err := timeline.At(t.Context(), 2001)
			lifetest.Must(t, err)
			lifetest.AssertSame(t, got, lifetest.Advance(t, lifetest.Create(t, &memory.Catalog{}, seed), 2001))
			var broken int
			if broken, past, err = timeline.Verify(t.Context()); broken != wantBroken || err != nil {
				t.Errorf("%s: %d stretches are broken, want %d: %v", name, broken, wantBroken, err)
			}
		}
	}
}

func TestSingleTicksAddFewCheckpoints(t *testing.T) {
	engine := lifetest.Create(t, &memory.Catalog{}, lifetest.Gun(t, 40))
	for range 2500 {
		lifetest.Advance(t, engine, 1)
	}
	past, err := engine.Past(t.Context())
	if lifetest.Must(t, err); len(past.Checkpoints) != 2 {
		t.Errorf("there are %d checkpoints, want one for each thousand generations", len(past.Checkpoints))
	}
}
