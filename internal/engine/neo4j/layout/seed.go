package layout

import (
	"context"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// SeedProperties keep the board on its node, as the seed to which it can be reset.
func (l Layout) SeedProperties() bolt.Params {
	cells := make([]any, 0, l.board.Cells.Population())
	states := []int{}
	for cell, state := range l.board.Cells.Occupied() {
		cells = append(cells, l.space.inSeed(cell))
		states = append(states, int(state))
	}
	properties := params{"seed": cells, "seedStates": nil, "seedGeneration": l.board.Generation, "seedWatchEdge": l.board.WatchEdge}
	if l.board.Rule.States() > 2 {
		properties["seedStates"] = states
	}
	return properties
}

// ReadSeed returns the board as it was when it was made.
func (l Layout) ReadSeed(ctx context.Context, tx *bolt.Tx) (life.Snapshot, error) {
	seed := l.board
	rows, err := tx.Run(ctx, cypher.BoardSeed, params{"board": seed.Board})
	if err != nil {
		return life.Snapshot{}, err
	}
	row := rows[0]
	cells, hasSeed := row[0].([]any)
	generation, hasGeneration := row[1].(int64)
	states, _ := row[3].([]any)
	if !hasSeed {
		return life.Snapshot{}, &PropertyError{seed.Board, "seed", row[0]}
	}
	if !hasGeneration {
		return life.Snapshot{}, &PropertyError{seed.Board, "seedGeneration", row[1]}
	}
	canvas := seed.Space.NewCanvas()
	for i, value := range cells {
		cell, exists, ok := l.space.fromSeed(value)
		if !ok {
			return life.Snapshot{}, &PropertyError{seed.Board, "seed", cells}
		}
		var state int64
		if len(states) == len(cells) {
			state, _ = states[i].(int64)
		} else if seed.Rule.States() == 2 {
			state = 1
		}
		if state < 1 || state >= int64(seed.Rule.States()) {
			return life.Snapshot{}, &PropertyError{seed.Board, "seedStates", row[3]}
		}
		if exists {
			canvas.Put(cell, life.State(state))
		}
	}
	seed.Cells = canvas.Cells()
	seed.Generation = generation
	seed.WatchEdge = row[2] == true
	return seed, nil
}

// CellsFromBloom reads the cells of a checkpoint that [cypher.BloomRemember] wrote. Those
// that are no longer on the board come apart, by their coordinates.
func (l Layout) CellsFromBloom(checkpoint map[string]any) (_ life.Cells, gone map[[2]float64]life.State, ok bool) {
	points, ok := checkpoint["points"].([]any)
	states, _ := checkpoint["states"].([]any)
	if !ok || len(states) != len(points) {
		return nil, nil, false
	}
	canvas, gone := l.board.Space.NewCanvas(), map[[2]float64]life.State{}
	for i, point := range points {
		state, _ := states[i].(int64)
		if cell, onBoard := l.space.cellAt(point); onBoard {
			canvas.Put(cell, life.State(state))
		} else {
			place, _ := placeAt(point)
			gone[[2]float64{place.X, place.Y}] = life.State(state)
		}
	}
	return canvas.Cells(), gone, true
}
