// Code generated from tick_states_sparse.cypher, with arrows. DO NOT EDIT.
UNWIND range(1, $generations) AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board})
  USING INDEX SEEK source:Cell(board, state)
  WHERE 1 <= source.state <= $lastFading
  CALL (source) {
    RETURN source AS cell, 0 AS weight
    UNION ALL
    WITH source WHERE source.state = 1
    MATCH (source)-[:NEIGHBOUR_OF]->(cell)
    RETURN cell, 1 AS weight
  }
  WITH cell, sum(weight) AS liveNeighbours
  WITH cell, liveNeighbours, coalesce(cell.state, 0) AS state
  WITH cell, state, CASE
    WHEN state = $resting AND liveNeighbours IN $birth THEN 1
    WHEN state = 1 AND liveNeighbours IN $survival THEN 1
    ELSE CASE WHEN state IS :: INTEGER THEN $after[state] END
  END AS next
  WHERE next <> state
  WITH cell, next
  WHERE cell:Cell AND cell.board = $board AND cell.alive IS NOT NULL
  SET cell.state = next, cell.alive = next = 1, cell.wasAlive = next = 1
}
