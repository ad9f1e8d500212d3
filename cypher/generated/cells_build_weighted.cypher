// Code generated from cells_build.cypher, with $weights. DO NOT EDIT.
CALL () {
  UNWIND $new AS wanted
  CREATE (cell:Cell {
    board: $board, coordinate: point({x: wanted[0], y: wanted[1]}), alive: wanted[2],
    state: wanted[3], wasAlive: wanted[3] = 1, key: wanted[4], outline: wanted[5], number: wanted[6]
  })
  SET cell += coalesce(wanted[7], {})
  RETURN collect(cell) AS new
}
CALL () {
  UNWIND $old AS position
  MATCH (cell:Cell {board: $board, coordinate: point({x: position[0], y: position[1]})})
  USING INDEX SEEK cell:Cell(board, coordinate)
  RETURN collect(cell) AS old
}
WITH new + old AS cells, $pairs AS pairs
UNWIND range(0, size(pairs) / 2 - 1) AS i
WITH i, cells[pairs[2 * i]] AS cell, cells[pairs[2 * i + 1]] AS neighbour
CREATE (cell)-[:NEIGHBOUR_OF {weight: $weights[i]}]->(neighbour)
