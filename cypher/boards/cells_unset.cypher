// Looks for a cell that has lost its alive. No index holds it, so this reads every cell,
// but only if the index on alive, which is quicker to count, does not have them all.
//
// Parameters:
//   $board  the board's name
//   $cells  how many it should have, or -1 if that is not known
// Returns: one row, or none: coordinate, key
MATCH (whole:Cell {board: $board})
USING INDEX SEEK whole:Cell(board, alive)
WHERE whole.alive IS NOT NULL
WITH count(*) AS counted WHERE counted <> $cells
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, coordinate)
WHERE cell.coordinate IS NOT NULL AND cell.alive IS NULL AND cell.coordinate IS :: POINT
RETURN cell.coordinate AS coordinate, cell.key AS key
LIMIT 1
