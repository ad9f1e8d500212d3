// Package cypher holds every statement that the program sends to Neo4j, one to a
// file. Each file opens with its purpose, its parameters and what it returns. The
// recipes and exercises beside them are for readers, and are not built in. Start at game/tick.cypher.
package cypher

import (
	"embed"
)

//go:generate go test -run Generated -update

//go:embed game fast rules table spread graph endless past boards schema repair views server check script generated
var files embed.FS

// Statement is the name of a file in one of the folders here.
type Statement string

// The game itself.
const (
	SetupCells      Statement = "setup_cells.cypher"
	SetupNeighbours Statement = "setup_neighbours.cypher"
	SetupSeams      Statement = "setup_seams.cypher"
	Seed            Statement = "seed.cypher"
	Erase           Statement = "erase.cypher"
	Tick            Statement = "tick.cypher"
	TickSparse      Statement = "tick_sparse.cypher"
	TickDense       Statement = "tick_dense.cypher"
	ASCII           Statement = "ascii.cypher"
	Delete          Statement = "delete.cypher"
)

// The bookkeeping around it.
const (
	BoardAudit           Statement = "board_audit.cypher"
	BoardsCells          Statement = "boards_cells.cypher"
	BoardsLock           Statement = "boards_lock.cypher"
	BoardNames           Statement = "board_names.cypher"
	BoardClaim           Statement = "board_claim.cypher"
	BoardDelete          Statement = "board_delete.cypher"
	BoardList            Statement = "board_list.cypher"
	BoardLock            Statement = "board_lock.cypher"
	BoardNamed           Statement = "board_named.cypher"
	BoardRead            Statement = "board_read.cypher"
	BoardSeed            Statement = "board_seed.cypher"
	BoardUpdate          Statement = "board_update.cypher"
	CellsInspect         Statement = "cells_inspect.cypher"
	CellsLive            Statement = "cells_live.cypher"
	CellsUnset           Statement = "cells_unset.cypher"
	DatabaseCount        Statement = "database_count.cypher"
	SchemaBoardName      Statement = "schema_board_name.cypher"
	SchemaCellAlive      Statement = "schema_cell_alive.cypher"
	SchemaCellCoordinate Statement = "schema_cell_coordinate.cypher"
	SchemaList           Statement = "schema_list.cypher"
	BoardSucceed         Statement = "board_succeed.cypher"
	CellsBuild           Statement = "cells_build.cypher"
	CellsBuildWeighted   Statement = "cells_build_weighted.cypher"
	CellsDiscard         Statement = "cells_discard.cypher"
	CellsMove            Statement = "cells_move.cypher"
	CellsOwned           Statement = "cells_owned.cypher"
	FenceLower           Statement = "fence_lower.cypher"
	FencePass            Statement = "fence_pass.cypher"
	FenceRaise           Statement = "fence_raise.cypher"
	FenceTake            Statement = "fence_take.cypher"
)

// The server and its transactions.
const (
	DatabaseAccess     Statement = "database_access.cypher"
	DatabaseProbe      Statement = "database_probe.cypher"
	ServerCompiling    Statement = "server_compiling.cypher"
	ServerDescribe     Statement = "server_describe.cypher"
	ServerHeap         Statement = "server_heap.cypher"
	ServerPageCache    Statement = "server_page_cache.cypher"
	TransactionBlocked Statement = "transaction_blocked.cypher"
	TransactionBusy    Statement = "transaction_busy.cypher"
	TransactionEnd     Statement = "transaction_end.cypher"
)

// Views.
const (
	BloomAdvance    Statement = "bloom_advance.cypher"
	BloomLockLife   Statement = "bloom_lock_life.cypher"
	BloomShow       Statement = "bloom_show.cypher"
	BloomTick       Statement = "bloom_tick.cypher"
	CellsNeighbours Statement = "cells_neighbours.cypher"
)

// Adopting, checking and mending.
const (
	CellsAdopt    Statement = "cells_adopt.cypher"
	CellsLoose    Statement = "cells_loose.cypher"
	CellsMend     Statement = "cells_mend.cypher"
	CellsOrphaned Statement = "cells_orphaned.cypher"
)

// The other families of rules.
const (
	TickGenerations  Statement = "tick_generations.cypher"
	TickWireWorld    Statement = "tick_wireworld.cypher"
	TickHensel       Statement = "tick_hensel.cypher"
	TickLarger       Statement = "tick_larger.cypher"
	TickStatesSparse Statement = "tick_states_sparse.cypher"
	TickStatesDense  Statement = "tick_states_dense.cypher"
	TickHenselSparse Statement = "tick_hensel_sparse.cypher"
	TickHenselDense  Statement = "tick_hensel_dense.cypher"
	StatesAccept     Statement = "states_accept.cypher"
	StatesPaint      Statement = "states_paint.cypher"
	StatesRead       Statement = "states_read.cypher"
	StatesSettle     Statement = "states_settle.cypher"
	SchemaCellState  Statement = "schema_cell_state.cypher"
	BloomLock        Statement = "bloom_lock.cypher"
)

// The rules by share and by chance.
const (
	TickThreshold      Statement = "tick_threshold.cypher"
	TickCapacity       Statement = "tick_capacity.cypher"
	TickMajority       Statement = "tick_majority.cypher"
	TickOutbreak       Statement = "tick_outbreak.cypher"
	TickOutbreakStates Statement = "tick_outbreak_states.cypher"
	CellsTraits        Statement = "cells_traits.cypher"
	CellsNumber        Statement = "cells_number.cypher"
	CellsNumbered      Statement = "cells_numbered.cypher"
	LineageInfect      Statement = "lineage_infect.cypher"
	LineageOutbreak    Statement = "lineage_outbreak.cypher"
	LineageUninfect    Statement = "lineage_uninfect.cypher"
)

// Graphs and rewired grids.
const (
	GraphCut  Statement = "graph_cut.cypher"
	GraphJoin Statement = "graph_join.cypher"
	GraphRead Statement = "graph_read.cypher"
)

// The cells of an endless board.
const (
	CellsRelease   Statement = "cells_release.cypher"
	CellsAllocated Statement = "cells_allocated.cypher"
)

// The timeline, and the family tree.
const (
	PastForget     Statement = "past_forget.cypher"
	PastRead       Statement = "past_read.cypher"
	PastShape      Statement = "past_shape.cypher"
	PastStrays     Statement = "past_strays.cypher"
	PastWrite      Statement = "past_write.cypher"
	LineageClear   Statement = "lineage_clear.cypher"
	LineageParents Statement = "lineage_parents.cypher"
	LineageRestore Statement = "lineage_restore.cypher"
	LineageRewind  Statement = "lineage_rewind.cypher"
	LineageSync    Statement = "lineage_sync.cypher"
	LineageTick    Statement = "lineage_tick.cypher"
	SchemaSpanOpen Statement = "schema_span_open.cypher"
	BloomAncestors Statement = "bloom_ancestors.cypher"
	BloomRemember  Statement = "bloom_remember.cypher"
)

// Trying a user's statement.
const (
	CheckBallast     Statement = "check_ballast.cypher"
	CheckBuild       Statement = "check_build.cypher"
	CheckClear       Statement = "check_clear.cypher"
	CheckConstraints Statement = "check_constraints.cypher"
	CheckDecoys      Statement = "check_decoys.cypher"
	CheckEmpty       Statement = "check_empty.cypher"
	CheckUnlabel     Statement = "check_unlabel.cypher"
	CheckCrowd       Statement = "check_crowd.cypher"
	CheckFind        Statement = "check_find.cypher"
	CheckGraph       Statement = "check_graph.cypher"
	CheckHide        Statement = "check_hide.cypher"
	CheckRead        Statement = "check_read.cypher"
	CheckSeed        Statement = "check_seed.cypher"
)

// A board exported as a script.
const (
	ScriptAwait  Statement = "script_await.cypher"
	ScriptClear  Statement = "script_clear.cypher"
	ScriptClose  Statement = "script_close.cypher"
	ScriptForget Statement = "script_forget.cypher"
	ScriptSeed   Statement = "script_seed.cypher"
	ScriptOpen   Statement = "script_open.cypher"
)

// A rule table, and its decision graph.
const (
	TickTable   Statement = "tick_table.cypher"
	TableBuild  Statement = "table_build.cypher"
	TableForget Statement = "table_forget.cypher"
	TableRead   Statement = "table_read.cypher"
)
