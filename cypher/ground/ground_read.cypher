// Finds out which cells an endless board has.
//
// Parameters:
//   $board  the board's name
// Returns: one row: joined (their coordinates), lone (those of the ones that have no
//   relationship, as when someone has created one by hand)
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, coordinate)
WHERE cell.coordinate IS NOT NULL
WITH cell.coordinate AS coordinate, EXISTS { (cell)-[:NEIGHBOUR_OF]-() } AS isJoined
RETURN collect(CASE WHEN isJoined THEN coordinate END) AS joined, collect(CASE WHEN NOT isJoined THEN coordinate END) AS lone
