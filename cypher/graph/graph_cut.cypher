// Cuts cells apart.
//
// Parameters:
//   $board  the board's name
//   $pairs  the cells, as [x1, y1, x2, y2]
// Returns: nothing
UNWIND $pairs AS pair
MATCH (cell:Cell {board: $board, coordinate: point({x: pair[0], y: pair[1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
MATCH (neighbour:Cell {board: $board, coordinate: point({x: pair[2], y: pair[3]})})
USING INDEX SEEK neighbour:Cell(board, coordinate)
MATCH (cell)-[relationship:NEIGHBOUR_OF]-(neighbour)
DELETE relationship
