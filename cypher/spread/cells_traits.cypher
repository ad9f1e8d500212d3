// Gives cells back the limits and the immunity that they had at another generation.
//
// Parameters:
//   $board  the board's name
//   $cells  [x, y, properties] of each; a null removes a property
// Returns: nothing
UNWIND $cells AS wanted
MATCH (cell:Cell {board: $board, coordinate: point({x: wanted[0], y: wanted[1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
SET cell += wanted[2]
