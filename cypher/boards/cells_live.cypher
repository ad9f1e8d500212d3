// Reads a board: the index leads straight to the live cells.
//
// Parameters:
//   $board  the board's name
// Returns: one row: live (their coordinates; [] for one that has none), extremes
//   ([coordinate, alive] of the first and last cell in order of alive, or nothing
//   if all cells are gone)
MATCH (cell:Cell {board: $board, alive: true})
USING INDEX SEEK cell:Cell(board, alive)
WITH collect(coalesce(cell.coordinate, [])) AS live
// The index sorts by type, so any alive that is not a boolean stands at one of its ends.
CALL () {
  MATCH (first:Cell {board: $board})
  USING INDEX SEEK first:Cell(board, alive)
  WHERE first.alive IS NOT NULL
  WITH first ORDER BY first.board, first.alive LIMIT 1
  RETURN collect([first.coordinate, first.alive]) AS lowest
}
CALL () {
  MATCH (last:Cell {board: $board})
  USING INDEX SEEK last:Cell(board, alive)
  WHERE last.alive IS NOT NULL
  WITH last ORDER BY last.board DESC, last.alive DESC LIMIT 1
  RETURN collect([last.coordinate, last.alive]) AS highest
}
RETURN live, lowest + highest AS extremes
