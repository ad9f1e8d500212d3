package cli

import (
	"context"
	"maps"
	"slices"

	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
)

// setParams takes in those of a :param line.
func (q *query) setParams(values, fromScript bolt.Params) {
	maps.Copy(values, fromScript)
	maps.Copy(values, q.given)
	if name, isText := values["board"].(string); isText {
		q.board = name
	}
}

// obey carries out a line of Neo4j Browser's, or says that it is skipped.
func (q *query) obey(ctx context.Context, line cyphertext.Statement, values bolt.Params) error {
	if line.Command != cyphertext.ParamCommand {
		q.console.note(line.SkipNote())
		return nil
	}
	var fromScript bolt.Params
	_, err := q.store.Client.ReadOnce(ctx, line.Text, values, bolt.Sink{Row: func(row bolt.Row) error {
		fromScript, _ = row[0].(map[string]any)
		return nil
	}})
	q.setParams(values, fromScript)
	return err
}

// boardParams are those that a board gives.
var boardParams = []string{"width", "height", "birth", "survival", "states", "resting", "after", "compass", "lastFading"}

// addBoardParams reads the board, if a statement asks for something of it that nobody has set.
func (q *query) addBoardParams(ctx context.Context, statement cyphertext.Statement, values bolt.Params) error {
	lacks := func(name string) bool {
		_, given := values[name]
		return !given && slices.Contains(statement.Parameters, name)
	}
	if !slices.ContainsFunc(boardParams, lacks) {
		return nil
	}
	board, err := q.store.Open(q.board).Snapshot(ctx)
	if err != nil {
		return err
	}
	for name, value := range tick.UsersParams(board) {
		if _, given := values[name]; !given {
			values[name] = value
		}
	}
	return nil
}
