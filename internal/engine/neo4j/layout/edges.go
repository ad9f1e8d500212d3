package layout

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/spaces"
)

// ReadEdges gives the board's space with the relationships that are stored. The
// board's own space need only say what kind it is.
func (l Layout) ReadEdges(ctx context.Context, tx *bolt.Tx) (life.Wired, error) {
	return l.space.readEdges(ctx, tx, l.board)
}

// streamEdges reads every relationship between two cells. number is given each row of
// [cypher.GraphRead], and says which cell that is, if it is one.
func streamEdges(ctx context.Context, tx *bolt.Tx, board string, number func(bolt.Row) (int, bool)) ([]life.Edge, error) {
	numbers := map[spaces.Place]int32{}
	type storedEdge struct {
		from   int32
		to     spaces.Place
		weight float64
	}
	var stored []storedEdge
	var fault error
	err := tx.Stream(ctx, cypher.GraphRead, params{"board": board}, func(row bolt.Row) {
		n, isCell := number(row)
		if !isCell {
			return
		}
		place, _ := placeAt(row[0])
		numbers[place] = int32(n)
		for _, far := range row[3].([]any) {
			coordinate, weight, isWeight := splitWeight(far)
			if !isWeight {
				const wrong = "a relationship from the cell at %s has the weight %s, and not a finite number from 0"
				fault = Damaged(board, wrong, Literal(row[0]), Literal(far.([]any)[1]))
			}
			if other, ok := placeAt(coordinate); ok {
				stored = append(stored, storedEdge{int32(n), other, weight})
			}
		}
	})
	if err := cmp.Or(err, fault); err != nil {
		return nil, err
	}
	if len(numbers) == 0 {
		return nil, Damaged(board, "its cells are gone, and with them its relationships")
	}
	edges := make([]life.Edge, 0, len(stored))
	for _, edge := range stored {
		if other, isCell := numbers[edge.to]; isCell {
			edges = append(edges, life.Edge{A: edge.from, B: other, Weight: edge.weight})
		}
	}
	return edges, nil
}

// splitWeight reads one of a cell's neighbours as [cypher.GraphRead] gives it.
func splitWeight(far any) (coordinate any, weight float64, ok bool) {
	pair, hasWeight := far.([]any)
	if !hasWeight {
		return far, 1, true
	}
	if whole, isWhole := pair[1].(int64); isWhole {
		return pair[0], float64(whole), whole >= 0
	}
	weight, ok = pair[1].(float64)
	return pair[0], weight, ok && life.CheckWeight(weight) == nil
}

// WriteEdges turns the board's relationships, and its cells' traits, from one set into another.
func (l Layout) WriteEdges(ctx context.Context, tx *bolt.Tx, from, to *life.Adjacency) error {
	if err := l.writeTraits(ctx, tx, from.Traits, to.Traits); err != nil {
		return err
	}
	cut := cypher.GraphCut
	if from.Directed {
		cut = cut.Directed()
	}
	// A cut takes all of a pair's parallel relationships, so the pair is then joined afresh.
	if err := l.sendPairs(ctx, tx, cut, storedEdges{from, l.fixed}.list(from.Differing(to))); err != nil {
		return err
	}
	return l.sendPairs(ctx, tx, cypher.GraphJoin, storedEdges{to, l.fixed}.list(to.Differing(from)))
}

// ReadNeighbours gives, for each of some cells, the cell at the other end of each of
// its relationships. It takes no lock.
func (l Layout) ReadNeighbours(ctx context.Context, client *bolt.Client, cells []life.Cell) (map[life.Cell][]life.Cell, error) {
	rows, err := client.Query(ctx, cypher.CellsNeighbours, params{"board": l.board.Board, "cells": l.coordinates(cells)})
	neighbours := map[life.Cell][]life.Cell{}
	for _, row := range rows {
		cell, _ := l.space.cellAt(row[0]) // it was found by this coordinate
		for _, coordinate := range row[1].([]any) {
			if other, ok := l.space.cellAt(coordinate); ok {
				neighbours[cell] = append(neighbours[cell], other)
			}
		}
	}
	return neighbours, err
}

// withEdgeProperties gives a new wiringId, which tells running clients to read the relationships again.
func withEdgeProperties(properties params, adjacency *life.Adjacency) params {
	properties["wiringId"] = uuid.NewString()
	properties["nodes"] = adjacency.Cells()
	properties["edges"] = len(adjacency.Edges())
	return properties
}

// storedEdges gives a board's own edges as relationships.
type storedEdges struct {
	*life.Adjacency
	size life.Size
}

func (s storedEdges) relationship(edge life.Edge) relationship {
	r := relationship{from: s.size.CellAt(int(edge.A)), to: s.size.CellAt(int(edge.B))}
	if s.Weighted {
		r.weight = edge.Weight
	}
	return r
}

func (s storedEdges) list(edges []life.Edge) []relationship {
	relationships := make([]relationship, len(edges))
	for i, edge := range edges {
		relationships[i] = s.relationship(edge)
	}
	return relationships
}

// touching lists those that have a marked cell at either end.
func (s storedEdges) touching(marked life.Cells) []relationship {
	return s.list(slices.DeleteFunc(slices.Clone(s.Edges()), func(edge life.Edge) bool {
		return !marked.Alive(s.size.CellAt(int(edge.A))) && !marked.Alive(s.size.CellAt(int(edge.B)))
	}))
}

func (s storedEdges) order() cellOrder {
	return cellOrder{s.size.Area(), s.size.CellAt, func(to []relationship, cell life.Cell) []relationship {
		position := s.size.Position(cell)
		here := int32(position)
		for i, other := range s.Neighbours(position) {
			if other <= here {
				to = append(to, s.relationship(life.Edge{A: other, B: here, Weight: s.NeighbourWeight(position, i)}))
			}
		}
		for i, other := range s.Targets(position) {
			if s.Directed && other < here {
				to = append(to, s.relationship(life.Edge{A: here, B: other, Weight: s.TargetWeight(position, i)}))
			}
		}
		return to
	}}
}

// touching lists, once each, the relationships that have a marked cell at either end.
func touching(marked life.Cells, neighbours neighboursFunc) (relationships []relationship) {
	for cell := range marked.Live() {
		for _, other := range neighbours(nil, cell) {
			if !marked.Alive(other) || life.CompareCells(cell, other) <= 0 {
				relationships = append(relationships, relationship{from: cell, to: other})
			}
		}
	}
	return relationships
}
