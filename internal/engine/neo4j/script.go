package neo4j

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
)

// WriteScript writes plain Cypher that builds a board again, with its seed and no other past.
func WriteScript(ctx context.Context, w io.Writer, seed, now life.Snapshot) error {
	if err := layout.CheckTable(now.Rule); err != nil {
		return err
	}
	name := now.Board
	now.Recording = false
	out := &layout.Script{Writer: bufio.NewWriter(w), Board: name}
	fmt.Fprintf(out, "// Board %s at generation %d, under %s. Run each statement in turn.\n", name, now.Generation, now.Describe().Phrase)
	out.WriteString("// It replaces any board of that name, and changes nothing else.\n\n")
	for _, index := range requiredIndexes(now.Rule) {
		out.Put(index.create, params{})
	}
	out.Put(cypher.ScriptAwait, params{})
	out.Put(cypher.ScriptOpen, params{"properties": shapeProperties(now, "", layout.StatusBuilding)})
	out.Put(cypher.PastForget, params{})
	out.Put(cypher.ScriptForget, params{})
	// An earlier run's cells go in batches, and the last takes whatever a larger board has left.
	cells := layout.Of(now).Usage().Nodes
	for left := cells; left > layout.CellsPerBatch; left -= layout.CellsPerBatch {
		out.Put(cypher.ScriptClear, params{"limit": layout.CellsPerBatch})
	}
	out.Put(cypher.ScriptClear, params{"limit": layout.Limit().Cells})
	if err := layout.Of(now).WriteScript(ctx, out); err != nil {
		return err
	}
	whole := wholeProperties(seed, now, "")
	delete(whole, "id")
	if live := whole["seed"].([]any); len(cyphertext.Literal(live)) > cyphertext.MaxText/4 {
		states, hasStates := whole["seedStates"].([]int)
		delete(whole, "seed")
		delete(whole, "seedStates")
		err := out.InBatches(ctx, cypher.ScriptSeed, len(live), func(first, count int) params {
			values := params{"more": live[first : first+count]}
			if hasStates {
				values["states"] = states[first : first+count]
			}
			return values
		})
		if err != nil {
			return err
		}
	}
	out.Put(cypher.ScriptClose, params{"cells": cells, "properties": whole})
	return out.Flush()
}
