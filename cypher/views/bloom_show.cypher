// Bloom's "Show all cells" phrase. A phrase gets no parameters from the program,
// so the Perspective has the board's name written in place of $board.
//
// Parameters:
//   $board  the board's name
// Returns: one row per cell: cell
MATCH (cell:Cell {board: $board})
WHERE cell.alive IS NOT NULL
RETURN cell
