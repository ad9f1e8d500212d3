// Reads the cells of a graph or a rewired grid, and who neighbours whom.
//
// Parameters:
//   $board  the board's name
// Returns: one row per cell: coordinate, key, outline, neighbours (the coordinates at
//   the far end of the relationships that start at it)
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, coordinate)
WHERE cell.coordinate IS NOT NULL
RETURN cell.coordinate AS coordinate, cell.key AS key, cell.outline AS outline,
  [(cell)-[:NEIGHBOUR_OF]->(other) WHERE other.board = $board AND 'Cell' IN labels(other) | other.coordinate] AS neighbours
