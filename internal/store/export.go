package store

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/bolt"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/script"
)

// WriteScript writes plain Cypher that builds a board again, and returns the board.
func (s *Store) WriteScript(ctx context.Context, w io.Writer, name string) (life.Snapshot, error) {
	seed, now, err := s.readWithSeed(ctx, name)
	if err != nil {
		return now, err
	}
	out := &scriptWriter{Writer: bufio.NewWriter(w), board: name}
	fmt.Fprintf(out, "// Board %s at generation %d, under %s on %s. Run each statement in turn.\n", name, now.Generation, now.Rule, now.Space)
	out.WriteString("// It replaces any board of that name, and changes nothing else.\n\n")
	for _, index := range requiredIndexes() {
		out.put(index.create, params{})
	}
	out.put(cypher.ScriptAwait, params{})
	out.put(cypher.ScriptOpen, params{"properties": shapeProperties(now, "", statusBuilding)})
	// An earlier run's cells go in batches, and the last takes whatever a larger board has left.
	for left := now.Space.Area(); left > cellsPerBatch; left -= cellsPerBatch {
		out.put(cypher.ScriptClear, params{"limit": cellsPerBatch})
	}
	out.put(cypher.ScriptClear, params{"limit": Limit().Cells})
	if err := createCells(ctx, out, now, func(int, int) {}); err != nil {
		return now, err
	}
	whole := wholeProperties(seed, now, "")
	delete(whole, "id")
	const positionsPerStatement = 100_000
	if positions := whole["seed"].([]int); len(positions) > positionsPerStatement {
		for more := range slices.Chunk(positions, positionsPerStatement) {
			out.put(cypher.ScriptSeed, params{"more": more})
		}
		delete(whole, "seed")
	}
	out.put(cypher.ScriptClose, params{"cells": now.Space.Area(), "properties": whole})
	return now, out.Flush()
}

// scriptWriter is the builder that writes statements down.
type scriptWriter struct {
	*bufio.Writer
	board string
}

func (w *scriptWriter) put(statement cypher.Statement, values params) {
	values["board"] = w.board
	w.WriteString(script.Bind(statement, values) + ";\n\n")
}

func (w *scriptWriter) batch(ctx context.Context, statement cypher.Statement, values params) ([]bolt.Row, error) {
	w.put(statement, values)
	return nil, ctx.Err()
}

func (w *scriptWriter) inRanges(ctx context.Context, statement cypher.Statement, size life.Size, extra params, _ func(int)) error {
	for first := 0; first < size.Area(); first += cellsPerBatch {
		w.put(statement, rangeParams(size, first, min(cellsPerBatch, size.Area()-first), extra))
	}
	return ctx.Err()
}

// Blueprint gives the parameters with which [cypher.TrialBuild] makes a board's graph.
func Blueprint(board life.Snapshot) bolt.Params {
	stored, size := layoutOf(board), board.Space.Bounds()
	all := life.NewCanvas(size)
	places := make([]any, size.Area())
	for position := range places {
		all.Set(size.CellAt(position), true)
		places[position] = stored.coordinateOf(size.CellAt(position))
	}
	pairs := [][]int{}
	for pair := range stored.pairsTouching(all.Grid()) {
		pairs = append(pairs, []int{size.Position(life.Cell{X: pair[0], Y: pair[1]}), size.Position(life.Cell{X: pair[2], Y: pair[3]})})
	}
	return params{"board": board.Board, "coordinates": places, "pairs": pairs, "properties": shapeProperties(board, board.Board, life.StatusReady)}
}
