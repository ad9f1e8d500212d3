// Finds a board's live cells without visiting its dead ones, or other boards.
//
// Parameters: none
// Returns: nothing
CREATE INDEX life_cell_alive IF NOT EXISTS
FOR (cell:Cell)
ON (cell.board, cell.alive)
