// Reads all that a user's statement could change about the cells of every board.
//
// Parameters: none
// Returns: one row per cell: board, cell (its properties, labels, relationships and their weight)
MATCH (board:LifeBoard)
MATCH (cell:Cell {board: board.name})
RETURN board.name AS board, [
  properties(cell), labels(cell), COUNT { (cell)-[:NEIGHBOUR_OF]-() },
  CASE WHEN board.weighted = true THEN [(cell)-[edge:NEIGHBOUR_OF]->() | edge.weight] END
] AS cell
