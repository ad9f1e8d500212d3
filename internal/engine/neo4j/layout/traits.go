package layout

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/spaces"
)

// takeAttributes reads those of one cell, as [cypher.GraphRead] gives them.
func takeAttributes(into spaces.Attributes, board life.Snapshot, key string, pairs []any) error {
	for _, pair := range pairs {
		name, value := pair.([]any)[0].(string), pair.([]any)[1]
		_, isBoolean := value.(bool)
		switch {
		case name == rules.ImmuneAttribute && !isBoolean && board.Rule.Needs().Weights:
			return life.Invalidf("on board %q, node %.80q has %s for immune; set it to true or false", board.Board, key, Literal(value))
		case name == rules.ImmuneAttribute, rules.CheckAttribute(name) == nil && isSpelledAsInRule(name, board.Rule):
			into.Set(name, key, fmt.Sprint(value))
		}
	}
	return nil
}

// isSpelledAsInRule is false for a name that differs from the rule's attribute only in case, which the tick would not find.
func isSpelledAsInRule(name string, rule life.Rule) bool {
	return name == rule.Needs().Attribute || !strings.EqualFold(name, rule.Needs().Attribute)
}

// writeTraits turns those of the board's cells from some into others.
func (l Layout) writeTraits(ctx context.Context, tx *bolt.Tx, from, to life.Traits) error {
	var cells [][]any
	for position := range max(len(from.Immune), len(to.Immune), len(to.Limits)) {
		changes := params{}
		if to.Limits != nil && from.Limit(position) != to.Limit(position) {
			changes[to.Attribute] = to.Limit(position)
		}
		if to.IsImmune(position) && !from.IsImmune(position) {
			changes[rules.ImmuneAttribute] = true
		} else if from.IsImmune(position) && !to.IsImmune(position) {
			changes[rules.ImmuneAttribute] = nil
		}
		if len(changes) > 0 {
			cells = append(cells, append(l.space.coordinateOf(life.Cell{X: position}), changes))
		}
	}
	for batch := range slices.Chunk(cells, CellsPerBatch) {
		if err := tx.Exec(ctx, cypher.CellsTraits, params{"board": l.board.Board, "cells": batch}); err != nil {
			return err
		}
	}
	return nil
}
