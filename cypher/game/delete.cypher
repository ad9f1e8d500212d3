// Deletes a batch of one board's cells, and no other node. Run it until it
// returns 0: a large board does not fit in one transaction.
//
// Parameters:
//   $board  the board's name
//   $limit  the most cells to delete
// Returns: one row: deleted
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
// Someone else's Cell may have a board too: a chessboard, say.
WHERE cell.alive IN [true, false]
  AND CASE WHEN cell.coordinate IS :: POINT NOT NULL THEN cell.coordinate.crs END = 'cartesian'
WITH cell LIMIT $limit
DETACH DELETE cell
RETURN count(*) AS deleted
