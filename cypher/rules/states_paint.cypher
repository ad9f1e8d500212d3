// seed.cypher for more than two states.
//
// Parameters:
//   $board  the board's name
//   $cells  [x, y, state] of each
// Returns: nothing
UNWIND $cells AS wanted
MATCH (cell:Cell {board: $board, coordinate: point({x: wanted[0], y: wanted[1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
SET cell.state = wanted[2], cell.alive = wanted[2] = 1, cell.wasAlive = wanted[2] = 1
