// Code generated from lineage_infect.cypher, with arrows. DO NOT EDIT.
MATCH (span:LifeSpan {board: $board, open: true})
USING INDEX SEEK span:LifeSpan(board, open)
MATCH (span)<-[:LIVED]-(source)
MATCH (source)-[edge:NEIGHBOUR_OF]->(cell)
WHERE cell.alive = false AND coalesce(cell.state, 0) = 0 AND cell.board = $board AND 'Cell' IN labels(cell)
  AND NOT ($immunity AND coalesce(cell.immune, false))
WITH span, source, cell, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
WITH span, source, cell, $from % 800000001 AS generation,
  CASE WHEN weight = 1 OR $timesWeight THEN $infection * weight ELSE 1 - exp(-$rate * weight) END AS chance
WHERE reduce(hash = 0, word IN [$seed, generation, source.number, cell.number, $seed, generation] |
  ((hash + word) * (hash + word) % 2147483579 * (hash + word) + 1234567891) % 2147483579) < floor(chance * 2147483579)
WITH DISTINCT span, cell
CREATE (span)-[:INFECTED {generation: $from + 1}]->(cell)
