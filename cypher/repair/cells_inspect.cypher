// Reads everything about a board's cells, so that the graph can be compared with
// the one that set-up would build.
//
// Parameters:
//   $board  the board's name
// Returns: one row per cell: coordinate, alive, neighbours (their coordinates,
//   with null for a node that is not on this board), state, wasAlive
MATCH (cell:Cell {board: $board})
// A scan, because an index would miss a cell that has lost a property.
USING SCAN cell:Cell
RETURN cell.coordinate AS coordinate, cell.alive AS alive,
  [(cell)-[:NEIGHBOUR_OF]-(other) | CASE WHEN other:Cell AND other.board = $board THEN other.coordinate END] AS neighbours,
  cell.state AS state, cell.wasAlive AS wasAlive
