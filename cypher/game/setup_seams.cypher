// Set-up, step 3: joins the edges. These few relationships are all that tells a
// torus, a Klein bottle or a sphere from a plane; the tick stays the same.
//
// Parameters:
//   $board  the board's name
//   $pairs  the cells to join, as [x1, y1, x2, y2]
// Returns: nothing
UNWIND $pairs AS pair
MATCH (cell:Cell {board: $board, coordinate: point({x: pair[0], y: pair[1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
MATCH (neighbour:Cell {board: $board, coordinate: point({x: pair[2], y: pair[3]})})
USING INDEX SEEK neighbour:Cell(board, coordinate)
// CREATE and not MERGE: a cell can see another, or itself, in several
// directions, and each direction counts.
CREATE (cell)-[:NEIGHBOUR_OF]->(neighbour)
