// Deletes the damaged cells that cells_owned.cypher found.
//
// Parameters:
//   $board  the board's name
//   $ids    their element ids
// Returns: nothing
UNWIND $ids AS id
MATCH (cell)
WHERE elementId(cell) = id AND cell.board = $board
DETACH DELETE cell
