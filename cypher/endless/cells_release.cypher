// Deletes the dead cells that a pattern has left behind on an endless board.
//
// Parameters:
//   $board  the board's name
//   $cells  their positions, as [x, y]
// Returns: nothing
UNWIND $cells AS position
MATCH (cell:Cell {board: $board, coordinate: point({x: position[0], y: position[1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
WHERE cell.alive = false
// One that something else hangs on is kept.
  AND NOT EXISTS { (cell)-[other]-() WHERE type(other) <> 'NEIGHBOUR_OF' }
DETACH DELETE cell
