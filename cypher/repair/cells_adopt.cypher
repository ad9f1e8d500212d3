// Gives the cells that cells_loose.cypher finds to a board.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (cell:Cell)
WHERE cell.board IS NULL AND cell.coordinate IS :: POINT NOT NULL
// A SET that reads its own property locks first, so of two clients only one gets a cell.
SET cell.board = coalesce(cell.board, $board)
