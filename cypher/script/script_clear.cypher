// Deletes the cells that an earlier run of an exported script made.
//
// Parameters:
//   $board  the board's name
//   $limit  the most cells to delete
// Returns: nothing
MATCH (cell:Cell {board: $board})
WHERE (cell.alive IN [true, false] OR EXISTS { (cell)-[:NEIGHBOUR_OF]-(:Cell {board: $board}) })
  AND CASE WHEN cell.coordinate IS :: POINT NOT NULL THEN cell.coordinate.crs END = 'cartesian'
WITH cell LIMIT $limit
DETACH DELETE cell
