// Code generated from tick_threshold.cypher, with arrows. DO NOT EDIT.
UNWIND range(1, $generations) AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board, alive: true})
  USING INDEX SEEK source:Cell(board, alive)
  MATCH (source)-[:NEIGHBOUR_OF]->(cell)
  WITH DISTINCT cell
  WHERE cell.alive = false AND cell.board = $board AND 'Cell' IN labels(cell)
    AND NOT ($immunity AND coalesce(cell.immune, false))
  MATCH (cell)<-[edge:NEIGHBOUR_OF]-(neighbour)
  WHERE neighbour.board = $board AND 'Cell' IN labels(neighbour)
  WITH cell, neighbour, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
  WITH cell, avg(CASE WHEN neighbour.alive THEN weight ELSE 0 END) AS live, avg(CASE WHEN neighbour.alive THEN 0 ELSE weight END) AS dead
  WHERE live > 0 AND live * coalesce(1 - cell[$attribute], $rest) >= dead * coalesce(cell[$attribute], $share) * $tie
  SET cell.alive = true
}
