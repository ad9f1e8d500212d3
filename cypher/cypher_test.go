package cypher_test

import (
	"strings"
	"testing"

	"gol-neo4j/cypher"
)

func TestReleasedConstantsKeepTheirNamesAndValues(t *testing.T) {
	for want, statement := range map[string]cypher.Statement{
		"setup_cells.cypher":            cypher.SetupCells,
		"setup_neighbours.cypher":       cypher.SetupNeighbours,
		"setup_seams.cypher":            cypher.SetupSeams,
		"seed.cypher":                   cypher.Seed,
		"erase.cypher":                  cypher.Erase,
		"tick.cypher":                   cypher.Tick,
		"tick_sparse.cypher":            cypher.TickSparse,
		"tick_dense.cypher":             cypher.TickDense,
		"ascii.cypher":                  cypher.ASCII,
		"delete.cypher":                 cypher.Delete,
		"board_claim.cypher":            cypher.BoardClaim,
		"board_delete.cypher":           cypher.BoardDelete,
		"board_list.cypher":             cypher.BoardList,
		"board_lock.cypher":             cypher.BoardLock,
		"board_read.cypher":             cypher.BoardRead,
		"board_seed.cypher":             cypher.BoardSeed,
		"board_update.cypher":           cypher.BoardUpdate,
		"cells_inspect.cypher":          cypher.CellsInspect,
		"cells_live.cypher":             cypher.CellsLive,
		"database_count.cypher":         cypher.DatabaseCount,
		"schema_board_name.cypher":      cypher.SchemaBoardName,
		"schema_cell_alive.cypher":      cypher.SchemaCellAlive,
		"schema_cell_coordinate.cypher": cypher.SchemaCellCoordinate,
		"schema_list.cypher":            cypher.SchemaList,
		"server_describe.cypher":        cypher.ServerDescribe,
		"bloom_show.cypher":             cypher.BloomShow,
		"bloom_tick.cypher":             cypher.BloomTick,
		"cells_neighbours.cypher":       cypher.CellsNeighbours,
		"cells_adopt.cypher":            cypher.CellsAdopt,
		"cells_loose.cypher":            cypher.CellsLoose,
		"cells_mend.cypher":             cypher.CellsMend,
		"cells_orphaned.cypher":         cypher.CellsOrphaned,
		"database_probe.cypher":         cypher.DatabaseProbe,
	} {
		if string(statement) != want || statement.Code() == "" || !strings.HasPrefix(statement.Text(), "//") {
			t.Errorf("%s is now %s", want, statement)
		}
	}
}
