package layout

import (
	"cmp"
	"context"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// ReadDescents is [life.FamilyTree.Descents].
func (l Layout) ReadDescents(ctx context.Context, tx *bolt.Tx, cells []life.Cell) (descents []life.Descent, err error) {
	values := params{"board": l.board.Board, "cells": l.coordinates(cells), "from": l.board.Generation}
	err = tx.Stream(ctx, cypher.LineageParents, values, func(row bolt.Row) {
		child, _ := l.space.cellAt(row[0]) // it was found by this coordinate
		parent, isCell := l.space.cellAt(row[1])
		if born, isWhole := row[2].(int64); isCell && isWhole {
			descents = append(descents, life.Descent{Child: child, Parent: parent, ParentBorn: born})
		}
	})
	return descents, err
}

// WriteDescents is [life.FamilyTree.RestoreDescents].
func (l Layout) WriteDescents(ctx context.Context, tx *bolt.Tx, descents []life.Descent) error {
	list := make([]any, len(descents))
	for i, descent := range descents {
		list[i] = append(l.coordinates([]life.Cell{descent.Child, descent.Parent}), descent.ParentBorn)
	}
	return tx.Exec(ctx, cypher.LineageRestore, params{"board": l.board.Board, "descents": list, "from": l.board.Generation})
}

// TickRecorded runs a tick's recorded variant, and hands each generation to check, if there is one.
func (l Layout) TickRecorded(ctx context.Context, tx *bolt.Tx, tick cypher.Statement, values bolt.Params, check life.LiveCheck) error {
	var refusal error
	err := tx.Stream(ctx, tick, values, func(row bolt.Row) {
		if check == nil || refusal != nil {
			return
		}
		var live []life.Cell
		for _, coordinate := range row[1].([]any) {
			if cell, isCell := l.space.cellAt(coordinate); isCell { // any other is found when the board is read
				live = append(live, cell)
			}
		}
		refusal = check(row[0].(int64), live)
	})
	return cmp.Or(err, refusal)
}
