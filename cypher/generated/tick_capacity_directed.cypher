// Code generated from tick_capacity.cypher, with arrows. DO NOT EDIT.
UNWIND range(1, $generations) AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board, alive: true})
  USING INDEX SEEK source:Cell(board, alive)
  MATCH (source)-[edge:NEIGHBOUR_OF]->(cell)
  WITH cell, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
  WITH cell, avg(weight) * count(*) AS load
  WHERE cell.alive = false AND cell.board = $board AND 'Cell' IN labels(cell)
    AND NOT ($immunity AND coalesce(cell.immune, false))
    AND load > 0 AND load >= coalesce(cell[$attribute], $capacity) * $tie
  SET cell.alive = true
}
