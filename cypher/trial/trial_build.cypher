// Builds a board for a user's statement to be tried on. Nothing in this folder is
// ever committed. It needs no index, since trying a statement must create none.
//
// Parameters:
//   $board        a name that no other board has
//   $coordinates  each cell's [x, y]
//   $pairs        the cells to join, by their places in that list
//   $properties   those of the board's node
// Returns: one row: ids (the cells' element ids, then that of the board's node)
UNWIND $coordinates AS position
CREATE (cell:Cell {board: $board, coordinate: point({x: position[0], y: position[1]}), alive: false})
WITH collect(cell) AS cells
CALL (cells) {
  UNWIND $pairs AS pair
  WITH cells[pair[0]] AS cell, cells[pair[1]] AS neighbour
  CREATE (cell)-[:NEIGHBOUR_OF]->(neighbour)
}
CREATE (board:LifeBoard {name: $board})
SET board += $properties
RETURN [node IN cells + board | elementId(node)] AS ids
