// Reads a board: the index leads straight to the live cells.
//
// Parameters:
//   $board  the board's name
// Returns: one row: live (their coordinates), hasCells (false if even the dead
//   cells are gone)
MATCH (cell:Cell {board: $board, alive: true})
USING INDEX SEEK cell:Cell(board, alive)
WITH collect(cell.coordinate) AS live
RETURN live, EXISTS {
  MATCH (any:Cell {board: $board})
  USING INDEX SEEK any:Cell(board, alive)
  WHERE any.alive IS NOT NULL
} AS hasCells
