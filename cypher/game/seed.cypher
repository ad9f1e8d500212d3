// Brings cells to life.
//
// Parameters:
//   $board  the board's name
//   $cells  their positions, as [x, y]
// Returns: nothing
UNWIND $cells AS position
MATCH (cell:Cell {board: $board, coordinate: point({x: position[0], y: position[1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
SET cell.alive = true
