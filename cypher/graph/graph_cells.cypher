// Creates a graph's dead cells. graph_edges.cypher then joins them.
//
// Parameters:
//   $board  the board's name
//   $cells  [key, x, y, outline] of each. The outline of a tile is x, y of each
//     corner in turn, and that of a network's node is null
// Returns: nothing
UNWIND $cells AS cell
CREATE (:Cell {board: $board, key: cell[0], coordinate: point({x: cell[1], y: cell[2]}), outline: cell[3], alive: false})
