// tick_sparse.cypher for more than two states: Generations, WireWorld and Larger than
// Life. Its cost follows the cells that are alive or fading.
//
// Parameters:
//   $board        the board's name
//   $resting      the state in which a cell can come alive: 0, or 3 for WireWorld's wire
//   $birth        the counts of live neighbours on which it does
//   $survival     the counts on which a live cell survives
//   $after        for each state, the one that follows otherwise: [0, 2, 0]
//   $lastFading   the highest state that changes by itself
//   $generations  how many to advance
// Returns: nothing
UNWIND range(1, $generations) AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board})
  USING INDEX SEEK source:Cell(board, state)
  WHERE 1 <= source.state <= $lastFading
  CALL (source) {
    RETURN source AS cell, 0 AS weight
    UNION ALL
    WITH source WHERE source.state = 1
    MATCH (source)-[:NEIGHBOUR_OF]-(cell)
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
