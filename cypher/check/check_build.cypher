// Builds a board for a user's statement to be tried on. Nothing in this folder is
// ever committed. It needs no index, since trying a statement must create none.
//
// Parameters:
//   $board       a name that no other board has
//   $label       its cells' label
//   $new         each cell, as in cells_build.cypher
//   $pairs       the places in that list of each relationship's two ends, one after the other
//   $weights     one for each relationship, or none
//   $properties  a list with those of the board's node, if it is to have one
// Returns: one row: cells and boards (their element ids)
CALL () {
  UNWIND $new AS wanted
  CREATE (cell:$($label) {
    board: $board, coordinate: point({x: wanted[0], y: wanted[1]}), alive: wanted[2],
    state: wanted[3], wasAlive: wanted[3] = 1, key: wanted[4]
  })
  SET cell += coalesce(wanted[7], {})
  RETURN collect(cell) AS cells
}
CALL (cells) {
  UNWIND range(0, size($pairs) / 2 - 1) AS i
  WITH i, cells[$pairs[2 * i]] AS cell, cells[$pairs[2 * i + 1]] AS neighbour
  CREATE (cell)-[:NEIGHBOUR_OF {weight: $weights[i]}]->(neighbour)
}
CALL () {
  UNWIND $properties AS properties
  CREATE (board:LifeBoard {name: $board})
  SET board += properties
  RETURN collect(elementId(board)) AS boards
}
RETURN [cell IN cells | elementId(cell)] AS cells, boards
