// Finds out which cells an endless board has.
//
// Parameters:
//   $board  the board's name
// Returns: one row: joined (their coordinates), lone (those of the ones that have no
//   relationship, as when someone has created one by hand), held (those of the ones
//   that have a recorded past, and so must stay)
// A seek on coordinate misses the cells that this transaction has created, and
// one on alive misses a cell that has lost that property. Together they miss none.
CALL () {
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, alive)
  WHERE cell.alive IS NOT NULL
  RETURN cell
  UNION ALL
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, coordinate)
  WHERE cell.coordinate IS NOT NULL AND cell.alive IS NULL
  RETURN cell
}
WITH cell.coordinate AS coordinate, EXISTS { (cell)-[:NEIGHBOUR_OF]-() } AS isJoined, EXISTS { (cell)-[:LIVED]->() } AS isHeld
RETURN collect(CASE WHEN isJoined THEN coordinate END) AS joined, collect(CASE WHEN NOT isJoined THEN coordinate END) AS lone,
  collect(CASE WHEN isHeld THEN coordinate END) AS held
