// Code generated from tick_wireworld.cypher, with arrows. DO NOT EDIT.
MATCH (electron:Cell {board: $board})
USING INDEX SEEK electron:Cell(board, state)
WHERE electron.state IN [1, 2]
CALL (electron) {
  RETURN electron AS cell, 0 AS heads
  UNION ALL
  MATCH (electron)-[:NEIGHBOUR_OF]->(cell)
  WHERE electron.state = 1 AND cell.state = 3 AND cell.board = $board AND 'Cell' IN labels(cell)
  RETURN cell, 1 AS heads
}
WITH cell, cell.state AS state, sum(heads) AS liveNeighbours
WITH cell, state, CASE state
  WHEN 1 THEN 2
  WHEN 2 THEN 3
  ELSE CASE WHEN liveNeighbours IN [1, 2] THEN 1 ELSE 3 END
END AS next
WHERE next <> state
SET cell.state = next, cell.alive = next = 1, cell.wasAlive = next = 1
