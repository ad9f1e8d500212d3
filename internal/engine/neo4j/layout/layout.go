// Package layout is the stored format: how each kind of board is kept as nodes and
// relationships, and read back. Start at [Layout]; kinds.go picks one for each board.
//
// It runs statements in a transaction that it is given. Locks, retries and commits are
// the business of package neo4j.
package layout

import (
	"context"
	"iter"
	"slices"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/server/bolt"
)

// A board is stored in the lowest version of the format that can hold it, so that
// an earlier release can use all boards that it could have made.
const (
	FirstFormat = 1
	// SecondFormat adds graphs, rewired and endless boards, recording, and rules that are not Life-like.
	SecondFormat = 2
	// ThirdFormat adds direction, weights, and the rules by share and by chance.
	ThirdFormat = 3
	// LatestFormat gives those rules their present meaning on weighted edges, and adds capacities, own limits, immunity and rule tables.
	LatestFormat = 4
)

// KnowsFormat reports whether this program can use a board of that version.
func KnowsFormat(version int) bool { return version >= FirstFormat && version <= LatestFormat }

// CellsPerBatch keeps a build's or a deletion's transactions to tens of megabytes.
const CellsPerBatch = 5000

// SlackPerCell stretches time-outs for a statement that may touch every cell.
const SlackPerCell = 30 * time.Microsecond

// Limit is the largest board that can be stored.
func Limit() life.Limit {
	return life.Limit{Cells: 4_000_000, Relationships: life.MostEdges, Where: "in Neo4j"}
}

// Usage is how much of a database something takes.
type Usage struct{ Nodes, Relationships int }

// Plus adds two up.
func (u Usage) Plus(other Usage) Usage {
	return Usage{u.Nodes + other.Nodes, u.Relationships + other.Relationships}
}

type params = bolt.Params

// Layout is one board, and the way in which it is stored.
type Layout struct {
	board  life.Snapshot
	space  spaceLayout
	states stateLayout
	// fixed are the cells that are always stored. An endless board has none.
	fixed life.Size
}

// A spaceLayout is how one kind of space is kept.
type spaceLayout interface {
	// properties describe the space on the board's node. A nil takes away what a board of another kind has left.
	properties() params
	usage() Usage
	order() cellOrder
	// cellAt reads a stored coordinate, and coordinateOf writes one as [x, y].
	cellAt(coordinate any) (life.Cell, bool)
	coordinateOf(life.Cell) []any
	// inSeed is how the board's seed lists a cell, and fromSeed reads that.
	inSeed(life.Cell) any
	fromSeed(value any) (cell life.Cell, exists, ok bool)
	// readEdges gives the space with the relationships that are stored.
	readEdges(ctx context.Context, tx *bolt.Tx, board life.Snapshot) (life.Wired, error)
	// inspect compares what is stored with what should be.
	inspect(ctx context.Context, tx *bolt.Tx, i *inspector) (Findings, error)
}

// Usage is what the board takes when it is whole.
func (l Layout) Usage() Usage { return l.space.usage() }

// HasFixedCells is false if cells are created and deleted as the pattern moves.
func (l Layout) HasFixedCells() bool { return l.fixed.Area() > 0 }

// Format is the version in which the board is stored.
func (l Layout) Format() int {
	switch {
	case rules.NeedsVersion4(l.board):
		return LatestFormat
	case l.board.Rule.Needs().Weights || !l.board.Describe().IsPlain():
		return ThirdFormat
	case !l.isPlainGrid() || tick.HasStates(l.board.Rule) || l.board.Recording:
		return SecondFormat
	}
	return FirstFormat
}

// Properties are those of the board's node that say what kind of board it is.
func (l Layout) Properties() bolt.Params {
	stored := rules.AsStored(l.board.Rule)
	properties, described := l.space.properties(), l.board.Space.Describe(stored)
	properties["formatVersion"] = l.Format()
	properties["rule"] = described.Rule
	properties["openRule"] = nil
	if open := stored.String(); open != described.Rule {
		properties["openRule"] = open
	}
	if properties["ruleTable"] = nil; rules.TableOf(stored) != nil {
		properties["ruleTable"] = rules.TableOf(stored).Pack()
	}
	properties["randomSeed"] = l.RandomSeed()
	properties["directed"], properties["weighted"] = nil, nil
	if !described.IsPlain() {
		properties["directed"], properties["weighted"] = described.Directed, described.Weighted
	}
	return properties
}

// coordinates gives cells in the form that the statements take: [x, y].
func (l Layout) coordinates(cells []life.Cell) []any {
	list := make([]any, len(cells))
	for i, cell := range cells {
		list[i] = l.space.coordinateOf(cell)
	}
	return list
}

// A relationship is one that is stored, or should be. Its weight is nil unless the board has weights.
type relationship struct {
	from, to life.Cell
	weight   any
}

// pairs gives relationships in the form that the statements take: [x1, y1, x2, y2], and any weight.
func (l Layout) pairs(relationships []relationship) [][]any {
	list := make([][]any, len(relationships))
	for i, r := range relationships {
		list[i] = slices.Concat(l.space.coordinateOf(r.from), l.space.coordinateOf(r.to))
		if r.weight != nil {
			list[i] = append(list[i], r.weight)
		}
	}
	return list
}

// sendCells runs a statement that takes $cells, on as many at a time as a batch holds.
func (l Layout) sendCells(ctx context.Context, tx *bolt.Tx, statement cypher.Statement, cells iter.Seq[life.Cell]) error {
	for batch := range batchesOf(cells, CellsPerBatch) {
		if err := tx.Exec(ctx, statement, params{"board": l.board.Board, "cells": l.coordinates(batch)}); err != nil {
			return err
		}
	}
	return nil
}

// sendPairs does the same for one that takes $pairs.
func (l Layout) sendPairs(ctx context.Context, tx *bolt.Tx, statement cypher.Statement, relationships []relationship) error {
	for batch := range slices.Chunk(relationships, CellsPerBatch) {
		if err := tx.Exec(ctx, statement, params{"board": l.board.Board, "pairs": l.pairs(batch)}); err != nil {
			return err
		}
	}
	return nil
}

func batchesOf[T any](items iter.Seq[T], size int) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		var batch []T
		for item := range items {
			if batch = append(batch, item); len(batch) == size {
				if !yield(batch) {
					return
				}
				batch = nil
			}
		}
		if len(batch) > 0 {
			yield(batch)
		}
	}
}
