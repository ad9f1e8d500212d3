// Reads the relationships of some cells, for drawing the graph.
//
// Parameters:
//   $board  the board's name
//   $cells  their positions, as [x, y]
// Returns: one row per cell: coordinate, neighbours (their coordinates)
UNWIND $cells AS position
MATCH (cell:Cell {board: $board, coordinate: point({x: position[0], y: position[1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
RETURN cell.coordinate AS coordinate,
  [(cell)-[:NEIGHBOUR_OF]-(other) WHERE other.board = $board AND 'Cell' IN labels(other) | other.coordinate] AS neighbours
