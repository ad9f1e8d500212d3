// Makes sure that cells exist and have a state, and cuts their relationships so
// that setup_seams.cypher can make the right ones. A state that is not true
// becomes false, which is how every tick reads it.
//
// Parameters:
//   $board  the board's name
//   $cells  their positions, as [x, y]
// Returns: nothing
UNWIND $cells AS position
MERGE (cell:Cell {board: $board, coordinate: point({x: position[0], y: position[1]})})
SET cell.alive = coalesce(cell.alive = true, false)
WITH cell
MATCH (cell)-[relationship:NEIGHBOUR_OF]-()
DELETE relationship
