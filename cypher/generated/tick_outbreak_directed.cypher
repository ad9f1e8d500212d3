// Code generated from tick_outbreak.cypher, with arrows. DO NOT EDIT.
UNWIND range(0, $generations - 1) AS step
WITH ($from + step) % 800000001 AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board, alive: true})
  USING INDEX SEEK source:Cell(board, alive)
  CALL (source) {
    MATCH (source)-[edge:NEIGHBOUR_OF]->(cell)
    WHERE cell.alive = false AND NOT ($immunity AND coalesce(cell.immune, false))
    WITH cell, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
    RETURN cell, true AS lives,
      CASE WHEN weight = 1 OR $timesWeight THEN $infection * weight ELSE 1 - exp(-$rate * weight) END AS chance
    UNION ALL
    RETURN source AS cell, false AS lives, $recovery AS chance
  }
  WITH source, cell, lives, chance
  WHERE chance > 0
  WITH cell, lives, chance, reduce(hash = 0, word IN [$seed, generation, source.number, cell.number, $seed, generation] |
    ((hash + word) * (hash + word) % 2147483579 * (hash + word) + 1234567891) % 2147483579) AS draw
  WHERE draw < floor(chance * 2147483579)
  WITH DISTINCT cell, lives
  WHERE cell.board = $board AND 'Cell' IN labels(cell)
  SET cell.alive = lives
}
