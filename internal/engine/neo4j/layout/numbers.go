package layout

import (
	"context"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// Under a rule of chance the board has a randomSeed, and each cell a number.

// RandomSeed is the value of that property. Neo4j's integers have a sign, so a seed from 2^63 on is stored as a negative one.
func (l Layout) RandomSeed() any {
	if seed := l.board.SeedOfChance(); seed != nil {
		return int64(*seed)
	}
	return nil
}

func (l Layout) isNumbered() bool { return l.board.Rule.Needs().Chance }

// misnumbered lists the cells whose stored number is not the one that they should have, as [x, y, number].
func (l Layout) misnumbered(ctx context.Context, tx *bolt.Tx) (wanted [][]any, err error) {
	if !l.isNumbered() {
		return nil, nil
	}
	err = tx.Stream(ctx, cypher.CellsNumbered, params{"board": l.board.Board}, func(row bolt.Row) {
		cell, onBoard := l.space.cellAt(row[0])
		if !onBoard {
			return
		}
		if number := int64(life.NumberOf(l.board.Space, cell)); row[1] != any(number) {
			wanted = append(wanted, append(l.space.coordinateOf(cell), number))
		}
	})
	return wanted, err
}

// renumber mends those. A cell that is added to a graph by hand moves the numbers of all that follow it.
func (l Layout) renumber(ctx context.Context, tx *bolt.Tx) error {
	wanted, err := l.misnumbered(ctx, tx)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(wanted, CellsPerBatch) {
		if err := tx.Exec(ctx, cypher.CellsNumber, params{"board": l.board.Board, "cells": batch}); err != nil {
			return err
		}
	}
	return nil
}
