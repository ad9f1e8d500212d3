// Reads the cells of a board of more than two states that are not plainly empty.
//
// Parameters:
//   $board  the board's name
// Returns: one row per cell, or more: coordinate, alive, state, wasAlive
CALL () {
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, state)
  WHERE cell.state > 0
  RETURN cell
  UNION ALL
  MATCH (cell:Cell {board: $board, alive: true})
  USING INDEX SEEK cell:Cell(board, alive)
  WHERE NOT coalesce(cell.state > 0, false)
  RETURN cell
  UNION ALL
  // The index sorts by type and then by value, so any other state that is not 0 stands first.
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, state)
  WHERE cell.state IS NOT NULL
  WITH cell ORDER BY cell.board, cell.state LIMIT 1
  RETURN cell
}
RETURN cell.coordinate AS coordinate, cell.alive AS alive, cell.state AS state, cell.wasAlive AS wasAlive
