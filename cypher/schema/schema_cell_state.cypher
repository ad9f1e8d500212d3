// Finds the cells that are fading, or are electrons. Only a board whose rule is not
// Life-like brings it.
//
// Parameters: none
// Returns: nothing
CREATE INDEX life_cell_state IF NOT EXISTS
FOR (cell:Cell)
ON (cell.board, cell.state)
