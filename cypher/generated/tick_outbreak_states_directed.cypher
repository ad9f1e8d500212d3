// Code generated from tick_outbreak_states.cypher, with arrows. DO NOT EDIT.
UNWIND range(0, $generations - 1) AS step
WITH ($from + step) % 800000001 AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board})
  USING INDEX SEEK source:Cell(board, state)
  WHERE source.state IN [1, 3]
  CALL (source) {
    WITH source WHERE source.state = 1
    MATCH (source)-[edge:NEIGHBOUR_OF]->(cell)
    WHERE coalesce(cell.state, 0) = 0 AND NOT ($immunity AND coalesce(cell.immune, false))
    WITH cell, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
    RETURN cell, $infected AS next,
      CASE WHEN weight = 1 OR $timesWeight THEN $infection * weight ELSE 1 - exp(-$rate * weight) END AS chance
    UNION ALL
    RETURN source AS cell, CASE source.state WHEN 1 THEN 2 ELSE 1 END AS next,
      CASE source.state WHEN 1 THEN $recovery ELSE $onset END AS chance
  }
  WITH cell, next, chance, reduce(hash = 0, word IN [$seed, generation, source.number, cell.number, $seed, generation] |
    ((hash + word) * (hash + word) % 2147483579 * (hash + word) + 1234567891) % 2147483579) AS draw
  WHERE draw < floor(chance * 2147483579)
  WITH DISTINCT cell, next
  WHERE cell.board = $board AND 'Cell' IN labels(cell) AND cell.alive IS NOT NULL
  SET cell.state = next, cell.alive = next = 1, cell.wasAlive = next = 1
}
