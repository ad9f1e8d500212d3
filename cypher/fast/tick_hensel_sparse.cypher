// tick_sparse.cypher for the rules of tick_hensel.cypher: each live cell hands its
// neighbours the bit of the direction in which they see it.
//
// Parameters:
//   $board     the board's name
//   $birth     the arrangements on which an empty cell is born
//   $survival  those on which a live cell survives
//   $compass   what a live neighbour adds, by its offset: {`0,-1`: 1, `1,-1`: 2, `1,0`: 4, ...}.
//     Across the edge of a torus, the same direction has a longer offset
//   $states    how many there are: 2, or more if cells fade as in tick_generations.cypher
//   $generations  how many to advance
// Returns: nothing
UNWIND range(1, $generations) AS generation
CALL (generation) {
  CALL () {
    MATCH (source:Cell {board: $board, alive: true})
    USING INDEX SEEK source:Cell(board, alive)
    CALL (source) {
      RETURN source AS cell, 0 AS bit
      UNION ALL
      WITH source, source.coordinate AS place
      MATCH (source)-[:NEIGHBOUR_OF]-(cell)
      WHERE cell.board = $board AND 'Cell' IN labels(cell)
      WITH cell, place, cell.coordinate AS from
      RETURN cell, $compass[toInteger(place.x - from.x) + ',' + toInteger(place.y - from.y)] AS bit
    }
    RETURN cell, bit
    UNION ALL
    MATCH (cell:Cell {board: $board})
    USING INDEX SEEK cell:Cell(board, state)
    WHERE cell.state > 1
    RETURN cell, 0 AS bit
  }
  WITH cell, sum(DISTINCT bit) AS arrangement
  WITH cell, arrangement, CASE cell.alive WHEN true THEN 1 WHEN false THEN coalesce(cell.state, 0) END AS state
  WITH cell, state, CASE
    WHEN state = 0 THEN CASE WHEN arrangement IN $birth THEN 1 ELSE 0 END
    WHEN state = 1 AND arrangement IN $survival THEN 1
    ELSE (state + 1) % $states
  END AS next
  WHERE next <> state
  // A board of two states has only alive.
  SET cell.alive = next = 1, cell.state = CASE WHEN $states > 2 THEN next END,
    cell.wasAlive = CASE WHEN $states > 2 THEN next = 1 END
}
