// Code generated from tick_sparse.cypher, with arrows. DO NOT EDIT.
UNWIND range(1, $generations) AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board, alive: true})
  USING INDEX SEEK source:Cell(board, alive)
  CALL (source) {
    RETURN source AS cell, 1 AS weight
    UNION ALL
    MATCH (source)-[:NEIGHBOUR_OF]->(cell)
    RETURN cell, 2 AS weight
  }
  WITH cell, sum(weight) AS total
  WITH cell, total % 2 = 1 AS alive,
    total / 2 AS liveNeighbours
  WITH cell, alive, CASE
    WHEN alive THEN liveNeighbours IN $survival
    ELSE liveNeighbours IN $birth
  END AS lives
  WHERE lives <> alive
  WITH cell, lives
  WHERE cell:Cell AND cell.board = $board AND cell.alive IS NOT NULL
  SET cell.alive = lives
}
