package grade

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
)

const harmToData = "it changes data that is no part of the board; start every pattern from (cell:Cell {board: $board})"

// mostDecoyValues bounds the nodes that a long statement can ask for.
const mostDecoyValues = 24

// createDecoyData puts nodes beside the board that have every label, type, key and board name
// which a tick mentions. So a tick that would harm other data is caught, whatever the database holds.
func (s *sandbox) createDecoyData(ctx context.Context) (ids []any, err error) {
	mentions := cyphertext.MentionsIn(s.statements)
	if !s.scoped { // it is meant to find every cell, so the decoys must not look like cells
		mentions.Labels = slices.DeleteFunc(
			mentions.Labels,
			func(name string) bool { return slices.Contains(boardNames[cyphertext.Label], name) },
		)
		mentions.Keys = slices.DeleteFunc(
			mentions.Keys,
			func(name string) bool { return slices.Contains(boardNames[cyphertext.Property], name) },
		)
	}
	mentions.Values = mentions.Values[:min(len(mentions.Values), mostDecoyValues)]
	foreign := slices.DeleteFunc(slices.Clone(mentions.Labels), func(name string) bool { return name == cellLabel || name == "LifeBoard" })
	labelings := [][]string{{}, foreign}
	if slices.Contains(mentions.Labels, cellLabel) {
		labelings = append(labelings, append([]string{s.label()}, foreign...))
	}
	var nodes []any
	for _, labels := range labelings {
		for _, valueOf := range fillings(mentions) {
			nodes = append(nodes, map[string]any{"labels": labels, "properties": s.decoyProperties(mentions.Keys, valueOf)})
		}
	}
	values := bolt.Params{"nodes": nodes, "types": foreign, "names": []any{}, "owners": []any{}, "filler": map[string]any{}}
	if slices.Contains(mentions.Labels, "LifeBoard") {
		values["names"] = slices.DeleteFunc(mentions.Values, func(value any) bool { return !isBoardName(value) })
		values["owners"], values["filler"] = s.boardNode, s.decoyProperties(mentions.Keys, func(string) any { return true })
	}
	rows, err := s.tx.Run(ctx, cypher.CheckDecoys, values)
	if errors.Is(err, bolt.ErrConstraint) {
		return nil, refuse("it names data that has a constraint in this database, and a tick needs only (:Cell)-[:NEIGHBOUR_OF]-(:Cell)")
	} else if err != nil {
		return nil, err
	}
	return rows[0][0].([]any), nil
}

func isBoardName(value any) bool {
	name, isText := value.(string)
	return isText && life.CheckName(name) == nil
}

// fillings give each key of a decoy a value: the same for all, or the one that stands beside it, or a number next to that.
func fillings(mentions cyphertext.Mentions) (all []func(key string) any) {
	for _, value := range append([]any{true, false}, mentions.Values...) {
		all = append(all, func(string) any { return value })
	}
	for _, more := range []int64{0, 1, -1} {
		all = append(all, func(key string) any {
			if number, isNumber := mentions.ValueOf[key].(int64); isNumber {
				return number + more
			}
			return cmp.Or[any](mentions.ValueOf[key], more >= 0)
		})
	}
	return all
}

// decoyProperties give a cell's own keys values of their usual types, so that a right tick can read them.
func (s *sandbox) decoyProperties(keys []string, valueOf func(key string) any) map[string]any {
	properties := map[string]any{}
	for _, key := range keys {
		value := valueOf(key)
		switch _, isNumber := value.(int64); {
		case key == "coordinate": // far from the board, and from any other decoy
			value = bolt.Point{X: -1e6 * (1 + rand.Float64()), Y: -1e6 * (1 + rand.Float64()), SpatialRefId: bolt.Cartesian}
		case key == "board" && !isBoardName(value):
			value = s.name + "~data"
		case key == "alive":
			value = value != false
		case key == "state" && !isNumber:
			value = int64(1)
		}
		properties[key] = value
	}
	return properties
}
