// Set-up, step 2: joins adjacent cells. Each cell looks in only half of the
// directions, so that a pair gets one relationship, which is then read without
// regard to its direction.
//
// Parameters:
//   $board  the board's name
//   $width  cells in a row
//   $first  the first position to join, from 0
//   $last   the last position to join
//   $steps  half of the directions, as [dx, dy]: [[1,0], [0,1], [1,1], [-1,1]]
// Returns: nothing
UNWIND range($first, $last) AS position
WITH position % $width AS x, position / $width AS y
MATCH (cell:Cell {board: $board, coordinate: point({x: x, y: y})})
// While a board is being built the planner's statistics are out of date. The
// hints keep it from choosing a scan, which would make the build quadratic.
USING INDEX SEEK cell:Cell(board, coordinate)
UNWIND $steps AS step
// Beyond an edge nothing matches, so no relationship is made.
MATCH (neighbour:Cell {board: $board, coordinate: point({x: x + step[0], y: y + step[1]})})
USING INDEX SEEK neighbour:Cell(board, coordinate)
CREATE (cell)-[:NEIGHBOUR_OF]->(neighbour)
