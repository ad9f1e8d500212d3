// Looks for a cell that has lost its alive. No index holds it, so this reads every cell.
//
// Parameters:
//   $board  the board's name
// Returns: one row, or none: coordinate, key
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, coordinate)
WHERE cell.coordinate IS NOT NULL AND cell.alive IS NULL AND cell.coordinate IS :: POINT
RETURN cell.coordinate AS coordinate, cell.key AS key
LIMIT 1
