// Deletes a batch of one board's cells, and no other node. Run it until it
// returns 0: a large board does not fit in one transaction.
//
// Parameters:
//   $board  the board's name
//   $limit  the most cells to delete
// Returns: one row: deleted
CALL () {
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, alive)
  WHERE cell.alive IS NOT NULL
  RETURN cell LIMIT $limit
  // The second index finds a cell whose alive was removed by hand.
  UNION ALL
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, coordinate)
  WHERE cell.coordinate IS NOT NULL
  RETURN cell LIMIT $limit
}
WITH DISTINCT cell LIMIT $limit
DETACH DELETE cell
RETURN count(*) AS deleted
