// Joins a graph's cells, looking each up once for all of its edges.
//
// Parameters:
//   $board  the board's name
//   $fans   [a cell's [x, y], a list of its neighbours' [x, y]]
// Returns: nothing
UNWIND $fans AS fan
MATCH (cell:Cell {board: $board, coordinate: point({x: fan[0][0], y: fan[0][1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
UNWIND fan[1] AS place
MATCH (neighbour:Cell {board: $board, coordinate: point({x: place[0], y: place[1]})})
USING INDEX SEEK neighbour:Cell(board, coordinate)
CREATE (cell)-[:NEIGHBOUR_OF]->(neighbour)
